// What `simulate` and `lab` share: their flags, and playing the games on threads or on other machines.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import Tinypool from 'tinypool';
import { Refusal } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { type Executor, runStudy } from '../lab/running.ts';
import { DEFAULT_MAX_MOVES, type PlanSettings } from '../lab/simulation.ts';
import { gamesDone, gamesPlanned, type Study } from '../lab/study.ts';
import { encodingOption, type OptionFlags, optionsFrom, seedOption, setOption, wholeNumber } from './arguments.ts';
import type { Batch } from './batch.worker.ts';
import { loadBots, modulesAmong } from './bot-modules.ts';
import { progressBar } from './progress.ts';

export interface RunFlags extends OptionFlags {
  bots: string;
  games: number;
  seed?: number;
  maxMoves: number;
  workers?: number;
  database?: string;
  records?: string;
}

const REMOTE_CONCURRENCY = 16;

export const withRunFlags = (command: Command): Command =>
  command
    .argument('<game>')
    .option('--bots <names>', 'in seat order, or one for all: a name, or the path of your own', 'casual')
    .option('--games <number>', 'how many games', wholeNumber(1), 100)
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(encodingOption())
    .option('--max-moves <number>', 'a longer game counts as unfinished', wholeNumber(1), DEFAULT_MAX_MOVES)
    .option(
      '--workers <number>',
      `threads (default: one a core); with --database, batches under way (default: ${REMOTE_CONCURRENCY})`,
      wholeNumber(1, 256),
    )
    .option('--database <url>', 'hands the games to `meadhall worker` processes, through this PostgreSQL');

export const settingsFrom = (game: Game, { bots, games, seed, maxMoves, ...flags }: RunFlags): PlanSettings => ({
  bots: bots.split(','),
  ownBots: modulesAmong(bots),
  games,
  seed,
  maxMoves,
  options: optionsFrom(game, flags),
});

async function executorFor(
  study: Study,
  { bots, workers, database, records }: RunFlags,
): Promise<Executor & { close?(): Promise<void> }> {
  const modules = modulesAmong(bots);
  if (database && modules.length > 0)
    throw new Refusal('wrong-use', 'An own bot plays only on this machine, so leave out --database.');
  await loadBots(modules);
  if (database) {
    const executor = await (await import('../server/batches/executor.ts')).remoteExecutor(
      database,
      workers ?? REMOTE_CONCURRENCY,
    );
    console.error('The games go to the queue. Each `meadhall worker` on this database plays its share.');
    return executor;
  }
  const concurrency = Math.min(workers ?? availableParallelism(), gamesPlanned(study));
  // Even one worker has a thread of its own, so that Ctrl-C is heard during a long game.
  const pool = new Tinypool({
    filename: new URL('./batch.worker.js', import.meta.url).href,
    minThreads: concurrency,
    maxThreads: concurrency,
  });
  const play: Executor['play'] = (plan, from, to) => pool.run({ plan, from, to, records, modules } satisfies Batch);
  await Promise.all(Array.from({ length: concurrency }, () => study.runs[0] && play(study.runs[0].plan, 0, 0)));
  return { concurrency, batchMillis: 200, play, close: () => pool.destroy() };
}

/** Returns the seconds that the games took, without the start-up. */
export async function playStudy(study: Study, flags: RunFlags, started?: () => void): Promise<number> {
  const executor = await executorFor(study, flags);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  started?.();
  const bar = progressBar();
  const start = performance.now();
  try {
    await runStudy(study, executor, stop.signal, () => bar.show(gamesDone(study), gamesPlanned(study)));
    return (performance.now() - start) / 1000;
  } finally {
    bar.end();
    if (stop.signal.aborted) console.error(`Stopped after ${gamesDone(study)} games.`);
    await executor.close?.();
  }
}
