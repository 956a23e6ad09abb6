// The monsters and the tactics, by the card's id.

import type { Thing } from '../../../paint/brush.ts';
import { eagle, hound, kraken, serpent } from '../../../paint/figures/beasts.ts';
import { BONE, carve, DARK_STEEL, layers, limb, moved, shine, WOOD } from '../../../paint/figures/carving.ts';
import * as gear from '../../../paint/figures/gear.ts';
import * as heads from '../../../paint/figures/heads.ts';
import { person } from '../../../paint/figures/person.ts';

const { SKINS, HAIR } = heads;
const shield = (colour: string, x: number, y: number): Thing => moved(gear.roundShield(colour), [x, y], 1.5);

const ravenBanner: Thing = (brush) => {
  limb(brush, 'M-36 0V-114', WOOD, 4.5);
  carve(brush, 'M-33-108Q10-116 50-100Q52-46 8-32L-33-30Z', BONE, 5);
};

const norn = (hair: string, colour: string): Thing =>
  person({
    build: 'slim',
    skin: SKINS.pale,
    head: heads.hood(colour, layers(heads.face(SKINS.pale, 'calm'), heads.shortHair(hair))),
    wears: 'robe',
    colour,
  });

export const OTHERS = {
  draugr: person({
    build: 'broad',
    skin: '#8fa89c',
    head: layers(heads.skull('#7dffe0'), moved(heads.helmet('#6b6252'), [0, -2])),
    wears: 'mail',
    metal: '#6b6252',
    colour: '#33453f',
    cloak: '#2a3430',
    weapon: gear.sword(42, '#8fa89c'),
    carries: gear.roundShield('#4a3a30', DARK_STEEL),
  }),
  huldra: person({
    build: 'slim',
    skin: SKINS.fair,
    head: layers(
      moved(heads.longHair(HAIR.blond), [0, 3], 1.25),
      heads.pointedEars(SKINS.fair, 0.6),
      heads.face(SKINS.fair, 'calm'),
      heads.shortHair(HAIR.blond),
      heads.circlet('#9dff8a'),
    ),
    wears: 'robe',
    colour: '#5a9a54',
    carries: gear.flame('#b6f25a'),
  }),
  hraesvelg: eagle('#5e4636'),
  garm: moved(hound({ fur: '#6e3a30', eyes: '#ffd84a', isFierce: true }), [0, -14], 1.15),
  kraken: kraken('#8a4468'),
  lindworm: serpent('#4a8a4f', '#d9d08a'),
  'war-cry': moved(gear.horn, [-6, -52], 2.8, 0.7),
  'boar-s-snout': layers(
    moved(gear.spear, [-14, -40], 1.1, -0.35),
    moved(gear.spear, [14, -40], 1.1, 0.35),
    moved(gear.spear, [0, -40], 1.15),
    shield('#4c8a3f', 4, -42),
  ),
  'shield-wall': layers(
    shield('#2f6fb3', -16, -76),
    shield('#d9a82c', 26, -76),
    shield('#b7322a', -30, -44),
    shield('#4c8a3f', 40, -44),
    shield('#2f6fb3', 5, -42),
  ),
  'raven-banner': layers(ravenBanner, moved(gear.raven, [0, -42], 2.1)),
  'norns-favour': layers(
    moved(norn(HAIR.white, '#8a8f9a'), [-32, -16], 0.85),
    moved(norn(HAIR.blond, '#d9cfb0'), [32, -16], 0.85),
    moved(norn(HAIR.red, '#a8434a'), [0, -6]),
  ),
  'spare-blade': moved(gear.sword(30), [-20, -42], 2.5, 0.75),
  'fresh-arms': layers(moved(gear.axe, [8, -46], 1.9, -0.65), moved(gear.sword(44), [-22, -34], 1.9, 0.7)),
  'odin-s-eye': moved(
    layers(
      heads.longHair(HAIR.white),
      heads.face(SKINS.pale),
      heads.beard(HAIR.white, 24),
      heads.eyePatch,
      heads.wings('#2c2b3d'),
      moved(heads.helmet('#e2b33c'), [0, -2]),
      (brush) => shine(brush, [-3, 0], 1.5, '#9ff0ff'),
    ),
    [0, -62],
    1.9,
  ),
} satisfies Record<string, Thing>;
