// Forgives how people write a file: the case and spacing of keys and choices, quoted numbers, "yes" for true, and one
// item in place of a list. It leaves any other value as it is, for zod to judge.
import { say } from '../messages/index.ts';
import { looseName, oneLine, withLineBreaks } from '../text.ts';
import { FieldError, type FieldErrors, type Path } from './field-errors.ts';
import { isGroup, type Schema } from './schema.ts';

/** The value of a key that stands alone, as `twoHands` does in `{ damage: 2d, twoHands }`. */
export const NO_VALUE = Symbol('no value');

const WRITTEN_KEYS = new WeakMap<object, Map<string, string>>();

/** A key of a normalized group as the file has it, so that a message can point to it. */
export const keyAsWritten = (group: object, key: PropertyKey): PropertyKey =>
  WRITTEN_KEYS.get(group)?.get(key as string) ?? key;

export const isPlainValue = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

function choiceMeant(schema: Schema, value: unknown): string | undefined {
  const word = typeof value === 'string' ? looseName(value) : '';
  return schema.enum?.map(String).find((one) => looseName(one) === word || schema.otherWords?.[one]?.includes(word));
}

const numberIn = (value: unknown): unknown =>
  typeof value === 'string' && /^[-+−]?\d+(\.0+)?$/.test(value.trim()) ? Number(value.replace('−', '-')) : value;

const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
const flagIn = (value: unknown): unknown =>
  typeof value === 'string' ? (FLAGS.get(looseName(value)) ?? value) : value;

function isWrittenAs(schema: Schema, value: unknown): boolean {
  if (schema.enum) return choiceMeant(schema, value) !== undefined;
  if (schema.type === 'boolean') return typeof flagIn(value) === 'boolean';
  if (schema.type === 'array') return Array.isArray(value);
  return schema.type === 'object' ? isGroup(value) : isPlainValue(value);
}

/** For a field that has several forms, the one in which the value is written, or else the first. */
export const formOf = (schema: Schema, value: unknown): Schema =>
  schema.anyOf?.find((form) => isWrittenAs(form, value)) ?? schema.anyOf?.[0] ?? schema;

function normalizeFields(group: Record<string, unknown>, schema: Schema, errors: FieldErrors, path: Path): object {
  const fields = Object.entries(schema.properties ?? {});
  const writtenKeys = new Map<string, string>();
  const unknown: [string, unknown][] = [];
  for (const [written, value] of Object.entries(group)) {
    const [word, at] = [looseName(written), [...path, written]];
    const [key, field] = fields.find(([name, one]) => looseName(name) === word || one.alsoCalled?.includes(word)) ?? [];
    if (!key || !field) {
      if (written !== '$schema') unknown.push([written, value]);
    } else if (writtenKeys.has(key)) errors.add(new FieldError(at, say('field-twice', { key })));
    else if (value === null || (value === NO_VALUE && formOf(field, true).type !== 'boolean')) {
      if (!schema.required?.includes(key)) errors.warn(at, say('field-without-value'));
    } else if (value !== undefined && value !== '') writtenKeys.set(key, written);
  }
  // The fields take the order of the format, so that the same content always gives the same JSON.
  const known = fields.flatMap(([key, field]) => {
    const written = writtenKeys.get(key);
    if (written === undefined) return [];
    return [[key, normalize(group[written] === NO_VALUE || group[written], field, errors, [...path, written])]];
  });
  const normalized = Object.fromEntries([...known, ...unknown]);
  WRITTEN_KEYS.set(normalized, writtenKeys);
  return normalized;
}

function normalizeNamed(group: Record<string, unknown>, schema: Schema, errors: FieldErrors, path: Path): object {
  const longest = schema.propertyNames?.maxLength ?? Infinity;
  const normalized: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(group)) {
    const [name, given] = [oneLine(written), value === NO_VALUE ? null : value];
    if (name === '' || name.length > longest || name in normalized)
      errors.add(new FieldError([...path, written], say('bad-key', { longest })));
    else normalized[name] = normalize(given, schema.additionalProperties || {}, errors, [...path, name]);
  }
  return normalized;
}

/** One item alone counts as a list of it, and so do choices with commas between them. */
function listIn(value: unknown, item: Schema): unknown[] {
  if (item.enum && typeof value === 'string') return value.split(',').filter((word) => word.trim() !== '');
  if (!Array.isArray(value)) return value === null ? [] : [value];
  return item.prefixItems && value.some(isPlainValue) ? [value] : value;
}

export function normalize(value: unknown, forms: Schema, errors: FieldErrors, path: Path = []): unknown {
  const schema = formOf(forms, value);
  const { type, items } = schema;
  if (schema.prefixItems) return Array.isArray(value) ? value.map(numberIn) : value;
  if (items) return listIn(value, items).map((item, place) => normalize(item, items, errors, [...path, place]));
  if (type === 'object')
    return isGroup(value) ? (schema.properties ? normalizeFields : normalizeNamed)(value, schema, errors, path) : value;
  if (type === 'boolean') return flagIn(value);
  if (type !== 'string') return numberIn(value);
  if (schema.enum) return choiceMeant(schema, value) ?? value;
  return isPlainValue(value) ? (schema.isStory ? withLineBreaks : oneLine)(String(value)) : value;
}
