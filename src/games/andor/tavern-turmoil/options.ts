import { z } from 'zod';
import { keysOf } from '../../../engine/lists.ts';
import { capital } from '../../../engine/words.ts';
import { difficultyOption, heroesOption } from '../base/options.ts';
import { ENEMIES, TASKS } from './legend.ts';

function oneOf<Id extends string>(parts: Record<Id, { card: { title: string } }>, title: string, description: string) {
  const labels = Object.fromEntries(keysOf(parts).map((id) => [id, capital(parts[id].card.title)]));
  return z
    .enum<('random' | Id)[]>(['random', ...keysOf(parts)])
    .default('random' as never)
    .meta({ title, description, labels: { random: 'At random', ...labels } });
}

export const options = z.strictObject({
  heroes: heroesOption,
  difficulty: difficultyOption,
  task: oneOf(TASKS, 'Task', 'How Gilda is to be cured.'),
  enemy: oneOf(ENEMIES, 'Final enemy', 'A random one stays unknown until the Troll tells.'),
  helpers: z
    .enum(['none', 'aehm', 'dglm'])
    .default('none')
    .meta({
      label: 'Tavern Heroes',
      help: 'Four helpers who make the legend easier.',
      labels: { none: 'None', aehm: 'At A, E, H and M', dglm: 'At D, G, L and M' },
    }),
});

export type Options = z.infer<typeof options>;
