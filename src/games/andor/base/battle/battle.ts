// A battle, from the invitations to the last round.
import { sure } from '../../../../engine/errors.ts';
import { remove } from '../../../../engine/lists.ts';
import { amountOf, sumOf } from '../../../../engine/sum.ts';
import { capital, listed } from '../../../../engine/words.ts';
import { cardActions, doNothing, NONE, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { nameOf } from '../heroes/heroes.ts';
import { canSpend, overtimeWords, spend } from '../heroes/time.ts';
import { unusedToday } from '../items/items.ts';
import { couldGainAnHour } from '../items/using.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import type { Hero, Target } from '../pieces.ts';
import { battleOf, creatureOn, fightersIn, freshRound, partyOf, type Roll, type State } from '../state.ts';
import type { BattleStep } from '../step.ts';
import { countingBlackDice } from './dice.ts';
import { creatureIn, foeOf, presentFoe, RUBBLE } from './foes.ts';
import { eachLoses } from './losses.ts';
import { battleFor, reaches, spellTarget, targetsIn } from './targets.ts';
import { heroTerms } from './value.ts';

const foeName = (context: Context): string => presentFoe(context).name(context.state, battleOf(context.state));

export const fight: Action = withChoices({
  verb: 'fight',
  choices: (context, hero) => targetsIn(context).filter((target) => reaches(context, hero, target)),
  subject: spellTarget,
  words(context, hero, target) {
    const foe = foeOf(context, target);
    return `${foe.duel ? 'Face' : 'Fight'} ${foe.name(context.state, target)} on ${target.space}${overtimeWords(context.state, hero)}`;
  },
  effect(context, hero, target) {
    context.state.battle = battleFor(context, target, [hero]);
    queue(context, { kind: 'muster', hero: hero.id });
  },
});

export function foeLoses(context: Context, loss: number): void {
  const battle = battleOf(context.state);
  battle.willpower = Math.max(0, battle.willpower - loss);
  context.tell?.({
    kind: 'hit',
    text: `${capital(foeName(context))} loses ${loss} willpower, and has ${battle.willpower}.`,
    damage: loss,
  });
}

function leave(context: Context, hero: Hero, why: string): void {
  remove(battleOf(context.state).fighters, hero.id);
  context.tell?.({ kind: 'leave', text: `${nameOf(hero)} ${why}.` });
}

/** Each fighter pays the round's hour, which may move the foe. Those who cannot pay, or no longer reach it, leave. */
function payTheHour(context: Context): void {
  const { state } = context;
  const battle = battleOf(state);
  const figure = state.figures.find(({ id }) => id === battle.figure);
  const creature = figure || battle.foe === RUBBLE ? undefined : creatureOn(state, battle.space);
  for (const hero of fightersIn(state)) {
    if (canSpend(state, hero)) spend(context, hero);
    else leave(context, hero, 'has no time left');
  }
  battle.space = (figure ?? creature)?.space ?? battle.space;
  const gone = creature !== undefined && !state.creatures.includes(creature);
  for (const hero of fightersIn(state))
    if (gone || !reaches(context, hero, battle)) leave(context, hero, 'can no longer reach the foe');
}

function beginRound(context: Context): void {
  const { state } = context;
  const battle = battleOf(state);
  payTheHour(context);
  const [leader] = battle.fighters;
  if (!leader) {
    queue(context, { kind: 'battle-ends' });
    return;
  }
  if (state.outcome) return;
  if (battle.rounds === 0) battle.party = battle.fighters.length;
  battle.rounds++;
  battle.round = freshRound();
  battle.rolls = [];
  context.tell?.({
    kind: 'round',
    text: `Round ${battle.rounds}: ${listed(fightersIn(state).map(nameOf))} against ${foeName(context)}.`,
  });
  for (const card of context.cards) card.roundBegins?.(context);
  foeOf(context, battle).roundBegins?.(context, battle);
  if (battle.fighters.includes('tracker')) queue(context, { kind: 'horn', hero: 'tracker' });
  for (const hero of battle.fighters) queue(context, { kind: 'take-dice', hero });
  queue(context, { kind: 'last-word', hero: leader });
  queue(context, { kind: 'round-ends' });
}

function clashWords(context: Context, heroes: number, foe: number): string {
  if (battleOf(context.state).foe === RUBBLE)
    return `The heroes reach ${heroes}, and the smallest boulder takes ${foe}.`;
  return `The heroes have ${heroes}, and ${foeName(context)} has ${foe}.`;
}

/** What the log keeps of a round, beside the foe's dice and both sums. */
export interface FoughtRound {
  number: number;
  foe: string;
  /** How many of the foe's dice are black. They come first. */
  black: number;
  rolls: Roll[];
}

function clash(context: Context): void {
  const { state } = context;
  const battle = battleOf(state);
  const foe = foeOf(context, battle);
  const [[dice, rolled], black] = countingBlackDice(context, (watched) => foe.roll(watched, battle));
  const ours = heroTerms(context);
  const strength = foe.strength(state, battle);
  const result = { heroes: amountOf(ours), foe: amountOf(strength) + rolled, dice };
  battle.round.result = result;
  context.tell?.({
    kind: 'clash',
    text: clashWords(context, result.heroes, result.foe),
    dice,
    round: { number: battle.rounds, foe: foeName(context), black, rolls: battle.rolls } satisfies FoughtRound,
    sums: [sumOf('Heroes', ours), sumOf('Foe', [...strength, [rolled, `from a roll of ${listed(dice)}`]])],
  });
  const lead = result.heroes - result.foe;
  if (foe.settles) foe.settles(context, battle, lead);
  else if (lead > 0) foeLoses(context, battle.round.lethal ? battle.willpower : lead);
  else eachLoses(context, -lead);
}

/** Only creatures that are no final enemy can be tampered with before they roll. */
function isOpenToTricks(context: Context): boolean {
  const { final, duel } = presentFoe(context);
  return !final && !duel && battleOf(context.state).foe !== RUBBLE;
}

/** The hero who can use the horned falcon: one who holds it and is awake, if it has not flown today. */
export const hornedFalconer = (state: State): Hero | undefined =>
  partyOf(state).find((hero) => !hero.asleep && unusedToday(hero, 'horned-falcon'));

const letItRoll: Action = single({ move: 'keep', words: 'Let it roll', effect: clash });

const sendHornedFalcon: Action = single({
  move: 'horned-falcon',
  when: ({ state }) => hornedFalconer(state) !== undefined,
  words: 'Send the horned falcon: the foe rolls one die',
  requests: (context) => [
    { owner: sure(hornedFalconer(context.state)).id, what: `the horned falcon, to send against ${foeName(context)}` },
  ],
  effect(context) {
    sure(unusedToday(sure(hornedFalconer(context.state)), 'horned-falcon')).usedToday = true;
    battleOf(context.state).round.falconSent = true;
    context.tell?.({ kind: 'use', text: `The horned falcon dives at ${foeName(context)}.` });
    clash(context);
  },
});

/** Who could fight beside a leader. */
export function helpersAgainst(context: Context, leader: Hero, target: Target): readonly Hero[] {
  const { state } = context;
  if (foeOf(context, target).duel) return NONE;
  return partyOf(state).filter((hero) => hero !== leader && canSpend(state, hero) && reaches(context, hero, target));
}

function invitable(context: Context, leader: Hero): readonly Hero[] {
  const battle = battleOf(context.state);
  return helpersAgainst(context, leader, battle).filter(({ id }) => !battle.invited.includes(id));
}

function canBeWeakened(context: Context): boolean {
  const battle = battleOf(context.state);
  if (!battle.fighters.includes('keeper') || battle.weakened || !foeOf(context, battle).ordinary) return false;
  return creatureIn(context.state, battle).kind !== 'troll';
}

export const BATTLE_STEPS: StepRules<BattleStep> = {
  muster: {
    ask: () => 'Invite others, or begin the battle.',
    answers: [
      single({ move: 'begin', words: 'Begin the battle', effect: beginRound }),
      withChoices({
        verb: 'invite',
        choices: invitable,
        subject: ({ id }) => id,
        words: (_, __, hero) => `Invite ${nameOf(hero)}`,
        effect(context, _, { id }) {
          battleOf(context.state).invited.push(id);
          queue(context, { kind: 'answer-call', hero: id });
        },
        asksAgain: true,
      }),
      single({
        move: 'weaken',
        when: canBeWeakened,
        words: 'The keeper weakens it: less strength, less reward',
        effect(context) {
          battleOf(context.state).weakened = true;
          context.tell?.({ kind: 'use', text: `Keeper weakens ${foeName(context)}.` });
        },
        asksAgain: true,
      }),
    ],
  },

  'answer-call': {
    ask: (context, hero) => `Does ${nameOf(hero)} join the battle against ${foeName(context)}?`,
    takesTime: true,
    answers: [
      single({
        move: 'join',
        words: ({ state }, hero) => `Join${overtimeWords(state, hero)}`,
        effect({ state }, hero) {
          battleOf(state).party = battleOf(state).fighters.push(hero.id);
        },
      }),
      doNothing('decline', 'Decline'),
    ],
  },

  round: beginRound,

  'last-word': {
    ask: (context) => `The heroes have ${amountOf(heroTerms(context))}. Anything before the foe rolls?`,
    answers: (context) =>
      isOpenToTricks(context) ? [letItRoll, sendHornedFalcon, ...cardActions(context, 'beforeFoeRolls')] : [letItRoll],
  },

  'round-ends'(context) {
    const battle = battleOf(context.state);
    if (battle.willpower <= 0 || foeOf(context, battle).oneRound || battle.round.isLast) {
      queue(context, { kind: 'battle-ends' });
      return;
    }
    for (const hero of battle.fighters) queue(context, { kind: 'go-on', hero });
    queue(context, { kind: 'round' });
  },

  'go-on': {
    ask(context, hero) {
      const { willpower, rounds } = battleOf(context.state);
      const left = `${capital(foeName(context))} has ${willpower} willpower${rounds > 0 ? ' left' : ''}.`;
      return canSpend(context.state, hero)
        ? `${left} Does ${nameOf(hero)} ${rounds > 0 ? 'fight on' : 'spend an hour on the first round'}?`
        : `${left} ${nameOf(hero)} cannot pay for another hour, unless a free action helps.`;
    },
    waits: ({ state }, hero) => !canSpend(state, hero) && couldGainAnHour(state, hero),
    allowsFreeActions: true,
    takesTime: true,
    answers: [
      single({
        move: 'fight-on',
        when: ({ state }, hero) => canSpend(state, hero),
        words: ({ state }, hero) => `${battleOf(state).rounds > 0 ? 'Fight on' : 'Begin'}${overtimeWords(state, hero)}`,
      }),
      single({
        move: 'leave',
        words: (context) => (presentFoe(context).duel ? 'Give up' : 'Leave the battle'),
        effect: (context, hero) => leave(context, hero, 'leaves the battle'),
      }),
    ],
  },

  'battle-ends'(context) {
    const { state } = context;
    const battle = battleOf(state);
    const foe = foeOf(context, battle);
    const won = battle.willpower <= 0;
    if (won) context.tell?.({ kind: 'victory', text: foe.victory ?? `${capital(foeName(context))} is overcome.` });
    state.battle = null;
    (won ? foe.defeated : foe.survived)?.(context, battle);
  },
};
