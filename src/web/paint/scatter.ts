import type { Box, Point } from '../parts/map/geometry.ts';
import type { Brush, Thing } from './brush.ts';

export interface Placed {
  thing: Thing;
  at: Point;
  size: number;
}

/** Points all over a box, about `gap` apart, in no pattern that the eye finds. */
export function spread(brush: Brush, [left, top, width, height]: Box, gap: number): Point[] {
  const points: Point[] = [];
  for (let row = 0; row * gap * 0.85 < height + gap; row++)
    for (let x = left - (row % 2) * (gap / 2); x < left + width + gap; x += gap)
      points.push(brush.near([x, top + row * gap * 0.85], gap * 0.4));
  return points;
}

/** From the back to the front. */
export function placeAll(brush: Brush, things: readonly Placed[]): void {
  for (const { thing, at, size } of things.toSorted((one, other) => one.at[1] - other.at[1]))
    brush.place(thing, at, size);
}
