// The picture on each game's box.

import type { Thing } from '../paint/brush.ts';
import { addressesOf } from '../paint/built.ts';
import { BEOWULF, GRENDEL } from '../paint/figures/beowulf.ts';
import { layers, moved } from '../paint/figures/carving.ts';
import { person } from '../paint/figures/person.ts';
import type { Picture } from '../paint/picture.ts';
import { longhouse, tower } from '../paint/things/buildings.ts';
import { oak, pine } from '../paint/things/plants.ts';
import { deadTree, reeds, runeStone } from '../paint/things/wilderness.ts';
import { type Backdrop, paintBackdrop } from '../paint/vista.ts';
import type { Box } from '../parts/map/geometry.ts';
import { HEROES } from '../tables/andor/base/figures/heroes.ts';
import { OTHERS } from '../tables/andor/base/figures/others.ts';
import { LANDMARKS } from '../tables/andor/base/land/landmarks.ts';
import { LOOKS } from '../tables/classics/art/looks.ts';
import { wolf } from '../tables/valhalla/art/fenrir.ts';
import { WARRIORS } from '../tables/valhalla/art/warriors.ts';

const BOX: Box = [0, 0, 260, 130];
const FEET = 124;

const cover = (land: Backdrop, ...things: Thing[]): Picture => ({
  box: BOX,
  scale: 2.8,
  paint: layers((brush) => paintBackdrop(brush, BOX, land), ...things),
});

const shadow: Thing = (brush) => brush.shadow(50);
const standing = (thing: Thing, x: number, size: number): Thing => moved(layers(shadow, thing), [x, FEET], size);
const facingLeft =
  (thing: Thing): Thing =>
  (brush) =>
    brush.mirrored(thing);

export const pictures = {
  grendel: cover(
    { sky: ['#101c34', '#5f8a6e'], land: '#1c3020', isNight: true, things: [deadTree, reeds] },
    moved(longhouse, [124, 102], 0.7),
    standing(person(BEOWULF), 66, 0.88),
    standing(facingLeft(person(GRENDEL)), 190, 1.08),
  ),
  classics: cover(
    { sky: ['#b5501f', '#f8d58a'], land: '#7a5424', isRocky: true },
    ...[108, 126, 144].map((x) => moved(tower(16, x === 126 ? 34 : 24, '#e0bf88'), [x, 102], 1.1)),
    standing(LOOKS.hoplite.whole, 64, 0.85),
    standing(facingLeft(LOOKS.cyclops.whole), 192, 1.06),
  ),
  'tavern-turmoil': cover(
    { sky: ['#3a2a5e', '#f0a45c'], land: '#4a4a22', things: [oak, pine] },
    moved(LANDMARKS.tavern.thing, [128, 104], 2.6),
    standing(person(HEROES.archer), 36, 0.72),
    standing(person(HEROES.dwarf), 78, 0.76),
    standing(facingLeft(OTHERS['drunken-troll']), 202, 0.98),
  ),
  valhalla: cover(
    { sky: ['#1a0c1e', '#b5341f'], land: '#241418', isNight: true, isRocky: true, things: [pine, runeStone] },
    moved(wolf, [130, 66], 0.6),
    standing(WARRIORS.valkyrie, 42, 0.74),
    standing(facingLeft(WARRIORS['bear-champion']), 218, 0.76),
  ),
  andor: cover(
    { sky: ['#3f7fbf', '#f3e9c4'], land: '#6d8438', isRocky: true, things: [oak, pine] },
    moved(LANDMARKS.castle.thing, [132, 104], 1.35),
    standing(person(HEROES.wizard), 30, 0.74),
    standing(person(HEROES.warrior), 72, 0.78),
    standing(facingLeft(OTHERS.skral), 224, 0.8),
    standing(facingLeft(OTHERS.gor), 184, 0.66),
  ),
};

export default addressesOf(pictures);
