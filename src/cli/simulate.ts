import { mkdirSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { sure } from '../engine/errors.ts';
import { gameById } from '../games/index.ts';
import { REPORTS } from '../lab/reports.ts';
import { studyOf } from '../lab/study.ts';
import { countOf } from '../lab/tally.ts';
import { onDisk } from './files.ts';
import { playStudy, type RunFlags, settingsFrom, withRunFlags } from './running.ts';

async function simulate(id: string, flags: RunFlags & { json?: boolean }): Promise<void> {
  const game = gameById(id);
  const { records } = flags;
  const study = studyOf(game, settingsFrom(game, flags));
  const run = sure(study.runs[0]);
  run.plan.detailed = false;
  if (records) onDisk('create', records, () => mkdirSync(records, { recursive: true }));
  const seconds = await playStudy(study, flags);
  console.log(
    flags.json
      ? JSON.stringify({ ...countOf(run.tally), seed: run.plan.seed, seconds })
      : `${REPORTS.table(study)}\n\n${run.tally.moves} moves in ${seconds.toFixed(1)} seconds.`,
  );
}

export function simulateCommand(program: Command): void {
  withRunFlags(program.command('simulate').description('play bots against each other'))
    .addOption(new Option('--records <folder>', 'saves each game’s record there').conflicts('database'))
    .option('--json', 'print JSON')
    .action(simulate);
}
