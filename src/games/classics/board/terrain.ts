// A board with a scenario's terrain on it, and the ways and lines of sight across it.

import { cached, getOrMake } from '../../../engine/cache.ts';
import { BOARDS, type Board, type BoardId, DOOR, FLOOR, ROUGH } from './boards.ts';
import { along, around, distance, HEXES, type Hex } from './hex.ts';

/** A board as a state holds it. */
export interface Layout {
  /** Its hexes, where it is not a built-in board. */
  shape?: Hex[];
  wall: Hex[];
  water: Hex[];
  rough: Hex[];
  door: Hex[];
  /** For each side. */
  entrances: Hex[][];
}

interface Field {
  board: BoardId;
  layout?: Layout;
  patches?: { kind: string; at: Hex }[];
}

export const shapeOfBoard = (board: BoardId): Hex[] => [...BOARDS[board].hexes, ...BOARDS[board].water];

export function boardFrom(base: BoardId, layout: Layout): Board {
  const { shape, wall, rough, door, entrances } = layout;
  const painted = new Set([...wall, ...rough, ...door]);
  const water = [
    ...new Set([...(shape ? [] : BOARDS[base].water.filter((hex) => !painted.has(hex))), ...layout.water]),
  ];
  const closed = new Set([...wall, ...water]);
  const hexes = (shape ?? shapeOfBoard(base)).filter((hex) => !closed.has(hex));
  const floor = new Uint8Array(HEXES);
  for (const hex of hexes) floor[hex] = FLOOR;
  const ground = floor.slice();
  for (const hex of rough) ground[hex] = FLOOR | ROUGH;
  for (const hex of door) ground[hex] = FLOOR | DOOR;
  const opaque = new Uint8Array(HEXES).fill(shape ? 1 : 0);
  for (const hex of shape ?? []) opaque[hex] = 0;
  for (const hex of [...wall, ...door]) opaque[hex] = 1;
  const edge = hexes.filter((hex) => around(hex).some((next) => !floor[next]));
  return { hexes, floor, ground, water, entrances, edge, terrain: { wall, rough, door, opaque } };
}

const BUILT = new WeakMap<Layout, Board>();
/** A state that comes from a server or a worker is a new object each time, and mostly of the same board. */
let latest: { text: string; board: Board } | undefined;

/** As the scenario has it, without the walls that spells have raised. */
export function plainBoardOf({ board, layout }: Field): Board {
  if (!layout) return BOARDS[board];
  const known = BUILT.get(layout);
  if (known) return known;
  const text = JSON.stringify([board, layout]);
  if (latest?.text !== text) latest = { text, board: boardFrom(board, layout) };
  BUILT.set(layout, latest.board);
  return latest.board;
}

function withWalls(plain: Board, walls: Hex[]): Board {
  const [floor, ground] = [plain.floor.slice(), plain.ground.slice()];
  const { wall = [], rough = [], door = [] } = plain.terrain ?? {};
  const opaque = plain.terrain?.opaque.slice() ?? new Uint8Array(HEXES);
  for (const hex of walls) [floor[hex], ground[hex], opaque[hex]] = [0, 0, 1];
  const hexes = plain.hexes.filter((hex) => floor[hex]);
  return { ...plain, hexes, floor, ground, terrain: { wall: [...wall, ...walls], rough, door, opaque } };
}

const WALLED = new WeakMap<object, Board>();

export function boardOf(field: Field): Board {
  const { patches } = field;
  if (!patches) return plainBoardOf(field);
  if (!WALLED.has(patches)) {
    const walls = patches.flatMap(({ kind, at }) => (kind === 'wall' ? at : []));
    WALLED.set(patches, walls.length > 0 ? withWalls(plainBoardOf(field), walls) : plainBoardOf(field));
  }
  return WALLED.get(patches) as Board;
}

/** Whether no wall and no door lies between two hexes. */
export function isInSight({ terrain }: Board, from: Hex, to: Hex): boolean {
  if (!terrain) return true;
  for (let step = distance(from, to) - 1; step > 0; step--) if (terrain.opaque[along(from, to, step)]) return false;
  return true;
}

/** Longer than any way on a board. */
export const NO_WAY = 2000;

/** For each hex, the steps to the nearest of these hexes, round walls and water. Where there is no way, more than NO_WAY. */
function stepsAcross({ floor, ground }: Board, goals: readonly Hex[]): Uint16Array {
  const steps = new Uint16Array(HEXES).fill(NO_WAY);
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const hex of queue) {
    const onward = (steps[hex] as number) + ((ground[hex] as number) & (ROUGH | DOOR) ? 2 : 1);
    for (const next of around(hex)) {
      if (!floor[next] || (steps[next] as number) <= onward) continue;
      steps[next] = onward;
      queue.push(next);
    }
  }
  return steps.map((known, hex) => (known < NO_WAY ? known : NO_WAY + distance(hex, goals[0] ?? hex)));
}

const waysOn = cached((_: Board) => new Map<string | Hex, Uint16Array>());

export const stepsTo = (board: Board, goal: Hex | readonly Hex[]): Uint16Array =>
  getOrMake(waysOn(board), typeof goal === 'number' ? goal : goal.join(), () => stepsAcross(board, [goal].flat()));

/** The steps that walls, water and rough ground add to the straight way between two hexes. */
export function detour(board: Board, from: Hex, to: Hex): number {
  if (!board.terrain) return 0;
  const steps = stepsTo(board, to)[from] as number;
  return steps >= NO_WAY ? 0 : steps - distance(from, to);
}
