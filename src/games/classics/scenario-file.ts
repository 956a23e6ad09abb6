// Reads a scenario as people write it, and names the line of a fault.
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { messageOf, quote, Refusal } from '../../engine/errors.ts';
import type { FileOption } from '../../engine/game.ts';
import { total } from '../../engine/lists.ts';
import { checkSize } from '../../engine/options.ts';
import { decodeText, looseName, oneLine, plainText, withoutDirectionCodes } from '../../engine/text.ts';
import { WEAPONS } from './arms.ts';
import {
  figureFormat,
  MOST_FIGURES,
  MOST_SIDES,
  type Path,
  type Scenario,
  ScenarioError,
  scenarioFormat,
} from './scenario.ts';
import { initialState } from './set-up.ts';

/** More than the largest scenario needs; the parser is slow on a megabyte of them. */
const MOST_MARKS = 20_000;
const SYNONYMS = new Map([['armor', 'armour']]);
/** Other words for a field's values, without case, spaces or dashes. */
const OTHER_WORDS: Partial<Record<string, Record<string, string[]>>> = {
  weapon: { none: ['noweapon', 'unarmed', 'barehands'] },
  armour: {
    none: ['noarmor', 'noarmour'],
    leather: ['leatherarmor', 'leatherarmour'],
    chainmail: ['chain', 'mail'],
    plate: ['platearmor', 'platearmour', 'platemail'],
  },
  shield: { none: ['noshield'], small: ['smallshield'], large: ['largeshield'] },
};
const TEXTS = ['name', 'title'];
const NUMBERS = ['st', 'dx', 'iq', 'ma', 'size', 'facing', 'at'];
const WORDS = ['weapon', 'carries', 'armour', 'shield', 'spells', 'look', 'board', 'place'];

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const keyOf = (written: string): string => SYNONYMS.get(looseName(written)) ?? looseName(written);

/** The values that a field allows, found under its optional and list wrappers. */
function choicesOf(schema: unknown): string[] {
  const { options, def } = schema as { options?: string[]; def: { innerType?: unknown; element?: unknown } };
  return options ?? choicesOf(def.innerType ?? def.element);
}

function tidyValue(key: string, value: unknown, schema: unknown, inList = false): unknown {
  if (Array.isArray(value) && !inList) return value.slice(0, 10).map((item) => tidyValue(key, item, schema, true));
  if ((key === 'carries' || key === 'spells') && !inList) return tidyValue(key, [value], schema);
  if (NUMBERS.includes(key))
    return typeof value === 'string' && /^\s*[-+−]?\d+(\.0+)?\s*$/.test(value)
      ? Number(value.replace('−', '-'))
      : value;
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  if (!WORDS.includes(key)) return oneLine(String(value));
  const word = looseName(String(value));
  const isMeant = (choice: string): boolean =>
    looseName(choice) === word || OTHER_WORDS[key]?.[choice]?.includes(word) === true;
  return choicesOf(schema).find(isMeant) ?? value;
}

function tidyGroup(group: unknown, shape: Record<string, unknown>, path: Path): Record<string, unknown> {
  if (!isGroup(group))
    throw new ScenarioError(
      path,
      `This must be a group of fields (${Object.keys(shape).join(', ')}), not ${quote(group)}.`,
    );
  const tidy: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(group)) {
    const key = keyOf(written);
    if (key === '$schema') continue;
    if (!Object.hasOwn(shape, key))
      throw new ScenarioError(
        [...path, written],
        `There is no field ${quote(written)}. Choose from: ${Object.keys(shape).join(', ')}.`,
      );
    if (key in tidy) throw new ScenarioError([...path, written], `${key} is given twice.`);
    if (value !== null && value !== '')
      tidy[key] = key === 'sides' ? tidySides(value) : tidyValue(key, value, shape[key]);
  }
  return tidy;
}

function tidySides(sides: unknown): unknown {
  const entries = isGroup(sides) ? Object.entries(sides) : [];
  if (entries.length < 2 || entries.length > MOST_SIDES)
    throw new ScenarioError(['sides'], `Name 2 to ${MOST_SIDES} sides, each with its list of figures.`);
  const figures = total(entries, ([, list]) => (Array.isArray(list) ? list.length : 0));
  if (figures > MOST_FIGURES)
    throw new ScenarioError(['sides'], `There are ${figures} figures; the limit is ${MOST_FIGURES}.`);
  const tidy: Record<string, unknown> = {};
  for (const [written, list] of entries) {
    const side = oneLine(written);
    if (side === '' || side.length > 40 || side in tidy)
      throw new ScenarioError(['sides', written], 'Give this side another name, of 1 to 40 characters.');
    if (!Array.isArray(list) || list.length === 0)
      throw new ScenarioError(['sides', written], 'A side is a list of at least one figure.');
    tidy[side] = list.map((figure, index) => tidyGroup(figure, figureFormat.shape, ['sides', side, index]));
  }
  return tidy;
}

function issueMessage(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return 'This field is missing.';
  const given = quote(issue.input);
  if (issue.code === 'invalid_value') return `${given} is not known. Choose from: ${issue.values.join(', ')}.`;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `This is too long: the limit is ${issue.maximum} characters.`;
  if (issue.code === 'too_big' && issue.origin === 'array' && !issue.path.includes('at'))
    return `This list is too long: the limit is ${issue.maximum}.`;
  if (TEXTS.includes(String(issue.path.at(-1)))) return `This must be a word or a few, not ${given}.`;
  if (issue.path.includes('at'))
    return `${given} is not a hex on the board. Write two whole numbers, as in [0, 0], which is the centre.`;
  const { minValue, maxValue } = (figureFormat.shape[issue.path.at(-1) as 'iq']?.def.innerType ??
    figureFormat.shape[issue.path.at(-1) as 'st'] ??
    {}) as Partial<z.ZodInt>;
  return maxValue
    ? `This must be a whole number from ${minValue} to ${maxValue}, not ${given}.`
    : `${given} does not fit here. ${issue.message}.`;
}

function checkArms({ sides }: Scenario): void {
  for (const [side, figures] of Object.entries(sides)) {
    for (const [index, { name, st, weapon = 'none', carries = [], shield = 'none' }] of figures.entries()) {
      const light = Object.entries(WEAPONS)
        .filter(([, arm]) => (arm.st ?? 0) <= st && !arm.natural)
        .map(([id]) => id);
      for (const arm of [weapon, ...carries]) {
        const needed = arm === 'none' ? 0 : (WEAPONS[arm].st ?? 0);
        if (needed > st)
          throw new ScenarioError(
            ['sides', side, index, arm === weapon ? 'weapon' : 'carries'],
            `A ${arm} is too heavy: it needs ST ${needed}, and ${name} has ${st}. Choose from: ${light.join(', ')}.`,
          );
      }
      if (weapon !== 'none' && WEAPONS[weapon].twoHands && shield !== 'none')
        throw new ScenarioError(
          ['sides', side, index, 'shield'],
          `A ${weapon} takes two hands, so the shield must be none.`,
        );
    }
  }
}

/** The scenario in its plain form. Throws a ScenarioError. */
export function checkScenario(document: unknown): Scenario {
  const { data, error } = scenarioFormat.safeParse(tidyGroup(document, scenarioFormat.shape, []), {
    reportInput: true,
  });
  const [issue] = error?.issues ?? [];
  if (issue || !data) throw new ScenarioError(issue?.path ?? [], issue ? issueMessage(issue) : '');
  checkArms(data);
  initialState(data);
  return data;
}

/** Where the deepest part of a path that the file has begins. */
function offsetOf(node: unknown, [key, ...rest]: Path, fallback: number): number {
  if (isSeq(node) && typeof key === 'number') {
    const item = node.items[key];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? fallback) : fallback;
  }
  const pair =
    isMap(node) && key !== undefined
      ? node.items.findLast((item) => keyOf(String(item.key)) === keyOf(String(key)))
      : undefined;
  return pair && isNode(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? fallback) : fallback;
}

/** YAML takes `name: 007` for the number 7, but names are kept as they were typed. */
function keepTextAsTyped(document: Document): void {
  const asTyped = (node: unknown): void => {
    if (isScalar(node) && ['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
  };
  visit(document, {
    Pair(_, { key, value }) {
      asTyped(key);
      if (TEXTS.includes(keyOf(String(key)))) asTyped(value);
    },
    Scalar(_, node) {
      if (typeof node.value === 'string') node.value = withoutDirectionCodes(node.value);
    },
  });
}

function read(bytes: Uint8Array): Scenario {
  checkSize(scenarioFile, bytes.length);
  const text = decodeText(bytes)
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));
  const refuse = (message: string): Refusal => new Refusal('bad-file', message);
  if ((text.replace(/^ *#.*/gm, '').match(/[:,[{]|- /g)?.length ?? 0) > MOST_MARKS)
    throw refuse(`The file holds too much: the limit for a scenario is ${MOST_FIGURES} figures.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'silent' });
  const lineAt = (offset: number): string => `Line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw refuse(`${lineAt(error.pos[0])}: this is not valid YAML or JSON. ${plainText(error.message)}.`);
  if (!document.contents) throw refuse('The file is empty.');
  keepTextAsTyped(document);
  try {
    return checkScenario(document.toJS({ maxAliasCount: 5 * MOST_FIGURES }));
  } catch (error) {
    if (error instanceof ScenarioError)
      throw refuse(
        `${lineAt(offsetOf(document.contents, error.path, 0))}, ${plainText(error.field)}: ${error.message}`,
      );
    throw refuse(
      `The file’s aliases cannot be followed, or pass the limit of ${5 * MOST_FIGURES}. ${messageOf(error)}.`,
    );
  }
}

export const scenarioFile: FileOption = {
  name: 'file',
  into: 'custom',
  title: 'scenario file',
  extensions: ['.yaml', '.yml', '.json'],
  maxBytes: 2 ** 20,
  read,
};
