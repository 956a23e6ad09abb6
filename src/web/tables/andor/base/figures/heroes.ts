import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { GOLD, LEATHER, layers, moved } from '../../../../paint/figures/carving.ts';
import * as gear from '../../../../paint/figures/gear.ts';
import * as heads from '../../../../paint/figures/heads.ts';
import type { Person } from '../../../../paint/figures/person.ts';

const { SKINS, HAIR } = heads;

export const HEROES: Record<HeroId, Person> = {
  warrior: {
    build: 'broad',
    skin: SKINS.fair,
    head: layers(heads.plume('#3f83c9'), heads.face(SKINS.fair), heads.helmet('#aab6c2')),
    wears: 'plate',
    colour: '#2f6fb3',
    cloak: '#2f6fb3',
    weapon: moved(gear.sword(), [0, 0], 1, -0.15),
    carries: gear.kiteShield('#2f6fb3', GOLD),
  },
  archer: {
    build: 'slim',
    skin: SKINS.fair,
    head: layers(
      heads.longHair(HAIR.red),
      heads.face(SKINS.fair),
      heads.shortHair(HAIR.red),
      heads.cap('#3f8a38', '#f1e2b8'),
    ),
    wears: 'tunic',
    colour: '#4c9a3f',
    cloak: '#2f6b2a',
    weapon: gear.bow,
    behind: gear.quiver,
    adorned: gear.strap,
  },
  dwarf: {
    build: 'squat',
    skin: SKINS.fair,
    head: layers(heads.face(SKINS.fair), heads.beard('#d9822b', 26), heads.horns(0.8), heads.helmet('#aab6c2')),
    wears: 'mail',
    colour: '#e0ab25',
    cloak: '#d49a17',
    weapon: gear.greatAxe,
    carries: moved(gear.roundShield('#e0ab25', LEATHER), [2, 3], 0.85),
  },
  wizard: {
    build: 'slim',
    skin: SKINS.fair,
    head: layers(
      heads.longHair(HAIR.white),
      heads.face(SKINS.fair),
      heads.beard(HAIR.white, 28),
      heads.pointedHat('#7d48b0'),
    ),
    wears: 'robe',
    colour: '#8650ba',
    cloak: '#55297f',
    weapon: gear.staff('#e9b8ff'),
    carries: gear.flame('#ffb23e'),
  },
  tracker: {
    build: 'slim',
    skin: SKINS.tanned,
    head: layers(heads.face(SKINS.tanned), heads.beard(HAIR.black, 14), heads.shortHair(HAIR.black)),
    wears: 'tunic',
    colour: '#d9701f',
    cloak: '#a34d12',
    weapon: moved(gear.sword(24), [0, 0], 1, -0.4),
    carries: moved(gear.raven, [1, 0], 1.25),
    adorned: layers(gear.strap, gear.furCollar('#cdbb9c', 15)),
  },
  protector: {
    build: 'slim',
    skin: SKINS.brown,
    head: layers(
      heads.longHair(HAIR.black),
      heads.face(SKINS.brown, 'calm'),
      heads.shortHair(HAIR.black),
      heads.circlet('#8fe9f0'),
    ),
    wears: 'robe',
    colour: '#22a3ab',
    cloak: '#cdeee9',
    weapon: gear.staff('#8fe9f0', '#d8d2bc'),
    carries: gear.flame('#58c8ee'),
  },
  taurean: {
    build: 'broad',
    skin: '#8a623e',
    head: moved(heads.bullHead('#8a623e'), [0, 1], 1.1),
    wears: 'loincloth',
    colour: '#d8c391',
    weapon: gear.spear,
    adorned: gear.strap,
  },
  keeper: {
    build: 'slim',
    skin: SKINS.pale,
    head: heads.hood('#b9bfcb', heads.face(SKINS.pale, 'calm')),
    wears: 'robe',
    colour: '#8a92a5',
    cloak: '#4a4f5c',
    weapon: gear.bow,
    carries: gear.scroll,
  },
};
