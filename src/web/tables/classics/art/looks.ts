// A figure for each look. Clothes have quiet colours, since the ground under a figure shows its side.

import type { Thing } from '../../../paint/brush.ts';
import { dragon, hound, wing } from '../../../paint/figures/beasts.ts';
import { BEOWULF, GRENDEL, MOTHER } from '../../../paint/figures/beowulf.ts';
import { BONE, carve, layers, moved, onBothSides, STEEL } from '../../../paint/figures/carving.ts';
import * as gear from '../../../paint/figures/gear.ts';
import * as heads from '../../../paint/figures/heads.ts';
import { BUILDS, type Person, person } from '../../../paint/figures/person.ts';
import type { Point } from '../../../parts/map/geometry.ts';

export interface Look {
  whole: Thing;
  /** The middle of its head. */
  head: Point;
}

const { SKINS, HAIR } = heads;
const [BRONZE, LINEN, STONE] = ['#d09a42', '#ddd0ac', '#8d909c'];

const of = (who: Person): Look => ({ whole: person(who), head: [1, -BUILDS[who.build].head] });
const onFourLegs = (whole: Thing): Look => ({ whole, head: [27, -54] });

const crest: Thing = (brush) => carve(brush, 'M-17-6Q-22-30 0-30T15-12L6-16Q-6-20-10-6Z', '#c2362a', 2);
const cheekGuards: Thing = (brush) => onBothSides(brush, () => carve(brush, 'M12.5-5V8L6 12 8 2Z', BRONZE, 1));
const mane: Thing = (brush) =>
  carve(brush, 'M14-78 28-74 26-40 16-30 12-36 2-32 3-42-8-44-2-52-10-60 0-64-2-74 8-72Z', '#8a5220');
const stoneWings: Thing = (brush) => onBothSides(brush, () => brush.place(wing(STONE, '#6d707c'), [-6, 8], 0.95));

const bear: Thing = (brush) => {
  heads.pelt('#6b4527', 'round')(brush);
  brush.place(heads.snarl('#6b4527', '#ffd84a'), [0, -2], 1.15);
};

export const LOOKS = {
  warrior: of({
    build: 'broad',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair), heads.beard(HAIR.brown, 16), heads.helmet(STEEL)),
    wears: 'mail',
    colour: '#8a7454',
    weapon: gear.sword(),
    carries: gear.roundShield('#8a7454'),
  }),
  hero: of(BEOWULF),
  wiglaf: of({
    ...BEOWULF,
    build: 'slim',
    head: layers(heads.face(SKINS.fair), heads.shortHair(HAIR.red)),
    colour: '#8a7454',
    cloak: '#6b4527',
    adorned: gear.strap,
  }),
  hoplite: of({
    build: 'broad',
    skin: SKINS.tanned,
    head: layers(crest, heads.face(SKINS.tanned), cheekGuards, heads.helmet(BRONZE)),
    wears: 'plate',
    metal: BRONZE,
    colour: LINEN,
    weapon: gear.spear,
    carries: gear.roundShield(BRONZE, '#7a4a1a'),
  }),
  sailor: of({
    build: 'broad',
    skin: SKINS.tanned,
    head: layers(heads.face(SKINS.tanned), heads.beard(HAIR.black, 16), heads.shortHair(HAIR.black)),
    wears: 'tunic',
    colour: LINEN,
    weapon: gear.spear,
    adorned: gear.strap,
  }),
  shepherd: of({
    build: 'slim',
    skin: SKINS.tanned,
    head: layers(heads.face(SKINS.tanned, 'calm'), heads.shortHair(HAIR.red)),
    wears: 'tunic',
    colour: LINEN,
    weapon: gear.staff(BONE),
    carries: gear.purse,
    adorned: gear.furCollar('#f5efe2', 14),
  }),
  wizard: of({
    build: 'slim',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair), heads.beard(HAIR.white, 28), heads.pointedHat('#5d6478')),
    wears: 'robe',
    colour: '#737b92',
    weapon: gear.staff('#bfe6ff'),
    carries: gear.flame('#ffb23e'),
  }),
  witch: of({
    build: 'slim',
    skin: SKINS.pale,
    head: layers(heads.longHair(HAIR.red), heads.face(SKINS.pale), heads.shortHair(HAIR.red), heads.circlet('#e9b8ff')),
    wears: 'robe',
    colour: LINEN,
    cloak: '#6e4a7a',
    weapon: gear.staff('#e9b8ff'),
    carries: gear.flame('#c98aff'),
  }),
  hag: of(MOTHER),
  beast: of({
    build: 'hunched',
    skin: '#3f8f88',
    head: heads.lizardHead('#3f8f88', '#a8d9c8'),
    wears: 'loincloth',
    colour: '#24524a',
    weapon: gear.claws(-1),
    carries: gear.claws(1),
  }),
  giant: of({
    ...GRENDEL,
    skin: SKINS.tanned,
    head: layers(heads.face(SKINS.tanned), heads.beard(HAIR.black, 24), heads.helmet(BRONZE)),
    wears: 'mail',
    metal: BRONZE,
    weapon: gear.club,
    carries: undefined,
    adorned: gear.strap,
  }),
  grendel: of(GRENDEL),
  cyclops: of({
    ...GRENDEL,
    skin: '#c9946a',
    head: moved(heads.jowls('#c9946a', heads.oneEye), [0, 0], 1.15),
    weapon: gear.club,
    carries: undefined,
    adorned: gear.furCollar('#f5efe2', 27),
  }),
  minotaur: of({
    ...GRENDEL,
    skin: '#6e4a30',
    head: heads.bullHead('#6e4a30'),
    weapon: moved(gear.greatAxe, [3, 0], 0.85),
    carries: undefined,
    adorned: gear.strap,
  }),
  gargoyle: of({
    build: 'hunched',
    skin: STONE,
    head: layers(heads.horns(0.9, STONE), heads.snarl(STONE, '#ff5a3c')),
    wears: 'loincloth',
    colour: '#6d707c',
    behind: stoneWings,
    weapon: gear.claws(-1),
    carries: gear.claws(1),
  }),
  bear: of({ ...GRENDEL, skin: '#6b4527', colour: '#6b4527', head: bear, adorned: gear.furCollar('#85582f', 27) }),
  dragon: { whole: dragon('#a8322a', '#e9b457'), head: [16, -84] },
  wolf: onFourLegs(hound({ fur: '#8a8f9a', eyes: '#ffd84a', isFierce: true })),
  lion: onFourLegs(hound({ fur: '#d0a050', eyes: '#fff08a', isFierce: true, mane })),
} satisfies Record<string, Look>;
