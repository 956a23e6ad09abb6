import { type Command, Option } from 'commander';

export function workerCommand(program: Command): void {
  program
    .command('worker')
    .description('play the games that `simulate --database` and `lab --database` hand out')
    .addOption(new Option('--database <url>', 'a postgres:// URL').env('DATABASE_URL').makeOptionMandatory())
    .action(async ({ database }: { database: string }) => (await import('../server/batches.ts')).work(database));
}
