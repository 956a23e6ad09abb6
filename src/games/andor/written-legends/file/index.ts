// A legend from a file, and to one.

import { Document, isCollection, isSeq, visit } from 'yaml';
import { checkParsed, type FieldErrors } from '../../../../engine/files/field-errors.ts';
import { type Checked, soundContent } from '../../../../engine/files/findings.ts';
import { checkWithin } from '../../../../engine/files/size-limits.ts';
import { checkYaml, yamlText } from '../../../../engine/files/yaml-file.ts';
import type { FileOption } from '../../../../engine/game.ts';
import { bookOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { OUR_LEGENDS } from '../ours/index.ts';
import { checkLegend } from './check.ts';
import { type LegendFile, MOST_CARDS } from './format.ts';
import { numbersOf } from './numbers.ts';
import { warnOfTheUnused } from './unused.ts';
import { warnOfTheUnreachable } from './warnings.ts';

/** The fields that hold names or sentences. */
const TEXTS = 'title author story text about name answer win lose victory'.split(' ');
/** What is shorter than this as JSON is written on one line. */
const ONE_LINE = 100;

function legendText(file: LegendFile): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    const isTooHigh = path.length < 3 || (path.length === 3 && isSeq(node));
    if (isCollection(node) && !isTooHigh) node.flow = JSON.stringify(node).length < ONE_LINE;
  });
  return document.toString({ lineWidth: 0 });
}

/** Warnings take time, so a game that begins does not look for them. */
function checkAndWarn(document: unknown, errors: FieldErrors): LegendFile {
  const file = checkLegend(document, errors);
  if (errors.faults.length > 0) return file;
  const book = bookOf(file);
  warnOfTheUnreachable(book, errors);
  warnOfTheUnused(book, errors);
  return file;
}

const checkText = (text: string, check = checkAndWarn): Checked<LegendFile> =>
  checkWithin(legendFile, text, () =>
    checkYaml(text, { texts: TEXTS, tooMuch: say('too-much-yaml', { cards: MOST_CARDS }), check }),
  );

export const legendFile: FileOption<LegendFile> = {
  name: 'legend',
  into: 'legend',
  title: say('legend'),
  extensions: ['.yaml', '.yml', '.json'],
  maxBytes: 2 ** 19,
  isEditedAsText: true,
  check: (text) => checkText(text),
  checkContent: (content) => checkParsed(content, checkAndWarn),
  readDraft: yamlText,
  write: legendText,
  builtIn: ({ story }: { story?: string }) => (story ? ourLegend(story) : undefined),
  numbers: numbersOf,
};

export const readLegend = (text: string): LegendFile => soundContent(checkText(text, checkLegend));

const alreadyRead = new Map<string, LegendFile>();

export function ourLegend(id: string): LegendFile {
  const file = alreadyRead.get(id) ?? readLegend(OUR_LEGENDS[id as keyof typeof OUR_LEGENDS].text);
  alreadyRead.set(id, file);
  return file;
}
