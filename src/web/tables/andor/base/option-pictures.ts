// How set-up shows the options that every legend has.

import { sentences } from '../../../../engine/phrases.ts';
import { HEROES } from '../../../../games/andor/base/heroes/heroes.ts';
import { say } from '../../../../games/andor/base/messages/index.ts';
import { LEVELS, type LevelId } from '../../../../games/andor/base/options.ts';
import { HERO_IDS, type HeroId } from '../../../../games/andor/base/pieces.ts';
import type { Illustration } from '../../table.ts';
import { PORTRAITS } from './pictures.ts';

/** As in `table.css`. */
const COLOURS: Record<HeroId, string> = {
  warrior: '#25588a',
  archer: '#2f6b2a',
  dwarf: '#8a6408',
  wizard: '#6a3a94',
  tracker: '#a34d12',
  protector: '#137078',
  taurean: '#5e4630',
  keeper: '#4a4f5c',
};

const hero = (id: HeroId): Illustration => ({
  picture: PORTRAITS[id],
  colour: COLOURS[id],
  text: sentences(...HEROES[id].abilities),
});

const LEVEL_PICTURES: Record<LevelId, string> = {
  printed: icon('tied-scroll'),
  easy: icon('round-shield'),
  family: icon('castle'),
};

export const HERO_PICTURES = Object.fromEntries(HERO_IDS.map((id) => [id, hero(id)]));

export function levelPicture(id: LevelId): Illustration {
  const { shields, gold } = LEVELS[id];
  return {
    picture: LEVEL_PICTURES[id],
    text: shields > 0 ? say('level-gives', { shields, gold }) : say('level-as-written'),
  };
}

export const seatPicture = (seat: string): string | undefined => PORTRAITS[seat as HeroId];
