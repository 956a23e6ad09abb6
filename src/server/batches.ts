// Simulations over many machines. A batch's result is the same whoever plays it and is stored once, so
// one that a dead worker took is simply sent again.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal } from '../engine/errors.ts';
import { type Plan, playBatch } from '../lab/simulation.ts';
import type { Executor } from '../lab/study.ts';
import { BATCHES, openQueue } from './queue.ts';
import { isUrl, openDatabase } from './storage/database.ts';

interface Batch {
  run: string;
  first: number;
  to: number;
  plan: string;
}

const FIRST_TIMEOUT = 5000;

async function connect(url: string) {
  if (!isUrl(url))
    throw new Refusal('wrong-use', 'Work is shared through PostgreSQL: give --database a postgres:// URL.');
  return { ...(await openDatabase(url)), boss: await openQueue(url) };
}

export async function remoteExecutor(url: string, concurrency: number): Promise<Executor & { close(): Promise<void> }> {
  const { db, boss, close } = await connect(url);
  const runs = new Map<Plan, string>();
  const sent = new Set<string>();
  let closed = false;
  return {
    concurrency,
    batchMillis: 3000,
    async play(plan, first, to) {
      const run = runs.get(plan) ?? randomUUID();
      runs.set(plan, run);
      let [job, timeout, waited] = ['', FIRST_TIMEOUT, 0];
      for (; !closed; await sleep(100)) {
        try {
          const row = await db
            .selectFrom('batches')
            .select('tally')
            .where('run', '=', run)
            .where('first', '=', first)
            .executeTakeFirst();
          if (row) {
            sent.delete(job);
            return JSON.parse(row.tally);
          }
          // The clock runs only once a worker has the batch. A slow one gets twice as long each time.
          if (job && (await boss.getJobById(BATCHES, job))?.state !== 'created') waited += 100;
          if (job && waited < timeout) continue;
          [timeout, waited] = [job ? 2 * timeout : timeout, 0];
          job =
            (await boss.send(BATCHES, { run, first, to, plan: JSON.stringify(plan) } satisfies Batch, {
              retryLimit: 0,
            })) ?? '';
          sent.add(job);
        } catch {
          // The database is away, and is asked again.
        }
      }
      return new Promise<never>(() => undefined);
    },
    async close() {
      closed = true;
      if (sent.size > 0) await boss.deleteJob(BATCHES, [...sent]);
      if (runs.size > 0)
        await db
          .deleteFrom('batches')
          .where('run', 'in', [...runs.values()])
          .execute();
      await Promise.all([boss.stop({ graceful: false }), close()]);
    },
  };
}

/** Plays batches until the process ends. */
export async function work(url: string): Promise<never> {
  const { db, boss } = await connect(url);
  console.error('The worker is waiting for games to play.');
  for (;;) {
    try {
      const [job] = await boss.fetch<Batch>(BATCHES);
      if (job) {
        const { run, first, to, plan } = job.data;
        await db
          .insertInto('batches')
          .values({ run, first, tally: JSON.stringify(playBatch(JSON.parse(plan), first, to)) })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        await boss.complete(BATCHES, job.id);
      } else await sleep(200);
    } catch (error) {
      console.error(`A batch failed: ${messageOf(error)}`);
      await sleep(1000);
    }
  }
}
