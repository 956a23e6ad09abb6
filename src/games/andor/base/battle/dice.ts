// The dice of Andor, and what a foe's roll is worth.

import { rollDice } from '../../../../engine/chance.ts';
import type { Die } from '../../../../engine/game.ts';
import { total } from '../../../../engine/lists.ts';
import type { Chance, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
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

const BLACK_DIE: Die = { name: say('die-foe-black'), faces: FACES.black };
const RED_DIE: Die = { name: say('die-foe-red') };

const HERO_DICE = byHero<Record<Roll['die'], Die>>((id) => {
  const hero = say(`hero-${id}`);
  return {
    hero: { name: say('die-hero', { hero }) },
    black: { name: say('die-hero-black', { hero }), faces: FACES.black },
    white: { name: say('die-hero-white', { hero }), faces: FACES.white },
  };
});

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
  const watched: Chance = {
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

/** The places of the dice that make up these values. Each value is that of one die, of equal dice, or of all. */
export function countedPlaces(dice: readonly number[], values: number[]): number[] {
  const places = [...dice.keys()];
  if (total(values) === total(dice)) return places;
  const counted: number[] = [];
  for (const value of values) {
    const free = places.filter((place) => !counted.includes(place));
    const sets = dice
      .toSorted((a, b) => b - a)
      .map((face) => free.filter((place) => dice[place] === face).slice(0, value / face));
    counted.push(...(sets.find((set) => total(set, (place) => dice[place] as number) === value) ?? free));
  }
  return counted.sort((a, b) => a - b);
}

const TENS = { name: say('die-tens') };
const ONES = { name: say('die-ones') };

/** A red die for the tens, and a hero's die for the ones. */
export const anySpace = ({ table }: Context): number => 10 * table.roll(6, TENS) + table.roll(6, ONES);
