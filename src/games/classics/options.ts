import { z } from 'zod';
import { cached } from '../../engine/cache.ts';
import { messageOf } from '../../engine/errors.ts';
import { checkParsed } from '../../engine/files/field-errors.ts';
import type { FileNumber } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import { fileContent } from '../../engine/options.ts';
import type { Scenario } from './file/format.ts';
import { checkScenario } from './file/index.ts';
import { numbersOf, withNumbers } from './numbers.ts';
import { FIGHTS, plainScenarioOf } from './scenarios/index.ts';

const flag = (scenario: string, title: string, description: string) =>
  z.boolean().default(false).meta({ title, description, when: { scenario } });

const fields = z.strictObject({
  scenario: z
    .enum(keysOf(FIGHTS))
    .default('grendel')
    .meta({
      label: 'Scenario',
      help: 'Which fight to play.',
      labels: Object.fromEntries(keysOf(FIGHTS).map((id) => [id, plainScenarioOf(id).title])),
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
      label: 'Warriors a side',
      help: 'In the Iliad: ordinary spearmen beside each hero.',
      when: { scenario: 'iliad' },
    }),
  panic: flag('iliad', 'Panic', 'In the Iliad: a war cry sends warriors running instead of freezing them.'),
  dread: flag('iliad', 'Dread', 'In the Iliad: a warrior whom a hero attacks may turn tail.'),
  chainmail: z
    .enum(['classic', 'later'])
    .default('classic')
    .meta({
      label: 'Chainmail',
      help: 'Later editions made it lighter.',
      labels: { classic: '−4 DX, as in 1977', later: '−3 DX' },
    }),
  custom: fileContent((given) => checkParsed(given, checkScenario)),
  /** Other values for the scenario's numbers, as in `{ 'Grendel.st': 25 }`. The lab sweeps built-in fights with it. */
  numbers: z.record(z.string(), z.int()).optional(),
});

export type Options = z.infer<typeof fields>;

/** The scenario that these options play. */
export const scenarioFor = cached((chosen: Options) =>
  withNumbers(chosen.custom ?? FIGHTS[chosen.scenario].scenario(chosen), chosen.numbers ?? {}),
);

/** The same, unless it has rules in code, which no file can hold. */
export const fileFor = (chosen: Options): Scenario | undefined =>
  scenarioFor(chosen).rules ? undefined : scenarioFor(chosen);

export const builtInNumbers = (chosen: Options): FileNumber[] =>
  numbersOf(scenarioFor(chosen)).map((number) => ({
    ...number,
    into: 'numbers',
    set: (value) => ({ ...chosen.numbers, [number.name]: value }),
  }));

export const options = fields.superRefine((chosen, context) => {
  try {
    if (chosen.numbers) scenarioFor(chosen);
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});
