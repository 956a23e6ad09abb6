// One view from the golden hall to the pit. Each of the thirteen spaces shows its own slice, and a short one only the
// bottom of it, so what names a space stands low.

import { range } from '../../../../engine/lists.ts';
import type { Brush, Thing } from '../../../paint/brush.ts';
import { faded, mixed, shaded } from '../../../paint/colour.ts';
import { layers, moved } from '../../../paint/figures/carving.ts';
import type { Picture } from '../../../paint/picture.ts';
import { line, oval, rectangle } from '../../../paint/shapes.ts';
import { haystack, house, longhouse, longship, sheep, THATCH } from '../../../paint/things/buildings.ts';
import { bush, flowers, oak, pine } from '../../../paint/things/plants.ts';
import { boulder, knoll, peak, pebbles } from '../../../paint/things/rocks.ts';
import { deadTree, pool, reeds, runeStone, spire, toadstool, tor } from '../../../paint/things/wilderness.ts';
import { aurora, cloud, orb, paintRidge, paintStars } from '../../../paint/vista.ts';
import type { Box } from '../../../parts/map/geometry.ts';

const SLICE = 100;
const BOX: Box = [0, -260, 13 * SLICE, 260];
/** The y of the path, and of the feet of all that stands behind it. */
const [PATH, BEHIND] = [-9, -22];

/** For each space: the sky above, the sky at the horizon, and the ground. */
const COLOURS = [
  ['#e58a3c', '#ffe08a', '#9a8a38'],
  ['#d99a5c', '#ffe6a8', '#8a9440'],
  ['#a3a8a8', '#f8e9bc', '#b5a468'],
  ['#6fa3c4', '#e0eccc', '#4f7d38'],
  ['#5a8fbf', '#d0e6dc', '#6d9446'],
  ['#4f74a8', '#c4d6e6', '#7d8a74'],
  ['#283e78', '#9fbfdc', '#dbe6f0'],
  ['#1f3563', '#86a8bf', '#b9ccd8'],
  ['#26404f', '#93a88a', '#566634'],
  ['#26323a', '#7d8a5e', '#454a28'],
  ['#202238', '#5e7062', '#333d2c'],
  ['#1a1230', '#54405e', '#372c40'],
  ['#160a1e', '#7a2430', '#281820'],
] as const;

/** Several of a thing across a slice, from the back to the front. */
const some =
  (count: number, thing: Thing, size: number, reach = 42): Thing =>
  (brush) => {
    const columns = range(0, count - 1).map((place) => reach * (2 * ((place * 0.618) % 1) - 1));
    for (const [place, x] of columns.entries())
      brush.place(thing, [x, (10 * (place + 1)) / count - 9], size * brush.between(0.8, 1.15));
  };

function bay(brush: Brush): void {
  const water = 'M-58-22Q0-25 58-22Q40-14 46-8Q30 5 0 4T-46-6Q-40-15-58-22Z';
  brush.fill(water, brush.gradient([0, -24], [0, 4], ['#9cc8d4', '#3f8aa8', '#5fb0b8']));
  brush.stroke('M46-8Q30 5 0 4T-46-6', '#f4f6e8', 1.5);
  brush.place(longship, [0, -7], 2.1);
}

const hill =
  (colour: string): Thing =>
  (brush) => {
    brush.round('M-42 2C-22-4-20-36 0-36S22-4 42 2', colour, -30, 34);
    brush.place(knoll, [-4, -6], 1.4);
  };

function drifts(brush: Brush): void {
  brush.place(peak(true), [-8, -6], 2.6);
  for (const x of [-34, 30, -4]) brush.glow([x, -2], 36, 13, '#f4f8ff', 1);
}

function wisps(brush: Brush): void {
  for (const x of [-30, 0, 30]) brush.glow([x, -8], 40, 9, '#c9dccf', 0.35);
  for (const at of [
    [-22, -26],
    [8, -36],
    [30, -20],
  ] as const)
    brush.place(orb('#8dffb0'), [...at], 0.17);
}

function cave(brush: Brush): void {
  brush.round('M-56 2-46-40-36-52-28-92-8-104 6-132 26-110 34-76 48-58 58 2Z', '#584a66', -50, 56);
  brush.stroke('M-28-92-20-64-30-44M6-132 8-92 22-66M34-76 30-50', faded('#120a1c', 0.5), 1);
  brush.fill('M-28 2Q-30-34-14-42L-10-32-5-46 1-35 6-46 12-33 16-41Q30-30 28 2Z', '#0a0510');
  for (const x of [-6, 5]) brush.place(orb('#ffb23e'), [x, -20], 0.14);
}

function pit(brush: Brush): void {
  brush.glow([0, -30], 52, 110, '#ff4b2b', 0.5);
  brush.place(some(7, spire('#4a3340'), 4.6, 46), [0, -10]);
  for (const [ring, colour] of ['#5a3a40', '#ff8a2e', '#b3261e', '#4d0f18', '#0a0308'].entries())
    brush.fill(oval([0, -5 + ring * 0.7], 45 - ring * 5, 13 - ring * 1.7), colour);
  for (const _ of range(1, 26)) brush.fill(oval(brush.near([0, -70], 34, 62), brush.between(0.3, 1)), '#ffb85c');
}

const SPACES: Thing[] = [
  moved(longhouse, [0, 0], 1.12),
  layers(
    moved(oak, [30, -8], 4),
    moved(house(THATCH, 8), [-22, -7], 2.8),
    moved(house(THATCH, 9), [14, 0], 3.4),
    moved(haystack, [-36, 2], 3),
  ),
  bay,
  layers(moved(some(6, pine, 5.5), [0, -6]), some(7, oak, 4.2), moved(some(3, bush, 3), [0, 4])),
  layers(
    moved(hill('#7fa356'), [-16, -4], 1.4),
    moved(hill('#8fb058'), [20, 0]),
    moved(runeStone, [20, -34], 1.8),
    some(4, sheep, 2.8, 34),
  ),
  layers(moved(tor, [-18, -4], 4.4), moved(tor, [24, 0], 2.8), some(3, boulder, 1.5)),
  drifts,
  layers(some(12, pine, 4.2), (brush) => brush.glow([0, 0], 56, 12, '#eef4fb', 0.9)),
  layers(some(3, pool('#7fa39a'), 2.6, 26), some(7, reeds, 3.4)),
  layers(moved(deadTree, [-6, -4], 4.8), some(2, pool('#4a4a2a'), 2, 24), some(4, toadstool, 3.6)),
  layers(some(3, deadTree, 3.2, 32), some(2, pool('#3d5c58'), 2.8, 18), some(3, reeds, 2.4), wisps),
  cave,
  pit,
];

function paint(brush: Brush): void {
  const [left, top, width] = BOX;
  const across = (colourOf: (colours: (typeof COLOURS)[number]) => string): CanvasGradient =>
    brush.gradient([SLICE / 2, 0], [width - SLICE / 2, 0], COLOURS.map(colourOf));
  for (let y = top; y < 0; y += 2)
    brush.fill(
      rectangle(left, y, width, 3),
      across(([sky, horizon]) => mixed(sky, horizon, Math.min(1, (y - top) / 205) ** 1.7)),
    );
  paintStars(brush, [620, top, 680, 150]);
  brush.place(orb('#ffe08a'), [128, -118], 2.2);
  brush.place(aurora('#7dffc0'), [690, -150], 1.3);
  brush.place(orb('#dfe8d0'), [1010, -150], 1.5);
  for (const x of range(0, 13))
    brush.place(cloud(x < 6 ? '#fff6e6' : '#6a7088'), brush.near([x * SLICE, -170], 40, 45), x < 6 ? 1.7 : 1.3);
  paintRidge(
    brush,
    BOX,
    { foot: -62, height: 74, width: 70, isRocky: true },
    across(([sky, horizon]) => mixed(horizon, shaded(sky), 0.38)),
  );
  paintRidge(
    brush,
    BOX,
    { foot: -48, height: 34, width: 60 },
    across(([, horizon, ground]) => mixed(ground, horizon, 0.45)),
  );
  paintRidge(
    brush,
    BOX,
    { foot: -38, height: 9, width: 50 },
    across(([, , ground]) => ground),
  );
  brush.fill(
    rectangle(left, -30, width, 30),
    brush.gradient([0, -30], [0, 0], [faded('#14101c', 0), faded('#14101c', 0.35)]),
  );
  for (const [place, thing] of SPACES.entries()) brush.place(thing, [(place + 0.5) * SLICE, BEHIND]);
  const path = line(range(2, 125).map((step) => [step * 10, PATH + 2 * brush.noise(step / 9, 0)]));
  brush.stroke(
    path,
    across(([, , ground]) => shaded(ground)),
    10.5,
  );
  brush.stroke(
    path,
    across(([, , ground]) => mixed(ground, '#f0dca4', 0.6)),
    8.5,
  );
  for (const x of range(0, 42)) brush.place(x < 16 ? flowers : pebbles, brush.near([x * 30, -1], 12, 1), 1.6);
}

export const PANORAMA: Picture = { box: BOX, scale: 1.9, paint };
