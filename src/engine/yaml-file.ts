// Reads YAML or JSON as people write it, and names the line of a fault.
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf, Refusal } from './errors.ts';
import { decodeText, looseName, plainText, slugWithMarks, withoutDirectionCodes } from './text.ts';
import { FieldError, type Path } from './tidy.ts';

/** More than the largest file needs; the parser is slow on a megabyte of them. */
const MOST_MARKS = 20_000;
const MOST_ALIASES = 1000;

const refuse = (message: string): Refusal => new Refusal('bad-file', message);

export class LineFault extends Refusal {
  constructor(
    readonly line: number,
    rest: string,
  ) {
    super('bad-file', `Line ${line}${rest}`);
  }
}

/** Armor and armour are one key. */
const keyOf = (written: unknown): string =>
  looseName(slugWithMarks(String(written)) || String(written)).replace('armor', 'armour');

const pairIn = (node: unknown, key: PropertyKey | undefined): Pair | undefined =>
  isMap(node) && key !== undefined ? node.items.findLast((item) => keyOf(item.key) === keyOf(key)) : undefined;

const partOf = (node: unknown, key: PropertyKey): unknown =>
  isSeq(node) ? node.items[Number(key)] : pairIn(node, key)?.value;

/** Where the deepest part of a path that the file has begins. */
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

/** YAML takes `name: 007` for the number 7, but keys and the values of these fields are kept as they were typed. */
function keepAsTyped(document: Document, texts: string[]): void {
  const asTyped = (node: unknown): void => {
    if (isSeq(node)) for (const item of node.items) asTyped(item);
    if (isScalar(node) && ['number', 'boolean'].includes(typeof node.value)) node.value = node.source;
  };
  visit(document, {
    Pair(_, { key, value }) {
      asTyped(key);
      if (texts.includes(keyOf(key))) asTyped(value);
    },
    Scalar(_, node) {
      if (typeof node.value === 'string') node.value = withoutDirectionCodes(node.value);
    },
  });
}

/** Where a key is given a second time. The parser's own check takes time by the square of their number. */
function repeatedKeyAt(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items.filter((pair) => isScalar(pair.key)) as Pair<Scalar>[]) {
        if (seen.has(key.value)) offset ??= key.range?.[0] ?? 0;
        seen.add(key.value);
      }
    },
  });
  return offset;
}

interface YamlFormat<Content> {
  /** The fields that hold text. */
  texts: string[];
  /** What a file may hold at most, in words. */
  limits: string;
  /** Throws a FieldError. */
  check(document: unknown): Content;
  warningsOn?(content: Content): FieldError[];
}

/** The parser's own words for the commonest slips mean nothing to a writer. */
const ADVICE: [RegExp, string][] = [
  [
    /implicit|compact mappings|same column/i,
    'Line it up with its neighbours, put a blank after each colon, and put a text that has a colon in quotes.',
  ],
  [/Unexpected scalar/, 'A text that begins with a quotation must be put in single quotes as a whole.'],
  [/Flow (map|sequence)/, 'A brace or a bracket, on this line or above it, is not closed.'],
];

const adviceOn = ({ message }: YAMLError): string =>
  ADVICE.find(([slip]) => slip.test(message))?.[1] ?? `${plainText(message)}.`;

/** The file's text, without the blanks that YAML does not take, and the fence of a copy out of Markdown. */
export const yamlText = (bytes: Uint8Array): string =>
  decodeText(bytes)
    .replace(/^```\w* *$/gm, '')
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));

/** The text with another number at a path, if it has one there. */
export function withNumberAt(text: string, path: Path, value: number): string | undefined {
  const node = path.reduce<unknown>(partOf, parseDocument(text, { logLevel: 'silent' }).contents);
  const [from, to] = (isScalar(node) && node.range) || [];
  return from === undefined ? undefined : `${text.slice(0, from)}${value}${text.slice(to)}`;
}

export function readYaml<Content>(
  bytes: Uint8Array,
  { texts, limits, check, warningsOn }: YamlFormat<Content>,
  warn?: (warning: string, line: number) => void,
): Content {
  const text = yamlText(bytes);
  if ((text.replace(/^ *#.*/gm, '').match(/[:,[{]|[-?]\s/g)?.length ?? 0) > MOST_MARKS)
    throw refuse(`The file holds too much: ${limits}.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    lineCounter,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) throw new LineFault(lineAt(error.pos[0]), `: this is not valid YAML or JSON. ${adviceOn(error)}`);
  if (!document.contents) throw refuse('The file is empty.');
  const repeated = repeatedKeyAt(document);
  if (repeated !== undefined) throw new LineFault(lineAt(repeated), ': this key is given twice. Keys must be unique.');
  let parsed: unknown;
  try {
    keepAsTyped(document, texts);
    parsed = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (fault) {
    throw refuse(`The file’s aliases cannot be followed, or pass the limit of ${MOST_ALIASES}. ${messageOf(fault)}.`);
  }
  const onItsLine = ({ path, field, message }: FieldError): LineFault =>
    new LineFault(lineAt(offsetOf(document.contents, path, 0)), `, ${plainText(field)}: ${message}`);
  try {
    const content = check(parsed);
    for (const { message, line } of (warn && warningsOn?.(content).map(onItsLine)) ?? []) warn?.(message, line);
    return content;
  } catch (fault) {
    throw fault instanceof FieldError ? onItsLine(fault) : fault;
  }
}
