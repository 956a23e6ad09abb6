import type { Move } from '../../engine/game.ts';
import { best } from '../../engine/lists.ts';
import { count } from '../../engine/words.ts';
import { heldBy, type WeaponId, weaponOf } from './arms.ts';
import { type Board, DOOR, FLOOR, ROUGH } from './boards.ts';
import {
  engagersOf,
  fills,
  fits,
  gapBetween,
  givesWayTo,
  isEngaged,
  isUpright,
  nearestRoom,
  offAxis,
  shapeOf,
  stepTo,
} from './bodies.ts';
import { allowance, figureEvent } from './dexterity.ts';
import { beside, DIRECTIONS, distance, HEXES, type Hex, labelOf, STEPS } from './hex.ts';
import { keepFeet, takeOut } from './injury.ts';
import { SHIFT } from './limits.ts';
import { type Context, effectOn, type Fight, type Figure, fights, foesOf, type State } from './state.ts';
import { boardOf, NO_WAY, stepsTo } from './terrain.ts';

/** Where a figure can end its move, and the hexes moved to each. */
export interface Reach {
  hexes: Hex[];
  costs: number[];
}

const GO = Array.from({ length: HEXES }, (_, hex) => `go:${labelOf(hex)}`);
export const goTo = (hex: Hex): Move => GO[hex] as Move;

// What a search of the board knows of each hex. One array serves every search, since none runs inside another.
const ground = new Uint8Array(HEXES);
const TAKEN = 2;
const SOLID = 4;
const FACED = 8;
const SEEN = 16;
const HALT = 32;

function markGround(state: State, figure: Figure): void {
  ground.set(boardOf(state).ground);
  for (const other of state.figures) {
    if (other === figure || !fights(other)) continue;
    const { body, front } = shapeOf(other.size, other.facing);
    const solid = !givesWayTo(other, figure);
    for (const offset of body) (ground[other.at + offset] as number) |= solid ? TAKEN | SOLID : TAKEN;
    if (other.side !== figure.side && isUpright(other))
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
  return figure.size > 1 && !state.staging ? entrances.flat() : own;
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

/** Marks a hex as seen, and says whether the figure can stand there. */
function admits(state: State, figure: Figure, hex: Hex, heading: number): boolean {
  const known = ground[hex] as number;
  const facing = figure.size === 1 ? (known & SOLID ? -1 : 0) : arrival(state, figure, hex, heading);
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

/** Fills `found` and `costTo`, cheapest first, and says how many hexes there are. It ends early at `goal`. */
function search(state: State, figure: Figure, most: number, goal: Hex): number {
  markGround(state, figure);
  let size = 0;
  for (const hex of fights(figure) ? [figure.at] : entrancesFor(state, figure)) {
    if (fights(figure)) (ground[hex] as number) |= SEEN;
    else if (!admits(state, figure, hex, 0)) continue;
    costTo[hex] = fights(figure) ? 0 : 1;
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
      if (dearer <= most && admits(state, figure, hex, heading)) addFound(hex, dearer, size++);
    }
  }
  return size;
}

/** The list rises by cost. */
export function reachOf(state: State, figure: Figure, most = allowance(figure), goal = -1): Reach {
  const engaged = fights(figure) && isEngaged(state, figure);
  const size = search(state, figure, engaged ? Math.min(SHIFT, most) : most, goal);
  const reach = { hexes: new Array<Hex>(size), costs: new Array<number>(size) };
  for (let index = 0; index < size; index++) {
    reach.hexes[index] = found[index] as Hex;
    reach.costs[index] = costTo[found[index] as Hex] as number;
  }
  if (!engaged) return reach;
  const enemies = engagersOf(state, figure);
  return narrowed(reach, (hex) => facingsAt(state, figure, hex, enemies).length > 0);
}

function narrowed({ hexes, costs }: Reach, keeps: (hex: Hex) => boolean): Reach {
  const kept = hexes.map(keeps);
  return { hexes: hexes.filter((_, index) => kept[index]), costs: costs.filter((_, index) => kept[index]) };
}

/** The reach that the scenario's rules leave, or all of it where they leave none. */
function allowedReach(context: Context, figure: Figure): Reach {
  const mayEnd = context.special.mayEnd?.(context, figure);
  const reach = reachOf(context.state, figure);
  const allowed = mayEnd && narrowed(reach, mayEnd);
  return allowed?.hexes.length ? allowed : reach;
}

/** The weapons on the ground that a figure could pick up, if it stood there. */
export const weaponsWithinUse = (context: Context, figure: Figure): State['ground'] =>
  context.state.ground.filter(
    (item) => (weaponOf(figure, item.weapon).st ?? 0) <= figure.st && (context.special.mayPickUp?.(item) ?? true),
  );

/** The best weapon that a figure could pick up where it stands. */
export function weaponAtFeet(context: Context, figure: Figure): WeaponId | undefined {
  if (context.state.ground.length === 0) return undefined;
  const found = weaponsWithinUse(context, figure).filter(({ at }) => fills(figure, at));
  if (found.length === 0 || heldBy(figure)?.natural) return undefined;
  return best(found, ({ weapon }) => weaponOf(figure, weapon).st ?? 0).weapon;
}

export const canMove = (figure: Figure): boolean =>
  figure.turn.moved < 0 &&
  (figure.status === 'entering' ||
    (fights(figure) && (figure.posture === 'standing' || figure.posture === 'prone') && !effectOn(figure, 'cowed')));

export function movesFor(context: Context, figure: Figure): Move[] {
  if (figure.posture === 'prone') return ['stand', 'stay'];
  const { hexes } = allowedReach(context, figure);
  const stays = fights(figure) ? hexes[0] === figure.at : hexes.length === 0;
  const moves = new Array<Move>(hexes.length + Number(stays));
  if (stays) moves[0] = 'stay';
  for (let index = 0; index < hexes.length; index++) moves[index + Number(stays)] = goTo(hexes[index] as Hex);
  if (stays && fights(figure) && weaponAtFeet(context, figure)) moves.push('pick-up');
  return moves;
}

export function stayPut(state: State, figure: Figure): void {
  figure.turn.moved = 0;
  figure.turn.engaged = fights(figure) && isEngaged(state, figure);
}

/** The facing that looks most nearly at a hex. */
export const facingToward = (figure: Figure, facings: number[], hex: Hex): number =>
  hex === figure.at
    ? (facings[0] ?? figure.facing)
    : best(facings, (facing) => -offAxis({ at: figure.at, facing, size: figure.size }, hex));

/** Puts a figure on a hex of its reach, facing the nearest foe for now. */
export function walk(fight: Fight, figure: Figure, to: Hex): void {
  const { state } = fight;
  const { hexes, costs } = reachOf(state, figure, undefined, to);
  const entering = !fights(figure);
  stayPut(state, figure);
  const enemies = figure.turn.engaged ? engagersOf(state, figure) : [];
  figure.turn.moved = costs[hexes.indexOf(to)] ?? 0;
  figure.status = 'fighting';
  figure.at = to;
  const foes = foesOf(state, figure);
  figure.facing = facingToward(
    figure,
    facingsAt(state, figure, to, enemies),
    foes.length > 0 ? best(foes, (foe) => -distance(foe.at, to)).at : to,
  );
  if (figure.turn.moved > 0)
    fight.table.tell?.(
      figureEvent(
        figure,
        'move',
        `${figure.name} ${entering ? 'enters and moves' : figure.turn.engaged ? 'shifts' : 'moves'} ${count(figure.turn.moved, 'hex', 'hexes')}.`,
      ),
    );
}

/** A large figure pushes the smaller ones out from under it. */
export function shoveAside(fight: Fight, figure: Figure): void {
  if (figure.size === 1) return;
  for (const other of fight.state.figures) {
    if (other === figure || !fights(other) || other.posture === 'brawling' || gapBetween(figure, other) > 0) continue;
    fight.table.tell?.(figureEvent(other, 'shoved', `${figure.name} pushes ${other.name} aside.`));
    stepTo(fight.state, other, nearestRoom(fight.state, other, other.at) ?? other.at);
    keepFeet(fight, other);
  }
}

export function standUp(fight: Fight, figure: Figure): void {
  stayPut(fight.state, figure);
  figure.posture = 'standing';
  figure.turn.acted = true;
  fight.table.tell?.(figureEvent(figure, 'stand', `${figure.name} stands up.`));
}

const STEPS_OUT = new WeakMap<Hex[] | Hex[][], number[]>();

/** For each hex, how far it is from the nearest of these exits. */
function stepsOut(exits: Hex[] | Hex[][]): number[] {
  const known =
    STEPS_OUT.get(exits) ??
    Array.from({ length: HEXES }, (_, hex) => Math.min(...exits.flat().map((exit) => distance(exit, hex))));
  STEPS_OUT.set(exits, known);
  return known;
}

/** Among walls it goes by the way that there is, to its own side's entrance. */
function stepsHome(state: State, board: Board, figure: Figure, hex: Hex): number {
  const steps = stepsTo(board, entrancesFor(state, figure))[hex] as number;
  return Math.min(steps, NO_WAY);
}

/** How near a hex is to where a fleeing figure wants to be; 0 is there. */
export function escapeWorth(state: State, figure: Figure, hex: Hex): number {
  const { flight, at } = figure;
  const board = boardOf(state);
  const { entrances, edge, floor } = board;
  if (state.staging) return -stepsHome(state, board, figure, hex);
  if (typeof flight !== 'number') return -(stepsOut(flight === 'door' ? entrances : edge)[hex] as number);
  return floor[beside(hex, flight)] ? distance(at, hex) * (1 - offAxis({ at, facing: flight, size: 1 }, hex)) - 100 : 0;
}

export function runAway(fight: Fight, figure: Figure): void {
  const { state } = fight;
  if (figure.posture === 'prone') standUp(fight, figure);
  else if (!fights(figure) || isEngaged(state, figure)) stayPut(state, figure);
  else {
    walk(
      fight,
      figure,
      best(reachOf(state, figure).hexes, (hex) => escapeWorth(state, figure, hex)),
    );
    shoveAside(fight, figure);
    if (escapeWorth(state, figure, figure.at) === 0) takeOut(fight, figure, 'fled', 'has fled, and will not return');
  }
}
