// Arguments that several commands take.
import { InvalidArgumentError, Option } from 'commander';
import { quote, Refusal, unknown } from '../engine/errors.ts';
import type { FileOption, Game } from '../engine/game.ts';
import { type OptionField, optionFields, optionFromText } from '../engine/options.ts';
import { readLimited } from './files.ts';

export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number ${max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`}.`,
    );
  };

export const seedOption = (): Option =>
  new Option('--seed <number>', 'the same seed gives the same dice').argParser(wholeNumber(Number.MIN_SAFE_INTEGER));

export const databaseOption = (): Option =>
  new Option(
    '--database <file-or-url>',
    'an SQLite file or a postgres:// URL (default: DATABASE_URL, or a file in your data folder)',
  );

export const repeated = (flags: string, help: string): Option =>
  new Option(flags, `${help}; may be repeated`).argParser((text, earlier: string[] = []) => [...earlier, text]);

export const setOption = (): Option =>
  repeated('--set <option=value>', 'sets an option of the game (see `meadhall games`)');

export function splitSetting(setting: string): [name: string, text: string] {
  const equals = setting.indexOf('=');
  if (equals < 1) throw new Refusal('wrong-use', `Write an option as NAME=VALUE, not ${quote(setting)}.`);
  return [setting.slice(0, equals).trim(), setting.slice(equals + 1)];
}

function fieldNamed(game: Game, name: string): OptionField {
  const fields = optionFields(game);
  const field = fields.find((known) => known.name === name);
  if (!field)
    throw unknown(
      `${game.id} option`,
      name,
      [...fields, ...(game.file ? [game.file] : [])].map((known) => known.name),
    );
  return field;
}

export function contentOf(file: FileOption, path: string): unknown {
  const bytes = readLimited(path, file);
  try {
    return file.read(bytes, (warning) => console.error(`${path}: ${warning}`));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`) : error;
  }
}

/** The options that `--set` gives. A file's content takes the place of its path. */
export function optionsFrom(game: Game, settings: string[] = []): Record<string, unknown> {
  const { file } = game;
  return Object.fromEntries(
    settings
      .map(splitSetting)
      .map(([name, text]) =>
        name === file?.name ? [file.into, contentOf(file, text)] : [name, optionFromText(fieldNamed(game, name), text)],
      ),
  );
}
