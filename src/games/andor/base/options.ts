// The options that every legend has: its heroes, and two gentler levels of our own.

import { z } from 'zod';
import { keysOf } from '../../../engine/lists.ts';
import { refusing } from '../../../engine/options.ts';
import { say } from './messages/index.ts';
import { byHero, HERO_IDS } from './pieces.ts';
import { nameOf } from './words/names.ts';

export const heroesOption = z
  .array(z.enum(HERO_IDS))
  .refine(
    (ids) => ids.length >= 2 && ids.length <= 6 && new Set(ids).size === ids.length,
    refusing(say('option-heroes-wrong', { heroes: HERO_IDS })),
  )
  .default(['warrior', 'archer', 'dwarf', 'wizard'])
  .meta({
    label: say('option-heroes'),
    help: say('option-heroes-help'),
    labels: byHero((id) => say('option-hero', { hero: nameOf({ id }) })),
  });

/** What each adds to the castle, and to the party's purse. */
export const LEVELS = {
  printed: { title: say('level-printed'), shields: 0, gold: 0 },
  easy: { title: say('level-easy'), shields: 2, gold: 6 },
  family: { title: say('level-family'), shields: 5, gold: 20 },
};

export type LevelId = keyof typeof LEVELS;

export const difficultyOption = z
  .enum(keysOf(LEVELS))
  .default('printed')
  .meta({
    label: say('option-level'),
    help: say('option-level-help'),
    labels: Object.fromEntries(keysOf(LEVELS).map((id) => [id, LEVELS[id].title])),
  });
