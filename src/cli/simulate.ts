import { mkdirSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { gameById } from '../games/index.ts';
import { REPORTS } from '../lab/reports.ts';
import { planOf } from '../lab/simulation.ts';
import { runOf } from '../lab/study.ts';
import { countOf } from '../lab/tally.ts';
import { onDisk } from './files.ts';
import { playRuns, type RunFlags, settingsFrom, withRunFlags } from './running.ts';

async function simulate(id: string, flags: RunFlags & { json?: boolean }): Promise<void> {
  const game = gameById(id);
  const { records } = flags;
  const run = runOf(planOf(game, settingsFrom(game, flags)));
  if (records) onDisk('create', records, () => mkdirSync(records, { recursive: true }));
  const seconds = await playRuns([run], flags);
  console.log(
    flags.json
      ? JSON.stringify({ ...countOf(run.tally), seed: run.plan.seed, seconds })
      : `${REPORTS.table([run])}\n\n${run.tally.moves} moves in ${seconds.toFixed(1)} seconds.`,
  );
}

export function simulateCommand(program: Command): void {
  withRunFlags(program.command('simulate').description('play bots against each other'))
    .addOption(new Option('--records <folder>', 'saves each game’s record there').conflicts('database'))
    .option('--json', 'print JSON')
    .action(simulate);
}
