// The options that every legend has: its heroes, and two gentler levels of our own.
import { z } from 'zod';
import { keysOf } from '../../../engine/lists.ts';
import { byHero, HERO_IDS } from './pieces.ts';

export const heroesOption = z
  .array(z.enum(HERO_IDS))
  .refine(
    (ids) => ids.length >= 2 && ids.length <= 6 && new Set(ids).size === ids.length,
    `Choose 2 to 6 different heroes out of: ${HERO_IDS.join(', ')}.`,
  )
  .default(['warrior', 'archer', 'dwarf', 'wizard'])
  .meta({
    label: 'Heroes',
    help: 'Two to six. They are also the seats.',
    labels: byHero((id) => `The ${id}`),
  });

/** What each adds to the castle, and to the party's purse. */
export const LEVELS = {
  printed: { title: 'As printed', shields: 0, gold: 0 },
  easy: { title: 'Easy', shields: 2, gold: 6 },
  family: { title: 'Family', shields: 5, gold: 20 },
};

export type LevelId = keyof typeof LEVELS;

export const difficultyOption = z
  .enum(keysOf(LEVELS))
  .default('printed')
  .meta({
    label: 'Level',
    help: 'Easy and family are ours, not the legend’s: the castle has more shields, and the party more gold.',
    labels: Object.fromEntries(keysOf(LEVELS).map((id) => [id, LEVELS[id].title])),
  });
