// What a hero's roll is usually worth, and how likely it is to reach a number.
import { lazy } from '../../../../engine/cache.ts';
import { range, total } from '../../../../engine/lists.ts';
import { FACES, paired } from '../../base/battle/dice.ts';
import { diceOf, HEROES, USUAL_HERO } from '../../base/heroes/heroes.ts';
import { byHero, type HeroId } from '../../base/pieces.ts';
import { outcomesOf } from './foe-dice.ts';

/** The mean of a die's faces, to a tenth. */
const meanOf = (faces: number[]): number => Math.round((10 * total(faces)) / faces.length) / 10;

export const BLACK_DIE_WORTH = meanOf(FACES.black);
export const WHITE_DIE_WORTH = meanOf(FACES.white);
/** The wizard's die is worth 5 on average, as she can turn it, and more in company, where she may turn a better one. */
const WIZARDS_WORTH = 5.1;
/** The tracker's knife and horn, spread over the rounds of a day. */
const TOOLS_WORTH = 0.4;

/** By willpower. */
export interface HeroDice {
  bare: number[];
  helmed: number[];
  /** The chance of reaching a face, by willpower and then by face. */
  reaches: number[];
}

/** Rolled one at a time, a die is kept if it beats what the rest promise. */
const singly = (dice: number): number =>
  dice === 0 ? 0 : total(range(1, 6), (face) => Math.max(face, singly(dice - 1))) / 6;

const usualOf = (count: (dice: number[]) => number): number[] =>
  range(0, 4).map((dice) => {
    const outcomes = outcomesOf((table) => count(range(1, dice).map(() => table.roll(6))));
    return total([...outcomes], ([value, chance]) => value * chance);
  });

const WHITE_REACHES = range(0, 7).map((face) => FACES.white.filter((side) => side >= face).length / 6);
const SINGLY = range(0, 5).map(singly);

function worthOf(id: HeroId, willpower: number, together: number[]): number {
  if (id === 'wizard') return WIZARDS_WORTH;
  const worth = (HEROES[id].rollsSingly ? SINGLY : together)[diceOf({ id, willpower })] as number;
  return id === 'tracker' ? worth + TOOLS_WORTH : worth;
}

function chanceToReach(id: HeroId, willpower: number, face: number): number {
  const misses = (face - 1) / 6;
  return id === 'wizard' ? Math.min(1, 2 * (1 - misses)) : 1 - misses ** diceOf({ id, willpower });
}

const WILLPOWERS = range(0, USUAL_HERO.mostWillpower);

export const heroDice = lazy(() => {
  const highest = usualOf((dice) => Math.max(0, ...dice));
  const withPairs = usualOf(paired);
  return byHero<HeroDice>((id) => ({
    bare: WILLPOWERS.map((willpower) => worthOf(id, willpower, highest)),
    helmed: WILLPOWERS.map((willpower) => worthOf(id, willpower, withPairs)),
    reaches: WILLPOWERS.flatMap((willpower) => range(1, 6).map((face) => chanceToReach(id, willpower, face))),
  }));
});

/** The chance that one of a hero's dice shows at least this face. */
export function chanceOfFace({ reaches }: HeroDice, willpower: number, face: number): number {
  if (face > 6) return 0;
  return face <= 1 ? 1 : (reaches[willpower * 6 + face - 1] as number);
}

export const chanceWithWhiteDie = (face: number): number => WHITE_REACHES[face] ?? 0;
