// What can be written at a place in a legend's text, read off its format.

import { type Document, isMap, isPair, isScalar, parseDocument, visit } from 'yaml';
import type { Schema } from '../../../engine/files/schema.ts';
import { words } from '../../../engine/language/words.ts';
import { slugWithMarks } from '../../../engine/text.ts';
import { LETTERS } from '../../../games/andor/base/pieces.ts';
import { schemasAt } from '../../../games/andor/written-legends/file/schema-lookup.ts';

export interface Suggestion {
  label: string;
  /** What is put in, where that is more than the label. */
  apply?: string;
  detail?: string;
}

/** It stands in for the word that is being typed, so that the parser can say where that is. */
const MARK = '\u{e000}';
const DIE_FACES = ['1-3', '4-6', '1-2', '3-4', '5-6'];

const keysIn = (node: unknown): string[] => (isMap(node) ? node.items.map(({ key }) => String(key)) : []);

function namesIn(document: Document, kind: string): string[] {
  const names = kind === 'goals' ? [] : keysIn(document.get(kind));
  visit(document.get(kind) as Document['contents'], {
    Pair(_, { key, value }) {
      if (kind === 'cards' && String(key) === 'variants') names.push(...keysIn(value));
      if (kind === 'goals' && String(key) === 'name') names.push(String(value));
    },
  });
  return names.filter((name) => !name.includes(MARK)).map((name) => (name.length > 1 ? slugWithMarks(name) : name));
}

function valuesOf(document: Document, { reference, type, enum: choices = [] }: Schema): Suggestion[] {
  const own = reference?.to.flatMap((kind) => namesIn(document, kind)) ?? [];
  const flags = type === 'boolean' ? ['true', 'false'] : [];
  return [...own, ...(reference?.words ?? []), ...choices, ...flags].map((word) => ({ label: String(word) }));
}

function keysOf({ properties = {}, additionalProperties }: Schema, parent: string | undefined): Suggestion[] {
  const usual = { cards: LETTERS, roll: DIE_FACES }[parent ?? ''] ?? [];
  if (additionalProperties) return usual.map((label) => ({ label }));
  return Object.entries(properties).map(([label, { help = '' }]) => ({ label, detail: words(help) }));
}

interface Place {
  document: Document;
  /** Of the groups that it is in, from the top. */
  keys: string[];
  /** Where it is a key itself, the keys beside it. */
  siblings?: string[];
}

function placeOfMark(text: string): Place | undefined {
  const document = parseDocument(text, { logLevel: 'silent' });
  let place: Place | undefined;
  visit(document, {
    Scalar(role, { value }, path) {
      if (value !== MARK) return;
      const keys = path.flatMap((node) => (isPair(node) && isScalar(node.key) ? String(node.key.value) : []));
      place =
        role === 'key' ? { document, keys: keys.slice(0, -1), siblings: keysIn(path.at(-2)) } : { document, keys };
    },
  });
  return place;
}

/** Whether the number of a space could stand between these two parts of a text. */
export function takesASpace(before: string, after: string): boolean {
  const place = placeOfMark(`${before}${MARK}${after}`);
  return place !== undefined && !place.siblings && schemasAt(place.keys).some(({ isSpace }) => isSpace);
}

/** For the word between `from` and `to`. */
export function suggestionsAt(text: string, from: number, to: number): Suggestion[] {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const hasColon = after.startsWith(':');
  const beginsALine = /^\s*(- +)?$/.test(before.slice(before.lastIndexOf('\n') + 1));
  const place = placeOfMark(`${before}${MARK}${beginsALine && !hasColon ? ': ' : ''}${after}`);
  if (!place) return [];
  const { document, keys, siblings } = place;
  const forms = schemasAt(keys);
  const values = forms.flatMap((form) => valuesOf(document, form));
  const fields = forms.flatMap((form) => keysOf(form, keys.at(-1))).filter(({ label }) => !siblings?.includes(label));
  // An item of a list of names is a value, though it begins a line.
  const found =
    siblings && fields.length > 0
      ? fields.map((field) => ({ ...field, apply: hasColon ? field.label : `${field.label}: ` }))
      : values;
  return [...new Map(found.map((one) => [one.label, one])).values()];
}
