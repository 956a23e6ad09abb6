// Moves, questions and the table, in words.
import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { range } from '../../../engine/lists.ts';
import { lines, sentences } from '../../../engine/phrases.ts';
import { seeded } from '../../../engine/random.ts';
import { unarmed } from '../battle.ts';
import { FACES, type Face, FENRIR } from '../cards.ts';
import { say } from '../messages/index.ts';
import { PAIR_WEAPONS } from '../moves.ts';
import { cardOf, FULL_PILE, type Host, hostOf, present, type State, seatOf } from '../state.ts';
import { covers, packed, strengthOf } from '../strength.ts';
import { imagine, type View } from '../view.ts';
import { cardName, cardNames, faceName, playerName, rulesOf } from './names.ts';

/** A state to do the public sums on. */
export const sampleState = (view: View): State => imagine(view, seeded(0));

/** The chance that rolling so many dice, beside those kept, arms one more warrior. */
export function chanceToArm(state: State, host: Host, kept: Face[], rolled: number): number {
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

function describeRoll(view: View, host: Host, verb: 'roll' | 'roll-all'): Phrase {
  const [kept, dice] = verb === 'roll' ? [host.dice, host.picked.length] : [[], host.picked.length + host.dice.length];
  return say(`move-${verb}`, { dice, chance: chanceToArm(sampleState(view), host, kept, dice) });
}

export function describe(view: View, move: Move): Phrase {
  const [verb = '', subject = '', to] = move.split(':');
  const { kind, player } = present(view);
  if (move === `capture:${FENRIR}`) return say('move-capture-fenrir');
  switch (verb) {
    case 'draw':
    case 'send-fenrir':
    case 'defend':
    case 'yield':
    case 'arm-best':
    case 'free-reroll':
    case 'done':
      return say(`move-${verb}`);
    case 'jarl':
    case 'draft':
    case 'keep':
    case 'discard':
    case 'feed':
    case 'play':
    case 'replace':
    case 'sacrifice':
    case 'arm':
    case 'disarm':
    case 'tactic':
    case 'capture':
    case 'hold-back':
      return say(`move-${verb}`, { card: cardName(view, subject), rules: rulesOf(cardOf(view, subject)) });
    case 'pass':
      return say(kind === 'fenrir' ? 'move-keep-fenrir' : 'move-no-second');
    case 'ascend':
      return say('move-ascend', { cards: cardNames(view, hostOf(view, player).armed) });
    case 'attack':
      return say('move-attack', { name: playerName(subject) });
    case 'unleash':
      return say('move-unleash', { card: cardName(view, view.players[view.seat ?? '']?.monster ?? '') });
    case 'turn':
      return say('move-turn', { from: faceName(subject as Face), to: faceName(to as Face) });
    case 'give-up':
    case 'pick':
      return say(`move-${verb}`, { face: faceName(subject as Face) });
    default:
      return describeRoll(view, hostOf(view, player), verb === 'roll' ? 'roll' : 'roll-all');
  }
}

const mustPlay = (view: View): boolean =>
  view.players[view.seat ?? '']?.warriors.length === 0 && view.hand.some((id) => cardOf(view, id).kind === 'warrior');

export function prompt(view: View): Phrase {
  if (view.outcome) return view.outcome.reason;
  const step = present(view);
  switch (step.kind) {
    case 'jarl':
    case 'draft':
    case 'keep':
    case 'upkeep':
    case 'sacrifice':
    case 'fenrir':
    case 'pick':
    case 'ascend':
      return say(`ask-${step.kind}`);
    case 'discard':
      return say('ask-discard', { cards: step.left });
    case 'second':
      return say('ask-second', { weapons: step.weapons });
    case 'replace':
      return say('ask-replace', { card: cardName(view, step.card) });
    case 'guard':
    case 'dice': {
      const [attack] = view.battle?.hosts ?? [];
      const isDefending = attack !== undefined && attack.player !== step.player;
      const toBeat = isDefending && say('strength-to-beat', { strength: strengthOf(sampleState(view), attack) });
      return sentences(toBeat, say(`ask-${step.kind}`));
    }
    default:
      return say(mustPlay(view) ? 'ask-must-play' : 'ask-action');
  }
}

export function whyNot(view: View, move: Move): Phrase | undefined {
  const [verb, subject = ''] = move.split(':');
  const { kind, player } = present(view);
  if (verb === 'tactic')
    return say(kind === 'dice' && hostOf(view, player).confused ? 'confused' : 'tactics-in-battle');
  if (verb === 'arm') return kind === 'dice' ? say('weapons-missing') : undefined;
  if (verb === 'play' && kind === 'second') return say('pair-too-heavy', { weapons: PAIR_WEAPONS });
  if (kind !== 'action') return undefined;
  if (verb !== 'play' && mustPlay(view)) return say('must-play');
  if (verb === 'capture') return say(subject === FENRIR ? 'fenrir-costs-warrior' : 'monster-costs-cards');
  return verb === 'attack' ? say('attack-needs-warrior') : undefined;
}

export function picture(view: View): Phrase {
  const state = sampleState(view);
  const cardLines = (ids: string[]): Phrase[] =>
    ids.map((id) => say('picture-card', { card: cardName(view, id), rules: rulesOf(cardOf(view, id)) }));
  const { owner, pile, gone } = view.fenrir;
  const supply = sentences(
    say('picture-deck', { cards: view.deckSize }),
    view.monster ? say('picture-monster', { card: cardName(view, view.monster) }) : say('picture-no-monster'),
    gone && say('picture-fenrir-gone'),
    owner !== null && say('picture-fenrir', { name: playerName(owner), pile, full: FULL_PILE }),
  );
  const players = Object.entries(view.players).flatMap(([seat, player]) => {
    const { jarl, monster, warriors, shields, glory, handSize, out } = player;
    return [
      say(out ? 'picture-player-out' : 'picture-player', { name: playerName(seat), glory, shields, cards: handSize }),
      ...cardLines([jarl ?? [], monster ?? [], warriors].flat()),
    ];
  });
  const hosts = (state.battle?.hosts ?? []).map((host) =>
    say('picture-host', {
      name: playerName(seatOf(host.player)),
      role: host.role,
      strength: strengthOf(state, host),
      armed: cardNames(view, host.armed),
      dice: host.dice.map(faceName),
    }),
  );
  return lines(supply, ...players, ...hosts, view.seat !== null && say('picture-hand'), ...cardLines(view.hand));
}
