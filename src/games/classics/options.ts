import { z } from 'zod';
import { checkParsed } from '../../engine/field-errors.ts';
import { keysOf } from '../../engine/lists.ts';
import { fileContent } from '../../engine/options.ts';
import { checkScenario } from './file/index.ts';
import { CLASSICS } from './scenarios/index.ts';

const flag = (scenario: string, title: string, description: string) =>
  z.boolean().default(false).meta({ title, description, when: { scenario } });

export const options = z.strictObject({
  scenario: z
    .enum(keysOf(CLASSICS))
    .default('grendel')
    .meta({
      title: 'Scenario',
      description: 'Which fight to play.',
      labels: Object.fromEntries(Object.entries(CLASSICS).map(([id, { title }]) => [id, title])),
    }),
  monsters: flag('hag', 'Two small monsters', 'With the hag: they drag Beowulf in, and shred his mail.'),
  retinue: flag(
    'dragon',
    'The king’s retinue',
    'With the dragon: Wiglaf and eleven warriors come too, and the eleven may flee.',
  ),
  warriors: z
    .int()
    .min(0)
    .max(12)
    .default(0)
    .meta({
      title: 'Warriors a side',
      description: 'In the Iliad: ordinary spearmen beside each hero.',
      when: { scenario: 'iliad' },
    }),
  panic: flag('iliad', 'Panic', 'In the Iliad: a war cry sends warriors running instead of freezing them.'),
  dread: flag('iliad', 'Dread', 'In the Iliad: a warrior whom a hero attacks may turn tail.'),
  chainmail: z
    .enum(['classic', 'later'])
    .default('classic')
    .meta({
      title: 'Chainmail',
      description: 'Later editions made it lighter.',
      labels: { classic: '−4 DX, as in 1977', later: '−3 DX' },
    }),
  custom: fileContent((given) => checkParsed(given, checkScenario)),
});

export type Options = z.infer<typeof options>;
