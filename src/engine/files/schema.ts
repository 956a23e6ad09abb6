// A file's format is a zod schema. Code that needs to look into a format reads the JSON Schema that zod makes of it.

import { z } from 'zod';
import { cached } from '../cache.ts';
import type { Message, Phrase } from '../language/message.ts';
import { words } from '../language/words.ts';

/** What a format says about a field beyond its type. Add it with `.register(HINTS, …)`. */
interface Hints {
  /** Synonyms that are accepted for the field's name. Write them in lower case, without spaces or dashes. */
  alsoCalled?: string[];
  /** Synonyms for each of the field's values, written in the same way. */
  otherWords?: Record<string, string[]>;
  /** What the editor and the published JSON Schema say about the field. */
  help?: Phrase;
  /** The fault of a wrong value, as in `say('no-hex', WRONG_VALUE)`. For a group, it is advice about an unknown field. */
  misfit?: Message;
  /** A text that keeps its line breaks. */
  isStory?: true;
  /** A number that must be in range even in a draft, since the editor could not draw it otherwise. */
  isDrawn?: true;
  /** The number of a space on the board. */
  isSpace?: true;
  /** The field is a reference: to an entry in one of the file's groups `to`, or to one of the fixed `words`. */
  reference?: { to: string[]; words: readonly string[] };
}

/** Stands for the argument `value` of a `misfit`, which is filled in when a value is wrong. */
export const WRONG_VALUE = { value: '' };

/** Zod rewrites the type of what it registers, and cannot follow a message into its arguments. */
type Registered = Omit<Hints, 'help' | 'misfit'> & {
  help?: string | Pick<Message, 'id'>;
  misfit?: Pick<Message, 'id'>;
};

export const HINTS = z.registry<Registered>();

/** The part of JSON Schema that our formats use. */
export interface Schema extends Hints {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';

  anyOf?: Schema[];
  enum?: (string | number)[];
  /** A group with fixed fields. */
  properties?: Record<string, Schema>;
  required?: string[];
  /** A group whose keys are the writer's own names. */
  additionalProperties?: Schema | false;
  propertyNames?: Schema;
  minProperties?: number;
  maxProperties?: number;
  items?: Schema | false;
  /** A tuple. */
  prefixItems?: Schema[];
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

export const schemaOf = cached(
  (format: z.ZodType) =>
    z.toJSONSchema(format, {
      override: ({ zodSchema, jsonSchema }) => Object.assign(jsonSchema, HINTS.get(zodSchema)),
    }) as Schema,
);

/** A format as we publish it, with the help of each field as its description. */
export const publishedSchemaOf = (format: z.ZodType, reused: 'inline' | 'ref' = 'inline'): unknown =>
  z.toJSONSchema(format, {
    reused,
    override({ zodSchema, jsonSchema }) {
      const help = HINTS.get(zodSchema)?.help;
      if (help) jsonSchema.description = words(help);
    },
  });

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The schema of a group's field, or of a list's items. */
export const childOf = (schema: Schema, key: PropertyKey): Schema | undefined =>
  schema.items ||
  schema.additionalProperties ||
  (Object.hasOwn(schema.properties ?? {}, key) ? schema.properties?.[key as string] : undefined);

/** The least and greatest value of a number, or of a field whose first form is a number. */
export function limitsOf(format: z.ZodType): [min: number, max: number] {
  const schema = schemaOf(format);
  const { minimum = 0, maximum = 0 } = schema.anyOf?.[0] ?? schema;
  return [minimum, maximum];
}

export const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

/** Limits an object's number of fields. Zod has no check of its own for that. */
export function withSize<Format extends z.ZodType<object>>(format: Format, least: number, most?: number): Format {
  const fits = ({ length }: string[]): boolean => length >= least && length <= (most ?? length);
  return format
    .refine((group) => fits(Object.keys(group)), { when: ({ value }) => isGroup(value) })
    .meta({ minProperties: least, ...(most && { maxProperties: most }) });
}
