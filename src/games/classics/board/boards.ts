// The boards are our own reconstruction.
import { range } from '../../../engine/lists.ts';
import { around, HEXES, type Hex, hexAt, rOf, xOf } from './hex.ts';

/** The flags in `ground`. The bits between them are used by the search in `reach.ts`. */
export const [FLOOR, ROUGH, DOOR] = [1, 64, 128];

export interface Board {
  hexes: Hex[];
  /** 1 where a figure can stand. */
  floor: Uint8Array;
  ground: Uint8Array;
  /** Hexes that a weapon flies over, and nobody can enter. */
  water: Hex[];
  /** For each side in turn. On a built-in board: west, east, then north and south. */
  entrances: Hex[][];
  edge: Hex[];
  /** Only where a scenario has changed the board. `opaque` is 1 where no missile or spell passes. */
  terrain?: { wall: Hex[]; rough: Hex[]; door: Hex[]; opaque: Uint8Array };
}

/** `halfWidths` runs from the middle row outward. */
function board(halfWidths: number[], isWater: (hex: Hex) => boolean = () => false, moreDoors: Hex[][] = []): Board {
  const rows = halfWidths.length - 1;
  const all = range(-rows, rows).flatMap((r) =>
    range(-14, 14)
      .map((q) => hexAt(q, r))
      .filter((hex) => Math.abs(xOf(hex)) <= (halfWidths[Math.abs(r)] ?? 0)),
  );
  const hexes = all.filter((hex) => !isWater(hex));
  const floor = new Uint8Array(HEXES);
  for (const hex of hexes) floor[hex] = 1;
  const [end = 0] = halfWidths;
  const doors = [-1, 1].map((way) => [
    hexAt(way * end, 0),
    hexAt(way * end, -way),
    hexAt(way * (end - 1), way),
    hexAt(way * (end - 1), 0),
  ]);
  return {
    hexes,
    floor,
    ground: floor,
    water: all.filter(isWater),
    entrances: [...doors, ...moreDoors],
    edge: hexes.filter((hex) => around(hex).some((next) => !floor[next])),
  };
}

export const BOARDS = {
  melee: board([8, 7.5, 7, 6.5, 5]),
  wizard: board([10, 9.5, 10, 9.5, 9, 8.5, 7, 5.5], undefined, [
    [3, 4, 2, 5].map((q) => hexAt(q, -7)),
    [-3, -4, -2, -5].map((q) => hexAt(q, 7)),
  ]),
  bridge: board([9, 8.5, 9, 8.5, 8], (hex) => Math.abs(xOf(hex)) <= 4.5 && Math.abs(rOf(hex)) > 1),
};

export type BoardId = keyof typeof BOARDS;
