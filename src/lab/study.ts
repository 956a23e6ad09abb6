// A study is one run for each setting of a sweep, and for each way round of the bots.
import { Refusal, sure } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { best } from '../engine/lists.ts';
import type { OptionField } from '../engine/options.ts';
import { freshSeed } from '../engine/random.ts';
import { type Plan, planOf, type SimulationSettings } from './simulation.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

export interface Run {
  /** The values of the swept options, in words. */
  setting: string;
  plan: Plan;
  tally: Tally;
}

export interface Sweep {
  option: string;
  values: unknown[];
}

export const runOf = (plan: Plan, setting = ''): Run => ({ setting, plan, tally: emptyTally(plan.seats) });

export function valuesOf(field: OptionField): unknown[] {
  switch (field.kind) {
    case 'flag':
      return [false, true];
    case 'number':
      return Array.from({ length: field.max - field.min + 1 }, (_, step) => field.min + step);
    case 'choice':
      return field.choices.filter((choice) => choice !== 'random');
    case 'choices':
      return field.choices.slice(1, 6).map((_, more) => field.choices.slice(0, more + 2));
  }
}

export function studyOf(game: Game, settings: SimulationSettings, sweeps: Sweep[], swap: boolean): Run[] {
  if (sweeps.length > 2) throw new Refusal('wrong-use', 'A study sweeps one or two options.');
  const seed = settings.seed ?? freshSeed();
  const grid = sweeps.reduce<Record<string, unknown>[]>(
    (cells, { option, values }) => cells.flatMap((cell) => values.map((value) => ({ ...cell, [option]: value }))),
    [{}],
  );
  return grid.flatMap((cell) => {
    const plan = {
      ...planOf(game, { ...settings, seed, options: { ...(settings.options as object), ...cell } }),
      detailed: true,
    };
    const setting = Object.entries(cell)
      .map(([option, value]) => `${option}=${value}`)
      .join(' ');
    const swapped = plan.bots.toReversed();
    return [
      runOf(plan, setting),
      ...(swap && swapped.join() !== plan.bots.join() ? [runOf({ ...plan, bots: swapped }, setting)] : []),
    ];
  });
}

export type BatchRunner = (plan: Plan, from: number, to: number) => Promise<Tally>;

export interface Executor {
  play: BatchRunner;
  /** How many batches are under way at once. */
  concurrency: number;
  /** How long a batch should take, in milliseconds. */
  batchMillis: number;
}

/** Fills the runs' tallies, evenly, so that a study that is stopped has something of each. */
export async function runStudy(
  runs: Run[],
  { play, concurrency, batchMillis }: Executor,
  stop: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  const cursors = runs.map((run) => ({ run, next: 0, size: 1 }));
  const stopped = new Promise<undefined>((done) => stop.addEventListener('abort', () => done(undefined)));
  async function runBatches(): Promise<void> {
    while (!stop.aborted) {
      const cursor = best(cursors, ({ run, next }) => run.plan.games - next);
      const { plan, tally } = cursor.run;
      if (cursor.next === plan.games) return;
      const from = cursor.next;
      cursor.next += Math.min(cursor.size, Math.ceil((plan.games - from) / (2 * concurrency)));
      const start = performance.now();
      const batch = await play(plan, from, cursor.next);
      if (stop.aborted) return;
      cursor.size = Math.max(
        1,
        Math.min(4 * batch.games, Math.floor((batch.games * batchMillis) / (performance.now() - start))),
      );
      addTally(tally, batch);
      onProgress();
    }
  }
  await Promise.race([Promise.all(Array.from({ length: concurrency }, runBatches)), stopped]);
}

export const gamesDone = (runs: Run[]): number => runs.reduce((done, { tally }) => done + tally.games, 0);
export const gamesPlanned = (runs: Run[]): number => runs.length * sure(runs[0]).plan.games;
