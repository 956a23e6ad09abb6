// Reads a parsed file by its format. Zod finds the faults, and each is put into a sentence here. A faulty value is then
// left out, or replaced by a stand-in if it is required, so that the game's own checks still have a whole file to look at.

import type { z } from 'zod';
import { quote, sure } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { say } from '../messages/index.ts';
import { sentences } from '../phrases.ts';
import { FieldError, type FieldErrors, type Path } from './field-errors.ts';
import { formOf, isPlainValue, keyAsWritten, NO_VALUE, normalize } from './normalize.ts';
import { childOf, isGroup, type Schema, schemaOf } from './schema.ts';

/** How much longer than its limit a list in a draft may be. */
const DRAFT_EXCESS = 100;

/** A value in the file. */
interface Place {
  value: unknown;
  schema: Schema;
  /** With the keys as they were written. */
  path: Path;
  remove(): void;
}

/** Undefined if the value lies within one that has been removed. A fault within a tuple counts as the tuple's. */
function locate(place: Place, [key, ...rest]: PropertyKey[]): Place | undefined {
  if (key === undefined || place.schema.prefixItems) return place;
  const parent = place.value as Record<PropertyKey, unknown> | undefined;
  if (!parent) return undefined;
  const value = parent[key];
  const schema = formOf(sure(childOf(place.schema, key)), value);
  const remove = (): void => void Reflect.set(parent, key, undefined);
  return locate({ value, schema, path: [...place.path, keyAsWritten(parent, key)], remove }, rest);
}

/** If no branch of a union fits, zod lists the issues of all. This keeps those of the one that the writer meant. */
function issuesOfMeantForms(root: Place, issues: z.core.$ZodIssue[], within: PropertyKey[] = []): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    const place = issue.code === 'invalid_union' ? locate(root, path) : undefined;
    if (issue.code !== 'invalid_union' || !place) return { ...issue, path };
    const forms = childOf(sure(locate(root, path.slice(0, -1))).schema, sure(path.at(-1)))?.anyOf ?? [];
    return issuesOfMeantForms(root, sure(issue.errors[forms.indexOf(place.schema)]), path);
  });
}

function groupFault({ value, schema, path }: Place): Phrase {
  const fields = Object.keys(schema.properties ?? {});
  if (!isGroup(value))
    return say(fields.length > 0 ? 'needs-group' : 'needs-named-group', { fields, value: quote(value) });
  if (fields.length > 0) return say('needs-one-field', { fields });
  const { minProperties: min = 0, maxProperties: max = 0 } = schema;
  return say('group-size', { field: String(path.at(-1)).toLowerCase(), min, max, count: Object.keys(value).length });
}

function faultAt(place: Place): Phrase {
  const { value: given, schema } = place;
  const { type, misfit, minItems = 0, maxItems = Infinity, maxLength = Infinity, minimum = 0, maximum = 0 } = schema;
  const misfitOf = (value: Phrase): Phrase => ({ ...sure(misfit), args: { ...misfit?.args, value } });
  const value = quote(given);
  if (given === undefined) return say('field-missing');
  if (type === 'object') return groupFault(place);
  if (schema.enum) return say('unknown-choice', { value, choices: schema.enum });
  if (schema.prefixItems)
    return misfitOf(Array.isArray(given) ? say('in-brackets', { items: given.slice(0, 10).map(quote) }) : value);
  if (type === 'array') {
    const { length } = given as unknown[];
    return length > maxItems ? say('list-too-long', { length, maxItems }) : say('list-too-short', { minItems });
  }
  if (type === 'boolean') return say('needs-flag', { value });
  if (type === 'string' && !isPlainValue(given)) return say('needs-text', { value });
  if (String(given).length > maxLength) return say('text-too-long', { maxLength });
  if (misfit) return misfitOf(value);
  return type === 'string' ? say('text-too-short', { value }) : say('needs-number', { minimum, maximum, value });
}

/** Within braces, YAML takes for a field name the rest of a text after a comma, and `key:value` without a blank. */
function unknownField({ value, schema, path }: Place, key: string): FieldError {
  const isPartOfAText = Reflect.get(value as object, key) === NO_VALUE;
  const advice = key.includes(':') ? say('blank-after-colon') : isPartOfAText ? say('quote-commas') : schema.misfit;
  const choices = say('choose-from', { choices: Object.keys(schema.properties ?? {}) });
  return new FieldError([...path, key], sentences(say('unknown-field', { key: quote(key) }), advice, choices));
}

const sizeOf = (value: unknown): number => Object.keys(value as object).length;
const isANumber = ({ type, enum: choices }: Schema): boolean => type === 'integer' && !choices;

/** What an editor can show and mend: a number that is missing or out of range, a short text, and too few or too many items. */
function isMerelyUnfinished({ value, schema }: Place): boolean {
  if (isANumber(schema)) return !schema.isDrawn && (value === undefined || Number.isFinite(value));
  if (schema.type === 'string' && !schema.enum)
    return value === undefined || (typeof value === 'string' && value.length <= (schema.maxLength ?? Infinity));
  const most = schema.items ? schema.maxItems : isGroup(value) ? schema.maxProperties : undefined;
  return value !== undefined && most !== undefined && sizeOf(value) <= most + DRAFT_EXCESS;
}

const hasTooFewNames = ({ value, schema }: Place): boolean =>
  isGroup(value) && !schema.properties && sizeOf(value) < (schema.minProperties ?? 0);

function standIn(schema: Schema): unknown {
  if (schema.type === 'object') return withStandIns({}, schema, false);
  if (schema.type === 'array') return schema.prefixItems?.map(() => 0) ?? [];
  return schema.maximum ?? '';
}

/** The value without what has been removed. A faulty group in a list keeps its place, so that later faults name the right one. */
function withStandIns(value: unknown, forms: Schema, isDraft: boolean): unknown {
  const schema = formOf(forms, value);
  const mended = (part: unknown, its: Schema): unknown =>
    part === undefined ? standIn(its) : withStandIns(part, its, isDraft);
  const { items, properties, required = [] } = schema;
  if (items && Array.isArray(value))
    return value.filter((item) => item !== undefined || items.type === 'object').map((item) => mended(item, items));
  if (!isGroup(value)) return value;
  const isNeeded = (key: string, field: Schema): boolean =>
    !properties || (required.includes(key) && !(isDraft && isANumber(field) && !field.isDrawn));
  const fields = Object.keys(properties ?? value).map((key) => [key, sure(childOf(schema, key))] as const);
  return Object.fromEntries(
    fields
      .filter(([key, field]) => value[key] !== undefined || isNeeded(key, field))
      .map(([key, field]) => [key, mended(value[key], field)]),
  );
}

/** The file in its plain form. Its faults go to `errors`, but a file that is no group of fields at all throws. */
export function readFields<Content>(
  document: unknown,
  format: z.ZodType<Content>,
  errors: FieldErrors,
  isDraft = false,
): Content {
  const schema = schemaOf(format);
  const value = normalize(document, schema, errors);
  const root: Place = { value, schema, path: [], remove: () => undefined };
  if (!isGroup(value)) throw new FieldError([], faultAt(root));
  const { error } = format.safeParse(value);
  if (!error) return value as Content;
  // A list or group of the wrong size comes first, since it is refused whole.
  const isOfASize = ({ path }: z.core.$ZodIssue): number => Number(typeof locate(root, path)?.value === 'object');
  const issues = issuesOfMeantForms(root, error.issues).sort((a, b) => isOfASize(b) - isOfASize(a));
  for (const issue of issues) {
    const place = locate(root, issue.path);
    if (!place) continue;
    if (issue.code === 'unrecognized_keys') for (const key of issue.keys) errors.add(unknownField(place, key));
    else if (!isDraft || !isMerelyUnfinished(place)) {
      errors.add(new FieldError(place.path, faultAt(place)));
      if (!hasTooFewNames(place)) place.remove();
    }
  }
  return withStandIns(value, schema, isDraft) as Content;
}
