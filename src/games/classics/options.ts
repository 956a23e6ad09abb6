import { z } from 'zod';
import { cached } from '../../engine/cache.ts';
import { phraseOf } from '../../engine/errors.ts';
import { checkParsed } from '../../engine/files/field-errors.ts';
import type { FileNumber } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import { fileContent, refusing } from '../../engine/options.ts';
import { ARMOURS, LATER_CHAINMAIL_DX } from './combat/arms.ts';
import type { Scenario } from './file/format.ts';
import { checkScenario } from './file/index.ts';
import { say } from './messages/index.ts';
import { numbersOf, withNumbers } from './numbers.ts';
import type { FightId } from './scenarios/index.ts';
import { FIGHTS } from './scenarios/index.ts';
import type { Named } from './words/names.ts';
import { fightName } from './words/names.ts';

const textsOf = (option: Named<'option'>) => ({ label: say(`option-${option}`), help: say(`help-${option}`) });

const flag = (scenario: FightId, option: Named<'option'>) =>
  z
    .boolean()
    .default(false)
    .meta({ ...textsOf(option), when: { scenario } });

const fields = z.strictObject({
  scenario: z
    .enum(keysOf(FIGHTS))
    .default('grendel')
    .meta({ ...textsOf('scenario'), labels: Object.fromEntries(keysOf(FIGHTS).map((id) => [id, fightName(id)])) }),
  monsters: flag('hag', 'monsters'),
  retinue: flag('dragon', 'retinue'),
  warriors: z
    .int()
    .min(0)
    .max(12)
    .default(0)
    .meta({ ...textsOf('warriors'), when: { scenario: 'iliad' } }),
  panic: flag('iliad', 'panic'),
  dread: flag('iliad', 'dread'),
  chainmail: z
    .enum(['classic', 'later'])
    .default('classic')
    .meta({
      ...textsOf('chainmail'),
      labels: {
        classic: say('chainmail-classic', { dx: ARMOURS.chainmail.dx }),
        later: say('chainmail-later', { dx: LATER_CHAINMAIL_DX }),
      },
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
    context.addIssue({ code: 'custom', ...refusing(phraseOf(error)) });
  }
});
