import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { percent } from '../engine/words.ts';
import { gameById } from '../games/index.ts';
import { addTally, DEFAULT_MAX_MOVES, emptyTally, planOf, playBatch } from '../lab/simulation.ts';
import { optionsFrom, seedOption, setOption, wholeNumber } from './arguments.ts';
import { onDisk, writeWhole } from './files.ts';
import { progressBar } from './progress.ts';

interface Flags {
  bots: string;
  games: number;
  seed?: number;
  set?: string[];
  maxMoves: number;
  records?: string;
  json?: boolean;
}

function simulate(id: string, flags: Flags): void {
  const game = gameById(id);
  const { records } = flags;
  const plan = planOf(game, { ...flags, bots: flags.bots.split(','), options: optionsFrom(game, flags.set) });
  if (records) onDisk('create', records, () => mkdirSync(records, { recursive: true }));
  const tally = emptyTally(plan);
  const bar = progressBar(plan.games);
  const start = performance.now();
  for (let index = 0; index < plan.games; index++) {
    addTally(
      tally,
      playBatch(
        plan,
        index,
        index + 1,
        records
          ? (record) => writeWhole(join(records, `${id}-${plan.seed}-${index + 1}.json`), JSON.stringify(record))
          : undefined,
      ),
    );
    bar.show(tally.games);
  }
  bar.end();
  if (flags.json)
    console.log(JSON.stringify({ ...tally, seed: plan.seed, seconds: (performance.now() - start) / 1000 }));
  else
    for (const [name, n] of Object.entries({ ...tally.wins, draws: tally.draws, unfinished: tally.unfinished }))
      console.log(`${name}: ${n} (${percent(n / tally.games)})`);
}

export function simulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('play bots against each other')
    .argument('<game>')
    .option('--bots <names>', 'in seat order, or one name for all', 'casual')
    .option('--games <number>', 'how many games', wholeNumber(1), 100)
    .addOption(seedOption())
    .addOption(setOption())
    .option('--max-moves <number>', 'a longer game counts as unfinished', wholeNumber(1), DEFAULT_MAX_MOVES)
    .option('--records <folder>', 'saves each game’s record there')
    .option('--json', 'print JSON')
    .action(simulate);
}
