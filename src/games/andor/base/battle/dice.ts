// The dice of Andor, and what a foe's roll is worth.
import { rollDice } from '../../../../engine/chance.ts';
import type { Die, Table } from '../../../../engine/game.ts';
import type { Context } from '../legend.ts';
import { byHero, type HeroId } from '../pieces.ts';
import type { Roll } from '../state.ts';

export const FACES: Record<Roll['die'], number[]> = {
  hero: [1, 2, 3, 4, 5, 6],
  black: [6, 6, 8, 10, 10, 12],
  white: [4, 5, 5, 6, 6, 7],
};

/** The white die's opposite faces are ours. */
export const OPPOSITE: Record<Roll['die'], (face: number) => number> = {
  hero: (face) => 7 - face,
  black: (face) => (face < 10 ? face + 4 : face - 4),
  white: (face) => 11 - face,
};

const BLACK_DIE: Die = { name: 'the foe (a black die)', faces: FACES.black };
const RED_DIE: Die = { name: 'the foe (a red die)' };

const HERO_DICE = byHero<Record<Roll['die'], Die>>((hero) => ({
  hero: { name: `the ${hero}` },
  black: { name: `the ${hero} (the black die)`, faces: FACES.black },
  white: { name: `the ${hero} (the white die)`, faces: FACES.white },
}));

const faces = (die: Roll['die'], sides: number[]): number[] => sides.map((side) => FACES[die][side - 1] as number);

export const throwDice = ({ table }: Context, hero: HeroId, die: Roll['die'], count: number): number[] =>
  faces(die, rollDice(table, count, HERO_DICE[hero][die]));

export const red = ({ table }: Context, count: number): number[] => rollDice(table, count, RED_DIE);
export const black = ({ table }: Context, count: number): number[] => faces('black', rollDice(table, count, BLACK_DIE));

/** Runs a foe's roll, and counts its black dice for the log. The count is skipped in a search. */
export function countingBlackDice<Result>(context: Context, roll: (context: Context) => Result): [Result, number] {
  const { table } = context;
  if (!context.tell) return [roll(context), 0];
  let thrown = 0;
  const watched: Table = {
    tell: table.tell,
    draw: (bag) => table.draw(bag),
    roll(sides, die) {
      if (die === BLACK_DIE) thrown++;
      return table.roll(sides, die);
    },
  };
  return [roll({ ...context, table: watched }), thrown];
}

/** The best of the highest die and the sums of equal dice. */
export const paired = (dice: number[]): number =>
  Math.max(0, ...dice.map((face) => face * dice.filter((other) => other === face).length));

export const pairing = (dice: number[]): [dice: number[], value: number] => [dice, paired(dice)];

const TENS = { name: 'a place on the board (the tens)' };
const ONES = { name: 'a place on the board (the ones)' };

/** A red die for the tens, and a hero's die for the ones. */
export const anySpace = ({ table }: Context): number => 10 * table.roll(6, TENS) + table.roll(6, ONES);
