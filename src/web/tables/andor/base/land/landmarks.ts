// The places that a board names. Each stands just behind its space's centre, where the figures stand.

import { range } from '../../../../../engine/lists.ts';
import type { Brush, Thing } from '../../../../paint/brush.ts';
import { faded, lit, shaded } from '../../../../paint/colour.ts';
import { arch, oval, rectangle } from '../../../../paint/shapes.ts';
import {
  battlements,
  DOORWAY,
  house,
  LAMPLIGHT,
  masonry,
  stall,
  THATCH,
  TILES,
  TIMBER,
  tower,
} from '../../../../paint/things/buildings.ts';
import { crown } from '../../../../paint/things/plants.ts';
import { boulder, peak, pebbles } from '../../../../paint/things/rocks.ts';
import type { Landmark } from './board.ts';

const LIMESTONE = '#d3c9b2';

function wall(brush: Brush, left: number, width: number, foot: number, height: number): void {
  const top = foot - height;
  brush.fill(
    rectangle(left, top, width, height),
    brush.gradient([0, top], [0, foot], [lit(LIMESTONE), shaded(LIMESTONE, 0.22)]),
  );
  brush.stroke(rectangle(left, top, width, height), DOORWAY, 0.45);
  masonry(brush, [left, top + 1], width, height - 2);
  battlements(brush, left, left + width, top, LIMESTONE);
}

function castle(brush: Brush): void {
  brush.shadow(52);
  for (const x of [-17, 17]) brush.place(tower(7, 22, shaded(LIMESTONE, 0.12), THATCH), [x, -8]);
  brush.place(tower(10, 34, LIMESTONE, THATCH), [2, -8]);
  brush.place(tower(6, 27, LIMESTONE, THATCH), [-7, -8]);
  brush.place(house(THATCH, 13), [3, -11], 1.25);
  wall(brush, -25, 50, 0, 11);
  for (const x of [-26, 26]) brush.place(tower(9, 18, LIMESTONE, THATCH), [x, 1]);
  wall(brush, -7, 14, 2, 15);
  for (const x of [-7.5, 7.5]) brush.place(tower(4.6, 18, LIMESTONE), [x, 2.4]);
  brush.flat(arch([0, 2], 7, 9.5), DOORWAY);
  brush.stroke('M-2-6V-2M0-7.3V-2M2-6V-2M-3.2-4.5H3.2M-3.4-2.8H3.4', '#9a8f80', 0.4);
  for (const x of [-16, 16]) brush.flat(`M${x - 1.8} -9.5h3.6v6l-1.8 1.5-1.8-1.5Z`, '#b7322a', 0.3);
}

function market(brush: Brush): void {
  brush.glow([0, -2], 26, 10, '#c9b28a', 0.9);
  brush.place(house('#5d7488'), [-11, -7]);
  brush.place(house(TILES, 11), [8, -8], 1.1);
  for (const [place, colour] of ['#b7392c', '#3d6f96', '#4f8140'].entries())
    brush.place(stall(colour), [(place - 1) * 12, place === 1 ? 1 : 0]);
}

function tavern(brush: Brush): void {
  brush.glow([0, -1], 22, 8, '#c9b28a', 0.9);
  for (const puff of range(1, 4))
    brush.glow([4 + puff * 1.8, -19 - puff * 2.2], 1 + puff * 0.7, 1 + puff * 0.4, '#fff', 0.75 - puff * 0.12);
  brush.flat(rectangle(3, -20, 2.6, 6), '#8f8577', 0.4);
  brush.place(house(TILES, 12), [-1, -1], 1.6);
  brush.stroke('M-15.5-9H-21.5', TIMBER, 0.7);
  brush.flat(rectangle(-21, -8.4, 4.2, 4), '#e3b23c', 0.4);
  brush.fill('M-20-7.5h1.8v2.3h-1.8ZM-18.3-7h.8v1.2h-.8Z', DOORWAY);
  for (const x of [8, 11.6]) brush.round(`M${x - 1.4} 2q-.8-2 0-4h2.8q.8 2 0 4Z`, '#96693a', x - 2, x + 2);
}

function greatTree(brush: Brush): void {
  brush.shadow(38);
  brush.round(
    'M-11 1Q-5-1-4.5-9T-12-24L-7-25-1-18 1-27 5-26 4-18 11-24 13-21Q5-15 5-9T12 1Q6 0 4 2 0 0-4 2-6 0-11 1Z',
    '#7d5833',
    -7,
    7,
  );
  brush.stroke('M-3-2Q-2-9-4-15M3.5-3Q2.5-9 4-14', faded(DOORWAY, 0.4), 0.5);
  brush.flat(arch([0, 0.8], 3.6, 6), LAMPLIGHT);
  crown(brush, [0, -31], 25, 15, '#7fa63e', 46);
  for (const x of [-17, -10, 11, 18]) {
    brush.stroke(`M${x} -19v4`, DOORWAY, 0.3);
    brush.glow([x, -14], 3, 3, LAMPLIGHT, 0.55);
    brush.flat(oval([x, -14], 0.9, 1.2), LAMPLIGHT, 0.25);
  }
}

function mine(brush: Brush): void {
  brush.place(peak(false), [0, -1], 0.95);
  brush.fill(arch([0, 1], 9, 10), '#150d08');
  brush.glow([0, -2], 3.5, 4, '#ff9d3c', 0.7);
  for (const beam of [rectangle(-5.6, -8.5, 1.7, 10), rectangle(3.9, -8.5, 1.7, 10), rectangle(-7, -10, 14, 2)])
    brush.flat(beam, '#96693a', 0.4);
  brush.stroke('M-1.5 0-3 6M1.5 0 3 6M-3 2H3M-3.6 4.4H3.6', TIMBER, 0.55);
  brush.place(pebbles, [11, 2], 1.5);
}

function darkTower(brush: Brush): void {
  brush.shadow(18);
  brush.place(tower(11, 26, '#77727f'), [0, 0]);
  brush.place(tower(6, 12, '#77727f', '#43364f'), [0, -26.5]);
  brush.flat(arch([0, 1], 3.6, 5.5), DOORWAY);
  for (const x of [-8, 8]) brush.place(boulder, [x, 2], 0.8);
}

/** With how far each reaches to the sides and upwards. */
export const LANDMARKS: Record<Landmark, { thing: Thing; across: number; up: number }> = {
  castle: { thing: castle, across: 36, up: 58 },
  market: { thing: market, across: 24, up: 22 },
  tavern: { thing: tavern, across: 23, up: 24 },
  tree: { thing: greatTree, across: 26, up: 44 },
  mine: { thing: mine, across: 18, up: 22 },
  tower: { thing: darkTower, across: 12, up: 44 },
};
