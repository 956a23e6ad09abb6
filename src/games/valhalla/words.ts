// Moves, questions and the table, in words.
import type { Move } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { seeded } from '../../engine/random.ts';
import { count, percent } from '../../engine/words.ts';
import { unarmed } from './battle.ts';
import { FACES, type Face, FENRIR, inWords } from './cards.ts';
import { monsterName } from './fenrir.ts';
import { cardNames, cardOf, FULL_PILE, type Host, hostOf, nameOf, playerOf, present, type State } from './state.ts';
import { covers, packed, strengthOf } from './strength.ts';
import { imagine, type View } from './view.ts';

/** A state to do the public sums on. */
export const sampleState = (view: View): State => imagine(view, seeded(0));

/** The chance that rolling so many dice, beside those kept, arms one more warrior. */
function chanceToArm(state: State, host: Host, kept: Face[], rolled: number): number {
  const needs = unarmed(state, host).map((id) => packed(cardOf(state, id).weapons));
  let spread = new Map([[packed(kept), 1]]);
  for (const _ of range(1, rolled)) {
    const wider = new Map<number, number>();
    for (const [dice, chance] of spread)
      for (const face of FACES) wider.set(dice + packed([face]), (wider.get(dice + packed([face])) ?? 0) + chance / 6);
    spread = wider;
  }
  return [...spread].reduce((sum, [dice, chance]) => sum + (needs.some((need) => covers(dice, need)) ? chance : 0), 0);
}

const PLAIN: Record<string, string> = {
  draw: 'Draw an extra card',
  'send-fenrir': 'Send Fenrir',
  'capture:fenrir': 'Capture Fenrir, for a warrior',
  defend: 'Defend',
  yield: 'Yield',
  'arm-best': 'Arm the best',
  'free-reroll': 'Take a free reroll',
  done: 'Done',
};
const VERBS: Record<string, string> = {
  jarl: 'Follow',
  draft: 'Draft',
  keep: 'Keep',
  discard: 'Discard',
  feed: 'Feed Fenrir',
  play: 'Play',
  replace: 'Replace',
  sacrifice: 'Give Fenrir',
  arm: 'Arm',
  disarm: 'Disarm',
  tactic: 'Play',
  capture: 'Capture',
};

export function describe(view: View, move: Move): string {
  const [verb = '', subject = '', to] = move.split(':');
  const { kind, player } = present(view);
  if (PLAIN[move]) return PLAIN[move];
  if (VERBS[verb]) return `${VERBS[verb]} ${cardOf(view, subject).name} (${inWords(cardOf(view, subject))})`;
  if (verb === 'pass') return kind === 'fenrir' ? 'Keep Fenrir' : 'No second warrior';
  if (verb === 'hold-back') return `Keep ${cardOf(view, subject).name} on the board`;
  if (verb === 'ascend') return `Send ${cardNames(view, hostOf(view, player).armed)} to Valhalla`;
  if (verb === 'attack') return `Attack ${nameOf(playerOf(subject))}`;
  if (verb === 'unleash') return `Unleash ${cardOf(view, view.players[view.seat ?? '']?.monster ?? '').name}`;
  if (verb === 'turn') return `Turn the ${subject} to ${to}`;
  if (verb === 'give-up') return `Give up the ${subject}, to reroll`;
  if (verb === 'pick') return `Reroll the ${subject}`;
  const host = hostOf(view, player);
  const [kept, rolled] =
    verb === 'roll' ? [host.dice, host.picked.length] : [[], host.picked.length + host.dice.length];
  return `Roll ${verb === 'roll' ? 'the' : 'all'} ${rolled}: ${percent(chanceToArm(sampleState(view), host, kept, rolled))} to arm another`;
}

const mustPlay = (view: View): boolean =>
  view.players[view.seat ?? '']?.warriors.length === 0 && view.hand.some((id) => cardOf(view, id).kind === 'warrior');

export function prompt(view: View): string {
  if (view.outcome) return view.outcome.reason;
  const step = present(view);
  const [attack] = view.battle?.hosts ?? [];
  const toBeat = (): string =>
    attack && attack.player !== step.player
      ? `The attack has strength ${strengthOf(sampleState(view), attack)}, and wins a tie. `
      : '';
  switch (step.kind) {
    case 'jarl':
      return 'Choose your jarl.';
    case 'draft':
      return 'Choose your first warrior.';
    case 'keep':
      return 'Keep one of the cards drawn.';
    case 'discard':
      return `Discard ${count(step.left, 'card')}.`;
    case 'upkeep':
      return 'Fenrir is hungry: feed him a card from your hand.';
    case 'second':
      return `You may add a warrior who needs at most ${count(step.weapons, 'weapon')}.`;
    case 'replace':
      return `Your board is full. Whose place does ${cardOf(view, step.card).name} take?`;
    case 'sacrifice':
      return 'Choose the warrior that Fenrir devours.';
    case 'fenrir':
      return 'You may send Fenrir. He devours one of their warriors, and then stays with them.';
    case 'guard':
      return `${toBeat()}Defend, or yield a shield.`;
    case 'dice':
      return `${toBeat()}Arm warriors with the dice, or give up a die to reroll others.`;
    case 'pick':
      return 'Choose the dice to reroll.';
    case 'ascend':
      return 'You have won. Send your armed warriors to Valhalla, or first choose any to keep on the board.';
    default:
      if (mustPlay(view)) return 'Your board is empty, so you must play a warrior.';
      return 'Play a warrior, attack, capture the monster, or draw.';
  }
}

export function whyNot(view: View, move: Move): string | undefined {
  const [verb, subject = ''] = move.split(':');
  const { kind, player } = present(view);
  if (verb === 'tactic')
    return kind === 'dice' && hostOf(view, player).confused
      ? 'Fenrir’s confusion forbids tactics in this battle.'
      : 'Tactics are played in a battle, after your roll.';
  if (verb === 'arm') return kind === 'dice' ? 'The free dice do not show its weapons.' : undefined;
  if (verb === 'play' && kind === 'second') return 'Two warriors may need at most 3 weapons together.';
  if (kind !== 'action') return undefined;
  if (verb !== 'play' && mustPlay(view)) return 'With an empty board, you must play a warrior if you hold one.';
  if (verb === 'capture')
    return subject === FENRIR
      ? 'He costs a warrior from your board.'
      : 'It takes its cost in cards, and you may hold only one monster.';
  return verb === 'attack' ? 'An attack takes a warrior.' : undefined;
}

export function picture(view: View): string {
  const state = sampleState(view);
  const cards = (ids: string[]): string[] =>
    ids.map((id) => `    ${cardOf(view, id).name} (${inWords(cardOf(view, id))})`);
  const { owner, pile, gone } = view.fenrir;
  return [
    `Deck: ${view.deckSize}. Monster: ${view.monster ? monsterName(state, view.monster) : 'none'}.${gone ? ' Fenrir has left.' : owner ? ` Fenrir is with ${nameOf(playerOf(owner))}; his pile has ${pile} of ${FULL_PILE}.` : ''}`,
    ...Object.values(view.players).flatMap(({ jarl, monster, warriors, shields, glory, handSize, out }, index) => [
      out
        ? `${nameOf(index)} has left the game.`
        : `${nameOf(index)}: ${glory} glory, ${count(shields, 'shield')}, ${count(handSize, 'card')}`,
      ...cards([jarl ?? [], monster ?? [], warriors].flat()),
    ]),
    ...(state.battle?.hosts ?? []).map(
      (host) =>
        `${nameOf(host.player)} (${host.role}): strength ${strengthOf(state, host)}; armed: ${host.armed.map((id) => cardOf(view, id).name).join(', ') || 'nobody'}; free dice: ${host.dice.join(' ') || 'none'}`,
    ),
    ...(view.seat ? ['Your hand:', ...cards(view.hand)] : []),
  ].join('\n');
}
