import { type Command, Option } from 'commander';
import Tinypool from 'tinypool';
import type { Batch } from './batch.worker.ts';

async function playBatches({ database }: { database: string }): Promise<void> {
  const { work } = await import('../server/batches/worker.ts');
  // The games run on another thread, so that this one can keep sending heartbeats.
  const pool = new Tinypool({
    filename: new URL('./batch.worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
  });
  await work(database, (plan, from, to) => pool.run({ plan, from, to } satisfies Batch));
}

export function workerCommand(program: Command): void {
  program
    .command('worker')
    .description('play the games that `simulate --database` and `lab --database` hand out')
    .addOption(new Option('--database <url>', 'a postgres:// URL').env('DATABASE_URL').makeOptionMandatory())
    .action(playBatches);
}
