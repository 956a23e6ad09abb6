// Arguments that several commands take.

import { InvalidArgumentError, Option } from 'commander';
import { quote, Refusal } from '../engine/errors.ts';
import type { Finding } from '../engine/files/findings.ts';
import type { FileOption, Game } from '../engine/game.ts';
import { words } from '../engine/language/words.ts';
import { type OptionField, optionFields, optionFromText, unknownOption } from '../engine/options.ts';
import { readText } from './files.ts';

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

export const encodingOption = (): Option =>
  new Option('--encoding <label>', 'of the files that are read, such as windows-1252 or utf-16le (default: utf-8)');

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
    throw unknownOption(
      game,
      name,
      [...fields, ...(game.file ? [game.file] : [])].map((known) => known.name),
    );
  return field;
}

/** Warnings go to standard error. */
export function contentOf(file: FileOption, path: string, encoding: string | undefined): unknown {
  const { content, faults, warnings } = file.check(readText(path, file, encoding));
  const listed = (findings: Finding[]): string =>
    findings.map(({ message }) => `${path}: ${words(message)}`).join('\n');
  if (warnings.length > 0) console.error(listed(warnings));
  if (content === undefined) throw new Refusal('bad-file', listed(faults));
  return content;
}

export interface OptionFlags {
  set?: string[];
  encoding?: string;
}

/** The options that `--set` gives. A file's content takes the place of its path. */
export function optionsFrom(game: Game, { set: settings = [], encoding }: OptionFlags): Record<string, unknown> {
  const { file } = game;
  return Object.fromEntries(
    settings
      .map(splitSetting)
      .map(([name, text]) =>
        name === file?.name
          ? [file.into, contentOf(file, text, encoding)]
          : [name, optionFromText(fieldNamed(game, name), text)],
      ),
  );
}
