// A river runs under each bridge, and follows the barriers from there until it meets mountains or open land.

import type { NoiseFunction2D } from 'simplex-noise';
import { sure } from '../../../../../engine/errors.ts';
import type { Waters } from '../../../../paint/water.ts';
import { contains, distance, grown, type Point } from '../../../../parts/map/geometry.ts';
import type { Border, Layout } from './layout.ts';
import { resampled } from './lines.ts';

/** A river is narrow at its spring, and has its whole width after so many units. */
const RADIUS = { river: 5.6, brook: 2, pool: 5.5 };
const BROOK_LENGTH = 110;
const MOUTH_LENGTH = 40;

const endsOf = ({ points }: Border): Point[] => [sure(points[0]), sure(points.at(-1))];
const endsAt = (border: Border, point: Point): boolean => endsOf(border).some((end) => distance(end, point) < 0.5);

export function riversOf({ borders, regions }: Layout): Border[] {
  const isMountain = (owner: unknown): boolean =>
    regions.some(({ space, terrain }) => space === owner && terrain === 'mountain');
  const beds = borders.filter(({ kind, between }) => kind === 'barrier' && !between.some(isMountain));
  const rivers = new Set(borders.filter(({ kind }) => kind === 'bridge'));
  // The loop also visits what it adds.
  for (const river of rivers)
    for (const bed of beds) if (endsOf(river).some((end) => endsAt(bed, end))) rivers.add(bed);
  return [...rivers];
}

export function watersOf(layout: Layout, rivers: Border[], noise: NoiseFunction2D): Waters & { springs: Point[] } {
  const shores = layout.borders.filter(({ between }) => between.includes('sea'));
  const ends = rivers.flatMap(endsOf).filter((end) => rivers.filter((river) => endsAt(river, end)).length === 1);
  const mouths = ends.filter((end) => shores.some((shore) => endsAt(shore, end)));
  const springs = ends.filter((end) => !mouths.includes(end) && contains(grown(layout.box, -1), end));
  const nearness = (points: Point[], to: Point, reach: number): number =>
    Math.max(0, ...points.map((point) => 1 - distance(point, to) / reach));
  const radiusAt = (at: Point): number =>
    RADIUS.river * (1 + nearness(mouths, at, MOUTH_LENGTH) ** 2) -
    (RADIUS.river - RADIUS.brook) * nearness(springs, at, BROOK_LENGTH);
  const dropAt = ([x, y]: Point): Waters['drops'][number] => ({
    at: [x + 1.6 * noise(x / 26, y / 26), y + 1.6 * noise(y / 26, x / 26)],
    radius: radiusAt([x, y]) * (1 + 0.22 * noise(x / 34 + 9, y / 34)),
  });
  return {
    lakes: layout.wilds.filter(({ kind }) => kind === 'sea').map(({ outline }) => outline),
    drops: [
      ...rivers.flatMap(({ points }) => resampled(points, 1)).map(dropAt),
      ...springs.map((at) => ({ at, radius: RADIUS.pool })),
    ],
    springs,
  };
}
