// The hexes that a figure fills and faces. A large figure looks at the corner between its facing and the next.

import { best } from '../../../engine/lists.ts';
import { shownStrength } from '../combat/strength.ts';
import type { Placed } from '../events.ts';
import { effectOn, type Figure, fights } from '../figure.ts';
import type { State } from '../state.ts';
import { around, bearing, beside, DIRECTIONS, distance, type Hex } from './hex.ts';
import { isHidden, isVisible } from './hiding.ts';
import { boardOf, isInSight } from './terrain.ts';

export type Zone = 'front' | 'side' | 'rear';
export type Pose = Pick<Figure, 'at' | 'facing' | 'size'>;

/** The hexes of each size and facing, as offsets from the head. */
const SHAPES = [0, 1, 2, 3, 4].map((size) =>
  DIRECTIONS.map((facing) => {
    const step = (turn: number): number => beside(0, facing + turn);
    if (size < 3) return { body: [0], front: [step(5), step(0), step(1)], side: [step(2), step(4)] };
    return {
      body: [0, step(3), step(4), step(3) + step(4)].slice(0, size),
      front: [step(5), step(0), step(1), step(2)],
      side: [step(3) + step(2), step(4) + step(5)],
    };
  }),
);

type Shape = (typeof SHAPES)[number][number];
export const shapeOf = (size: number, facing: number): Shape => (SHAPES[size] as Shape[])[facing] as Shape;

export const bodyOf = ({ at, facing, size }: Pose): Hex[] => shapeOf(size, facing).body.map((offset) => at + offset);
export const frontOf = ({ at, facing, size }: Pose): Hex[] => shapeOf(size, facing).front.map((offset) => at + offset);
export const fills = ({ at, facing, size }: Pose, hex: Hex): boolean =>
  size === 1 ? at === hex : shapeOf(size, facing).body.includes(hex - at);

function fillsAny(figure: Pose, at: Hex, offsets: number[]): boolean {
  for (const offset of offsets) if (fills(figure, at + offset)) return true;
  return false;
}

/** The hexes from a figure's nearest part to a hex. */
export function gapTo({ at, facing, size }: Pose, hex: Hex): number {
  let gap = distance(at, hex);
  if (size > 1) for (const offset of shapeOf(size, facing).body) gap = Math.min(gap, distance(at + offset, hex));
  return gap;
}

export const gapBetween = (a: Pose, b: Pose): number =>
  b.size === 1 ? gapTo(a, b.at) : Math.min(...bodyOf(b).map((hex) => gapTo(a, hex)));

export const nearestPart = (figure: Pose, hex: Hex): Hex =>
  figure.size === 1 ? figure.at : best(bodyOf(figure), (part) => -distance(part, hex));

export function faces({ at, facing, size }: Pose, other: Pose): boolean {
  return distance(at, other.at) <= (other.size === 1 ? 1 : 3) && fillsAny(other, at, shapeOf(size, facing).front);
}

/** How many hexsides a hex lies off the way that a figure looks. */
export function offAxis({ at, facing, size }: Pose, hex: Hex): number {
  const off = Math.abs(bearing(at, hex) - facing - (size > 1 ? 0.5 : 0)) % 6;
  return Math.min(off, 6 - off);
}

export const inArc = (figure: Pose, hex: Hex): boolean => offAxis(figure, hex) < 1.501;

/** A prone, sleeping, frozen or stooping figure has only rear hexes, and engages nobody. */
export const isUpright = (figure: Figure): boolean =>
  figure.posture === 'standing' && figure.turn.stance !== 'stooping' && !effectOn(figure, 'frozen');

export const sees = (state: State, figure: Figure, other: Figure): boolean =>
  isInSight(boardOf(state), figure.at, nearestPart(other, figure.at));

/** The part of a figure that an attack from a hex meets. */
export function zoneOf(figure: Figure, from: Hex): Zone {
  if (!isUpright(figure)) return 'rear';
  if (gapTo(figure, from) === 1) {
    const { front, side } = shapeOf(figure.size, figure.facing);
    return front.includes(from - figure.at) ? 'front' : side.includes(from - figure.at) ? 'side' : 'rear';
  }
  return inArc(figure, from) ? 'front' : offAxis(figure, from) < 2.501 ? 'side' : 'rear';
}

export const engagersOf = (state: State, figure: Figure, pose: Pose = figure): Figure[] =>
  state.figures.filter(
    (foe) => !isHidden(figure) && foe.side !== figure.side && isVisible(foe) && isUpright(foe) && faces(foe, pose),
  );

/** It takes two small figures to engage a large one. */
export function isEngaged(state: State, figure: Figure, pose: Pose = figure): boolean {
  if (isHidden(figure)) return false;
  let weight = 0;
  for (const foe of state.figures) {
    if (foe.side !== figure.side && isVisible(foe) && isUpright(foe) && faces(foe, pose)) weight += foe.size;
  }
  return weight >= (figure.size > 1 ? 2 : 1);
}

export const occupant = (state: State, hex: Hex, but?: Figure): Figure | undefined =>
  state.figures.find((figure) => figure !== but && isVisible(figure) && fills(figure, hex));

/** Only a smaller figure can be pushed aside, and none out of a brawl. */
export const givesWayTo = (other: Figure, figure: Figure): boolean =>
  other.size < figure.size && other.posture !== 'brawling';

/** Whether a figure has room for a pose. With `pushing`, it may displace figures who together have less ST than it. */
export function fits(state: State, figure: Figure, at: Hex, facing: number, pushing = false): boolean {
  const { floor } = boardOf(state);
  const { body } = shapeOf(figure.size, facing);
  for (const offset of body) if (!floor[at + offset]) return false;
  let weight = 0;
  for (const other of state.figures) {
    if (other === figure || !isVisible(other) || !fillsAny(other, at, body)) continue;
    if (!pushing || !givesWayTo(other, figure)) return false;
    weight += shownStrength(other);
  }
  return weight === 0 || weight < shownStrength(figure);
}

/** A facing with which a figure fits on a hex, its own if possible. */
export const roomAt = (state: State, figure: Figure, at: Hex): number | undefined =>
  [figure.facing, ...(figure.size > 1 ? DIRECTIONS : [])].find((facing) => fits(state, figure, at, facing));

export const stepsOpen = (state: State, figure: Figure): Hex[] =>
  around(figure.at).filter((hex) => roomAt(state, figure, hex) !== undefined);

/** For an event that has moved the figure. */
export const placeOf = ({ at, facing }: Pose): Placed => ({ to: at, facing });

export function stepTo(state: State, figure: Figure, at: Hex): void {
  figure.facing = roomAt(state, figure, at) ?? figure.facing;
  figure.at = at;
}

export function nearestRoom(state: State, figure: Figure, near: Hex): Hex | undefined {
  const hasRoom = (hex: Hex): boolean => roomAt(state, figure, hex) !== undefined;
  const nearestFirst = (): Hex[] => boardOf(state).hexes.toSorted((a, b) => distance(a, near) - distance(b, near));
  return [near, ...around(near)].find(hasRoom) ?? nearestFirst().find(hasRoom);
}

/** Puts a figure on the nearest hex that has room for it. */
export const stepNear = (state: State, figure: Figure, near: Hex): void =>
  stepTo(state, figure, nearestRoom(state, figure, near) ?? near);

export const pileOf = (state: State, figure: Figure): Figure[] =>
  state.figures.filter((other) => fights(other) && other.posture === 'brawling' && other.at === figure.at);
