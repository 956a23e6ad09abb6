// Lines through points. A line that is reversed gives the same points, so two spaces draw their border alike.

import { sure } from '../../../../../engine/errors.ts';
import { range, total } from '../../../../../engine/lists.ts';
import { between, distance, type Point } from '../../../../parts/map/geometry.ts';

const gapsOf = (points: Point[]): number[] =>
  points.slice(1).map((point, place) => distance(sure(points[place]), point));

export const lengthOf = (points: Point[]): number => total(gapsOf(points));

/** Points at equal steps along a line, at most `step` apart. */
export function resampled(points: Point[], step: number): Point[] {
  const gaps = gapsOf(points);
  const length = total(gaps);
  const count = Math.max(1, Math.ceil(length / step));
  let [place, passed] = [0, 0];
  return range(0, count).map((index) => {
    const wanted = (length * index) / count;
    while (place < gaps.length - 1 && passed + sure(gaps[place]) < wanted) passed += sure(gaps[place++]);
    return between(sure(points[place]), sure(points[place + 1]), (wanted - passed) / (gaps[place] || 1));
  });
}

/** Each round draws every point towards its neighbours. The ends stay. */
export function smoothed(points: Point[], rounds: number): Point[] {
  if (rounds === 0) return points;
  const drawn = points.map((point, place) => {
    const [before, after] = [points[place - 1], points[place + 1]];
    return before && after ? between(point, between(before, after, 0.5), 0.5) : point;
  });
  return smoothed(drawn, rounds - 1);
}
