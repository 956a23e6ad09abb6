// Playing a study's games in batches, wherever they are played.
import { best } from '../engine/lists.ts';
import { nextRuns } from './search.ts';
import type { Plan } from './simulation.ts';
import type { Run, Study } from './study.ts';
import { addTally, type Tally } from './tally.ts';

export type BatchRunner = (plan: Plan, from: number, to: number) => Promise<Tally>;

export interface Executor {
  play: BatchRunner;
  /** How many batches are under way at once. */
  concurrency: number;
  /** How long a batch should take, in milliseconds. */
  batchMillis: number;
}

/** Fills the runs' tallies, evenly, so that a study that is stopped has something of each. */
async function fillRuns(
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
      const gamesInTime = Math.floor((batch.games * batchMillis) / (performance.now() - start));
      cursor.size = Math.max(1, Math.min(4 * batch.games, gamesInTime));
      addTally(tally, batch);
      onProgress();
    }
  }
  await Promise.race([Promise.all(Array.from({ length: concurrency }, runBatches)), stopped]);
}

export async function runStudy(
  study: Study,
  executor: Executor,
  stop: AbortSignal,
  onProgress: () => void,
): Promise<void> {
  for (let runs = study.runs; runs.length > 0 && !stop.aborted; runs = stop.aborted ? [] : nextRuns(study))
    await fillRuns(runs, executor, stop, onProgress);
}
