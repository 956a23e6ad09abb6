import { LAYOUT } from './spaces.ts';

export const [CASTLE, MARKET, TREE, MINE, TAVERN, TOWER] = [0, 18, 57, 71, 72, 83];

export const SPACES = Object.keys(LAYOUT).map(Number);

export const neighbours = (space: number): readonly number[] => LAYOUT[space]?.[3] ?? [];
export const arrowFrom = (space: number): number => LAYOUT[space]?.[2] ?? CASTLE;

/** For each space within `most` steps, the space before it on a shortest way. */
export function waysFrom(
  start: number,
  next: (space: number) => readonly number[] = neighbours,
  most = Infinity,
): Map<number, number> {
  const before = new Map([[start, start]]);
  let rim = [start];
  for (let step = 0; step < most && rim.length > 0; step++) {
    const further: number[] = [];
    for (const space of rim) {
      for (const to of next(space)) {
        if (before.has(to)) continue;
        before.set(to, space);
        further.push(to);
      }
    }
    rim = further;
  }
  return before;
}

/** The steps to a space, without the start. Empty where there is no way. */
export function wayTo(ways: Map<number, number>, goal: number): number[] {
  const way: number[] = [];
  for (let space = goal; ways.has(space) && ways.get(space) !== space; space = ways.get(space) as number)
    way.unshift(space);
  return way;
}
