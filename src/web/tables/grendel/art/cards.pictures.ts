// The cards that show somebody, or a piece of gear that the figures have too.

import { mapValues } from '../../../../engine/lists.ts';
import type { Thing } from '../../../paint/brush.ts';
import { addressesOf } from '../../../paint/built.ts';
import { GRENDEL } from '../../../paint/figures/beowulf.ts';
import { layers, moved, STEEL } from '../../../paint/figures/carving.ts';
import { figure } from '../../../paint/figures/figure.ts';
import * as gear from '../../../paint/figures/gear.ts';
import * as heads from '../../../paint/figures/heads.ts';
import { type Person, person } from '../../../paint/figures/person.ts';
import { longship } from '../../../paint/things/buildings.ts';

const { SKINS, HAIR } = heads;
const OGRE = '#b08a5e';

const warrior = (colour: string, hair: string, weapon: Thing): Thing =>
  person({
    build: 'broad',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair), heads.beard(hair, 18), heads.helmet(STEEL)),
    wears: 'mail',
    colour,
    weapon,
    carries: gear.roundShield(colour),
  });

/** So many stand together as the card is strong. */
const band = (thing: Thing, count: 1 | 2 | 3): Thing =>
  ({
    1: thing,
    2: layers(moved(thing, [20, -6], 0.85), moved(thing, [-18, 0], 0.95)),
    3: layers(moved(thing, [-30, -14], 0.75), moved(thing, [32, -14], 0.75), moved(thing, [0, 0], 0.9)),
  })[count];

const ogre: Person = {
  ...GRENDEL,
  skin: OGRE,
  head: heads.jowls(OGRE, heads.wildEyes('#fffaf0')),
  weapon: gear.club,
  carries: undefined,
  adorned: gear.strap,
};

const ON_CARDS = {
  dagger: moved(gear.sword(24), [-18, -42], 2.7, 0.75),
  sword: moved(gear.sword(48), [-30, -30], 2.2, 0.75),
  axe: moved(gear.axe, [-10, -32], 2.05, 0.65),
  spear: layers(moved(gear.spear, [-12, -46], 1.3, 0.75), moved(gear.spear, [12, -46], 1.3, -0.75)),
  bow: moved(gear.bow, [-8, -54], 1.6, -0.5),
  shield: moved(gear.roundShield('#b7322a'), [9, -58], 3),
  helmet: moved(
    layers(
      heads.hood('#8d97a3', () => undefined),
      heads.helmet(STEEL),
    ),
    [0, -56],
    2.6,
  ),
  'drinking-horn': moved(gear.horn, [8, -46], 3.2, 0.3),
  boulder: moved(gear.rock('#98979a'), [0, -16], 3.6),
  longship: moved(longship, [0, -26], 3.5),
  'geat-warriors': band(warrior('#2f6fb3', HAIR.blond, gear.sword()), 3),
  'dane-warriors': band(warrior('#b7322a', HAIR.red, gear.axe), 2),
  'swede-warriors': band(warrior('#d9a82c', HAIR.brown, gear.spear), 1),
  ogres: moved(band(person(ogre), 2), [2, 0], 0.85),
  'massive-bulk': person({ ...GRENDEL, weapon: undefined, carries: undefined }),
} satisfies Record<string, Thing>;

export const pictures = mapValues(ON_CARDS, figure);

export default addressesOf(pictures);
