// A battle, from the invitations to the last round.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { remove } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { amountOf, sumOf } from '../../../../engine/sum.ts';
import { cardActions, doNothing, NONE, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { canSpend, spend, withOvertime } from '../heroes/time.ts';
import { unusedToday } from '../items/items.ts';
import { couldGainAnHour } from '../items/using.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, Opponent, Target } from '../pieces.ts';
import { battleOf, creatureOn, fightersIn, freshRound, opponentOf, partyOf, type State } from '../state.ts';
import type { BattleStep } from '../step.ts';
import { foeName, nameOf, opponentName } from '../words/names.ts';
import { countedPlaces, countingBlackDice } from './dice.ts';
import { creatureIn, foeOf, presentFoe, RUBBLE } from './foes.ts';
import { eachLoses } from './losses.ts';
import { battleFor, reaches, spellTarget, targetsIn } from './targets.ts';
import { heroTerms, scored } from './value.ts';

const opponentIn = ({ state }: Context): Opponent => opponentOf(state, battleOf(state));
const nameOfFoe = (context: Context): Phrase => opponentName(context, opponentIn(context));

export const fight: Action = withChoices({
  verb: 'fight',
  choices: (context, hero) => targetsIn(context).filter((target) => reaches(context, hero, target)),
  subject: spellTarget,
  words(context, hero, target) {
    const id = foeOf(context, target).duel ? 'move-face' : 'move-fight';
    return withOvertime(context.state, hero, say(id, { foe: foeName(context, target), space: target.space }));
  },
  effect(context, hero, target) {
    context.state.battle = battleFor(context, target, [hero]);
    queue(context, { kind: 'muster', hero: hero.id });
  },
});

export function foeLoses(context: Context, loss: number): void {
  const battle = battleOf(context.state);
  battle.willpower = Math.max(0, battle.willpower - loss);
  context.tell?.({ kind: 'foe-hit', foe: opponentIn(context), loss, willpower: battle.willpower });
}

function leave(context: Context, hero: Hero, why: 'choice' | 'time' | 'reach'): void {
  remove(battleOf(context.state).fighters, hero.id);
  context.tell?.({ kind: 'battle-left', hero: hero.id, why });
}

/** Each fighter pays the round's hour, which may move the foe. Those who cannot pay, or no longer reach it, leave. */
function payTheHour(context: Context): void {
  const { state } = context;
  const battle = battleOf(state);
  const figure = state.figures.find(({ id }) => id === battle.figure);
  const creature = figure || battle.foe === RUBBLE ? undefined : creatureOn(state, battle.space);
  for (const hero of fightersIn(state)) {
    if (canSpend(state, hero)) spend(context, hero);
    else leave(context, hero, 'time');
  }
  battle.space = (figure ?? creature)?.space ?? battle.space;
  const gone = creature !== undefined && !state.creatures.includes(creature);
  for (const hero of fightersIn(state)) if (gone || !reaches(context, hero, battle)) leave(context, hero, 'reach');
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
    kind: 'round-began',
    round: battle.rounds,
    foe: opponentIn(context),
    willpower: battle.willpower,
    fighters: [...battle.fighters],
  });
  for (const card of context.cards) card.roundBegins?.(context);
  foeOf(context, battle).roundBegins?.(context, battle);
  if (battle.fighters.includes('tracker')) queue(context, { kind: 'horn', hero: 'tracker' });
  for (const hero of battle.fighters) queue(context, { kind: 'take-dice', hero });
  queue(context, { kind: 'last-word', hero: leader });
  queue(context, { kind: 'round-ends' });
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
    round: battle.rounds,
    foe: opponentIn(context),
    rolls: battle.rolls.map((roll) => scored(state, roll)),
    foeRoll: { dice, black, counted: countedPlaces(dice, [rolled]), worth: rolled },
    sums: [
      sumOf(say('sum-heroes'), ours),
      sumOf(say('sum-foe'), [...strength, [rolled, say('term-foe-dice', { dice })]]),
    ],
    values: { heroes: result.heroes, foe: result.foe },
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

const letItRoll: Action = single({ move: 'keep', words: say('move-let-it-roll'), effect: clash });

const sendHornedFalcon: Action = single({
  move: 'horned-falcon',
  when: ({ state }) => hornedFalconer(state) !== undefined,
  words: say('move-horned-falcon'),
  requests: (context) => [
    { owner: sure(hornedFalconer(context.state)).id, favour: { kind: 'horned-falcon', foe: opponentIn(context) } },
  ],
  effect(context) {
    const falconer = sure(hornedFalconer(context.state));
    sure(unusedToday(falconer, 'horned-falcon')).usedToday = true;
    battleOf(context.state).round.falconSent = true;
    context.tell?.({ kind: 'horned-falcon-dived', hero: falconer.id, foe: opponentIn(context) });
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
    ask: () => say('ask-muster'),
    answers: [
      single({ move: 'begin', words: say('move-begin-battle'), effect: beginRound }),
      withChoices({
        verb: 'invite',
        choices: invitable,
        subject: ({ id }) => id,
        words: (_, __, hero) => say('move-invite', { hero: nameOf(hero) }),
        effect(context, _, { id }) {
          battleOf(context.state).invited.push(id);
          queue(context, { kind: 'answer-call', hero: id });
        },
        asksAgain: true,
      }),
      single({
        move: 'weaken',
        when: canBeWeakened,
        words: say('move-weaken'),
        effect(context) {
          battleOf(context.state).weakened = true;
          context.tell?.({ kind: 'foe-weakened', foe: opponentIn(context) });
        },
        asksAgain: true,
      }),
    ],
  },

  'answer-call': {
    ask: (context, hero) => say('ask-answer-call', { hero: nameOf(hero), foe: nameOfFoe(context) }),
    takesTime: true,
    answers: [
      single({
        move: 'join',
        words: ({ state }, hero) => withOvertime(state, hero, say('move-join')),
        effect({ state }, hero) {
          battleOf(state).party = battleOf(state).fighters.push(hero.id);
        },
      }),
      doNothing('decline', say('move-decline')),
    ],
  },

  round: beginRound,

  'last-word': {
    ask: (context) => say('ask-last-word', { value: amountOf(heroTerms(context)) }),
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
      const foe = say(rounds > 0 ? 'foe-has-left' : 'foe-has', { foe: nameOfFoe(context), willpower });
      const question = rounds > 0 ? 'ask-fight-on' : 'ask-first-round';
      return sentences(foe, say(canSpend(context.state, hero) ? question : 'ask-without-time', { hero: nameOf(hero) }));
    },
    waits: ({ state }, hero) => !canSpend(state, hero) && couldGainAnHour(state, hero),
    allowsFreeActions: true,
    takesTime: true,
    answers: [
      single({
        move: 'fight-on',
        when: ({ state }, hero) => canSpend(state, hero),
        words: ({ state }, hero) =>
          withOvertime(state, hero, say(battleOf(state).rounds > 0 ? 'move-fight-on' : 'move-begin')),
      }),
      single({
        move: 'leave',
        words: (context) => say(presentFoe(context).duel ? 'move-give-up' : 'move-leave-battle'),
        effect: (context, hero) => leave(context, hero, 'choice'),
      }),
    ],
  },

  'battle-ends'(context) {
    const { state } = context;
    const battle = battleOf(state);
    const foe = foeOf(context, battle);
    const won = battle.willpower <= 0;
    if (won) context.tell?.({ kind: 'battle-won', foe: opponentIn(context), fighters: [...battle.fighters] });
    else if (!foe.settles) context.tell?.({ kind: 'foe-survived', foe: opponentIn(context) });
    state.battle = null;
    (won ? foe.defeated : foe.survived)?.(context, battle);
  },
};
