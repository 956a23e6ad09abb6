// From a scenario's board, terrain and entrances to the layout that its state holds.

import { quote } from '../../../engine/errors.ts';
import { FIRST_FAULT, FieldError, type FieldErrors, type Path } from '../../../engine/files/field-errors.ts';
import { best, range } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import { looseName } from '../../../engine/text.ts';
import { BOARDS, type BoardId } from '../board/boards.ts';
import { distance, type Hex, hexAt, qOf, rOf, xOf, yOf } from '../board/hex.ts';
import { boardFrom, type Layout, shapeOfBoard } from '../board/terrain.ts';
import { say } from '../messages/index.ts';
import { type Coordinates, OWN_FARTHEST, type Scenario, TERRAINS } from './format.ts';
import { sideNames } from './side-order.ts';

export const coordinatesOf = (hex: Hex): Coordinates => [qOf(hex), rOf(hex)];
export const writtenHex = ([q, r]: Coordinates): string => `[${q}, ${r}]`;
export const hexFrom = ([q, r]: Coordinates): Hex => hexAt(q, r);

/** The built-in board that a scenario uses. For a board of its own, that is `melee`. */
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

export function sideNamed(scenario: Scenario, written: string, path: Path): string {
  const names = sideNames(scenario);
  const side = names.find((one) => one === written) ?? names.find((one) => looseName(one) === looseName(written));
  if (side === undefined)
    throw new FieldError(
      path,
      sentences(say('fault-no-side', { name: quote(written) }), say('choose-from', { choices: names })),
    );
  return side;
}

type HexFault = 'no-footing' | 'off-board' | 'second-terrain';

/** Those of the hexes that are allowed. Each other one is a fault. */
export function hexesOn(allowed: Hex[], list: Coordinates[], path: Path, fault: HexFault, errors: FieldErrors): Hex[] {
  const known = new Set(allowed);
  for (const [place, one] of list.entries())
    if (!known.has(hexFrom(one)))
      errors.add(new FieldError([...path, place], say(`fault-${fault}`, { hex: writtenHex(one) })));
  return [...new Set(list.map(hexFrom))].filter((hex) => known.has(hex));
}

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
  if (place >= 0)
    throw new FieldError(['board', place], say('fault-board-too-large', { min: -OWN_FARTHEST, max: OWN_FARTHEST }));
}

/** Undefined for an unchanged built-in board. It throws if the board is too faulty to build. */
export function layoutOf(scenario: Scenario, errors = FIRST_FAULT): Layout | undefined {
  const { board = 'melee', terrain, entrances } = scenario;
  if (typeof board === 'string' && !terrain && !entrances) return undefined;
  checkExtent(scenario);
  const shape = shapeOfScenario(scenario);
  const layout: Layout = { wall: [], water: [], rough: [], door: [], entrances: [] };
  if (typeof board !== 'string') layout.shape = shape;
  let bare = shape;
  for (const kind of TERRAINS) {
    const list = terrain?.[kind] ?? [];
    hexesOn(shape, list, ['terrain', kind], 'off-board', errors);
    layout[kind] = hexesOn(bare, list, ['terrain', kind], 'second-terrain', errors);
    const covered = new Set(layout[kind]);
    bare = bare.filter((hex) => !covered.has(hex));
  }
  const floor = boardFrom(baseOf(scenario), layout).hexes;
  if (floor.length === 0) throw new FieldError(['terrain'], say('fault-no-floor'));
  const sides = sideNames(scenario);
  layout.entrances = sides.map((_, place) => usualEntrance(scenario, floor, place));
  for (const [written, list] of Object.entries(entrances ?? {})) {
    const path = ['entrances', written];
    const side = errors.attempt(() => sideNamed(scenario, written, path));
    const hexes = hexesOn(floor, list, path, 'no-footing', errors);
    if (side !== undefined && hexes.length > 0) layout.entrances[sides.indexOf(side)] = hexes;
  }
  return layout;
}
