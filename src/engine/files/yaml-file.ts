// Reads YAML or JSON as people write it, and names the line of a fault.

import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseAllDocuments,
  parseDocument,
  Scalar,
  stringify,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf, quote } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { say } from '../messages/index.ts';
import { looseName, plainLines, plainText, slugWithMarks, withoutDirectionCodes } from '../text.ts';
import { checkFields, type FieldCheck, type FieldError, type Path } from './field-errors.ts';
import { type Checked, checking, Fault, type Finding, type Findings } from './findings.ts';
import { NO_VALUE } from './normalize.ts';

/** Limits on YAML's punctuation. No valid file needs more, and the parser is slow on a megabyte of it. */
const MOST_MARKS: [RegExp, number][] = [
  [/[:,[{]|[-?]\s/g, 20_000],
  [/[\]}]/g, 20_000],
  [/["']/g, 80_000],
  [/^\.\.\./gm, 1000],
];
const MOST_ALIASES = 1000;

/** Armor and armour are one key. */
const keyOf = (written: unknown): string =>
  looseName(slugWithMarks(String(written)) || String(written)).replace('armor', 'armour');

const pairIn = (node: unknown, key: PropertyKey | undefined): Pair | undefined =>
  isMap(node) && key !== undefined ? node.items.findLast((item) => keyOf(item.key) === keyOf(key)) : undefined;

const partOf = (node: unknown, key: PropertyKey): unknown =>
  isSeq(node) ? node.items[Number(key)] : pairIn(node, key)?.value;

/** The position in the text of a path, or of as much of the path as the file has. */
function offsetOf(node: unknown, [key, ...rest]: Path, fallback: number): number {
  if (isSeq(node) && typeof key === 'number') {
    const item = node.items[key];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? fallback) : fallback;
  }
  // One item alone counts as a list of it.
  if (isMap(node) && key === 0) return offsetOf(node, rest, fallback);
  const pair = pairIn(node, key);
  return pair && isNode(pair.key) ? offsetOf(pair.value, rest, pair.key.range?.[0] ?? fallback) : fallback;
}

/**
 * YAML takes `name: 007` for the number 7, but keys and the values of these fields are kept as they were typed. A key
 * with no colon is told apart from one with an empty value.
 */
function keepAsTyped(document: Document, texts: string[]): void {
  const asTyped = (node: unknown): void => {
    if (isSeq(node)) for (const item of node.items) asTyped(item);
    if (isScalar(node) && ['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
  };
  visit(document, {
    Pair(_, pair) {
      asTyped(pair.key);
      if (texts.includes(keyOf(pair.key))) asTyped(pair.value);
      pair.value ??= new Scalar(NO_VALUE);
    },
    Scalar(_, node) {
      if (typeof node.value === 'string') node.value = withoutDirectionCodes(node.value);
    },
  });
}

/** The positions of duplicate keys. The parser's own check for them takes quadratic time. */
function repeatedKeys(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items.filter((pair) => isScalar(pair.key)) as Pair<Scalar>[]) {
        if (seen.has(String(key.value))) offsets.push(key.range?.[0] ?? 0);
        seen.add(String(key.value));
      }
    },
  });
  return offsets;
}

/** The fields that hold whole sentences, and so end with a stop. */
const SENTENCES = ['story', 'text', 'about', 'says', 'win', 'lose', 'victory'];

/**
 * The text that a `#` cut off by accident. A real comment has a blank and a word after its `#`, and does not interrupt
 * a sentence.
 */
function cutOffBy(source: string, key: Scalar, { range, source: text = '' }: Scalar): string | undefined {
  const [keyAt = 0, end = 0] = [key.range?.[0], range?.[1]];
  const [, lineBreak, blanks = '', comment = ''] = /^ *?(\n?)( *)(#.*)/.exec(source.slice(end, end + 300)) ?? [];
  const goesOnBelow = blanks.length > keyAt - source.lastIndexOf('\n', keyAt) - 1;
  if (!comment || (lineBreak && !goesOnBelow)) return undefined;
  const isInMidSentence = SENTENCES.includes(keyOf(key)) && !/[.!?…"”»)]$/.test(text);
  return isInMidSentence || /^#([^\s#]| +\d)/.test(comment) ? comment : undefined;
}

/** Finds unquoted texts that lose words to YAML's syntax, as in `Go to room #3` or `&Co fights`. */
function wordsLost(document: Document, source: string, texts: string[]): [offset: number, words: string][] {
  const lost: [number, string][] = [];
  visit(document, {
    Pair(_, { key, value }) {
      if (!texts.includes(keyOf(key)) || !isScalar(key) || !isScalar(value) || value.type !== Scalar.PLAIN) return;
      const { anchor, tag, range } = value;
      const isAnchorIdle = anchor && !source.includes(`*${anchor}`);
      const words = cutOffBy(source, key, value) ?? (isAnchorIdle ? `&${anchor}` : tag?.startsWith('!') && tag);
      if (words) lost.push([range?.[1] ?? 0, words]);
    },
  });
  return lost;
}

interface YamlFormat<Content> {
  /** The fields that hold text. */
  texts: string[];
  /** The fault of a file that is too large to parse. It says what a file may hold at most. */
  tooMuch: Phrase;
  check: FieldCheck<Content>;
  /** Sees the parsed file first. `keysAt` gives a group's keys in the order of the file, which an object does not keep. */
  prepare?(document: unknown, keysAt: (path: Path) => string[]): unknown;
}

/** The parser's own words for the commonest slips mean nothing to a writer. */
const ADVICE: [RegExp, Phrase][] = [
  [/implicit|compact mappings|same column/i, say('yaml-layout')],
  [/call stack/, say('yaml-too-deep')],
  [/Unexpected scalar/, say('yaml-quotation')],
  [/Flow (map|sequence)/, say('yaml-not-closed')],
];

const adviceOn = ({ message }: YAMLError): Phrase =>
  ADVICE.find(([slip]) => slip.test(message))?.[1] ?? `${plainText(message)}.`;

/** Replaces the kinds of blank that YAML refuses, and removes a Markdown code fence that was copied along. */
export const yamlText = (text: string): string =>
  plainLines(text)
    .replace(/^```\w* *$/gm, '')
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));

const nodeAt = ({ contents }: Document, path: Path): unknown => path.reduce<unknown>(partOf, contents);

/** What a text has at a path, as it is written there. The text may have faults elsewhere. */
export function textAt(text: string, path: Path): string | undefined {
  const node = nodeAt(parseDocument(text, { logLevel: 'silent', uniqueKeys: false }), path);
  return isScalar(node) ? plainText(node.source ?? '') : undefined;
}

/** The text with another value at a path. It keeps its comments, and its layout too if it had a value there. */
export function withValueAt(text: string, path: Path, value: number | string): string {
  const document = parseDocument(text, { logLevel: 'silent', uniqueKeys: false });
  const node = nodeAt(document, path);
  const [from, to] = (isScalar(node) && node.source && node.range) || [];
  if (from !== undefined) return `${text.slice(0, from)}${stringify(value, { lineWidth: 0 }).trim()}${text.slice(to)}`;
  const asWritten = path.map((key, depth) => pairIn(nodeAt(document, path.slice(0, depth)), key)?.key ?? key);
  document.setIn(asWritten, value);
  return document.toString({ lineWidth: 0 });
}

const isEmpty = ({ contents }: Document): boolean => !contents || (isScalar(contents) && contents.value === null);

function read<Content>(text: string, format: YamlFormat<Content>, { faults, warnings }: Findings): Content | undefined {
  const { texts, tooMuch, check, prepare = (parsed) => parsed } = format;
  const uncommented = text.replace(/^ *#.*/gm, '');
  if (MOST_MARKS.some(([marks, most]) => (uncommented.match(marks)?.length ?? 0) > most)) throw new Fault(tooMuch);
  const lineCounter = new LineCounter();
  const at = (offset: number, message: (line: number) => Phrase): Finding => {
    const { line } = lineCounter.linePos(offset);
    return { message: message(line), line };
  };
  const settings = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
  const [document, second] = parseAllDocuments(text, settings).filter((one) => one.errors.length > 0 || !isEmpty(one));
  if (!document) throw new Fault(say('empty-file'));
  // After one slip the parser's further errors mostly follow from it.
  const [error] = document.errors;
  if (error) {
    faults.push(at(error.pos[0], (line) => say('not-yaml', { line, advice: adviceOn(error) })));
    return undefined;
  }
  if (second) warnings.push(at(second.range[0], (line) => say('second-document', { line })));
  for (const [offset, rest] of wordsLost(document, text, texts))
    warnings.push(at(offset, (line) => say('text-cut-off', { line, rest: quote(plainText(rest)) })));
  let parsed: unknown;
  try {
    keepAsTyped(document, texts);
    parsed = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (fault) {
    throw new Fault(say('bad-aliases', { limit: MOST_ALIASES, detail: messageOf(fault) }));
  }
  for (const offset of repeatedKeys(document)) faults.push(at(offset, (line) => say('key-twice', { line })));
  const keysAt = (path: Path): string[] => {
    const node = nodeAt(document, path);
    return isMap(node) ? node.items.map(({ key }) => String(key)) : [];
  };
  const [content, errors] = checkFields(prepare(parsed, keysAt), check);
  const onItsLine = ({ path, field, phrase }: FieldError): Finding =>
    at(offsetOf(document.contents, path, 0), (line) => say('on-line', { line, field, fault: phrase }));
  faults.push(...errors.faults.map(onItsLine));
  warnings.push(...errors.warnings.map(onItsLine));
  return content;
}

export const checkYaml = <Content>(text: string, format: YamlFormat<Content>): Checked<Content> =>
  checking((findings) => read(yamlText(text), format, findings));
