// The job queue on PostgreSQL, for bot turns and for simulations.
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
  await boss.start();
  for (const name of [BOT_TURNS, BATCHES]) {
    // Two processes that start together may race for it.
    await boss.createQueue(name).catch(() => boss.createQueue(name));
  }
  return boss;
}
