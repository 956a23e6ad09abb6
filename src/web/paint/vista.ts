// Land as it is seen from the side: a sky, and ridges that lie one before the other.

import { range } from '../../engine/lists.ts';
import type { Box, Point } from '../parts/map/geometry.ts';
import type { Brush, Paint, Thing } from './brush.ts';
import { faded, lit, mixed } from './colour.ts';
import type { Picture } from './picture.ts';
import { spread } from './scatter.ts';
import { line, oval, polygon, rectangle } from './shapes.ts';

export interface Ridge {
  /** The y of its valleys, and how far its tops rise over them. */
  foot: number;
  height: number;
  /** About how far apart its tops are. */
  width: number;
  isRocky?: boolean;
}

/** Returns its skyline, on which things can stand. */
export function paintRidge(brush: Brush, [left, top, across, down]: Box, ridge: Ridge, paint: Paint): Point[] {
  const { foot, height, width, isRocky } = ridge;
  const row = brush.between(0, 99);
  const rocky = (x: number): number => 0.9 - 0.85 * Math.abs(brush.noise(x, row)) + 0.1 * brush.noise(x * 5, row + 3);
  const shareAt = (x: number): number => (isRocky ? rocky(x / 2) ** 1.5 : 0.5 + 0.5 * brush.noise(x / 2, row));
  const skyline = range(0, across / 2 + 1).map(
    (step): Point => [left + 2 * step, foot - height * shareAt((2 * step) / width)],
  );
  const body = polygon([...skyline, [left + across, top + down], [left, top + down]]);
  brush.fill(body, paint);
  brush.within(body, () => brush.place(() => brush.stroke(line(skyline), faded('#fff4c2', 0.16), 2.5), [0.8, 0.4]));
  return skyline;
}

export const cloud =
  (colour: string): Thing =>
  (brush) => {
    for (const _ of range(1, 14))
      brush.glow(brush.near([0, 0], 24, 3), brush.between(10, 20), brush.between(2, 4.5), colour, 0.28);
  };

/** The sun or the moon. */
export const orb =
  (colour: string): Thing =>
  (brush) => {
    brush.glow([0, 0], 42, 42, colour, 0.4);
    brush.fill(oval([0, 0], 11), lit(colour, 0.5));
  };

export function paintStars(brush: Brush, box: Box): void {
  for (const at of spread(brush, box, 15))
    brush.fill(oval(at, brush.between(0.2, 0.7)), faded('#fff', brush.between(0.1, 0.8)));
}

export const aurora =
  (colour: string): Thing =>
  (brush) => {
    for (let x = -110; x < 110; x += 1.5) {
      const [y, height] = [16 * brush.noise(x / 90, 3), 34 + 14 * brush.noise(x / 9, 8)];
      const opacity = 0.3 * (1 - (x / 110) ** 2);
      brush.fill(
        rectangle(x, y - height, 2, height),
        brush.gradient(
          [x, y + 1],
          [x, y - height],
          [0, opacity, opacity * 0.7, opacity * 0.4, opacity * 0.2, 0].map((share) => faded(colour, share)),
        ),
      );
    }
  };

export interface Backdrop {
  /** From the top down to the horizon. */
  sky: [string, string];
  land: string;
  isNight?: boolean;
  isRocky?: boolean;
  /** They stand on the middle ridge. */
  things?: Thing[];
}

const OF_A_CARD: Box = [0, 0, 180, 130];

/** A small scene for a card. */
export const backdrop = (scene: Backdrop): Picture => ({
  box: OF_A_CARD,
  scale: 2,
  paint: (brush) => paintBackdrop(brush, OF_A_CARD, scene),
});

/** It fills a box that is 130 high, and leaves room for a figure in the middle. */
export function paintBackdrop(
  brush: Brush,
  box: Box,
  { sky, land, isNight, isRocky = false, things = [] }: Backdrop,
): void {
  const [, , width] = box;
  brush.fill(rectangle(...box), brush.gradient([0, 0], [0, 85], sky));
  if (isNight) paintStars(brush, box);
  brush.place(orb(isNight ? '#dfe8ff' : '#ffe7a0'), [0.72 * width, 30], 0.9);
  for (const share of [0.15, 0.55, 0.9])
    brush.place(cloud(lit(sky[1], 0.4)), brush.near([share * width, 34], 10, 18), 0.9);
  paintRidge(brush, box, { foot: 84, height: isRocky ? 48 : 22, width: 42, isRocky }, mixed(land, sky[1], 0.62));
  const skyline = paintRidge(brush, box, { foot: 100, height: 14, width: 60 }, mixed(land, sky[1], 0.28));
  for (const [x, y] of skyline.filter(
    ([x]) => things.length > 0 && Math.abs(x - width / 2) > width / 7 && brush.chance(0.17),
  ))
    brush.place(brush.pick(things), [x, y + brush.between(3, 9)], brush.between(1.5, 2.6));
  brush.fill(
    rectangle(...box),
    brush.gradient([0, 50], [0, 130], [faded(sky[1], 0), faded(sky[1], 0.2), faded(land, 0.5)]),
  );
  paintRidge(brush, box, { foot: 120, height: 9, width: 70 }, land);
}
