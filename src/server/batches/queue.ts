// Simulations over many machines, through a job queue on PostgreSQL. A batch's result is the same whoever plays it
// and is stored once, so one that a dead worker took is simply sent again.
import pg from 'pg';
import PgBoss from 'pg-boss';
import { Refusal } from '../../engine/errors.ts';
import type { Database } from '../storage/connection.ts';
import { isUrl, openDatabase } from '../storage/database.ts';

export const BATCHES = 'batches';

/** How often a worker says that it is still playing. */
export const BEAT_MILLIS = 1000;

export interface Job {
  run: string;
  first: number;
  to: number;
  plan: string;
}

async function openQueue(url: string): Promise<PgBoss> {
  // These go to its pool, which then drops a connection that has gone silent.
  const timeouts: pg.PoolConfig = { connectionTimeoutMillis: 5000, query_timeout: 15_000 };
  const boss = new PgBoss({
    ...(timeouts as object),
    connectionString: url,
    max: 4,
    schedule: false,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterHours: 1,
  });
  // It reconnects by itself, and a job that is lost meanwhile is sent again by whoever waits for it.
  boss.on('error', () => undefined);
  // Processes that create the queues at the same time deadlock, so they take turns. The lock ends with its connection.
  const turn = new pg.Client(url).on('error', () => undefined);
  await turn.connect();
  try {
    await turn.query("select pg_advisory_lock(hashtext('meadhall queues'))");
    await boss.start();
    if (!(await boss.getQueue(BATCHES))) await boss.createQueue(BATCHES);
  } finally {
    await turn.end();
  }
  return boss;
}

export async function connect(url: string): Promise<Database & { boss: PgBoss }> {
  if (!isUrl(url))
    throw new Refusal('wrong-use', 'Work is shared through PostgreSQL: give --database a postgres:// URL.');
  return { ...(await openDatabase(url)), boss: await openQueue(url) };
}
