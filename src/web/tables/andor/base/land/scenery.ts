// Decides what grows and stands where. Nothing hides a border, a space's centre or a river.

import { sure } from '../../../../../engine/errors.ts';
import { best } from '../../../../../engine/lists.ts';
import type { Brush, Thing } from '../../../../paint/brush.ts';
import type { Mask } from '../../../../paint/mask.ts';
import { type Placed, placeAll, spread } from '../../../../paint/scatter.ts';
import { field, haystack, house, longship, sheep, THATCH, windmill } from '../../../../paint/things/buildings.ts';
import { bush, flowers, oak, pine } from '../../../../paint/things/plants.ts';
import { boulder, knoll, peak, pebbles } from '../../../../paint/things/rocks.ts';
import { type Box, distance, grown, type Point } from '../../../../parts/map/geometry.ts';
import type { Terrain } from './board.ts';
import type { Border } from './layout.ts';
import { resampled } from './lines.ts';

export interface Masks extends Record<Terrain | 'peaks' | 'sea', Mask> {
  /** Borders, centres, landmarks and water. */
  keptClear: Mask;
  /** The land of the spaces. */
  spaces: Mask;
}

const BETWEEN_FARMS = 120;

/** Whether a thing that reaches so far to each side and upwards would stay off a mask. */
function staysOff(mask: Mask, [x, y]: Point, across: number, up: number): boolean {
  for (let height = 0; height <= up; height += 3) {
    // Things grow narrower towards the top.
    const half = across * (1 - (height / up) ** 1.3);
    for (let side = -half; side < half + 3; side += 3)
      if (mask(x + Math.min(side, half), y - height) > 0.4) return false;
  }
  return true;
}

function farm(brush: Brush): void {
  brush.place(field, [-3, 0], 0.8);
  brush.place(house(THATCH, 7), [8, 1], 0.75);
}

function hamlet(brush: Brush): void {
  brush.place(house(THATCH, 6), [-6, -2], 0.7);
  brush.place(house(THATCH, 8), [4, 0], 0.8);
  brush.place(haystack, [-12, 1], 0.8);
}

function mill(brush: Brush): void {
  brush.place(field, [3, 0], 0.8);
  brush.place(windmill, [-9, 0], 0.85);
}

const FARMS = [farm, hamlet, mill];

function farmsIn(brush: Brush, box: Box, { meadow, highland, keptClear }: Masks): Placed[] {
  const farms: Placed[] = [];
  for (const at of spread(brush, grown(box, -25), 11)) {
    const isFit =
      meadow(...at) + highland(...at) > 0.95 && staysOff(keptClear, [at[0], at[1] + 2], 17, 18) && brush.chance(0.4);
    if (isFit && farms.every((other) => distance(other.at, at) > BETWEEN_FARMS))
      farms.push({ thing: sure(FARMS[farms.length % FARMS.length]), at, size: 1 });
  }
  return farms;
}

/** `patch` is from −1 to 1, and changes slowly, so that like things stand together. */
function growthAt(brush: Brush, masks: Masks, at: Point, patch: number): Thing | undefined {
  const isUpland = brush.noise(at[0] / 260, at[1] / 260 + 7) + brush.between(-0.7, 0.7) > -0.1;
  if (masks.forest(...at) > brush.between(0.3, 0.7)) return brush.chance(0.93) ? (isUpland ? pine : oak) : bush;
  if (masks.mountain(...at) > 0.5)
    return brush.chance(patch > 0.3 ? 0.3 : 0.1)
      ? brush.pick(patch > 0.3 ? [pine] : [pebbles, pebbles, bush])
      : undefined;
  if (patch > 0.55) return brush.chance(0.6) ? brush.pick([oak, oak, bush]) : undefined;
  if (patch < -0.75) return brush.chance(0.25) ? sheep : undefined;
  return brush.chance(0.085) ? brush.pick([flowers, flowers, flowers, bush, pebbles]) : undefined;
}

function growthIn(brush: Brush, box: Box, masks: Masks, farms: Placed[]): Placed[] {
  return spread(brush, box, 6.6).flatMap((at) => {
    const size = brush.between(0.62, 0.92);
    const isFree =
      masks.spaces(...at) > 0.5 &&
      staysOff(masks.keptClear, at, 3 * size, 11 * size) &&
      farms.every((one) => distance(one.at, at) > 19);
    const thing = isFree && growthAt(brush, masks, at, brush.noise(at[0] / 60 + 20, at[1] / 45));
    return thing ? { thing, at, size } : [];
  });
}

const knollsIn = (brush: Brush, box: Box, { highland, meadow, mountain, keptClear }: Masks): Placed[] =>
  spread(brush, box, 15)
    .filter(
      (at) =>
        brush.chance(0.6 * highland(...at) + 0.3 * mountain(...at) + 0.16 * meadow(...at)) &&
        staysOff(keptClear, at, 11, 7),
    )
    .map((at) => ({ thing: knoll, at, size: brush.between(0.75, 1.1) }));

/** Each peak is as large as it can be without hiding a space. */
function peaksIn(brush: Brush, [x, y, width, height]: Box, { peaks, spaces }: Masks): Placed[] {
  const placed: Placed[] = [];
  const points = spread(brush, [x, y, width, height + 20], 9).filter((at) => peaks(...at) > 0.5);
  for (const size of [2.1, 1.6, 1.2, 0.85, 0.6, 0.4])
    for (const at of points) {
      const isCrowded = placed.some(
        (other) => Math.hypot(other.at[0] - at[0], 1.5 * (other.at[1] - at[1])) < 11 * (size + other.size),
      );
      if (!isCrowded && at[1] - 26 * size > y && brush.chance(0.4) && staysOff(spaces, at, 17 * size, 25 * size))
        placed.push({ thing: peak(size > 1.1), at, size });
    }
  const foothills = points.filter((at) => !staysOff(spaces, at, 13, 13) && brush.chance(0.75));
  return [
    ...placed,
    ...foothills.map((at) => ({ thing: brush.chance(0.45) ? pine : boulder, at, size: brush.between(0.55, 0.85) })),
  ];
}

const cragsAlong = (brush: Brush, { points }: Border): Placed[] =>
  resampled(points, 2.6).map(([x, y]) => {
    const at = brush.near([x, y + 2], 2.6);
    return brush.chance(0.45)
      ? { thing: peak(false), at, size: brush.between(0.25, 0.4) }
      : { thing: boulder, at, size: brush.between(0.5, 0.95) };
  });

function shipOn(brush: Brush, box: Box, sea: Mask): Placed[] {
  const moorings = spread(brush, grown(box, -45), 10).filter((at) => staysOff((x, y) => 1 - sea(x, y), at, 36, 28));
  return moorings.length > 0 ? [{ thing: longship, at: best(moorings, ([, y]) => y), size: 1 }] : [];
}

export function sceneryOf(brush: Brush, box: Box, masks: Masks, crags: Border[]): Placed[] {
  const farms = farmsIn(brush, box, masks);
  // Knolls lie flat, so everything else stands on them.
  placeAll(brush, knollsIn(brush, box, masks));
  return [
    ...farms,
    ...growthIn(brush, box, masks, farms),
    ...peaksIn(brush, box, masks),
    ...crags.flatMap((crag) => cragsAlong(brush, crag)),
    ...shipOn(brush, box, masks.sea),
  ];
}
