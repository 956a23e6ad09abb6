// The people of the poem, who appear in two games.

import { layers, moved } from './carving.ts';
import * as gear from './gear.ts';
import * as heads from './heads.ts';
import type { Person } from './person.ts';

const [MOSS, MERE] = ['#5f8a4f', '#8f86ad'];

export const BEOWULF: Person = {
  build: 'broad',
  skin: heads.SKINS.fair,
  head: layers(
    heads.longHair(heads.HAIR.blond),
    heads.face(heads.SKINS.fair),
    heads.beard(heads.HAIR.blond, 17),
    heads.helmet('#c9ced4'),
  ),
  wears: 'mail',
  colour: '#2f6fb3',
  cloak: '#25588a',
  weapon: moved(gear.sword(46), [0, 0], 1, -0.15),
  carries: gear.roundShield('#2f6fb3'),
  adorned: gear.furCollar('#8a6a48', 18),
};

export const GRENDEL: Person = {
  build: 'huge',
  skin: MOSS,
  head: moved(
    layers(
      heads.longHair('#232b22'),
      heads.pointedEars(MOSS, 0.8),
      heads.snarl(MOSS, '#ff7a2e'),
      moved(heads.shortHair('#232b22'), [0, -3]),
    ),
    [0, 2],
    1.2,
  ),
  wears: 'loincloth',
  colour: '#4a3a2a',
  weapon: moved(gear.claws(-1), [3, 4], 1.1, -0.3),
  carries: moved(gear.claws(1), [-3, 4], 1.1, 0.3),
  adorned: gear.furCollar('#33452c', 27),
};

export const MOTHER: Person = {
  build: 'broad',
  skin: MERE,
  head: moved(
    layers(
      moved(heads.longHair('#1f4a44'), [0, 6], 1.5),
      heads.snarl(MERE, '#b6ff8a'),
      moved(heads.shortHair('#1f4a44'), [0, -3]),
      moved(heads.horns(0.6), [0, -4]),
    ),
    [0, -2],
    1.1,
  ),
  wears: 'robe',
  colour: '#4b2a5c',
  cloak: '#1f4a44',
  weapon: moved(gear.sword(30, '#9fd0b8'), [0, 0], 1, -0.35),
  carries: gear.claws(1),
};
