// The distance between any two spaces, worked out in advance.
import { lazy } from '../../../../engine/cache.ts';
import { neighbours, SPACES } from '../../base/board/graph.ts';

export const SPACE_COUNT = Math.max(...SPACES) + 1;
const NO_WAY = 255;
/** The extra steps that a barrier is assumed to cost, if there is no way round it. */
const BARRIER = 2;
const MOST_REMEMBERED = 64;

export interface Distances {
  steps: Uint8Array;
  /** The first space on a shortest way. */
  first: Uint8Array;
}

export const apart = ({ steps }: Distances, from: number, to: number): number =>
  steps[from * SPACE_COUNT + to] as number;

/** Where so many steps toward a space lead. */
export function toward({ first }: Distances, from: number, to: number, steps: number): number {
  let space = from;
  for (let step = 0; step < steps; step++) space = first[space * SPACE_COUNT + to] as number;
  return space;
}

function measure(exits: (readonly number[])[]): Distances {
  const steps = new Uint8Array(SPACE_COUNT ** 2).fill(NO_WAY);
  const first = new Uint8Array(SPACE_COUNT ** 2);
  for (const from of SPACES) {
    const row = from * SPACE_COUNT;
    const reached = [from];
    steps[row + from] = 0;
    first[row + from] = from;
    for (const space of reached)
      for (const next of exits[space] ?? []) {
        if (steps[row + next] !== NO_WAY) continue;
        steps[row + next] = (steps[row + space] as number) + 1;
        first[row + next] = space === from ? next : (first[row + space] as number);
        reached.push(next);
      }
  }
  return { steps, first };
}

const remembered = new Map<string, Distances>();

/** For a board whose spaces have these exits, and doors both ways. */
export function distancesOn(
  exitsFrom: (space: number) => readonly number[],
  doors: [number, number][] = [],
): Distances {
  const withDoors = (exits: (space: number) => readonly number[]): number[][] => {
    const all: number[][] = [];
    for (const space of SPACES) all[space] = [...exits(space)];
    for (const [one, other] of doors) {
      all[one]?.push(other);
      all[other]?.push(one);
    }
    return all;
  };
  const exits = withDoors(exitsFrom);
  const key = exits.join(';');
  const known = remembered.get(key);
  if (known) return known;

  const distances = measure(exits);
  const open = measure(withDoors(neighbours));
  for (const [pair, steps] of distances.steps.entries()) {
    if (steps !== NO_WAY) continue;
    distances.steps[pair] = Math.min(NO_WAY, (open.steps[pair] as number) + BARRIER);
    distances.first[pair] = open.first[pair] as number;
  }
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, distances);
  return distances;
}

export const openBoard = lazy(() => distancesOn(neighbours));
