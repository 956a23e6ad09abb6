// A scenario from a file, and to one.

import { Document, isScalar, visit } from 'yaml';
import type { FileOption } from '../../engine/game.ts';
import { total } from '../../engine/lists.ts';
import { checkSize } from '../../engine/options.ts';
import { FieldError, tidy } from '../../engine/tidy.ts';
import { readYaml } from '../../engine/yaml-file.ts';
import { withArmsChecked } from './own-arms.ts';
import { MOST_FIGURES, type Scenario, scenarioFormat } from './scenario.ts';
import { numbersOf } from './scenario-numbers.ts';
import { warningsOn } from './scenario-warnings.ts';
import { STORIES } from './scenarios/stories.ts';
import { initialState } from './set-up.ts';

/** The scenario in its plain form. Throws a FieldError. */
export function checkScenario(document: unknown): Scenario {
  const written = tidy(document, scenarioFormat) as Scenario;
  const figures = total(Object.values(written.sides), ({ length }) => length);
  if (figures > MOST_FIGURES)
    throw new FieldError(['sides'], `There are ${figures} figures; the limit is ${MOST_FIGURES}.`);
  const scenario = withArmsChecked(written);
  initialState(scenario);
  return scenario;
}

/** YAML with a line for each figure, goal and kind of terrain. */
export function scenarioText(scenario: Scenario): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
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
const TEXTS = 'name title story says figure slay spent thing with count weapon carries armour'.split(' ');

function readAs<Content>(bytes: Uint8Array, check: (document: unknown) => Content): Content {
  checkSize(scenarioFile, bytes.length);
  return readYaml(bytes, { texts: TEXTS, limits: `the limit for a scenario is ${MOST_FIGURES} figures`, check });
}

export const scenarioFile: FileOption<Scenario> = {
  name: 'file',
  into: 'custom',
  title: 'scenario file',
  extensions: ['.yaml', '.yml', '.json'],
  maxBytes: 2 ** 20,
  read(bytes, warn) {
    const scenario = readAs(bytes, checkScenario);
    if (warn) for (const warning of warningsOn(scenario)) warn(warning);
    return scenario;
  },
  readDraft: (bytes) => readAs(bytes, (document) => tidy(document, scenarioFormat)),
  write: scenarioText,
  builtIn: ({ scenario }: { scenario?: string }) => Object.entries(STORIES).find(([id]) => id === scenario)?.[1],
  numbers: numbersOf,
};
