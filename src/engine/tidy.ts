// Brings a parsed file into the plain form of its zod format, whatever case, spacing and quoting it was written with.
// It stops at the first fault, and says it in a sentence.
import { z } from 'zod';
import { quote } from './errors.ts';
import { looseName, oneLine } from './text.ts';

export type Path = readonly PropertyKey[];

/** What is wrong with a file, and where. */
export class FieldError extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }

  get field(): string {
    const steps = this.path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`));
    return steps.join('').slice(1) || 'the file';
  }
}

/** What a format says of a field beside its type. */
interface Hints {
  /** Other words for the field's name, and for each of its values, without case, spaces or dashes. */
  alsoCalled?: string[];
  otherWords?: Record<string, string[]>;
  /** The end of a sentence that begins with a value that does not fit. For a group, advice on an unknown field. */
  misfit?: string;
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
  return field === null ? 'If it belongs to a text with commas, put that text in quotes.' : hintsOf(format).misfit;
}

function tidyGroup(value: unknown, format: z.ZodObject<Record<string, z.ZodType>>, path: Path): unknown {
  const { shape } = format;
  const names = Object.keys(shape).join(', ');
  if (!isGroup(value)) throw new FieldError(path, `This must be a group of fields (${names}), not ${quote(value)}.`);
  const given = new Map<string, [written: string, field: unknown]>();
  for (const [written, field] of Object.entries(value)) {
    if (written === '$schema') continue;
    const key = fieldMeant(shape, written);
    if (!key)
      throw new FieldError(
        [...path, written],
        [`There is no field ${quote(written)}.`, adviceOn(written, field, format), `Choose from: ${names}.`]
          .filter(Boolean)
          .join(' '),
      );
    if (given.has(key)) throw new FieldError([...path, written], `${key} is given twice.`);
    if (field !== null && field !== undefined && field !== '') given.set(key, [written, field]);
  }
  if (given.size === 0 && format.meta()?.minProperties) throw new FieldError(path, `Give one of: ${names}.`);
  const fields = Object.entries(shape).flatMap(([key, format]) => {
    const [written, field] = given.get(key) ?? [];
    if (written !== undefined) return [[key, tidy(field, required(format), [...path, written])]];
    if (isOptional(format)) return [];
    throw new FieldError([...path, key], 'This field is missing.');
  });
  return Object.fromEntries(fields);
}

/** A group whose keys are the writer's own names. */
function tidyNamed(value: unknown, format: z.ZodRecord<z.ZodString, z.ZodType>, path: Path): unknown {
  if (!isGroup(value)) throw new FieldError(path, `This must be a group with a name for each, not ${quote(value)}.`);
  const { minProperties: least = 0, maxProperties: most = Infinity } = (format.meta() ?? {}) as Record<string, number>;
  const entries = Object.entries(value);
  if (entries.length < least || entries.length > most)
    throw new FieldError(path, `Name ${least} to ${most} ${String(path.at(-1)).toLowerCase()}, not ${entries.length}.`);
  const longest = format.keyType.maxLength ?? Infinity;
  const tidied: Record<string, unknown> = {};
  for (const [written, field] of entries) {
    const name = oneLine(written);
    if (name === '' || name.length > longest || name in tidied)
      throw new FieldError([...path, written], `Give this another name, of 1 to ${longest} characters.`);
    tidied[name] = tidy(field, format.valueType, [...path, name]);
  }
  return tidied;
}

const lengthsOf = ({ def }: z.ZodArray): { minimum?: number; maximum?: number } =>
  Object.assign({}, ...(def.checks ?? []).map((check) => check._zod.def));

/** One item alone counts as a list of it, and so do choices with commas between them. */
function tidyList(written: unknown, format: z.ZodArray<z.ZodType>, path: Path): unknown {
  const isWordList = format.element.def.type === 'enum' && typeof written === 'string';
  const value = isWordList ? written.split(',').filter((word) => word.trim() !== '') : written;
  const isOneTuple = format.element.def.type === 'tuple' && Array.isArray(value) && value.some(isPlainValue);
  const items: unknown[] = Array.isArray(value) && !isOneTuple ? value : value === null ? [] : [value];
  const { minimum = 0, maximum = Infinity } = lengthsOf(format);
  if (items.length > maximum) throw new FieldError(path, `This list has ${items.length}; the limit is ${maximum}.`);
  if (items.length < minimum) throw new FieldError(path, `This must be a list of at least ${minimum}.`);
  return items.map((item, place) => tidy(item, format.element, [...path, place]));
}

const isPlainValue = (value: unknown): value is string | number =>
  typeof value === 'string' || typeof value === 'number';

function tidyText(value: unknown, format: z.ZodString, path: Path): unknown {
  if (!isPlainValue(value)) throw new FieldError(path, `This must be a word or a few, not ${quote(value)}.`);
  const text = oneLine(String(value));
  if (text.length > (format.maxLength ?? Infinity))
    throw new FieldError(path, `This is too long: the limit is ${format.maxLength} characters.`);
  return checked(text, format, path, `${quote(value)} ${hintsOf(format).misfit ?? 'is too short.'}`);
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

export function tidy(value: unknown, format: z.ZodType, path: Path = []): unknown {
  switch (format.def.type) {
    case 'object':
      return tidyGroup(value, format as z.ZodObject<Record<string, z.ZodType>>, path);
    case 'record':
      return tidyNamed(value, format as z.ZodRecord<z.ZodString, z.ZodType>, path);
    case 'array':
      return tidyList(value, format as z.ZodArray<z.ZodType>, path);
    case 'string':
      return tidyText(value, format as z.ZodString, path);
    case 'union': {
      const { options } = format as z.ZodUnion<[z.ZodType]>;
      return tidy(value, options.find((option) => isWrittenAs(option, value)) ?? options[0], path);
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
      const { minValue, maxValue } = format as z.ZodInt;
      const { misfit } = hintsOf(format);
      const fault = misfit
        ? `${quote(value)} ${misfit}`
        : `This must be a whole number from ${minValue} to ${maxValue}, not ${quote(value)}.`;
      return checked(numberIn(value), format, path, fault);
    }
  }
}
