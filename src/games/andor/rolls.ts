// A hero's dice in a round of battle, and all that can be done with them.
import { sure } from '../../engine/errors.ts';
import { listed } from '../../engine/words.ts';
import { cardActions, doNothing, NONE, single, withChoices } from './actions.ts';
import { queue } from './agenda.ts';
import { worthOf } from './battle-value.ts';
import { OPPOSITE, throwDice } from './dice.ts';
import { diceOf, HEROES, mostDice, nameOf } from './heroes.ts';
import { herbsOf, usable, useUp } from './items.ts';
import type { Action, Context, StepRules } from './legend.ts';
import type { Hero, Ids } from './pieces.ts';
import { battleOf, fightersIn, figureOf, type Roll, type State, TOGETHER } from './state.ts';
import type { RollStep } from './step.ts';
import { distanceTo } from './targets.ts';

/** The roll that is being made. Heroes roll one after another. */
const presentRoll = (state: State): Roll => sure(battleOf(state).rolls.at(-1));

/** The dice that may still change. Of those rolled one at a time, that is the last. */
const loose = (roll: Roll): number[] => (roll.left === TOGETHER ? [...new Set(roll.dice)] : roll.dice.slice(-1));

const withFace = (roll: Roll, face: number, other: number): number[] =>
  roll.dice.with(roll.dice.lastIndexOf(face), other);

/** A way to change a die of the present roll. */
interface Trick<Own extends Ids> {
  verb: string;
  /** Who or what does it, to begin a sentence. */
  by: string;
  when(state: Context<Own>['state'], roll: Roll): boolean;
  spend(state: Context<Own>['state']): void;
}

/** Offers each turn of a die that would help. */
export const turningADie = <Own extends Ids>({ verb, by, when, spend }: Trick<Own>): Action<unknown, Own> =>
  withChoices({
    verb,
    choices({ state }) {
      const roll = presentRoll(state);
      const helps = (face: number): boolean =>
        worthOf(state, { ...roll, dice: withFace(roll, face, OPPOSITE[roll.die](face)) }) > worthOf(state, roll);
      return when(state, roll) ? loose(roll).filter(helps) : NONE;
    },
    subject: (face) => face,
    words: ({ state }, _, face) => `${by}: turn the ${face} to ${OPPOSITE[presentRoll(state).die](face)}`,
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = OPPOSITE[roll.die](face);
      spend(context.state);
      roll.dice = withFace(roll, face, other);
      context.tell?.({
        kind: 'die',
        text: `${by} turns ${nameOf({ id: roll.hero })}’s ${face} to ${other}.`,
        die: other,
      });
    },
    asksAgain: true,
  });

export const rerollingADie = <Own extends Ids>({ verb, by, when, spend }: Trick<Own>): Action<unknown, Own> =>
  withChoices({
    verb,
    choices: ({ state }) => (when(state, presentRoll(state)) ? loose(presentRoll(state)) : NONE),
    subject: (face) => face,
    words: (_, __, face) => `${by}: reroll the ${face}`,
    effect(context, _, face) {
      const roll = presentRoll(context.state);
      const other = sure(throwDice(context, roll.hero, roll.die, 1)[0]);
      spend(context.state);
      roll.dice = withFace(roll, face, other);
      context.tell?.({
        kind: 'die',
        text: `${by} rerolls ${nameOf({ id: roll.hero })}’s ${face}, and gets ${other}.`,
        die: other,
      });
    },
    asksAgain: true,
  });

const IMPROVEMENTS: Action[] = [
  doNothing('keep', 'Keep it'),
  single({
    move: 'brew',
    when: ({ state }, hero) => usable(hero, 'brew') !== undefined && !presentRoll(state).brew,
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
  rerollingADie({
    verb: 'knife',
    by: 'The knife',
    when: ({ today }, { hero, die }) => hero === 'tracker' && die === 'hero' && !today.toolsUsed.includes('knife'),
    spend: ({ today }) => void today.toolsUsed.push('knife'),
  }),
];

function finishRoll(context: Context, { hero }: Roll): void {
  if (battleOf(context.state).fighters.includes('wizard'))
    queue(context, { kind: 'conjure', hero: 'wizard', roller: hero });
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
        when: ({ state }) => presentRoll(state).left > 0 && presentRoll(state).dice.at(-1) !== 6,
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
    answers: [
      doNothing('keep', 'Leave it'),
      turningADie({
        verb: 'turn',
        by: 'Wizard',
        when: (state) => !battleOf(state).round.wizardTurned,
        spend(state) {
          battleOf(state).round.wizardTurned = true;
        },
      }),
    ],
  },

  improve: {
    ask: ({ state }, hero) => `${nameOf(hero)}’s roll is worth ${worthOf(state, presentRoll(state))}. Add to it?`,
    answers: (context) => [...IMPROVEMENTS, ...cardActions(context, 'afterRoll')],
  },
};
