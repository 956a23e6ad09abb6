// What a study can vary: an option, a number in a scenario or card list, or the file itself.

import { quote, Refusal } from '../engine/errors.ts';
import { checkedValue } from '../engine/files/numbers.ts';
import type { FileNumber, FileOption, Game } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { words } from '../engine/language/words.ts';
import { range } from '../engine/lists.ts';
import {
  fieldsFor,
  fileOf,
  type OptionField,
  optionFields,
  optionFromText,
  readOptions,
  valueInWords,
} from '../engine/options.ts';
import { looseName } from '../engine/text.ts';
import { say } from './messages/index.ts';

export type Given = Record<string, unknown>;

/** One value of a sweep. */
export interface Variant {
  /** Of the option, number or file that it sets. */ name: string /** As a command line writes it, and as a person would. */;
  setting: string;
  label: Phrase;
  apply(given: Given): Given;
}

export type Sweep = Variant[];

const MOST_VALUES = 100;
/** A wider range of an option is sampled. */
const MOST_UNLISTED = 13;

/** The content of the file that these options play with, or else of the built-in one, if a file could hold that. */
export function contentFor(game: Game, given: Given): unknown {
  const options = readOptions(game, given) as Given;
  return game.file && (options[game.file.into] ?? game.file.builtIn(options));
}

export function numbersIn(game: Game, given: Given): FileNumber[] {
  const { file } = game;
  const options = readOptions(game, given) as Given;
  if (game.numbers && !(file && options[file.into])) return game.numbers(options);
  const content = file && (options[file.into] ?? file.builtIn(options));
  return content ? file.numbers(content, options) : [];
}

function numberNamed(game: Game, given: Given, name: string): FileNumber {
  const numbers = numbersIn(game, given);
  const number = numbers.find((one) => looseName(one.name) === looseName(name));
  if (number) return number;
  const ownerOf = (full: string): string => looseName(full.slice(0, full.lastIndexOf('.')));
  const alike = numbers.filter((one) => ownerOf(one.name) === ownerOf(name));
  const some = (alike.length > 0 ? alike : numbers).slice(0, 12).map((one) => one.name);
  const options = [...optionFields(game), ...(game.file ? [game.file] : [])].map((field) => field.name);
  const facts = { game: game.id, name: quote(name), options };
  throw new Refusal(
    'wrong-use',
    game.file && some.length > 0
      ? say('unknown-option-or-number', { ...facts, file: game.file.title, numbers: some })
      : say('unknown-option', facts),
  );
}

export function withNumberSet(game: Game, given: Given, name: string, value: number): Given {
  const { into = fileOf(game).into, set } = numberNamed(game, given, name);
  return { ...given, [into]: set(value) };
}

/** Five values with the present one among them, about a sixth of it apart. */
export function valuesAround({ value, min, max }: Pick<FileNumber, 'value' | 'min' | 'max'>): number[] {
  const step = Math.max(1, Math.round(Math.abs(value) / 6));
  return range(-2, 2)
    .map((steps) => value + steps * step)
    .filter((one) => one >= min && one <= max);
}

function valuesOf(field: OptionField, given: Given): unknown[] {
  switch (field.kind) {
    case 'flag':
      return [false, true];
    case 'number':
      return field.max - field.min < MOST_UNLISTED
        ? range(field.min, field.max)
        : valuesAround({ ...field, value: Number(given[field.name] ?? field.default) });
    case 'choice':
      return field.choices.filter((choice) => choice !== 'random');
    case 'choices':
      return field.choices.slice(1, 6).map((_, more) => field.choices.slice(0, more + 2));
  }
}

const optionVariant = (field: OptionField, value: unknown): Variant => ({
  name: field.name,
  setting: `${field.name}=${value}`,
  label: say(Array.isArray(value) ? 'option-values' : 'option-value', {
    option: field.title,
    value: valueInWords(field, value),
    count: [value].flat().length,
  }),
  apply: (given) => ({ ...given, [field.name]: value }),
});

function numberVariant(game: Game, number: FileNumber, wanted: unknown): Variant {
  const [name, value] = [number.name, checkedValue(number, wanted)];
  return {
    name,
    setting: `${name}=${value}`,
    label: `${name} ${value}`,
    apply: (given) => withNumberSet(game, given, name, value),
  };
}

const fieldOf = (game: Game, name: string): OptionField | undefined =>
  optionFields(game).find((field) => field.name === name);

/** Without values, it takes all of an option's, or some around a number's present one. */
export function sweepOf(game: Game, given: Given, name: string, listed?: readonly unknown[]): Sweep {
  if (listed && !(Array.isArray(listed) && listed.length > 0 && listed.length <= MOST_VALUES))
    throw new Refusal('wrong-use', say('sweep-size', { name, most: MOST_VALUES }));
  const values = listed && [...new Set(listed)];
  const field = fieldOf(game, name);
  const { file } = game;
  if (field && file && given[file.into] && !fieldsFor(game, optionFields(game), given).some((one) => one.name === name))
    throw new Refusal('wrong-use', say('replaced-by-file', { name, file: file.title }));
  if (field) return (values ?? valuesOf(field, given)).map((value) => optionVariant(field, value));
  const number = numberNamed(game, given, name);
  return (values ?? valuesAround(number)).map((value) => numberVariant(game, number, value));
}

/** Values as they are typed: with commas between them, or slashes where each is a list. */
export function valuesFromText(game: Game, name: string, text: string): unknown[] {
  const field = fieldOf(game, name);
  const texts = text.split(field?.kind === 'choices' ? '/' : /[,\s]/).filter((one) => one.trim());
  const numberIn = (one: string): unknown => (/^[-+]?\d+$/.test(one.trim()) ? Number(one) : one);
  return texts.map((one) => (field ? optionFromText(field, one) : numberIn(one)));
}

/** A value of a sweep of files that has a name. In the library such a value is the content alone. */
export class NamedFile {
  constructor(
    readonly name: string,
    readonly content: unknown,
  ) {}
}

const fileSweep = ({ name, into, title }: FileOption, files: readonly unknown[]): Sweep =>
  files.map((one, place) => {
    const file = one instanceof NamedFile ? one : new NamedFile(`${words(title)} ${place + 1}`, one);
    return {
      name,
      setting: `${name}=${file.name}`,
      label: file.name,
      apply: (given) => ({ ...given, [into]: file.content }),
    };
  });

/** Numbers come last, since they are looked up in the file or the scenario that the other sweep chooses. */
export function sweepsOf(
  game: Game,
  given: Given,
  wanted: [name: string, values?: readonly unknown[] | undefined][],
): Sweep[] {
  const { file } = game;
  const isTheFile = (name: string): boolean => name === file?.name || name === file?.into;
  const isANumber = (name: string): number => Number(!isTheFile(name) && !fieldOf(game, name));
  const sweeps: Sweep[] = [];
  for (const [name, values] of wanted.toSorted(([one], [other]) => isANumber(one) - isANumber(other))) {
    const first = sweeps[0]?.[0]?.apply(given) ?? given;
    if (!file || !isTheFile(name)) sweeps.push(sweepOf(game, first, name, values));
    else if (Array.isArray(values) && values.length > 0) sweeps.push(fileSweep(file, values));
    else
      throw new Refusal(
        'wrong-use',
        `A sweep of ${name} lists its files, as in ${name}=one${file.extensions[0]},two${file.extensions[0]}.`,
      );
  }
  return sweeps;
}
