// Rune stones. One hero with all three colours rolls the black die.

import type { Bits, ModelHero, Thing } from './entities.ts';
import { BLACK_DIE_WORTH } from './hero-dice.ts';
import type { World } from './world.ts';

/** A face-down stone may have a colour that the hero has already, so it usually takes four to find three. */
export const WHOLE_STONE = 5;
const FACE_DOWN_STONE = 4;
export const ALL_RUNES = 3 * WHOLE_STONE;
/** An estimate: the wizard can turn the black die to 10 or 12, but sometimes turns another hero's die instead. */
const TURNED_BLACK_DIE = 10.4;

export const bitOfColour = (value: number): Bits => 1 << value;

export const isRuneStone = ({ need, slots }: Thing): boolean => need === null && slots > 0;

export function runesIn(hero: ModelHero, { item: { value } }: Thing): number {
  if (hero.runes >= ALL_RUNES) return 0;
  if (value === undefined) return FACE_DOWN_STONE;
  return hero.runeColours & bitOfColour(value) ? 0 : WHOLE_STONE;
}

export const slotsForRunes = (runes: number): number => Math.min(3, Math.ceil(runes / WHOLE_STONE));

export function takeStone(hero: ModelHero, stone: Thing): void {
  hero.runes += runesIn(hero, stone);
  if (stone.item.value !== undefined) hero.runeColours |= bitOfColour(stone.item.value);
}

/** Early in a search, part of a set gets credit. Otherwise no plan would begin to collect one. */
export function rollWithRunes({ strictness }: World, hero: ModelHero, ownRoll: number): number {
  const black = hero.id === 'wizard' ? TURNED_BLACK_DIE : BLACK_DIE_WORTH;
  const share = hero.runes >= ALL_RUNES ? 1 : ((1 - strictness) * hero.runes) / ALL_RUNES;
  return ownRoll + share * Math.max(0, black - ownRoll);
}
