// Where the pieces of one space go: figures stand in rows behind its number, and tokens lie beside it.

import type { Point } from '../../../../parts/map/geometry.ts';
import type { Content } from './contents.ts';

/** From a space's centre. */
export const NUMBER_AT: Point = [0, 17];
const FEET = 3;
const TOKENS_AT: Point[] = [
  [-20, 18],
  [20, 18],
  [-38, 16],
  [38, 16],
  [-10, 34],
  [10, 34],
];

/** For one, two and three rows: how tall a person is, and how many stand side by side. */
const ROWS = [
  { height: 40, abreast: 3 },
  { height: 31, abreast: 3 },
  { height: 25, abreast: 4 },
] as const;
const MOST_FIGURES = 12;

/** From the back to the front, so that a crowd never hides an enemy. */
const LAYERS = ['thing', 'friend', 'hero', 'beast'];

export const backToFront = (one: Content, other: Content): number =>
  LAYERS.indexOf(one.shape) - LAYERS.indexOf(other.shape) || one.key.localeCompare(other.key);

export interface Piece extends Content {
  /** From the space's centre. */
  at: Point;
  /** Of a person. */
  height: number;
}

function inRows(figures: Content[]): Piece[] {
  const { height, abreast } = ROWS.find((one, place) => figures.length <= one.abreast * (place + 1)) ?? ROWS[2];
  const rows = Math.ceil(figures.length / abreast);
  const perRow = Math.ceil(figures.length / rows);
  return figures.toSorted(backToFront).map((content, place) => {
    const row = Math.floor(place / perRow);
    const inTheRow = Math.min(perRow, figures.length - row * perRow);
    const fromTheFront = rows - 1 - row;
    // Each row looks through the gaps of the one before it.
    const shift = inTheRow === perRow && figures.length % perRow === 0 && rows > 1 ? (fromTheFront % 2) / 2 - 0.25 : 0;
    const across = (place % perRow) - (inTheRow - 1) / 2 + shift;
    return { ...content, height, at: [across * height * 0.66, FEET - fromTheFront * height * 0.72] };
  });
}

/** What finds no place is only counted, at `moreAt`, and the space's panel lists it. */
export function arranged(contents: Content[]): { pieces: Piece[]; more: number; moreAt: Point } {
  const figures = contents.filter(({ figure }) => figure).slice(0, MOST_FIGURES);
  const tokens = contents.filter(({ figure }) => !figure);
  const fits = figures.length + Math.min(tokens.length, TOKENS_AT.length) === contents.length;
  const lying = TOKENS_AT.slice(0, fits ? undefined : -1).flatMap((at, place) => {
    const token = tokens[place];
    return token ? { ...token, at, height: 0 } : [];
  });
  const pieces = [...inRows(figures), ...lying];
  return { pieces, more: contents.length - pieces.length, moreAt: TOKENS_AT[lying.length] ?? NUMBER_AT };
}
