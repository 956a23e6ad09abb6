import { z } from 'zod';
import { checkParsed } from '../../../engine/files/field-errors.ts';
import { keysOf } from '../../../engine/lists.ts';
import { fileContent } from '../../../engine/options.ts';
import { difficultyOption, heroesOption } from '../base/options.ts';
import { checkLegend } from './file/check.ts';
import { say } from './messages/index.ts';
import { OUR_LEGENDS } from './ours/index.ts';

export const options = z.strictObject({
  story: z
    .enum(keysOf(OUR_LEGENDS))
    .default('first-watch')
    .meta({
      label: say('option-story'),
      help: say('option-story-help'),
      labels: Object.fromEntries(Object.entries(OUR_LEGENDS).map(([id, { title }]) => [id, title])),
      givesWayToFile: true,
    }),
  heroes: heroesOption,
  difficulty: difficultyOption,
  legend: fileContent((given) => checkParsed(given, checkLegend)),
});

export type Options = z.infer<typeof options>;
