import { z } from 'zod';
import type { Phrase } from '../../../engine/language/message.ts';
import { keysOf } from '../../../engine/lists.ts';
import { asLabel } from '../../../engine/phrases.ts';
import { difficultyOption, heroesOption } from '../base/options.ts';
import { ENEMIES, TASKS } from './legend.ts';
import { say } from './messages/index.ts';

function oneOf<Id extends string>(parts: Record<Id, { card: { title: Phrase } }>, label: Phrase, help: Phrase) {
  const labels = Object.fromEntries(keysOf(parts).map((id) => [id, asLabel(parts[id].card.title)]));
  return z
    .enum<('random' | Id)[]>(['random', ...keysOf(parts)])
    .default('random' as never)
    .meta({ label, help, labels: { random: say('option-random'), ...labels } });
}

export const options = z.strictObject({
  heroes: heroesOption,
  difficulty: difficultyOption,
  task: oneOf(TASKS, say('option-task'), say('option-task-help')),
  enemy: oneOf(ENEMIES, say('option-enemy'), say('option-enemy-help')),
  helpers: z
    .enum(['none', 'aehm', 'dglm'])
    .default('none')
    .meta({
      label: say('option-helpers'),
      help: say('option-helpers-help'),
      labels: { none: say('option-helpers-none'), aehm: say('option-helpers-aehm'), dglm: say('option-helpers-dglm') },
    }),
});

export type Options = z.infer<typeof options>;
