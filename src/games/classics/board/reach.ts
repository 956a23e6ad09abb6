import { allowance } from '../combat/dexterity.ts';
import { type Figure, fights } from '../figure.ts';
import type { State } from '../state.ts';
import { SHIFT } from '../turn/move-limits.ts';
import { DOOR, FLOOR, ROUGH } from './boards.ts';
import { engagersOf, fits, gapBetween, givesWayTo, isEngaged, isUpright, shapeOf } from './bodies.ts';
import { DIRECTIONS, HEXES, type Hex, STEPS } from './hex.ts';
import { isHidden, isVisible } from './hiding.ts';
import { hasHazards } from './patches.ts';
import { boardOf } from './terrain.ts';
import { type Survey, Ways } from './ways.ts';

/** Where a figure can end its move, and the hexes moved to each. */
export interface Reach {
  hexes: Hex[];
  costs: number[];
}

// What a search of the board knows of each hex. One array serves every search, since none runs inside another.
const ground = new Uint8Array(HEXES);
const TAKEN = 2;
const SOLID = 4;
const FACED = 8;
const SEEN = 16;
const HALT = 32;

/** A hidden friend takes no room either, or the length of a move round him would tell the foes where he is. */
function markGround(state: State, figure: Figure): void {
  ground.set(boardOf(state).ground);
  for (const other of state.figures) {
    if (other === figure || !isVisible(other)) continue;
    const { body, front } = shapeOf(other.size, other.facing);
    const solid = !givesWayTo(other, figure);
    for (const offset of body) (ground[other.at + offset] as number) |= solid ? TAKEN | SOLID : TAKEN;
    if (other.side !== figure.side && isUpright(other) && !isHidden(figure))
      for (const offset of front) (ground[other.at + offset] as number) |= FACED;
  }
}

function isClear(state: State, figure: Figure, at: Hex, facing: number): boolean {
  let pushes = false;
  for (const offset of shapeOf(figure.size, facing).body) {
    const known = ground[at + offset] as number;
    if ((known & (FLOOR | SOLID)) !== FLOOR) return false;
    if (known & TAKEN) pushes = true;
  }
  return !pushes || fits(state, figure, at, facing, true);
}

/** The facing with which a large figure arrives: the way it walks, or the next that has room. −1 for none. */
function arrival(state: State, figure: Figure, at: Hex, heading: number): number {
  for (let turn = 0; turn < 6; turn++)
    if (isClear(state, figure, at, (heading + turn) % 6)) return (heading + turn) % 6;
  return -1;
}

function mustStop(state: State, figure: Figure, at: Hex, facing: number): boolean {
  if (figure.size === 1) return ((ground[at] as number) & FACED) !== 0;
  if ((ground[at] as number) & TAKEN) return true;
  for (const offset of shapeOf(figure.size, facing).body)
    if ((ground[at + offset] as number) & FACED) return isEngaged(state, figure, { at, facing, size: figure.size });
  return false;
}

export function entrancesFor(state: State, figure: Figure): Hex[] {
  const { entrances } = boardOf(state);
  const own = entrances[state.sides.indexOf(figure.home) % entrances.length] ?? [];
  return figure.usesAnyEntrance ? entrances.flat() : own;
}

/** The facings with which a figure may end on a hex. One that was engaged must stay next to its enemies. */
export function facingsAt(state: State, figure: Figure, at: Hex, enemies: Figure[] = []): number[] {
  return DIRECTIONS.filter(
    (facing) =>
      (figure.size === 1 || fits(state, figure, at, facing, true)) &&
      enemies.every((enemy) => gapBetween(enemy, { at, facing, size: figure.size }) <= 1),
  );
}

const found = new Int16Array(HEXES);
const costTo = new Uint8Array(HEXES);
const cameFrom = new Int16Array(HEXES);

/** Marks a hex as seen, and says whether the figure can stand there. */
function admits(state: State, figure: Figure, hex: Hex, heading: number): boolean {
  const known = ground[hex] as number;
  const facing =
    figure.size === 1 ? ((known & (FLOOR | SOLID)) === FLOOR ? 0 : -1) : arrival(state, figure, hex, heading);
  ground[hex] = known | SEEN | (known & DOOR || (facing >= 0 && mustStop(state, figure, hex, facing)) ? HALT : 0);
  return facing >= 0;
}

/** Puts a hex among the `size` that are found, which stay in the order of their cost. */
function addFound(hex: Hex, cost: number, size: number): void {
  let place = size;
  for (; (costTo[found[place - 1] as Hex] as number) > cost; place--) found[place] = found[place - 1] as Hex;
  found[place] = hex;
  costTo[hex] = cost;
}

/** Fills `found`, `costTo` and `cameFrom`, cheapest first, and says how many hexes there are. It ends early at `goal`. */
function search(state: State, figure: Figure, most: number, goal: Hex): number {
  markGround(state, figure);
  let size = 0;
  for (const hex of fights(figure) ? [figure.at] : entrancesFor(state, figure)) {
    if (fights(figure)) (ground[hex] as number) |= SEEN;
    else if (!admits(state, figure, hex, 0)) continue;
    costTo[hex] = fights(figure) ? 0 : 1;
    cameFrom[hex] = -1;
    found[size++] = hex;
  }
  for (let next = 0; next < size; next++) {
    const from = found[next] as Hex;
    const cost = (costTo[from] as number) + 1;
    if (cost > most || from === goal) break;
    if ((ground[from] as number) & HALT) continue;
    for (let heading = 0; heading < 6; heading++) {
      const hex = from + (STEPS[heading] as number);
      const known = ground[hex] as number;
      if ((known & (FLOOR | SEEN)) !== FLOOR) continue;
      // The first step is one step on any ground, so that an engaged figure can always shift.
      const dearer = known & ROUGH && cost > 1 ? cost + 1 : cost;
      if (dearer > most || !admits(state, figure, hex, heading)) continue;
      cameFrom[hex] = from;
      addFound(hex, dearer, size++);
    }
  }
  return size;
}

function searched(state: State, figure: Figure, most: number, goal: Hex): Reach {
  const size = search(state, figure, most, goal);
  const reach = { hexes: new Array<Hex>(size), costs: new Array<number>(size) };
  for (let index = 0; index < size; index++) {
    reach.hexes[index] = found[index] as Hex;
    reach.costs[index] = costTo[found[index] as Hex] as number;
  }
  return reach;
}

/** The ways that a figure can take in this move. */
export function waysOf(state: State, figure: Figure, most = allowance(figure)): Ways {
  const steps = fights(figure) && isEngaged(state, figure) ? Math.min(SHIFT, most) : most;
  const reach = searched(state, figure, steps, -1);
  const survey: Survey = { ...reach, ground: ground.slice(), cameFrom: cameFrom.slice(), most: steps };
  return new Ways(state, survey, (hex) => ((survey.ground[hex] as number) & HALT) !== 0);
}

/** A figure goes round fire and a slippery floor as far as its MA allows, so some hexes cost more. */
function roundHazards(state: State, figure: Figure, most: number): Reach {
  const ways = waysOf(state, figure, most);
  return { hexes: ways.hexes, costs: ways.hexes.map((hex) => ways.safestCost(hex)) };
}

/** The figure's own hex comes first. */
export function reachOf(state: State, figure: Figure, most = allowance(figure), goal = -1): Reach {
  const engaged = fights(figure) && isEngaged(state, figure);
  const steps = engaged ? Math.min(SHIFT, most) : most;
  const reach = hasHazards(state) ? roundHazards(state, figure, steps) : searched(state, figure, steps, goal);
  if (!engaged) return reach;
  const enemies = engagersOf(state, figure);
  return narrowed(reach, (hex) => facingsAt(state, figure, hex, enemies).length > 0);
}

export function narrowed({ hexes, costs }: Reach, keeps: (hex: Hex) => boolean): Reach {
  const kept = hexes.map(keeps);
  return { hexes: hexes.filter((_, index) => kept[index]), costs: costs.filter((_, index) => kept[index]) };
}
