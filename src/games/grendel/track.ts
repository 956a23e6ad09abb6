import { GRENDEL, type Side } from './cards.ts';

export interface Place {
  name: string;
  region: 'Dane' | 'Wild' | 'Cold' | 'Swamp' | 'Evil';
  /** The cards that Grendel and Beowulf draw here. */
  draws: readonly [number, number];
}

const region = (name: Place['region'], beowulf: number, grendel: number, ...places: string[]): Place[] =>
  places.map((place) => ({ name: place, region: name, draws: [grendel, beowulf] }));

export const TRACK: readonly Place[] = [
  ...region('Dane', 3, 1, 'Great Hall', 'Villages'),
  ...region('Wild', 2, 1, 'Coast', 'Forests', 'Hills'),
  ...region('Cold', 1, 1, 'Tors', 'Tundra', 'Taiga'),
  ...region('Swamp', 1, 2, 'Marsh', 'Bog', 'Fen'),
  ...region('Evil', 1, 3, 'Caves', 'Endless Pit'),
];

export const GREAT_HALL = 1;
export const ENDLESS_PIT = 13;
/** No weapon strikes further. */
export const LONGEST_RANGE = 2;

/** Spaces count from 1. */
export const placeAt = (space: number): Place => TRACK[space - 1] as Place;

export const drawRating = (side: Side, space: number): number => placeAt(space).draws[side];

export const stepsFromHome = (side: Side, space: number): number =>
  side === GRENDEL ? ENDLESS_PIT - space : space - GREAT_HALL;

/** A side's own lands are where it draws more than the foe would. */
export const isOwnLand = (side: Side, space: number): boolean => drawRating(side, space) > 1;

/** How many spaces a travel roll is worth. */
export const strideOf = (roll: number): number => (roll <= 0 ? 0 : Math.min(4, (roll + 1) >> 1));

/** Staying comes first. A move past an end stops on it. */
export function destinations(space: number, stride: number): number[] {
  const spaces = [space];
  if (stride > 0 && space > GREAT_HALL) spaces.push(Math.max(GREAT_HALL, space - stride));
  if (stride > 0 && space < ENDLESS_PIT) spaces.push(Math.min(ENDLESS_PIT, space + stride));
  return spaces;
}
