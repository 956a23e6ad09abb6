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
} from 'yaml';
import { messageOf, Refusal } from './errors.ts';
import { decodeText, looseName, plainText, withoutDirectionCodes } from './text.ts';
import { FieldError, type Path } from './tidy.ts';

/** More than the largest file needs; the parser is slow on a megabyte of them. */
const MOST_MARKS = 20_000;
const MOST_ALIASES = 1000;

const refuse = (message: string): Refusal => new Refusal('bad-file', message);

/** Armor and armour are one key. */
const keyOf = (written: unknown): string => looseName(String(written)).replace('armor', 'armour');

/** Where the deepest part of a path that the file has begins. */
function offsetOf(node: unknown, [key, ...rest]: Path, fallback: number): number {
  if (isSeq(node) && typeof key === 'number') {
    const item = node.items[key];
    return isNode(item) ? offsetOf(item, rest, item.range?.[0] ?? fallback) : fallback;
  }
  const pair =
    isMap(node) && key !== undefined ? node.items.findLast((item) => keyOf(item.key) === keyOf(key)) : undefined;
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
}

export function readYaml<Content>(bytes: Uint8Array, { texts, limits, check }: YamlFormat<Content>): Content {
  const text = decodeText(bytes)
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));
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
  const lineAt = (offset: number): string => `Line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) throw refuse(`${lineAt(error.pos[0])}: this is not valid YAML or JSON. ${plainText(error.message)}.`);
  if (!document.contents) throw refuse('The file is empty.');
  const repeated = repeatedKeyAt(document);
  if (repeated !== undefined) throw refuse(`${lineAt(repeated)}: this key is given twice. Keys must be unique.`);
  let parsed: unknown;
  try {
    keepAsTyped(document, texts);
    parsed = document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (fault) {
    throw refuse(`The file’s aliases cannot be followed, or pass the limit of ${MOST_ALIASES}. ${messageOf(fault)}.`);
  }
  try {
    return check(parsed);
  } catch (fault) {
    if (!(fault instanceof FieldError)) throw fault;
    throw refuse(`${lineAt(offsetOf(document.contents, fault.path, 0))}, ${plainText(fault.field)}: ${fault.message}`);
  }
}
