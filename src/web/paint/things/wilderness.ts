// What stands in the cold and the wet, seen from the side. Each is about as large as a tree of `plants.ts`.

import { range } from '../../../engine/lists.ts';
import type { Point } from '../../parts/map/geometry.ts';
import type { Brush, Thing } from '../brush.ts';
import { faded, lit, shaded } from '../colour.ts';
import { line, oval } from '../shapes.ts';

function branch(brush: Brush, from: Point, turn: number, length: number): void {
  const to: Point = [from[0] + Math.sin(turn) * length, from[1] - Math.cos(turn) * length];
  brush.stroke(line([from, to]), '#241c1c', length * 0.26);
  if (length > 1.5)
    for (const side of [-1, 1])
      branch(brush, to, turn + side * brush.between(0.2, 0.85), length * brush.between(0.55, 0.8));
}

export const deadTree: Thing = (brush) => branch(brush, [0, 0], brush.between(-0.2, 0.2), 6);

export function reeds(brush: Brush): void {
  for (const _ of range(1, 9)) {
    const [x, lean, height] = [brush.between(-3, 3), brush.between(-2, 2), brush.between(5, 11)];
    brush.stroke(
      `M${x} 0Q${x} ${-height / 2} ${x + lean} ${-height}`,
      brush.pick(['#8a9448', '#5d6d34', '#a9a256']),
      0.4,
    );
    if (height > 9) brush.stroke(`M${x + lean * 0.75} ${1.5 - height}L${x + lean} ${-height}`, '#4a2c18', 0.9);
  }
}

export function toadstool(brush: Brush): void {
  brush.flat('M-.5 0-.4-2.5H.4L.5 0Z', '#e6dcc0', 0.2);
  brush.flat('M-2-2.2Q0-5.6 2-2.2Z', '#b8402f', 0.2);
  brush.fill(oval([-0.6, -3], 0.28) + oval([0.7, -2.8], 0.22), '#fff');
}

export const pool =
  (colour: string): Thing =>
  (brush) => {
    brush.flat(oval([0, 0], 11, 1.7), colour, 0.3);
    brush.stroke('M-7-.4H-1M1 .5H6', faded(lit(colour, 0.7), 0.6), 0.3);
  };

/** Flat stones, one on the other. */
export function tor(brush: Brush): void {
  for (const layer of range(0, 4)) {
    const [x, half] = [brush.between(-1, 1), 6.5 - layer * 0.9 + brush.between(-0.6, 0.6)];
    brush.round(
      `M${x - half} ${-1.5 - layer * 3}q0-2 2-2H${x + half - 2}q2 0 2 2t-2 1.6H${x - half + 2}q-2 0-2-1.6Z`,
      '#98979a',
      x - half,
      x + half,
    );
  }
}

export const spire =
  (colour: string): Thing =>
  (brush) => {
    const [x, height] = [brush.between(-1.5, 1.5), brush.between(8, 15)];
    brush.flat(`M-3 0-1.8 ${-height / 2} ${x} ${-height} 1.8 ${-height * 0.4} 3 0Z`, shaded(colour), 0.3);
    brush.fill(`M-3 0-1.8 ${-height / 2} ${x} ${-height} -.2 0Z`, colour);
  };

export function runeStone(brush: Brush): void {
  brush.round('M-3 0Q-4-9-.5-11Q3.5-10 3 0Z', '#8d8a90', -3, 3);
  brush.stroke('M-.5-2V-8.5L1.4-7-.5-5.5 1.4-3', '#a5301f', 0.5);
}
