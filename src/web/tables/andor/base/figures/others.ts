// Creatures, enemies and friends. A written legend chooses its figures from them too.

import type { Thing } from '../../../../paint/brush.ts';
import { dragon, hound, kraken, spirit } from '../../../../paint/figures/beasts.ts';
import { BONE, carve, DARK, DARK_STEEL, layers, moved } from '../../../../paint/figures/carving.ts';
import * as gear from '../../../../paint/figures/gear.ts';
import * as heads from '../../../../paint/figures/heads.ts';
import { type Person, person } from '../../../../paint/figures/person.ts';

const { SKINS, HAIR } = heads;
const HIDES = { gor: '#c9482f', skral: '#963a62', troll: '#7d8a6a', krahder: '#8a8f9e', skrabak: '#5f7a3a' };

const gor = (skin: string, changes: Partial<Person> = {}): Thing =>
  person({
    build: 'hunched',
    skin,
    head: layers(heads.pointedEars(skin), heads.horns(0.55), heads.snarl(skin, '#ffd84a')),
    wears: 'loincloth',
    colour: '#5a4030',
    weapon: gear.claws(-1),
    carries: gear.claws(1),
    ...changes,
  });

const troll = (changes: Partial<Person> = {}): Thing =>
  person({
    build: 'huge',
    skin: HIDES.troll,
    head: layers(heads.pointedEars(HIDES.troll, 0.7), heads.jowls(HIDES.troll, heads.wildEyes('#ffb23e'))),
    wears: 'loincloth',
    colour: '#6b4527',
    weapon: moved(gear.club, [0, 0], 1, 0.05),
    ...changes,
  });

const herald = (colour: string): Thing =>
  person({
    build: 'broad',
    skin: DARK_STEEL,
    head: layers(heads.plume(colour), heads.closedHelm(DARK_STEEL, '#ff5a3c')),
    wears: 'plate',
    metal: DARK_STEEL,
    colour: '#2c2935',
    cloak: colour,
    weapon: gear.banner(colour),
    carries: gear.kiteShield('#2c2935', colour),
  });

const wolf = (fur: string, size: number): Thing => moved(hound({ fur, eyes: '#ffd84a' }), [0, 0], size);

const sleepyEyes: Thing = (brush) => brush.stroke('M-7-3Q-4-.5-1.5-3M4-3Q6.5-.5 9-3', DARK, 1.5);
const redNose: Thing = (brush) => carve(brush, 'M-2 2.5a4 3.5 0 1 0 8 0a4 3.5 0 1 0-8 0Z', '#d9604a', 1.2);
const tail: Thing = (brush) => carve(brush, 'M-6 26Q-22 50-36 40Q-44 32-42 20Q-54 52-28 56Q-10 56 4 36Z', HIDES.skral);

export const OTHERS = {
  gor: gor(HIDES.gor),
  skral: person({
    build: 'broad',
    skin: HIDES.skral,
    head: heads.lizardHead(HIDES.skral, '#e08a2e'),
    wears: 'loincloth',
    colour: DARK_STEEL,
    weapon: gear.cleaver,
    carries: moved(gear.roundShield('#4a3a30', '#963a2c'), [3, 3], 0.8),
    behind: tail,
    adorned: gear.strap,
  }),
  wardrak: moved(hound({ fur: '#43394a', eyes: '#ff5a3c', isFierce: true, spines: '#c9482f' }), [0, 0], 1.12),
  troll: troll(),
  'drunken-troll': troll({
    head: layers(heads.pointedEars(HIDES.troll, 0.7), heads.jowls(HIDES.troll, sleepyEyes), redNose),
    weapon: gear.tankard,
    colour: '#b0823a',
  }),
  antigor: gor('#6aa6c9', {
    head: layers(heads.pointedEars('#6aa6c9'), heads.horns(0.55), heads.face('#6aa6c9', 'calm')),
  }),
  'alpha-wolf': wolf('#d9d9dc', 1.05),
  'grey-wolf': wolf('#8a8f9a', 0.9),
  'brown-wolf': wolf('#96693f', 0.9),
  'west-herald': herald('#b3261e'),
  'east-herald': herald('#7d48b0'),
  dragon: dragon('#a8322a', '#e9b457'),
  kraken: kraken('#3f7f78'),
  robber: person({
    build: 'slim',
    skin: SKINS.tanned,
    head: layers(heads.hood('#3d3a45', layers(heads.face(SKINS.tanned), heads.mask))),
    wears: 'tunic',
    colour: '#5b4a3f',
    cloak: '#3d3a45',
    weapon: moved(gear.sword(28), [0, 0], 1, -0.45),
    carries: gear.purse,
    adorned: gear.strap,
  }),
  giant: moved(
    person({
      build: 'huge',
      skin: HIDES.krahder,
      head: layers(heads.snarl(HIDES.krahder, '#9ff0ff'), moved(heads.crown, [0, -1])),
      wears: 'mail',
      metal: DARK_STEEL,
      colour: '#5c3a46',
      weapon: moved(gear.greatAxe, [3, 0], 0.85),
      adorned: gear.furCollar(BONE, 27),
    }),
    [3, 0],
    1.05,
  ),
  merrik: person({
    build: 'slim',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair), heads.shortHair(HAIR.brown), heads.cap('#8f2a3a', '#e2b33c')),
    wears: 'tunic',
    colour: '#a83446',
    cloak: '#34303f',
    weapon: gear.staff('#ff4d4d'),
    carries: gear.scroll,
  }),
  brute: person({
    build: 'huge',
    skin: HIDES.skrabak,
    head: layers(
      heads.horns(1.1),
      heads.jowls(HIDES.skrabak, heads.wildEyes('#ff5a3c')),
      moved(heads.helmet(DARK_STEEL), [0, -3], 0.9),
    ),
    wears: 'plate',
    metal: DARK_STEEL,
    colour: '#8f2a24',
    weapon: moved(gear.cleaver, [0, 0], 0.9, 0.12),
  }),
  mage: person({
    build: 'slim',
    skin: '#b9b3c4',
    head: layers(heads.horns(0.8, '#6d6478'), heads.hood('#35293f', heads.eyesInTheDark('#8dff7a'))),
    wears: 'robe',
    colour: '#35293f',
    cloak: '#6e1f2a',
    weapon: gear.staff('#8dff7a', '#3d3340'),
    carries: gear.flame('#5fd64e'),
  }),
  beast: hound({ fur: '#5e4a3a', eyes: '#ffb23e', isFierce: true }),
  ghost: spirit('#c9d3dc', '#9ff0ff'),
  spirit: moved(spirit('#58c0e0', '#ffffff'), [0, 0], 0.85),
  noble: person({
    build: 'broad',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair, 'calm'), heads.shortHair(HAIR.blond), moved(heads.crown, [0, -3])),
    wears: 'robe',
    colour: '#b3302c',
    cloak: '#7d1f24',
    weapon: gear.sword(36),
    adorned: gear.furCollar('#f5efe2', 18),
  }),
  wanderer: person({
    build: 'slim',
    skin: SKINS.tanned,
    head: heads.hood('#9a8460', heads.face(SKINS.tanned, 'calm')),
    wears: 'tunic',
    colour: '#b5a074',
    cloak: '#7a6646',
    weapon: gear.staff('#ffd766'),
  }),
  farmer: moved(
    person({
      build: 'slim',
      skin: SKINS.tanned,
      head: layers(heads.face(SKINS.tanned, 'calm'), heads.shortHair(HAIR.blond), heads.strawHat),
      wears: 'tunic',
      colour: '#e3d6b4',
      weapon: gear.pitchfork,
    }),
    [0, 0],
    0.8,
  ),
  witch: person({
    build: 'hunched',
    skin: SKINS.pale,
    head: layers(heads.longHair('#b9b9b4'), heads.face(SKINS.pale, 'calm'), heads.pointedHat('#3f5240')),
    wears: 'robe',
    colour: '#56704f',
    weapon: moved(gear.staff('#c6f25a'), [0, -2], 0.8),
  }),
} satisfies Record<string, Thing>;
