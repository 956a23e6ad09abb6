// What the lab remembers: the figures of this tab's last study, and what was set in each work's last one.
import { sure } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Run, Study } from '../../lab/study.ts';
import { persistentStore } from '../store.ts';
import { type Address, studyAt } from './address.ts';

/** The study that was last run, which a look at one of its games must not lose. */
let latest: { packed: string; study: Study } | undefined;

/** The same as it was when it ended or was stopped, for a reload. */
const ended = persistentStore<{ packed?: string; runs?: Pick<Run, 'value' | 'tally'>[] }>(
  'meadhall.last-study',
  {},
  'sessionStorage',
);

export function studyBegins(packed: string, study: Study): void {
  latest = { packed, study };
  ended.set({});
}

export function studyEnds(packed: string, { runs }: Study): void {
  if (latest?.packed === packed) ended.set({ packed, runs: runs.map(({ value, tally }) => ({ value, tally })) });
}

/** The study of this address, with the games that this tab has played of it. Nothing if it has played none. */
export function studyPlayed(game: Game, address: Address, packed: string): Study | undefined {
  if (latest?.packed === packed && latest.study.game === game) return latest.study;
  const { packed: endedAt, runs } = ended.get();
  if (!runs || endedAt !== packed) return undefined;
  const study = studyAt(game, address);
  study.runs = runs.map(({ value, tally }, place) => ({
    ...(value === undefined ? sure(study.runs[place]) : sure(study.search).runAt(value)),
    tally,
  }));
  latest = { packed, study };
  return study;
}

type Settings = Pick<Address, 'given' | 'form'>;

const byWork = persistentStore<Record<string, Settings>>('meadhall.studies', {});

export function rememberSettings(game: Game, { work, given, form }: Address): void {
  const { [game.file?.into ?? '']: _, ...options } = given;
  if (work) byWork.set({ ...byWork.get(), [work]: { given: options, form } });
}

/** An address from the workshop names only the work. The rest is as it was in the last study of that work. */
export function withLastSettings(address: Address): Address {
  const last = address.seed === undefined ? byWork.get()[address.work ?? ''] : undefined;
  return last
    ? { ...address, given: { ...last.given, ...address.given }, form: { ...address.form, ...last.form } }
    : address;
}
