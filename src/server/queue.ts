// The job queue on PostgreSQL, for bot turns and for simulations.
import pg from 'pg';
import PgBoss from 'pg-boss';

export const BOT_TURNS = 'bot-turns';
export const BATCHES = 'batches';

export async function openQueue(url: string): Promise<PgBoss> {
  const boss = new PgBoss({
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
    for (const name of [BOT_TURNS, BATCHES]) if (!(await boss.getQueue(name))) await boss.createQueue(name);
  } finally {
    await turn.end();
  }
  return boss;
}
