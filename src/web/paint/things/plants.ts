// Trees are about 14 units high.

import { range } from '../../../engine/lists.ts';
import type { Point } from '../../parts/map/geometry.ts';
import type { Brush } from '../brush.ts';
import { faded, inked, lit, mixed, shaded } from '../colour.ts';
import { oval, polygon } from '../shapes.ts';

const BARK = '#6b4a2b';
const LEAVES = ['#5c8a3a', '#4f8140', '#6f9639', '#467a45'];
const AUTUMN = ['#b8892f', '#a8642c', '#9c9a35'];
const NEEDLES = ['#33684a', '#2c5d4a', '#3f7346'];

/** Clumps of leaves inside an oval. The lower ones are painted over the upper. */
export function crown(brush: Brush, [x, y]: Point, across: number, down: number, colour: string, clumps = 7): void {
  const radius = across * 1.25 * clumps ** -0.45;
  const middles = range(1, clumps)
    .map((place): Point => {
      // Steps of the golden angle fill an oval evenly.
      const [turn, reach] = [place * 2.4 + brush.between(-0.3, 0.3), Math.sqrt((place - 0.6) / clumps)];
      return [x + Math.cos(turn) * reach * (across - radius * 0.6), y + Math.sin(turn) * reach * (down - radius * 0.6)];
    })
    .sort((one, other) => one[1] - other[1]);
  brush.fill(middles.map((middle) => oval(middle, radius + 0.45)).join(''), inked(colour));
  for (const [left, top] of middles) {
    const light = (x - left) / across / 2 + (y - top) / down / 2;
    const own = light > 0 ? lit(colour, light * 0.35) : shaded(colour, -light * 0.55);
    brush.fill(oval([left, top], radius), shaded(own, 0.3));
    brush.fill(oval([left - radius * 0.13, top - radius * 0.2], radius * 0.8), own);
    const dabs = range(1, 4).map(() =>
      oval(
        brush.near([left - radius * 0.3, top - radius * 0.45], radius * 0.36, radius * 0.22),
        radius * 0.2,
        radius * 0.14,
      ),
    );
    brush.fill(dabs.join(''), lit(own, 0.26));
  }
}

export function oak(brush: Brush): void {
  brush.shadow(8);
  brush.round('M-1.5 0Q-.6-1.5-.7-6H.7Q.6-1.5 1.5 0Z', BARK, -1, 1);
  const colour = mixed(brush.pick(LEAVES), brush.pick(AUTUMN), brush.chance(0.1) ? 0.9 : brush.between(0, 0.2));
  crown(brush, [0, -8], brush.between(4.8, 6.2), brush.between(4.6, 5.6), colour);
}

export function bush(brush: Brush): void {
  brush.shadow(4);
  crown(brush, [0, -1.8], 3, 2.1, mixed(brush.pick(LEAVES), '#9a9a48', 0.3), 4);
}

export function pine(brush: Brush): void {
  const [colour, height] = [brush.pick(NEEDLES), brush.between(14, 18)];
  brush.shadow(6.5);
  brush.flat('M-.6 0V-4H.6V0Z', BARK, 0.3);
  for (const tier of range(0, 3)) {
    const [foot, half] = [-2 - tier * height * 0.2, 4.6 - tier * 0.9];
    const top: Point = [0, foot - height * (tier === 3 ? 0.3 : 0.4)];
    const hem = range(-3, 3).map((place) =>
      brush.near([(place * half) / 3, foot + (place % 2 ? 0 : -0.9) - Math.abs(place) * 0.2], 0.25),
    );
    const own = lit(colour, tier * 0.05);
    brush.flat(polygon([top, ...hem]), shaded(own, 0.3), 0.55);
    brush.fill(polygon([top, ...hem.slice(0, 4), [0.5, foot - 2]]), lit(own, 0.14));
  }
}

export function flowers(brush: Brush): void {
  const heads = range(1, 7).map(() => oval(brush.near([0, 0], 4, 1.8), 0.42));
  brush.fill(heads.join(''), faded(brush.pick(['#fffbe8', '#d9553f', '#f6dc5a', '#9d8fd6']), 0.85));
}
