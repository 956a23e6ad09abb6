// A figure for each warrior and each jarl, by the card's id. A warrior carries the weapons that arm it.

import type { Thing } from '../../../paint/brush.ts';
import { BONE, GOLD, layers, moved, STEEL } from '../../../paint/figures/carving.ts';
import * as gear from '../../../paint/figures/gear.ts';
import * as heads from '../../../paint/figures/heads.ts';
import { type Person, person } from '../../../paint/figures/person.ts';

const { SKINS, HAIR, helmet } = heads;
const [skin, ICE] = [SKINS.fair, '#9cc8e0'];
const [BEAR, WOLF, RAVEN, BOAR, FROST] = ['#a8692a', '#6d7a8c', '#6a4ca3', '#4c8a3f', '#2f6f9a'];

const youth = (hair: string, ...hat: Thing[]): Thing => layers(heads.face(skin, 'calm'), heads.shortHair(hair), ...hat);
const man = (hair: string, beard: number, ...hat: Thing[]): Thing =>
  layers(heads.face(skin), heads.beard(hair, beard), heads.shortHair(hair), ...hat);
const woman = (hair: string, ...hat: Thing[]): Thing =>
  layers(heads.braids(hair), heads.face(skin), heads.shortHair(hair), ...hat);

const inTheOtherHand =
  (thing: Thing): Thing =>
  (brush) =>
    brush.mirrored(thing);
const fur = (colour: string): Thing => gear.furCollar(colour, 18);
const [sword, shield] = [gear.sword(40), gear.roundShield];

const one = (colour: string, head: Thing, weapon: Thing | undefined, more: Partial<Person> = {}): Thing =>
  person({ build: 'broad', skin, wears: 'tunic', colour, head, weapon, ...more });

const slim = (more: Partial<Person> = {}): Partial<Person> => ({ build: 'slim', ...more });
const champion = (colour: string, carries: Thing): Partial<Person> => ({
  wears: 'mail',
  metal: GOLD,
  cloak: colour,
  adorned: fur(BONE),
  carries,
});

const giant = (head: Thing, weapon: Thing, more: Partial<Person> = {}): Thing =>
  person({ build: 'huge', skin: ICE, wears: 'loincloth', colour: FROST, head, weapon, ...more });
const frosty = (beard: number, ...hat: Thing[]): Thing =>
  layers(heads.face(ICE), heads.beard(HAIR.white, beard), ...hat);

const jarl = (colour: string, head: Thing, weapon: Thing, carries?: Thing): Thing =>
  one(colour, layers(head, moved(heads.crown, [0, -3], 0.9)), weapon, {
    wears: 'robe',
    cloak: colour,
    adorned: fur('#f1e9d8'),
    carries,
  });

export const WARRIORS = {
  'bear-cub': one(BEAR, youth(HAIR.red), gear.axe, slim()),
  'hall-guard': one(BEAR, man(HAIR.brown, 14, helmet(STEEL)), undefined, { carries: shield(BEAR) }),
  berserker: one(BEAR, man(HAIR.red, 22, heads.pelt('#6b4527', 'round')), gear.axe, {
    wears: 'loincloth',
    carries: inTheOtherHand(gear.axe),
  }),
  housecarl: one(BEAR, man(HAIR.blond, 20, helmet(STEEL)), gear.axe, { wears: 'mail', carries: shield(BEAR) }),
  'troll-wrestler': one(BEAR, layers(heads.face(skin), heads.beard(HAIR.black, 24)), gear.axe, {
    build: 'huge',
    wears: 'loincloth',
    carries: gear.sword(30),
  }),
  'bear-champion': one(
    BEAR,
    man(HAIR.brown, 26, heads.pelt('#e9e2d2', 'round')),
    gear.greatAxe,
    champion(BEAR, shield(BEAR, GOLD)),
  ),
  'young-raider': one(WOLF, youth(HAIR.blond, heads.warPaint), sword, slim()),
  'pack-runner': one(WOLF, woman(HAIR.brown), gear.spear, slim({ adorned: gear.furCollar('#a9adb5', 14) })),
  wolfskin: one(WOLF, man(HAIR.black, 15, heads.pelt('#8a8f9a', 'pointed')), sword, {
    wears: 'loincloth',
    carries: sword,
  }),
  outlaw: one(
    WOLF,
    heads.hood('#3d4350', man(HAIR.brown, 12, heads.eyePatch)),
    sword,
    slim({ cloak: '#3d4350', carries: inTheOtherHand(gear.bow) }),
  ),
  'sea-reaver': one(WOLF, man(HAIR.red, 20, heads.horns(0.8), helmet(STEEL)), sword, {
    wears: 'mail',
    carries: gear.spear,
  }),
  'wolf-champion': one(
    WOLF,
    man(HAIR.white, 22, heads.pelt('#33303a', 'pointed')),
    gear.sword(48),
    champion(WOLF, inTheOtherHand(gear.axe)),
  ),
  lookout: one(RAVEN, youth(HAIR.brown), gear.bow, slim({ carries: gear.horn })),
  fowler: one(RAVEN, man(HAIR.brown, 13, heads.cap(RAVEN, BONE)), gear.bow, slim({ carries: gear.raven })),
  'keen-eye': one(
    RAVEN,
    woman(HAIR.black, heads.warPaint),
    gear.bow,
    slim({ behind: gear.quiver, adorned: gear.strap }),
  ),
  'rune-carver': one(
    RAVEN,
    heads.hood('#43306b', man(HAIR.white, 14)),
    gear.bow,
    slim({ wears: 'robe', carries: shield(RAVEN) }),
  ),
  valkyrie: one(
    RAVEN,
    woman(HAIR.blond, heads.wings('#fff'), helmet(STEEL)),
    gear.spear,
    slim({ wears: 'plate', cloak: '#e9e2f5' }),
  ),
  'raven-champion': one(
    RAVEN,
    man(HAIR.black, 20, heads.wings('#2c2b3d'), helmet(GOLD)),
    gear.spear,
    champion(RAVEN, gear.raven),
  ),
  farmhand: one(BOAR, youth(HAIR.blond, heads.strawHat), gear.pitchfork, slim()),
  'shield-boy': one(BOAR, youth(HAIR.black), undefined, slim({ carries: moved(shield(BOAR), [-4, -4], 1.15) })),
  shieldmaiden: one(
    BOAR,
    woman(HAIR.red, helmet(STEEL)),
    moved(shield(BOAR, GOLD), [5, -2], 0.9),
    slim({ wears: 'mail', carries: shield(BOAR) }),
  ),
  'spear-wall': one(BOAR, man(HAIR.black, 16, helmet(STEEL)), gear.spear, {
    wears: 'mail',
    carries: gear.kiteShield(BOAR, BONE),
  }),
  'boar-hunter': one(BOAR, man(HAIR.red, 24), gear.spear, {
    adorned: fur('#6b4527'),
    carries: inTheOtherHand(gear.axe),
  }),
  'boar-champion': one(
    BOAR,
    man(HAIR.blond, 26, heads.plume('#6b4527'), helmet(GOLD)),
    gear.spear,
    champion(BOAR, shield(BOAR, GOLD)),
  ),
  'rime-thrall': giant(layers(heads.pointedEars(ICE), heads.snarl(ICE, '#fff')), gear.axe, { build: 'hunched' }),
  'ice-hurler': giant(frosty(18, heads.shortHair(HAIR.white)), moved(gear.spear, [0, 0], 0.75), {
    carries: moved(gear.rock('#d8f1fb'), [-4, 0]),
  }),
  'mountain-jotun': giant(frosty(34, heads.horns(1.2), helmet('#7d93a8')), moved(gear.greatAxe, [3, 0], 0.85), {
    wears: 'mail',
    adorned: gear.furCollar('#fff', 27),
  }),
  'the-red-jarl': jarl('#b3302c', man(HAIR.red, 26), gear.axe),
  'the-grey-jarl': jarl('#6d7480', man(HAIR.white, 30, heads.eyePatch), gear.spear),
  'the-lucky-jarl': jarl('#3f8a4a', youth(HAIR.blond), sword, gear.horn),
  'the-rich-jarl': jarl('#c9962c', man(HAIR.black, 18), gear.staff('#ff4d4d', GOLD), gear.purse),
  'the-sea-jarl': jarl('#22809a', woman(HAIR.blond), gear.spear, shield('#22809a')),
  'the-hearth-jarl': jarl('#c4622a', woman(HAIR.brown), gear.tankard, gear.flame('#ffb23e')),
  'the-cunning-jarl': jarl('#4b3a6e', man(HAIR.black, 13), gear.sword(24), gear.raven),
  'the-banner-jarl': jarl('#2f5fa3', man(HAIR.brown, 22), gear.banner('#b3302c')),
  /** For the cards of a user's own. */
  'any-warrior': one('#8a7454', man(HAIR.brown, 18, helmet(STEEL)), sword, {
    wears: 'mail',
    carries: shield('#8a7454'),
  }),
  'any-jarl': jarl('#80600c', man(HAIR.brown, 20), sword),
} satisfies Record<string, Thing>;
