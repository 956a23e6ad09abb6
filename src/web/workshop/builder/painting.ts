// What each tool does to a hex of a draft.

import { range } from '../../../engine/lists.ts';
import { BOARDS } from '../../../games/classics/board/boards.ts';
import { around, type Hex, hexAt, qOf, rOf } from '../../../games/classics/board/hex.ts';
import {
  type Coordinates,
  type GoalEntry,
  OWN_FARTHEST,
  type Scenario,
  TERRAINS,
} from '../../../games/classics/file/format.ts';
import { coordinatesOf, hexFrom, shapeOfScenario } from '../../../games/classics/file/layout.ts';
import { freshName, goalListOf, goalsOf, keepGoals, keyFor, put, renameThing, thingsOf } from './edits.ts';
import { t } from './messages/index.ts';

export type Terrain = (typeof TERRAINS)[number];

const without = (list: Coordinates[] = [], hex: Hex): Coordinates[] => list.filter((one) => hexFrom(one) !== hex);
export const holds = (list: Coordinates[] | undefined, hex: Hex): boolean =>
  list?.some((one) => hexFrom(one) === hex) ?? false;

const toggled = (list: Coordinates[] | undefined, hex: Hex, isOn: boolean): Coordinates[] => [
  ...without(list, hex),
  ...(isOn ? [coordinatesOf(hex)] : []),
];

/** The hexes just beyond the board, where it can grow. */
export function fringeOf(scenario: Scenario): Hex[] {
  const shape = new Set(shapeOfScenario(scenario));
  const isWithinReach = (hex: Hex): boolean => Math.max(Math.abs(qOf(hex)), Math.abs(rOf(hex))) <= OWN_FARTHEST;
  const fringe = [...new Set([...shape].flatMap(around))].filter((hex) => !shape.has(hex) && isWithinReach(hex));
  return shape.size > 0 ? fringe : range(-1, 1).map((q) => hexAt(q, 0));
}

/** A built-in board becomes a list of its hexes, and its water becomes terrain. */
function reshape(draft: Scenario, change: (shape: Hex[]) => Hex[]): void {
  const { board = 'melee' } = draft;
  const painted = TERRAINS.flatMap((kind) => draft.terrain?.[kind] ?? []);
  const river = typeof board === 'string' ? BOARDS[board].water.filter((hex) => !holds(painted, hex)) : [];
  if (river.length > 0)
    draft.terrain = { ...draft.terrain, water: [...(draft.terrain?.water ?? []), ...river.map(coordinatesOf)] };
  draft.board = change(shapeOfScenario(draft)).map(coordinatesOf);
}

/** A goal goes with its last flag. One that has had none yet stays. */
function removeFlag(draft: Scenario, goals: GoalEntry[], hex: Hex): void {
  const flagged = goals.filter(({ reach }) => holds(reach?.hexes, hex));
  for (const { reach } of flagged) if (reach) reach.hexes = without(reach.hexes, hex);
  keepGoals(draft, (goal) => !flagged.includes(goal) || goal.reach?.hexes.length !== 0);
}

/** What needs a floor goes from a hex that has lost it. A figure there is left for its fault to be shown. */
function clearOff(draft: Scenario, hex: Hex): void {
  removeFlag(draft, goalsOf(draft), hex);
  const entrances = Object.entries(draft.entrances ?? {}).map(([side, list]) => [side, without(list, hex)] as const);
  put(draft, 'entrances', Object.fromEntries(entrances.filter(([, list]) => list.length > 0)));
  removeLying(draft, hex);
}

export function removeLying(draft: Scenario, hex: Hex): void {
  for (const { thing, at } of draft.lying ?? []) if (thing && hexFrom(at) === hex) renameThing(draft, thing);
  const elsewhere = draft.lying?.filter(({ at }) => hexFrom(at) !== hex);
  put(draft, 'lying', elsewhere);
}

/** Without a kind, it is plain floor. The board grows by a hex that was off it. */
export function paintTerrain(draft: Scenario, hex: Hex, kind?: Terrain): void {
  const { board = 'melee' } = draft;
  const driesTheRiver = !kind && typeof board === 'string' && BOARDS[board].water.includes(hex);
  if (driesTheRiver || !shapeOfScenario(draft).includes(hex)) reshape(draft, (shape) => [...new Set([...shape, hex])]);
  const terrain = draft.terrain ?? {};
  for (const one of TERRAINS) put(terrain, one, toggled(terrain[one], hex, one === kind));
  put(draft, 'terrain', terrain);
  if (kind === 'wall' || kind === 'water') clearOff(draft, hex);
}

export function cutAway(draft: Scenario, hex: Hex): void {
  if (!shapeOfScenario(draft).includes(hex)) return;
  paintTerrain(draft, hex);
  reshape(draft, (shape) => shape.filter((one) => one !== hex));
  clearOff(draft, hex);
}

/** Another board keeps what fits on it. Figures that are off it come in by their entrance. */
export function changeBoard(draft: Scenario, board: Scenario['board']): void {
  const before = shapeOfScenario(draft);
  put(draft, 'board', board);
  const after = new Set(shapeOfScenario(draft));
  const terrain = draft.terrain ?? {};
  for (const hex of before.filter((one) => !after.has(one))) {
    for (const kind of TERRAINS) put(terrain, kind, without(terrain[kind], hex));
    for (const entry of Object.values(draft.sides).flat()) if (entry.at && hexFrom(entry.at) === hex) delete entry.at;
    clearOff(draft, hex);
  }
  put(draft, 'terrain', terrain);
}

/** On the side's goal of this place, or its first to reach something, which is added if there is none. */
export function paintFlag(draft: Scenario, hex: Hex, isOn: boolean, side: string, place?: number): void {
  const goals = goalListOf(draft, side);
  const reach = goals[place ?? -1]?.reach ?? goals.find((goal) => goal.reach)?.reach;
  if (!isOn) removeFlag(draft, goals, hex);
  else if (reach) reach.hexes = toggled(reach.hexes, hex, true);
  else goals.push({ reach: { hexes: [coordinatesOf(hex)] } });
}

export function paintEntrance(draft: Scenario, hex: Hex, isOn: boolean, side: string): void {
  const entrances = draft.entrances ?? {};
  const key = keyFor(entrances, side);
  put(entrances, key, toggled(entrances[key], hex, isOn));
  put(draft, 'entrances', entrances);
}

/** Without a weapon, it is a thing. */
export function lay(draft: Scenario, hex: Hex, weapon: string): void {
  const what = weapon ? { weapon } : { thing: freshName(t('new-thing'), thingsOf(draft)) };
  draft.lying = [...(draft.lying ?? []), { ...what, at: coordinatesOf(hex) }];
}
