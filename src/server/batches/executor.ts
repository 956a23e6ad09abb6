// Sends batches to the queue, and waits for their tallies.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Executor } from '../../lab/running.ts';
import type { Plan } from '../../lab/simulation.ts';
import { BATCHES, BEAT_MILLIS, connect, type Job } from './queue.ts';

const LOOK_MILLIS = 100;
/** A worker that has missed this many heartbeats is considered dead. */
const MISSED_BEATS = 6;
/** A batch is given up after this many workers have died while playing it. */
const MOST_TRIES = 5;

type Progress =
  | { kind: 'queued' }
  | { kind: 'taken'; beats: number }
  | { kind: 'done'; tally: string }
  | { kind: 'failed'; failure: string };

export async function remoteExecutor(url: string, concurrency: number): Promise<Executor & { close(): Promise<void> }> {
  const { db, boss, close } = await connect(url);
  const runs = new Map<Plan, string>();
  const sent = new Set<string>();
  let isClosed = false;

  async function progressOf({ run, first }: Job, id: string): Promise<Progress> {
    const ofTheBatch = { run, first };
    const batch = await db
      .selectFrom('batches')
      .select('tally')
      .where((row) => row.and(ofTheBatch))
      .executeTakeFirst();
    if (batch) return { kind: 'done', tally: batch.tally };
    if ((await boss.getJobById(BATCHES, id))?.state === 'created') return { kind: 'queued' };
    const claim = await db
      .selectFrom('claims')
      .select(['beats', 'failure'])
      .where((row) => row.and(ofTheBatch))
      .executeTakeFirst();
    return claim?.failure ? { kind: 'failed', failure: claim.failure } : { kind: 'taken', beats: claim?.beats ?? 0 };
  }

  /** Asks until the database answers. Once the executor is closed, nobody waits for an answer any more. */
  async function persist<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    for (; !isClosed; await sleep(LOOK_MILLIS)) {
      try {
        return await ask();
      } catch {
        // The database cannot be reached.
      }
    }
    return new Promise<never>(() => undefined);
  }

  /** The tally, or nothing if the worker that took the batch has died. */
  async function tryOnce(job: Job): Promise<string | undefined> {
    const id = (await persist(() => boss.send(BATCHES, job, { retryLimit: 0, expireInHours: 23 }))) ?? '';
    sent.add(id);
    for (let [beats, silence] = [0, 0]; silence < MISSED_BEATS * BEAT_MILLIS; await sleep(LOOK_MILLIS)) {
      const progress = await persist(() => progressOf(job, id));
      if (progress.kind === 'failed') throw new Error(`A worker could not play the games: ${progress.failure}`);
      if (progress.kind === 'done') {
        sent.delete(id);
        return progress.tally;
      }
      if (progress.kind === 'taken') {
        silence = progress.beats === beats ? silence + LOOK_MILLIS : 0;
        beats = progress.beats;
      }
    }
    return undefined;
  }

  return {
    concurrency,
    batchMillis: 3000,
    async play(plan, first, to) {
      const run = runs.get(plan) ?? randomUUID();
      runs.set(plan, run);
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const tally = await tryOnce({ run, first, to, plan: JSON.stringify(plan) });
        if (tally !== undefined) return JSON.parse(tally);
      }
      throw new Error(`${MOST_TRIES} workers in a row took games ${first + 1} to ${to}, and died.`);
    },
    async close() {
      isClosed = true;
      if (sent.size > 0) await boss.deleteJob(BATCHES, [...sent]);
      for (const run of runs.values())
        for (const table of ['batches', 'claims'] as const) await db.deleteFrom(table).where('run', '=', run).execute();
      await Promise.all([boss.stop({ graceful: false }), close()]);
    },
  };
}
