// What stands on a space and is nobody. It is painted at the figures' scale.

import { range } from '../../../../../engine/lists.ts';
import type { Brush, Thing } from '../../../../paint/brush.ts';
import { faded } from '../../../../paint/colour.ts';
import { carve, crease, DARK, limb, WOOD } from '../../../../paint/figures/carving.ts';
import { oval } from '../../../../paint/shapes.ts';

const STONE = '#b3ab9c';

const well =
  (isFull: boolean): Thing =>
  (brush) => {
    brush.shadow(44);
    limb(brush, 'M-20-24V-58M20-24V-58', WOOD, 4);
    carve(brush, 'M-25-26V-5Q0 8 25-5V-26Z', STONE, 5);
    crease(brush, 'M-25-15Q0-3 25-15M-12-10V0M10-10V0M0-17V-9M-17-21V-12M17-21V-12', STONE, 1.3);
    carve(brush, oval([0, -26], 25, 10), STONE, 1);
    brush.flat(oval([0, -26], 19, 6.5), isFull ? '#38a8e8' : DARK, 1);
    if (isFull) brush.stroke('M-10-27Q-5-29 0-27T10-27', '#e2f6ff', 1.5);
    carve(brush, 'M-30-52-18-70H18L30-52Z', isFull ? '#2f7fc4' : '#6e6455');
  };

function fog(brush: Brush): void {
  for (const _ of range(1, 26)) {
    const [x, y] = brush.near([0, -14], 34, 9);
    brush.glow([x + 2, y + 5], 22, 10, '#6f7c8c', 0.2);
    brush.glow([x, y - 8 + Math.abs(x) / 4], brush.between(16, 24), brush.between(10, 15), '#f6f9fb', 0.6);
  }
  brush.stroke('M-36-12H-8q9 0 9-7t-8-6M-14-2H26q9 0 9-7t-8-6M6-27H18', faded('#7d8b9c', 0.8), 2.4);
}

export const PROPS = { well: well(true), 'empty-well': well(false), fog } satisfies Record<string, Thing>;
