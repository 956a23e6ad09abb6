// A scenario from a file, and to one.

import { Document, isScalar, visit } from 'yaml';
import {
  checkParsed,
  type FieldCheck,
  FieldError,
  type FieldErrors,
  type Path,
} from '../../../engine/files/field-errors.ts';
import { type Checked, soundContent } from '../../../engine/files/findings.ts';
import { isGroup } from '../../../engine/files/schema.ts';
import { checkWithin } from '../../../engine/files/size-limits.ts';
import { readFields } from '../../../engine/files/validate.ts';
import { checkYaml } from '../../../engine/files/yaml-file.ts';
import type { FileOption } from '../../../engine/game.ts';
import { oneLine } from '../../../engine/text.ts';
import { say } from '../messages/index.ts';
import { numbersOf } from '../numbers.ts';
import { initialState } from '../set-up.ts';
import { MOST_FIGURES, type Scenario, scenarioFormat } from './format.ts';
import { sideNamed } from './layout.ts';
import { withArmsChecked } from './own-arms.ts';
import { entriesOf, setOrder, sideNames } from './side-order.ts';
import { warnOfScenario } from './warnings.ts';

function inPlainForm(document: unknown, errors: FieldErrors, isDraft = false): Scenario {
  const scenario = readFields(document, scenarioFormat, errors, isDraft);
  const order = scenario.order?.flatMap(
    (side, place) => errors.attempt(() => sideNamed(scenario, side, ['order', place])) ?? [],
  );
  setOrder(scenario, order ?? []);
  return scenario;
}

/** The scenario in its plain form, if it has no fault. */
export function checkScenario(document: unknown, errors: FieldErrors): Scenario {
  const written = inPlainForm(document, errors);
  const figures = entriesOf(written).length;
  if (figures > MOST_FIGURES)
    throw new FieldError(['sides'], say('fault-many-figures', { count: figures, most: MOST_FIGURES }));
  const scenario = withArmsChecked(written, errors);
  // Without the board that was meant, no place can be judged.
  if (!errors.has(['board'])) initialState(scenario, errors);
  return scenario;
}

/** Warnings take time, so a game that begins does not look for them. */
export function checkAndWarn(document: unknown, errors: FieldErrors): Scenario {
  const scenario = checkScenario(document, errors);
  if (errors.faults.length === 0) warnOfScenario(scenario, errors);
  return scenario;
}

/** YAML with a line for each figure, goal and kind of terrain. */
export function scenarioText(scenario: Scenario): string {
  const sides = new Map(sideNames(scenario).map((side) => [side, scenario.sides[side]]));
  const document = new Document({ ...scenario, sides, order: undefined }, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }, path) {
      const isTopLevel = path.length === 2;
      if (!isTopLevel || !isScalar(key)) return;
      const linesDeep = { board: 0, sides: 2, goals: 2 }[String(key.value)] ?? 1;
      visit(value as Document['contents'], {
        Collection(__, node, within) {
          node.flow = within.filter((parent) => 'items' in parent).length >= linesDeep;
        },
      });
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The fields that hold names or sentences. */
const TEXTS = 'name title story says figure slay spent thing with count weapon carries armour order'.split(' ');

function withOrderOfTheFile(document: unknown, keysAt: (path: Path) => string[]): unknown {
  const order = keysAt(['sides']).map(oneLine);
  const hasANumber = order.some((side) => /^\d+$/.test(side));
  return hasANumber && isGroup(document) ? { order, ...document } : document;
}

const checkText = (text: string, check: FieldCheck<Scenario>): Checked<Scenario> =>
  checkWithin(scenarioFile, text, () =>
    checkYaml(text, {
      texts: TEXTS,
      tooMuch: say('fault-too-much', { most: MOST_FIGURES }),
      prepare: withOrderOfTheFile,
      check,
    }),
  );

export const scenarioFile: Omit<FileOption<Scenario>, 'builtIn'> = {
  name: 'file',
  into: 'custom',
  title: say('scenario-file'),
  extensions: ['.yaml', '.yml', '.json'],
  maxBytes: 2 ** 20,
  check: (text) => checkText(text, checkAndWarn),
  checkContent: (content) => checkParsed(content, checkAndWarn),
  readDraft: (text) => soundContent(checkText(text, (document, errors) => inPlainForm(document, errors, true))),
  write: scenarioText,
  numbers: numbersOf,
};
