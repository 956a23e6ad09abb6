// A hero's dice in a round of battle, and all that can be done with them.
import { sure } from '../../../../engine/errors.ts';
import { listed } from '../../../../engine/words.ts';
import { doNothing, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { diceOf, HEROES, mostDice, nameOf } from '../heroes/heroes.ts';
import { herbsOf, usable, useUp } from '../items/items.ts';
import type { Action, Context, StepRules } from '../legend.ts';
import type { Hero } from '../pieces.ts';
import { battleOf, fightersIn, figureOf, presentRoll, type Roll, type State, TOGETHER } from '../state.ts';
import type { RollStep } from '../step.ts';
import { throwDice } from './dice.ts';
import { actionsOf, askTheWizard, ownTricks, WIZARDS_TURN } from './die-tricks.ts';
import { brewHelps, isHampered } from './roll-choices.ts';
import { distanceTo } from './targets.ts';
import { worthOf } from './value.ts';

const IMPROVEMENTS: Action[] = [
  doNothing('keep', 'Keep it'),
  single({
    move: 'brew',
    when: brewHelps,
    words: ({ state }) => `Drink the brew, for ${worthOf(state, { ...presentRoll(state), brew: true })}`,
    effect(context, hero) {
      useUp(context, hero, sure(usable(hero, 'brew')));
      presentRoll(context.state).brew = true;
      context.tell?.({ kind: 'brew', text: `${nameOf(hero)} drinks the brew.` });
    },
    asksAgain: true,
  }),
  withChoices({
    verb: 'herb',
    choices: herbsOf,
    subject: ({ value = 0 }) => value,
    words: (_, __, { value }) => `Use the herb: +${value}`,
    effect(context, hero, herb) {
      useUp(context, hero, herb);
      presentRoll(context.state).herb += herb.value ?? 0;
      context.tell?.({ kind: 'herb', text: `${nameOf(hero)} uses a herb of ${herb.value}.` });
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
  context.tell?.({ kind: 'roll', text: `${nameOf({ id: roll.hero })} rolls ${die}.`, die });
  queue(context, { kind: 'aim', hero: roll.hero });
}

function rollSingly(context: Context, roll: Roll, count: number): void {
  const { counts } = battleOf(context.state).round;
  // Where the second-best die counts, only the first may be used. Where two count, the first stands beside the last.
  roll.left = counts === 'second' ? 1 : count;
  if (counts === 'high-and-low') {
    roll.dice = throwDice(context, roll.hero, roll.die, 1);
    roll.left = Math.max(1, count - 1);
    context.tell?.({ kind: 'roll', text: `${nameOf({ id: roll.hero })} first rolls ${roll.dice[0]}, which stands.` });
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
  context.tell?.({ kind: 'roll', text: `${nameOf(hero)} rolls ${listed(roll.dice)}.`, dice: roll.dice });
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
      `For this round, the horn would give ${listed(heartened(state).map((hero) => `${nameOf(hero)} ${mostDice(hero)} dice`))}.`,
    answers: [
      doNothing('keep', 'Save the horn'),
      single({
        move: 'horn',
        when: ({ state }) => !state.today.toolsUsed.includes('horn') && heartened(state).length > 0,
        words: 'Blow the horn',
        effect(context, hero) {
          context.state.today.toolsUsed.push('horn');
          battleOf(context.state).round.hornBlown = true;
          context.tell?.({ kind: 'horn', text: `${nameOf(hero)} blows the horn: all roll their most dice.` });
        },
      }),
    ],
  },

  'take-dice': {
    ask: (_, hero) => `Which dice does ${nameOf(hero)} roll?`,
    answers: [
      single({
        move: 'roll:black',
        when: ({ state }, hero) => isFighting(state, hero) && hasRunes(hero),
        words: 'The black rune die',
        effect: (context, hero) => cast(context, hero, 'black'),
      }),
      single({
        move: 'roll:white',
        when: ({ state }, hero) =>
          isFighting(state, hero) &&
          figureOf(state, 'spirit')?.space === hero.space &&
          !battleOf(state).round.whiteDieTaken,
        words: 'The water spirit’s white die',
        effect: (context, hero) => cast(context, hero, 'white'),
      }),
      single({
        move: 'roll',
        when: ({ state }, hero) => isFighting(state, hero),
        words: 'The hero’s own dice',
        effect: (context, hero) => cast(context, hero, 'hero'),
      }),
    ],
  },

  aim: {
    ask({ state }, hero) {
      const { dice, left } = presentRoll(state);
      return `${nameOf(hero)} has a ${dice.at(-1)}, with ${left} more to roll. Only the last counts.`;
    },
    answers: [
      single({ move: 'keep', words: 'Keep it', effect: (context) => finishRoll(context, presentRoll(context.state)) }),
      single({
        move: 'roll-again',
        when(context) {
          const { left, dice } = presentRoll(context.state);
          return left > 0 && (dice.at(-1) !== 6 || isHampered(context));
        },
        words: 'Roll the next',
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
      `${nameOf({ id: roller })} has rolled ${listed(presentRoll(state).dice)}. The wizard may turn one die in this round.`,
    answers: [doNothing('keep', 'Leave it'), ...actionsOf(WIZARDS_TURN)],
  },

  improve: {
    ask: ({ state }, hero) => `${nameOf(hero)}’s roll is worth ${worthOf(state, presentRoll(state))}. Add to it?`,
    answers: (context) => [...IMPROVEMENTS, ...ownTricks(context).flatMap(actionsOf)],
  },
};
