// The distribution of a foe's roll, found by running its rule with every possible sequence of dice.
import type { Table } from '../../../../engine/game.ts';
import { total } from '../../../../engine/lists.ts';
import { takeOut } from '../../../../engine/random.ts';
import { black, paired, red } from '../../base/battle/dice.ts';
import { FOE_DICE } from '../../base/battle/foes.ts';
import type { Context } from '../../base/legend.ts';

/** Values with their chances. */
export type Outcomes = Map<number, number>;

/** Of a battle against these dice. */
export interface Odds {
  /** By rounds and stamina. */
  wins: Float32Array;
  /** What a battle that is won takes, on average. */
  rounds: number;
  loss: number;
}

export interface FoeDice {
  fresh: Outcomes;
  /** Below `WOUNDED_BELOW` willpower. */
  wounded: Outcomes;
  usual: number;
  /** The most that it takes from a hero in a round. */
  worstLoss: number;
  /** By `oddsOf`, as they are needed. */
  tables: Map<number, Odds>;
}

/** Enumerates all sequences of dice and draws. */
export function outcomesOf(roll: (table: Table) => number): Outcomes {
  const outcomes: Outcomes = new Map();
  const wheels: { at: number; sides: number }[] = [];
  do {
    let used = 0;
    let chance = 1;
    const next = (sides: number): number => {
      const wheel = wheels[used] ?? { at: 0, sides };
      wheels[used++] = wheel;
      chance /= sides;
      return wheel.at;
    };
    const value = roll({ roll: (sides) => next(sides) + 1, draw: (bag) => takeOut(bag, next(bag.length)) });
    outcomes.set(value, (outcomes.get(value) ?? 0) + chance);
    for (let wheel = wheels.at(-1); wheel && ++wheel.at === wheel.sides; wheel = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
  return outcomes;
}

export const foeDice = (fresh: Outcomes, wounded = fresh, worstLoss = Infinity): FoeDice => ({
  fresh,
  wounded,
  usual: total([...fresh], ([value, chance]) => value * chance),
  worstLoss,
  tables: new Map(),
});

/** Each of these values is as likely as any other. */
export const oneOf = (values: number[]): Outcomes => outcomesOf((table) => table.draw([...values]));

export const pairsOf = (dice: typeof red, count: number): Outcomes =>
  outcomesOf((table) => paired(dice({ table } as Context, count)));

export const RED_DICE = foeDice(pairsOf(red, FOE_DICE.red), pairsOf(red, FOE_DICE.red - 1));
export const BLACK_DICE = foeDice(pairsOf(black, FOE_DICE.black), pairsOf(black, FOE_DICE.black - 1));
