// Takes batches from the queue, and stores what came of each: its tally, or why it failed.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import { messageOf } from '../../engine/errors.ts';
import type { BatchRunner } from '../../lab/running.ts';
import { warn } from '../logging.ts';
import type { Tables } from '../storage/schema.ts';
import { BATCHES, BEAT_MILLIS, connect, type Job } from './queue.ts';

async function claim(db: Kysely<Tables>, { run, first }: Job, failure: string | null = null): Promise<void> {
  await db
    .insertInto('claims')
    .values({ run, first, beats: 1, failure })
    .onConflict((conflict) =>
      conflict.columns(['run', 'first']).doUpdateSet((row) => ({
        beats: row('claims.beats', '+', 1),
        ...(failure !== null && { failure }),
      })),
    )
    .execute();
}

async function playJob(db: Kysely<Tables>, job: Job, play: BatchRunner): Promise<void> {
  const { run, first, to, plan } = job;
  const beating = setInterval(() => claim(db, job).catch(() => undefined), BEAT_MILLIS);
  let tally: string;
  try {
    tally = JSON.stringify(await play(JSON.parse(plan), first, to));
  } catch (error) {
    warn(`A batch failed: ${messageOf(error)}`);
    return await claim(db, job, messageOf(error));
  } finally {
    clearInterval(beating);
  }
  await db
    .insertInto('batches')
    .values({ run, first, tally })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Plays batches until the process ends. */
export async function work(url: string, play: BatchRunner): Promise<never> {
  const { db, boss } = await connect(url);
  console.error('The worker is waiting for games to play.');
  for (;;) {
    try {
      const [job] = await boss.fetch<Job>(BATCHES);
      if (job) {
        await playJob(db, job.data, play);
        await boss.complete(BATCHES, job.id);
      } else await sleep(200);
    } catch (error) {
      warn(`The database is away: ${messageOf(error)}`);
      await sleep(1000);
    }
  }
}
