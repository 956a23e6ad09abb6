// The track. Spaces count from 1, at Beowulf's home; the last is Grendel's.

import { type InPlay, kitOf } from './card-lookup.ts';
import { GRENDEL, other, type Place, type Side } from './cards.ts';

export const FIRST_SPACE = 1;
export const lastSpace = (inPlay: InPlay): number => kitOf(inPlay).track.length;

export const placeAt = (inPlay: InPlay, space: number): Place => kitOf(inPlay).track[space - 1] as Place;

export const drawRating = (inPlay: InPlay, side: Side, space: number): number => placeAt(inPlay, space).draws[side];

export const stepsFromHome = (inPlay: InPlay, side: Side, space: number): number =>
  side === GRENDEL ? lastSpace(inPlay) - space : space - FIRST_SPACE;

/** A side's own lands are where it draws more than the foe would. */
export function isOwnLand(inPlay: InPlay, side: Side, space: number): boolean {
  const { draws } = placeAt(inPlay, space);
  return draws[side] > draws[other(side)];
}

/** How many spaces a travel roll is worth. */
export const strideOf = (roll: number): number => (roll <= 0 ? 0 : Math.min(4, (roll + 1) >> 1));

/** Staying comes first. A move past an end stops on it. */
export function destinationsOn(last: number, space: number, stride: number): number[] {
  const spaces = [space];
  if (stride > 0 && space > FIRST_SPACE) spaces.push(Math.max(FIRST_SPACE, space - stride));
  if (stride > 0 && space < last) spaces.push(Math.min(last, space + stride));
  return spaces;
}

export const destinations = (inPlay: InPlay, space: number, stride: number): number[] =>
  destinationsOn(lastSpace(inPlay), space, stride);
