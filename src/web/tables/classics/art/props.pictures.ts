// What stands around a fight, and on the terrain of a file. A prop is painted at the figures' scale.

import { mapValues, range } from '../../../../engine/lists.ts';
import type { Brush, Thing } from '../../../paint/brush.ts';
import { addressesOf } from '../../../paint/built.ts';
import {
  BONE,
  carve,
  crease,
  DARK,
  DARK_STEEL,
  GOLD,
  layers,
  limb,
  moved,
  WOOD,
} from '../../../paint/figures/carving.ts';
import { prop } from '../../../paint/figures/figure.ts';
import { flame, roundShield, tankard } from '../../../paint/figures/gear.ts';
import { skull } from '../../../paint/figures/heads.ts';
import { oval, rectangle } from '../../../paint/shapes.ts';
import { longship, sheep, tower } from '../../../paint/things/buildings.ts';
import { bush, crown, oak } from '../../../paint/things/plants.ts';
import { boulder } from '../../../paint/things/rocks.ts';
import { deadTree, reeds, runeStone, spire } from '../../../paint/things/wilderness.ts';

const MARBLE = '#e2dac6';

const standing = (thing: Thing, size: number): Thing => moved(thing, [0, -12], size);

function hearth(brush: Brush): void {
  brush.glow([0, -34], 62, 42, '#ff9d3c', 0.5);
  limb(brush, 'M-22-16 20-26M22-16-20-26', WOOD, 8);
  brush.place(flame('#ff9a2e'), [-3, -12], 2.8);
  for (const x of range(-2, 2)) brush.place(boulder, [x * 15, -8 - x * x * 1.6], 1.7);
}

function table(brush: Brush): void {
  limb(brush, 'M-36-40V-14M36-40V-14', '#4d3018', 7);
  carve(brush, 'M-44-66H44L50-40H-50Z', '#a9763c');
  crease(brush, 'M-46-57H46M-48-48H48', WOOD);
  brush.place(tankard, [-20, -54]);
  carve(brush, oval([18, -54], 15, 6), BONE, 1);
  carve(brush, oval([18, -59], 9, 6), '#a8552c', 2);
  carve(brush, rectangle(-48, -22, 96, 9), WOOD, 2);
}

function post(brush: Brush): void {
  carve(brush, rectangle(-10, -112, 20, 104), WOOD, 5);
  crease(brush, 'M-10-100 10-88-10-76M10-100-10-88 10-76M-10-36 10-24-10-12M10-36-10-24 10-12', WOOD, 1.6);
  brush.place(roundShield('#b7322a'), [4, -58], 1.4);
}

function column(brush: Brush): void {
  carve(brush, rectangle(-13, -98, 26, 84), MARBLE, 6);
  crease(brush, 'M-7-96V-16M0-96V-16M7-96V-16', MARBLE);
  for (const y of [-108, -16]) carve(brush, rectangle(-19, y, 38, 10), MARBLE, 2);
}

function brazier(brush: Brush): void {
  limb(brush, 'M-16-10 0-46 16-10M0-46V-8', DARK_STEEL, 3.5);
  brush.place(flame('#ff9a2e'), [-2, -50], 2);
  carve(brush, 'M-22-60H22Q20-42 0-42T-22-60Z', '#b07a34');
}

function hoard(brush: Brush): void {
  carve(brush, 'M-48-12Q-20-22-8-48Q4-56 14-42Q26-20 48-12Q0 0-48-12Z', GOLD, 5);
  for (const _ of range(1, 22)) brush.flat(oval(brush.near([0, -22], 26, 11), 4, 2.4), '#ffe58f', 0.8);
  for (const [x, colour] of [
    [-12, '#d22f45'],
    [16, '#2f9ad2'],
  ] as const)
    carve(brush, `M${x}-38l6 6-6 7-6-7Z`, colour, 1);
}

const tent =
  (colour: string): Thing =>
  (brush) => {
    carve(brush, 'M-46-12Q-18-40 0-84Q18-40 46-12Q0-4-46-12Z', BONE, 8);
    brush.flat('M-13-8 0-56 13-8Z', DARK, 1);
    limb(brush, 'M0-84V-104', WOOD, 2);
    carve(brush, 'M1-104 24-98 1-91Z', colour, 1);
  };

function olive(brush: Brush): void {
  brush.shadow(8);
  brush.stroke('M0 0Q-2-3 0-5T-2-8M0-5 3-8', '#5a4632', 1.4);
  crown(brush, [0, -9], 6.5, 4, '#8a9c68', 9);
}

function bones(brush: Brush): void {
  limb(brush, 'M-34-18 6-30M-8-12 34-22', BONE, 5);
  brush.place(skull(DARK), [4, -40], 1.2, 0.2);
}

function door(brush: Brush): void {
  carve(brush, 'M-34-4V-62Q0-100 34-62V-4Z', '#8a8378', 3);
  carve(brush, 'M-25-4V-58Q0-86 25-58V-4Z', WOOD, 3);
  crease(brush, 'M-12-4V-68M0-4V-72M12-4V-68', WOOD, 1.3);
  brush.stroke(`M-25-20H25M-25-52H25${oval([14, -36], 4)}`, DARK_STEEL, 3);
}

const PROPS = {
  hearth,
  table,
  post,
  column,
  brazier,
  hoard,
  bones,
  door,
  tent: tent('#b7322a'),
  olive: standing(olive, 7),
  oak: standing(oak, 6.5),
  bush: standing(bush, 9),
  scrub: layers(
    moved(boulder, [18, -36], 3.4),
    moved(bush, [-18, -30], 6.5),
    moved(boulder, [-8, -10], 2.4),
    moved(bush, [20, -10], 5),
  ),
  boulder: standing(boulder, 8),
  stalagmite: layers(moved(spire('#7d7268'), [-16, -20], 6), moved(spire('#8d8278'), [14, -8], 4.5)),
  reeds: standing(reeds, 8),
  deadTree: standing(deadTree, 5.5),
  runeStone: standing(runeStone, 7.5),
  sheep: standing(sheep, 15),
  ship: standing(longship, 3.2),
  tower: standing(tower(15, 25, '#d3b98a'), 3.8),
} satisfies Record<string, Thing>;

export const pictures = mapValues(PROPS, prop);

export default addressesOf(pictures);
