// Brings a parsed file into the plain form of its zod format, whatever case, spacing and quoting it was written with.
// It says each fault in a sentence and goes on: an optional field with a fault is left out, and a required one gets a
// stand-in, so that the checks that follow still have a whole file to look at.
import { z } from 'zod';
import { quote, sure } from '../errors.ts';
import { looseName, oneLine, withLineBreaks } from '../text.ts';
import { FieldError, type FieldErrors, type Path } from './field-errors.ts';

/** The value of a key that stands alone, as `twoHands` does in `{ damage: 2d, twoHands }`. */
export const NO_VALUE = Symbol('no value');

interface Context {
  errors: FieldErrors;
  /** An editor's draft may be unfinished: a number may be missing or out of range, and a list too short or too long. */
  isDraft?: boolean;
}

/** How much longer than its limit a draft's list may be. */
const DRAFT_EXCESS = 100;

/** What a format says of a field beside its type. */
interface Hints {
  /** Other words for the field's name, and for each of its values, without case, spaces or dashes. */
  alsoCalled?: string[];
  otherWords?: Record<string, string[]>;
  /** The end of a sentence that begins with a value that does not fit. For a group, advice on an unknown field. */
  misfit?: string;
  /** A text that keeps its line breaks. */
  isStory?: true;
  /** A number that must be in range in a draft too, since an editor could not draw it otherwise. */
  isDrawn?: true;
}

export const HINTS = z.registry<Hints>();

const hintsOf = (format: z.ZodType): Hints => (HINTS.get(format) as Hints | undefined) ?? {};

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isOptional = (format: z.ZodType): format is z.ZodOptional<z.ZodType> => format.def.type === 'optional';
const required = (format: z.ZodType): z.ZodType => (isOptional(format) ? format.unwrap() : format);

/** The field of a group that a written key means. */
function fieldMeant(shape: Record<string, z.ZodType>, written: string): string | undefined {
  const word = looseName(written);
  return Object.entries(shape).find(
    ([key, format]) => looseName(key) === word || hintsOf(required(format)).alsoCalled?.includes(word),
  )?.[0];
}

function choiceMeant(format: z.ZodEnum, value: unknown): string | undefined {
  const word = typeof value === 'string' ? looseName(value) : '';
  const { otherWords } = hintsOf(format);
  return format.options.map(String).find((one) => looseName(one) === word || otherWords?.[one]?.includes(word));
}

const numberIn = (value: unknown): unknown =>
  typeof value === 'string' && /^[-+−]?\d+(\.0+)?$/.test(value.trim()) ? Number(value.replace('−', '-')) : value;

const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
const flagIn = (value: unknown): unknown => (typeof value === 'string' ? FLAGS.get(looseName(value)) : value);

/** Within braces, YAML takes for a field both what follows a comma in a text and a pair with no blank after its colon. */
function adviceOn(written: string, field: unknown, format: z.ZodType): string | undefined {
  if (written.includes(':')) return 'Put a blank after the colon.';
  return field === NO_VALUE ? 'If it belongs to a text with commas, put that text in quotes.' : hintsOf(format).misfit;
}

type Group = z.ZodObject<Record<string, z.ZodType>>;

const formsOf = (format: z.ZodType): readonly z.ZodType[] =>
  format.def.type === 'union' ? (format as z.ZodUnion<[z.ZodType]>).options : [format];

/** What takes the place of a required value that has a fault. */
function standIn(format: z.ZodType): unknown {
  switch (format.def.type) {
    case 'object': {
      const needed = Object.entries((format as Group).shape).filter(([, field]) => !isOptional(field));
      return Object.fromEntries(needed.map(([key, field]) => [key, standIn(field)]));
    }
    case 'record':
      return {};
    case 'array':
      return [];
    case 'tuple':
      return [0, 0];
    case 'number':
      return (format as z.ZodInt).maxValue;
    default:
      return '';
  }
}

/** Notes a fault of the value, and then gives nothing. */
const tidyPart = (value: unknown, format: z.ZodType, context: Context, path: Path): unknown =>
  context.errors.attempt(() => tidy(value, format, context, path));

/** The fields that have a value, by their keys in the format. */
function fieldsGiven(
  value: Record<string, unknown>,
  format: Group,
  { errors }: Context,
  path: Path,
): Map<string, [written: string, field: unknown]> {
  const { shape } = format;
  const given = new Map<string, [written: string, field: unknown]>();
  for (const [written, field] of Object.entries(value)) {
    const [key, at] = [fieldMeant(shape, written), [...path, written]];
    if (written === '$schema') continue;
    if (!key) {
      const choices = `Choose from: ${Object.keys(shape).join(', ')}.`;
      const sentences = [`There is no field ${quote(written)}.`, adviceOn(written, field, format), choices];
      errors.add(new FieldError(at, sentences.filter(Boolean).join(' ')));
      continue;
    }
    const isAFlag = formsOf(required(sure(shape[key]))).some(({ def }) => def.type === 'boolean');
    if (given.has(key)) errors.add(new FieldError(at, `${key} is given twice.`));
    else if (field === NO_VALUE && isAFlag) given.set(key, [written, true]);
    else if (field === NO_VALUE || field === null) {
      if (isOptional(sure(shape[key]))) errors.warn(at, 'This field has no value, and is left out.');
    } else if (field !== undefined && field !== '') given.set(key, [written, field]);
  }
  return given;
}

function tidyGroup(value: unknown, format: Group, context: Context, path: Path): unknown {
  const { shape } = format;
  const names = Object.keys(shape).join(', ');
  if (!isGroup(value)) throw new FieldError(path, `This must be a group of fields (${names}), not ${quote(value)}.`);
  const given = fieldsGiven(value, format, context, path);
  if (given.size === 0 && format.meta()?.minProperties) throw new FieldError(path, `Give one of: ${names}.`);
  const fields = Object.entries(shape).flatMap(([key, format]) => {
    const [written, field] = given.get(key) ?? [];
    const tidied = written === undefined ? undefined : tidyPart(field, required(format), context, [...path, written]);
    if (tidied !== undefined) return [[key, tidied]];
    if (isOptional(format) || (context.isDraft && format.def.type === 'number' && !hintsOf(format).isDrawn)) return [];
    const isLeftBlank = context.isDraft && format.def.type === 'string';
    if (written === undefined && !isLeftBlank)
      context.errors.add(new FieldError([...path, key], 'This field is missing.'));
    return [[key, standIn(format)]];
  });
  return Object.fromEntries(fields);
}

const fitsTheLimits = (count: number, least: number, most: number, { isDraft }: Context): boolean =>
  isDraft ? count <= most + DRAFT_EXCESS : least <= count && count <= most;

/** A group whose keys are the writer's own names. */
function tidyNamed(value: unknown, format: z.ZodRecord<z.ZodString, z.ZodType>, context: Context, path: Path): unknown {
  if (!isGroup(value)) throw new FieldError(path, `This must be a group with a name for each, not ${quote(value)}.`);
  const { minProperties: least = 0, maxProperties: most = Infinity } = (format.meta() ?? {}) as Record<string, number>;
  const entries = Object.entries(value);
  if (!fitsTheLimits(entries.length, least, most, context)) {
    const what = String(path.at(-1)).toLowerCase();
    const fault = new FieldError(path, `Name ${least} to ${most} ${what}, not ${entries.length}.`);
    if (entries.length > most) throw fault;
    context.errors.add(fault);
  }
  const longest = format.keyType.maxLength ?? Infinity;
  const tidied: Record<string, unknown> = {};
  for (const [written, field] of entries) {
    const name = oneLine(written);
    if (name === '' || name.length > longest || name in tidied)
      context.errors.add(new FieldError([...path, written], `Give this another name, of 1 to ${longest} characters.`));
    else {
      const entry = tidyPart(field === NO_VALUE ? null : field, format.valueType, context, [...path, name]);
      tidied[name] = entry ?? standIn(format.valueType);
    }
  }
  return tidied;
}

const lengthsOf = ({ def }: z.ZodArray): { minimum?: number; maximum?: number } =>
  Object.assign({}, ...(def.checks ?? []).map((check) => check._zod.def));

/** One item alone counts as a list of it, and so do choices with commas between them. */
function tidyList(written: unknown, format: z.ZodArray<z.ZodType>, context: Context, path: Path): unknown {
  const { element } = format;
  const isWordList = element.def.type === 'enum' && typeof written === 'string';
  const value = isWordList ? written.split(',').filter((word) => word.trim() !== '') : written;
  const isOneTuple = element.def.type === 'tuple' && Array.isArray(value) && value.some(isPlainValue);
  const items: unknown[] = Array.isArray(value) && !isOneTuple ? value : value === null ? [] : [value];
  const { minimum = 0, maximum = Infinity } = lengthsOf(format);
  if (!fitsTheLimits(items.length, minimum, maximum, context))
    throw new FieldError(
      path,
      items.length > maximum
        ? `This list has ${items.length}; the limit is ${maximum}.`
        : `This must be a list of at least ${minimum}.`,
    );
  // A group with a fault keeps its place, so that later faults name the right one.
  return items
    .map((item, place) => tidyPart(item, element, context, [...path, place]))
    .map((item) => item ?? (element.def.type === 'object' ? standIn(element) : undefined))
    .filter((item) => item !== undefined);
}

const isPlainValue = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

function tidyText(value: unknown, format: z.ZodString, { isDraft }: Context, path: Path): unknown {
  if (!isPlainValue(value)) throw new FieldError(path, `This must be a word or a few, not ${quote(value)}.`);
  const text = (hintsOf(format).isStory ? withLineBreaks : oneLine)(String(value));
  if (text.length > (format.maxLength ?? Infinity))
    throw new FieldError(path, `This is too long: the limit is ${format.maxLength} characters.`);
  return isDraft ? text : checked(text, format, path, `${quote(value)} ${hintsOf(format).misfit ?? 'is too short.'}`);
}

/** Whether the value is written in the way of this one of several forms. */
function isWrittenAs(format: z.ZodType, value: unknown): boolean {
  const { type } = format.def;
  if (type === 'enum') return choiceMeant(format as z.ZodEnum, value) !== undefined;
  if (type === 'boolean') return typeof flagIn(value) === 'boolean';
  if (type === 'array') return Array.isArray(value);
  return type === 'object' ? isGroup(value) : isPlainValue(value);
}

function checked(value: unknown, format: z.ZodType, path: Path, fault: string): unknown {
  if (!format.safeParse(value).success) throw new FieldError(path, fault);
  return value;
}

/** Throws a FieldError where the value as a whole has the wrong form. */
export function tidy(value: unknown, format: z.ZodType, context: Context, path: Path = []): unknown {
  switch (format.def.type) {
    case 'object':
      return tidyGroup(value, format as Group, context, path);
    case 'record':
      return tidyNamed(value, format as z.ZodRecord<z.ZodString, z.ZodType>, context, path);
    case 'array':
      return tidyList(value, format as z.ZodArray<z.ZodType>, context, path);
    case 'string':
      return tidyText(value, format as z.ZodString, context, path);
    case 'union': {
      const { options } = format as z.ZodUnion<[z.ZodType]>;
      return tidy(value, options.find((option) => isWrittenAs(option, value)) ?? options[0], context, path);
    }
    case 'enum': {
      const choices = format as z.ZodEnum;
      const fault = `${quote(value)} is not known. Choose from: ${choices.options.join(', ')}.`;
      return checked(choiceMeant(choices, value), format, path, fault);
    }
    case 'literal': {
      const fault = `${quote(value)} is not known. Choose from: ${[...(format as z.ZodLiteral).values].join(', ')}.`;
      return checked(numberIn(value), format, path, fault);
    }
    case 'boolean':
      return checked(flagIn(value), format, path, `This must be true or false, not ${quote(value)}.`);
    case 'tuple': {
      const items = Array.isArray(value) ? value.slice(0, 10).map(numberIn) : value;
      const written = Array.isArray(items) ? `[${items.map(quote).join(', ')}]` : quote(value);
      return checked(items, format, path, `${written} ${hintsOf(format).misfit}`);
    }
    default: {
      if (context.isDraft && !hintsOf(format).isDrawn && Number.isFinite(value)) return value;
      const { minValue, maxValue } = format as z.ZodInt;
      const { misfit } = hintsOf(format);
      const fault = misfit
        ? `${quote(value)} ${misfit}`
        : `This must be a whole number from ${minValue} to ${maxValue}, not ${quote(value)}.`;
      return checked(numberIn(value), format, path, fault);
    }
  }
}
