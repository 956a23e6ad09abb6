// Water, by its distance from the shore: sand, a line of ink, foam, shallows and depth.

import type { Box, Point } from '../parts/map/geometry.ts';
import type { Brush } from './brush.ts';
import { channelsOf, faded } from './colour.ts';
import { blend, wash } from './ground.ts';
import { maskOf } from './mask.ts';
import { spread } from './scatter.ts';
import { oval } from './shapes.ts';

export interface Waters {
  /** The outlines of seas and lakes. */
  lakes: string[];
  /** A river is a row of drops that overlap. */
  drops: { at: Point; radius: number }[];
}

const COLOURS = { sand: '#dccb94', ink: '#3a4a40', foam: '#cfe9dd', shallows: '#62aeb0', depth: '#1f5578' };

/** Covers the waters, and so much of the land around them. */
export function cover(brush: Brush, { lakes, drops }: Waters, margin: number, colour = '#000'): void {
  brush.fill(drops.map(({ at, radius }) => oval(at, radius + margin)).join(''), colour);
  brush.fill(lakes.join(''), colour);
  brush.stroke(lakes.join(''), colour, 2 * (margin + 2));
}

export function paintWater(brush: Brush, box: Box, waters: Waters): void {
  cover(brush, waters, 4, faded(COLOURS.sand, 0.3));
  cover(brush, waters, 2.2, COLOURS.sand);
  cover(brush, waters, 0.6, COLOURS.ink);
  cover(brush, waters, 0, COLOURS.foam);
  cover(brush, waters, -0.7, COLOURS.shallows);

  const inner = maskOf(box, (mask) => cover(mask, waters, -1.9), 1);
  const open = maskOf(box, (mask) => cover(mask, waters, 0), 16);
  const [shallows, depth] = [channelsOf(COLOURS.shallows), channelsOf(COLOURS.depth)];
  wash(brush, box, (x, y) => {
    const deep = 0.3 + 0.7 * Math.max(0, 2 * open(x, y) - 1) + 0.07 * brush.noise(x / 38, y / 9);
    return [...blend(shallows, depth, deep), 255 * inner(x, y) ** 2];
  });

  for (const [x, y] of spread(brush, box, 8)) {
    if (Math.min(inner(x - 2, y), inner(x + 2, y)) < 0.85 || brush.chance(0.5)) continue;
    const half = open(x, y) > 0.7 ? brush.between(2, 4.5) : 1.3;
    const crest = `M${x - half} ${y}q${half * 0.6} 0 ${half} ${-half * 0.35}q${half * 0.4} ${half * 0.35} ${half} ${half * 0.35}`;
    brush.stroke(crest, faded(COLOURS.foam, brush.between(0.25, 0.6)), 0.5);
  }
}
