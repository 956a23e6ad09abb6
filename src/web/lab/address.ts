// A study as its address holds it, and the study that it stands for.

import { z } from 'zod';
import { BOT_NAMES } from '../../bots/names.ts';
import type { Game } from '../../engine/game.ts';
import { rulesOf } from '../../engine/match/match.ts';
import { fieldsFor, optionFields } from '../../engine/options.ts';
import type { Messages } from '../../lab/messages/index.ts';
import { t } from '../../lab/messages/index.ts';
import { searchFor } from '../../lab/search.ts';
import { type Study, studyOf } from '../../lab/study.ts';
import { type Given, numbersIn, sweepsOf, valuesFromText } from '../../lab/sweeps.ts';
import { unpack } from '../link-encoding.ts';

export const SIZES = [20, 200, 2000, 100_000];

const text = (usual = ''): z.ZodDefault<z.ZodString> => z.string().max(1000).default(usual);

const formFormat = z.object({
  first: z.enum(BOT_NAMES).default('casual'),
  others: z.enum(BOT_NAMES).default('casual'),
  games: z.enum(SIZES.map(String)).default('200'),
  seed: text(),
  aim: z.enum(['measure', 'find']).default('measure'),
  swap: z.boolean().default(false),
  sweep: text(),
  sweepValues: text(),
  cross: text(),
  crossValues: text(),
  number: text(),
  from: text(),
  to: text(),
  seat: text(),
  target: text('50'),
});
export type Form = z.infer<typeof formFormat>;

const addressFormat = z.object({
  given: z.record(z.string(), z.unknown()).default({}),
  form: formFormat.prefault({}),
  /** A study with a seed is run as soon as it is opened. */
  seed: z.int().optional(),
  /** The name of the file in `given`, and the work that it came from. */
  name: z.string().max(200).optional(),
  work: z.string().optional(),
});
export type Address = z.infer<typeof addressFormat>;

export async function readAddress(packed: string | undefined): Promise<Address> {
  const { data } = addressFormat.safeParse(packed ? await unpack(packed) : {});
  if (!data) throw new Error(t('no-study'));
  return data;
}

export function wholeFrom(written: string, what: Messages['not-whole']['what']): number {
  if (!/^\s*-?\d{1,15}\s*$/.test(written)) throw new Error(t('not-whole', { what }));
  return Number(written);
}

/** Without what the form names of a file or a scenario that is no longer the one in use. */
export function withKnownNames(game: Game, given: Given, form: Form): Form {
  const names = [...fieldsFor(game, optionFields(game), given), ...numbersIn(game, given)].map(({ name }) => name);
  const known = (name: string): string => (names.includes(name) ? name : '');
  return { ...form, sweep: known(form.sweep), cross: known(form.cross), number: known(form.number) };
}

export function studyAt(game: Game, { given, form, seed }: Address): Study {
  const { first, others, aim, number, seat, swap } = form;
  const { seats } = rulesOf(game, given);
  const sweepOver = (name: string, values: string): [name: string, values?: unknown[]][] =>
    name && aim === 'measure' ? [[name, values.trim() ? valuesFromText(game, name, values) : undefined]] : [];
  const written = [...sweepOver(form.sweep, form.sweepValues), ...sweepOver(form.cross, form.crossValues)];
  const sweeps = sweepsOf(game, given, written);
  const bots = sweeps.length > 0 ? [first, others] : seats.map((_, place) => (place === 0 ? first : others));
  const settings = { bots, games: Number(form.games), options: given, seed };
  if (aim === 'measure') return studyOf(game, settings, sweeps, swap);
  if (!number) throw new Error(t('choose-number'));
  const [from, to] = [wholeFrom(form.from, 'lowest'), wholeFrom(form.to, 'highest')];
  const target = wholeFrom(form.target, 'share') / 100;
  return searchFor(game, settings, { name: number, from, to, target, seat: seats.find((one) => one === seat) });
}
