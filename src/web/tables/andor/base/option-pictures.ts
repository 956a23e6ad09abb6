// How set-up shows the options that every legend has.

import { sentences } from '../../../../engine/phrases.ts';
import { HEROES } from '../../../../games/andor/base/heroes/heroes.ts';
import { say } from '../../../../games/andor/base/messages/index.ts';
import { LEVELS, type LevelId } from '../../../../games/andor/base/options.ts';
import { HERO_IDS, type HeroId } from '../../../../games/andor/base/pieces.ts';
import type { Look } from '../../../parts/avatar.tsx';
import type { Illustration } from '../../table.ts';
import { heroLook } from './pictures.ts';

const hero = (id: HeroId): Illustration => ({
  ...heroLook(id),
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

export const seatLook = (seat: string): Look => heroLook(seat as HeroId);
