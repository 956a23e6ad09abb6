// Which changes to a roll are worth asking about. One is left out only if it cannot raise the heroes' battle value,
// whatever else is done with the roll afterwards. `roll-choices.test.ts` compares this with the full set.

import { usable } from '../items/items.ts';
import type { Context, DieTrick } from '../legend.ts';
import { battleOf, heroOf, presentRoll, type Roll, type State, TOGETHER } from '../state.ts';
import { FACES, OPPOSITE } from './dice.ts';
import { presentFoe } from './foes.ts';
import { worthOf } from './value.ts';

/** The faces that may still change. Of dice rolled one at a time, that is the last. */
export const looseFaces = (roll: Roll): number[] =>
  roll.left === TOGETHER ? [...new Set(roll.dice)] : roll.dice.slice(-1);

export const withFace = (roll: Roll, face: number, other: number): Roll => ({
  ...roll,
  dice: roll.dice.with(roll.dice.lastIndexOf(face), other),
});

export const turned = (roll: Roll, face: number): Roll => withFace(roll, face, OPPOSITE[roll.die](face));

/** Whether the foe takes something off the heroes' dice in this round. A lower die may then be the better one. */
export const isHampered = (context: Context): boolean =>
  presentFoe(context).hampers?.(context.state, battleOf(context.state)) !== undefined;

const isLastToRoll = (state: State): boolean => battleOf(state).rolls.length >= battleOf(state).fighters.length;

/** What a roll would add in place of the present one. What the foe takes off is known only once all have rolled. */
export function netWorthOf(context: Context, roll: Roll): number {
  const { state } = context;
  const battle = battleOf(state);
  const { hampers } = presentFoe(context);
  const handicap = isLastToRoll(state) && hampers?.(state, { ...battle, rolls: battle.rolls.with(-1, roll) });
  return worthOf(state, roll) + (handicap ? handicap[0] : 0);
}

export const mayDrinkBrew = (state: State, roll: Roll): boolean =>
  !roll.brew && usable(heroOf(state, roll.hero), 'brew') !== undefined;

/** The brew can wait until all dice are settled, so only the roll as it lies matters. */
export function brewHelps(context: Context): boolean {
  const roll = presentRoll(context.state);
  return mayDrinkBrew(context.state, roll) && netWorthOf(context, { ...roll, brew: true }) > netWorthOf(context, roll);
}

/** Bounds on the value of any roll, even with a doubled black die. */
const [LOWEST_VALUE, HIGHEST_VALUE] = [-24, 36];
const ROUNDING = 1e-9;

/** For each value from the lowest up, the chance of reaching it. */
type Chances = Float64Array;

const certainly = (value: number): Chances =>
  new Float64Array(HIGHEST_VALUE - LOWEST_VALUE + 1).fill(1, 0, value - LOWEST_VALUE + 1);

const bestOf = (options: Chances[]): Chances =>
  options.reduce((best, other) => best.map((chance, at) => Math.max(chance, other[at] as number)));

const averageOf = (outcomes: Chances[]): Chances =>
  outcomes
    .reduce((sum, other) => sum.map((chance, at) => chance + (other[at] as number)))
    .map((sum) => sum / outcomes.length);

/** For each value, the chance of reaching it if the tricks are used in the best way for that value. */
function chancesOf(roll: Roll, tricks: DieTrick[], judge: (roll: Roll) => number, isJustRolled = false): Chances {
  const options = [certainly(judge(roll))];
  for (const trick of tricks) {
    if (trick.onlyStraightAfterARoll && !isJustRolled) continue;
    const rest = tricks.filter((other) => other !== trick);
    for (const face of looseFaces(roll)) {
      if (trick.turn) options.push(chancesOf(turned(roll, face), rest, judge));
      if (!trick.reroll) continue;
      options.push(
        averageOf(FACES[roll.die].map((other) => chancesOf(withFace(roll, face, other), rest, judge, true))),
      );
    }
  }
  return bestOf(options);
}

const subsetsOf = ([first, ...rest]: DieTrick[]): DieTrick[][] =>
  first ? subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]) : [[]];

/**
 * Whether turning a die of the present roll makes some value likelier. The heroes may want to save the brew or any
 * of the other tricks, so each choice of those is tried.
 */
export function turnHelps(context: Context, face: number, otherTricks: DieTrick[]): boolean {
  const { state } = context;
  if (!isLastToRoll(state) && isHampered(context)) return true;
  const roll = { ...presentRoll(state), herb: 0 };
  const plain = (one: Roll): number => netWorthOf(context, one);
  const brewed = (one: Roll): number => Math.max(plain(one), plain({ ...one, brew: true }));
  return (mayDrinkBrew(state, roll) ? [plain, brewed] : [plain]).some((judge) =>
    subsetsOf(otherTricks).some((tricks) => {
      const unturned = chancesOf(roll, tricks, judge);
      return chancesOf(turned(roll, face), tricks, judge).some(
        (chance, at) => chance > (unturned[at] as number) + ROUNDING,
      );
    }),
  );
}
