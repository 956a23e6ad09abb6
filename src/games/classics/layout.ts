// From a scenario's board, terrain and entrances to the layout that its state holds.
import { quote } from '../../engine/errors.ts';
import { best, range } from '../../engine/lists.ts';
import { looseName } from '../../engine/text.ts';
import { FieldError, type Path } from '../../engine/tidy.ts';
import { BOARDS, type BoardId } from './boards.ts';
import { distance, type Hex, hexAt, qOf, rOf, xOf, yOf } from './hex.ts';
import { type Coordinates, OWN_FARTHEST, type Scenario, TERRAINS } from './scenario.ts';
import { boardFrom, type Layout, shapeOfBoard } from './terrain.ts';

export const coordinatesOf = (hex: Hex): Coordinates => [qOf(hex), rOf(hex)];
export const hexFrom = ([q, r]: Coordinates): Hex => hexAt(q, r);

/** A board of one's own stands in place of this one. */
export const baseOf = ({ board = 'melee' }: Scenario): BoardId => (typeof board === 'string' ? board : 'melee');

function rectangle(width: number, height: number): Hex[] {
  const [top, left] = [-Math.floor(height / 2), -Math.floor(width / 2)];
  return range(top, top + height - 1).flatMap((r) =>
    range(left, left + width - 1).map((column) => hexAt(column - Math.floor(r / 2), r)),
  );
}

/** Every hex of the board, with its walls and water. */
export function shapeOfScenario({ board = 'melee' }: Scenario): Hex[] {
  if (typeof board === 'string') return shapeOfBoard(board);
  return Array.isArray(board) ? [...new Set(board.map(hexFrom))] : rectangle(board.width, board.height);
}

export function sideNamed({ sides }: Scenario, written: string, path: Path): string {
  const names = Object.keys(sides);
  const side = names.find((one) => one === written) ?? names.find((one) => looseName(one) === looseName(written));
  if (side === undefined)
    throw new FieldError(path, `There is no side ${quote(written)}. Choose from: ${names.join(', ')}.`);
  return side;
}

/** Throws where one of the hexes is not among those allowed. */
export function hexesOn(allowed: Hex[], list: Coordinates[], path: Path, fault: string): Hex[] {
  const known = new Set(allowed);
  const place = list.findIndex((one) => !known.has(hexFrom(one)));
  if (place >= 0) throw new FieldError([...path, place], `[${list[place]?.join(', ')}] ${fault}.`);
  return [...new Set(list.map(hexFrom))];
}

export const NO_FOOTING = 'is off the board, or a wall or water';

/** West, east, north, south, north-west and south-east. */
const WINDS: [x: number, y: number][] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, 1],
];
const ENTRANCE_SIZE = 4;

/** A built-in board's own entrance as far as it is open, or else the hexes farthest out in that side's direction. */
function usualEntrance(scenario: Scenario, floor: Hex[], place: number): Hex[] {
  const { board = 'melee' } = scenario;
  const builtIn = typeof board === 'string' ? BOARDS[board].entrances : [];
  const open = builtIn[place % builtIn.length]?.filter((hex) => floor.includes(hex)) ?? [];
  if (open.length > 0) return open;
  const [x = 0, y = 0] = WINDS[place] ?? [];
  const farthest = best(floor, (hex) => x * xOf(hex) + y * yOf(hex) - distance(hex, hexAt(0, 0)) / 100);
  return floor.toSorted((a, b) => distance(a, farthest) - distance(b, farthest)).slice(0, ENTRANCE_SIZE);
}

function checkExtent({ board }: Scenario): void {
  const place = Array.isArray(board) ? board.findIndex((one) => one.some((n) => Math.abs(n) > OWN_FARTHEST)) : -1;
  if (place >= 0) throw new FieldError(['board', place], `A board reaches from −${OWN_FARTHEST} to ${OWN_FARTHEST}.`);
}

/** Nothing for a built-in board as it is. Throws a FieldError. */
export function layoutOf(scenario: Scenario): Layout | undefined {
  const { board = 'melee', terrain, entrances } = scenario;
  if (typeof board === 'string' && !terrain && !entrances) return undefined;
  checkExtent(scenario);
  const shape = shapeOfScenario(scenario);
  const layout: Layout = { wall: [], water: [], rough: [], door: [], entrances: [] };
  if (typeof board !== 'string') layout.shape = shape;
  let bare = shape;
  for (const kind of TERRAINS) {
    const list = terrain?.[kind] ?? [];
    hexesOn(shape, list, ['terrain', kind], 'is off the board');
    layout[kind] = hexesOn(bare, list, ['terrain', kind], 'has another terrain already');
    const covered = new Set(layout[kind]);
    bare = bare.filter((hex) => !covered.has(hex));
  }
  const floor = boardFrom(baseOf(scenario), layout).hexes;
  if (floor.length === 0) throw new FieldError(['terrain'], 'No hex is left to stand on.');
  const sides = Object.keys(scenario.sides);
  layout.entrances = sides.map((_, place) => usualEntrance(scenario, floor, place));
  for (const [written, list] of Object.entries(entrances ?? {})) {
    const path = ['entrances', written];
    layout.entrances[sides.indexOf(sideNamed(scenario, written, path))] = hexesOn(floor, list, path, NO_FOOTING);
  }
  return layout;
}
