// A game's options are one zod schema. This reads it for the set-up form, the help and `--set`.

import { z } from 'zod';
import { quote, Refusal } from './errors.ts';
import { type Checked, linesOf } from './files/findings.ts';
import type { FileOption, Game } from './game.ts';
import type { Phrase } from './language/message.ts';
import { words } from './language/words.ts';
import { say } from './messages/index.ts';
import { listOf } from './phrases.ts';

export type OptionField<Words extends Phrase = Phrase> = {
  name: string;
  title: Words;
  help: Words;
  /** The values that other options must have for this one to matter. */
  when?: Record<string, string>;
  /** The option has no effect when a file is given. */
  givesWayToFile?: true;
} & (
  | { kind: 'flag'; default: boolean }
  | { kind: 'number'; default: number; min: number; max: number }
  | { kind: 'choice'; default: string; choices: string[]; labels: Record<string, Words> }
  | { kind: 'choices'; default: string[]; choices: string[]; labels: Record<string, Words> }
);

/** `label`, `help`, `labels`, `when` and `givesWayToFile` come from the option's `.meta(…)`. */
interface FieldSchema {
  type?: string;
  label?: Phrase;
  help?: Phrase;
  default?: unknown;
  enum?: string[];
  items?: { enum?: string[] };
  minimum?: number;
  maximum?: number;
  labels?: Record<string, Phrase>;
  when?: Record<string, string>;
  givesWayToFile?: true;
}

function fieldOf(name: string, schema: FieldSchema): OptionField {
  const { label: title = name, help = '', labels = {}, when, givesWayToFile } = schema;
  const common = { name, title, help, ...(when && { when }), ...(givesWayToFile && { givesWayToFile }) };
  if (schema.type === 'boolean') return { ...common, kind: 'flag', default: schema.default === true };
  if (schema.enum) return { ...common, kind: 'choice', default: String(schema.default), choices: schema.enum, labels };
  if (schema.items?.enum)
    return { ...common, kind: 'choices', default: schema.default as string[], choices: schema.items.enum, labels };
  const { minimum: min = 0, maximum: max = 0 } = schema;
  return { ...common, kind: 'number', default: Number(schema.default), min, max };
}

/** The options that a person can set in a form. That leaves out a file's content, and groups of values. */
export function optionFields(game: Game): OptionField[] {
  const { properties = {} } = z.toJSONSchema(game.options, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties)
    .filter(([name, schema]) => name !== game.file?.into && (schema as FieldSchema).type !== 'object')
    .map(([name, schema]) => fieldOf(name, schema as FieldSchema));
}

/** The names of the options whose place a file takes. */
export const replacedByAFile = (fields: OptionField[]): string[] =>
  fields.flatMap(({ name, when = {}, givesWayToFile }) => (givesWayToFile ? name : Object.keys(when)));

/** The fields that matter with these options. A file takes the place of the choice that other options depend on. */
export function fieldsFor(game: Game, fields: OptionField[], given: Record<string, unknown>): OptionField[] {
  const fromFile = game.file !== undefined && given[game.file.into] !== undefined;
  const replaced = fromFile ? replacedByAFile(fields) : [];
  const holds = ([name, wanted]: [string, string]): boolean =>
    !fromFile && (given[name] ?? fields.find((field) => field.name === name)?.default) === wanted;
  return fields.filter(({ name, when = {} }) => !replaced.includes(name) && Object.entries(when).every(holds));
}

/** An option as the library and the command line give it. */
export function wordedField(field: OptionField): OptionField<string> {
  const texts = { title: words(field.title), help: words(field.help) };
  if (!('labels' in field)) return { ...field, ...texts };
  const labels = Object.entries(field.labels).map(([value, label]) => [value, words(label)]);
  return { ...field, ...texts, labels: Object.fromEntries(labels) };
}

function wrongValue(field: OptionField, given: unknown): Phrase {
  const facts = { option: field.name, value: quote(given) };
  if (field.kind === 'flag') return say('option-needs-flag', facts);
  if (field.kind === 'number') return say('option-needs-number', { ...facts, min: field.min, max: field.max });
  return say(`option-needs-${field.kind}`, { ...facts, choices: field.choices });
}

export function valueInWords(field: OptionField, value: unknown): Phrase {
  if (field.kind === 'flag') return say(value ? 'yes' : 'no');
  const labels = 'labels' in field ? field.labels : {};
  return listOf(
    [value].flat().map((one) => labels[String(one)] ?? String(one)),
    'plus',
  );
}

/** What a `.refine(…)` of the options says when it fails. */
export const refusing = (phrase: Phrase): { params: { phrase: Phrase } } => ({ params: { phrase } });

export const unknownOption = ({ id }: Game, name: unknown, valid: string[]): Refusal =>
  new Refusal('wrong-use', say('unknown-option', { game: id, value: quote(name), valid }));

/** Checks the options and fills in the defaults. */
export function readOptions(game: Game, given: unknown = {}): unknown {
  const { success, data, error } = game.options.safeParse(given, { reportInput: true });
  if (success) return data;
  const [issue] = error.issues;
  const fields = optionFields(game);
  if (issue?.code === 'unrecognized_keys') {
    const names = [...fields.map(({ name }) => name), ...(game.file ? [game.file.into] : [])];
    throw unknownOption(game, issue.keys[0], names);
  }
  if (issue?.code === 'custom') throw new Refusal('wrong-use', issue.params?.phrase ?? issue.message);
  const field = fields.find(({ name }) => name === issue?.path[0]);
  if (field) throw new Refusal('wrong-use', wrongValue(field, issue?.input));
  if (!issue?.path.length) throw new Refusal('wrong-use', say('options-not-a-group', { value: quote(given) }));
  throw new Refusal('wrong-use', say('bad-option', { option: issue.path.join('.'), detail: issue.message }));
}

/** An option as typed on a command line. What does not fit is left for `readOptions` to refuse. */
export function optionFromText(field: OptionField, text: string): unknown {
  const word = text.trim().toLowerCase();
  switch (field.kind) {
    case 'flag':
      return ['true', 'yes', 'on', '1'].includes(word) || (['false', 'no', 'off', '0'].includes(word) ? false : text);
    case 'number':
      return /^-?\d+$/.test(word) ? Number(word) : text;
    case 'choice':
      return word;
    case 'choices':
      return word.split(/\s*,\s*/).filter(Boolean);
  }
}

/** The option that holds a file's content. Its error has a line for each fault. */
export const fileContent = <Content>(check: (given: unknown) => Checked<Content>) =>
  z
    .unknown()
    .transform((given, context) => {
      const { content, faults } = check(given);
      if (content !== undefined) return content;
      context.addIssue({ code: 'custom', ...refusing(linesOf(faults)) });
      return z.NEVER;
    })
    .optional();

export function fileOf({ file, title }: Game): FileOption {
  if (!file) throw new Refusal('wrong-use', say('takes-no-file', { game: title }));
  return file;
}
