// A hero's dice in a round of battle, and all that can be done with them.

import { sure } from '../../../../engine/errors.ts';
import { doNothing, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { diceOf, HEROES, mostDice } from '../heroes/heroes.ts';
import { herbsOf, usable, useUp } from '../items/items.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero } from '../pieces.ts';
import { battleOf, fightersIn, figureOf, presentRoll, type Roll, type State, TOGETHER } from '../state.ts';
import type { RollStep } from '../step.ts';
import { nameOf } from '../words/names.ts';
import { throwDice } from './dice.ts';
import { actionsOf, askTheWizard, ownTricks, WIZARDS_TURN } from './die-tricks.ts';
import { brewHelps, isHampered } from './roll-choices.ts';
import { distanceTo } from './targets.ts';
import { worthOf } from './value.ts';

const IMPROVEMENTS: Action[] = [
  doNothing('keep', say('move-keep')),
  single({
    move: 'brew',
    when: brewHelps,
    words: ({ state }) => say('move-brew', { worth: worthOf(state, { ...presentRoll(state), brew: true }) }),
    effect(context, hero) {
      useUp(context, hero, sure(usable(hero, 'brew')));
      presentRoll(context.state).brew = true;
      context.tell?.({ kind: 'brew-drunk', hero: hero.id });
    },
    asksAgain: true,
  }),
  withChoices({
    verb: 'herb',
    choices: herbsOf,
    subject: ({ value = 0 }) => value,
    words: (_, __, { value = 0 }) => say('move-herb', { value }),
    effect(context, hero, herb) {
      useUp(context, hero, herb);
      presentRoll(context.state).herb += herb.value ?? 0;
      context.tell?.({ kind: 'herb-used', hero: hero.id, value: herb.value ?? 0 });
    },
    asksAgain: true,
  }),
];

function finishRoll(context: Context, { hero }: Roll): void {
  askTheWizard(context);
  queue(context, { kind: 'improve', hero });
}

function rollNext(context: Context, roll: Roll): void {
  const die = sure(throwDice(context, roll.hero, roll.die, 1)[0]);
  roll.dice.push(die);
  roll.left--;
  context.tell?.({ kind: 'dice-rolled', hero: roll.hero, die: roll.die, dice: [die] });
  queue(context, { kind: 'aim', hero: roll.hero });
}

function rollSingly(context: Context, roll: Roll, count: number): void {
  const { counts } = battleOf(context.state).round;
  // Where the second-best die counts, only the first may be used. Where two count, the first stands beside the last.
  roll.left = counts === 'second' ? 1 : count;
  if (counts === 'high-and-low') {
    roll.dice = throwDice(context, roll.hero, roll.die, 1);
    roll.left = Math.max(1, count - 1);
    context.tell?.({ kind: 'dice-rolled', hero: roll.hero, die: roll.die, dice: [...roll.dice], stands: true });
  }
  rollNext(context, roll);
}

function cast(context: Context, hero: Hero, die: Roll['die']): void {
  const battle = battleOf(context.state);
  const ownDice = battle.round.hornBlown ? mostDice(hero) : diceOf(hero);
  const count = die === 'hero' ? ownDice : 1;
  const roll: Roll = { hero: hero.id, die, dice: [], left: TOGETHER, brew: false, herb: 0 };
  battle.rolls.push(roll);
  if (die === 'white') battle.round.whiteDieTaken = true;
  if (count === 1 || HEROES[hero.id].rollsSingly || distanceTo(context, hero, battle) === 'far') {
    rollSingly(context, roll, count);
    return;
  }
  roll.dice = throwDice(context, hero.id, die, count);
  context.tell?.({ kind: 'dice-rolled', hero: hero.id, die, dice: [...roll.dice] });
  finishRoll(context, roll);
}

const hasRunes = (hero: Hero): boolean =>
  hero.items.length >= 3 &&
  new Set(hero.items.filter(({ kind }) => kind === 'rune-stone').map(({ value }) => value)).size === 3;

const isFighting = (state: State, { id }: Hero): boolean => battleOf(state).fighters.includes(id);

/** The fighters to whom the tracker's horn would give more dice. */
const heartened = (state: State): Hero[] => fightersIn(state).filter((hero) => diceOf(hero) < mostDice(hero));

export const ROLL_STEPS: StepRules<RollStep> = {
  horn: {
    ask: ({ state }) =>
      say('ask-horn', {
        gains: heartened(state).map((hero) => say('horn-gain', { hero: nameOf(hero), dice: mostDice(hero) })),
      }),
    answers: [
      doNothing('keep', say('move-save-horn')),
      single({
        move: 'horn',
        when: ({ state }) => !state.today.toolsUsed.includes('horn') && heartened(state).length > 0,
        words: say('move-horn'),
        effect(context, hero) {
          context.state.today.toolsUsed.push('horn');
          battleOf(context.state).round.hornBlown = true;
          context.tell?.({ kind: 'horn-blown', hero: hero.id });
        },
      }),
    ],
  },

  'take-dice': {
    ask: (_, hero) => say('ask-take-dice', { hero: nameOf(hero) }),
    answers: [
      single({
        move: 'roll:black',
        when: ({ state }, hero) => isFighting(state, hero) && hasRunes(hero),
        words: say('move-black-die'),
        effect: (context, hero) => cast(context, hero, 'black'),
      }),
      single({
        move: 'roll:white',
        when: ({ state }, hero) =>
          isFighting(state, hero) &&
          figureOf(state, 'spirit')?.space === hero.space &&
          !battleOf(state).round.whiteDieTaken,
        words: say('move-white-die'),
        effect: (context, hero) => cast(context, hero, 'white'),
      }),
      single({
        move: 'roll',
        when: ({ state }, hero) => isFighting(state, hero),
        words: say('move-own-dice'),
        effect: (context, hero) => cast(context, hero, 'hero'),
      }),
    ],
  },

  aim: {
    ask({ state }, hero) {
      const { dice, left } = presentRoll(state);
      return say('ask-aim', { hero: nameOf(hero), die: sure(dice.at(-1)), left });
    },
    answers: [
      single({
        move: 'keep',
        words: say('move-keep'),
        effect: (context) => finishRoll(context, presentRoll(context.state)),
      }),
      single({
        move: 'roll-again',
        when(context) {
          const { left, dice } = presentRoll(context.state);
          return left > 0 && (dice.at(-1) !== 6 || isHampered(context));
        },
        words: say('move-roll-again'),
        effect(context) {
          const roll = presentRoll(context.state);
          roll.dice.pop();
          rollNext(context, roll);
        },
      }),
    ],
  },

  conjure: {
    ask: ({ state }, _, { roller }) =>
      say('ask-conjure', { hero: nameOf({ id: roller }), dice: presentRoll(state).dice }),
    answers: [doNothing('keep', say('move-leave-die')), ...actionsOf(WIZARDS_TURN)],
  },

  improve: {
    ask: ({ state }, hero) => say('ask-improve', { hero: nameOf(hero), worth: worthOf(state, presentRoll(state)) }),
    answers: (context) => [...IMPROVEMENTS, ...ownTricks(context).flatMap(actionsOf)],
  },
};
