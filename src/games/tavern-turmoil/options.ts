import { z } from 'zod';
import { keysOf } from '../../engine/lists.ts';
import { capital } from '../../engine/words.ts';
import { HERO_IDS } from '../andor/pieces.ts';
import { ENEMIES, TASKS } from './legend.ts';
import { LEVELS } from './levels.ts';

const oneOf = <Id extends string>(cards: Record<Id, { title: string }>, title: string, description: string) =>
  z
    .enum<('random' | Id)[]>(['random', ...keysOf(cards)])
    .default('random' as never)
    .meta({
      title,
      description,
      labels: { random: 'At random', ...Object.fromEntries(keysOf(cards).map((id) => [id, capital(cards[id].title)])) },
    });

export const options = z.strictObject({
  heroes: z
    .array(z.enum(HERO_IDS))
    .refine(
      (ids) => ids.length >= 2 && ids.length <= 6 && new Set(ids).size === ids.length,
      `Choose 2 to 6 different heroes out of: ${HERO_IDS.join(', ')}.`,
    )
    .default(['warrior', 'archer', 'dwarf', 'wizard'])
    .meta({
      title: 'Heroes',
      description: 'Two to six. They are also the seats.',
      labels: Object.fromEntries(HERO_IDS.map((id) => [id, `The ${id}`])),
    }),
  difficulty: z
    .enum(keysOf(LEVELS))
    .default('printed')
    .meta({
      title: 'Level',
      description: 'Easy and family are ours, not the legend’s: the castle has more shields, and the party more gold.',
      labels: Object.fromEntries(keysOf(LEVELS).map((id) => [id, LEVELS[id].title])),
    }),
  task: oneOf(TASKS, 'Task', 'How Gilda is to be cured.'),
  enemy: oneOf(ENEMIES, 'Final enemy', 'A random one stays unknown until the Troll tells.'),
  helpers: z
    .enum(['none', 'aehm', 'dglm'])
    .default('none')
    .meta({
      title: 'Tavern Heroes',
      description: 'Four helpers who make the legend easier.',
      labels: { none: 'None', aehm: 'At A, E, H and M', dglm: 'At D, G, L and M' },
    }),
});

export type Options = z.infer<typeof options>;
