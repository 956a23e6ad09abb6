// What `simulate` and `lab` share: their flags, and playing the games on threads or on other machines.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import Tinypool from 'tinypool';
import type { Game } from '../engine/game.ts';
import { DEFAULT_MAX_MOVES, type SimulationSettings } from '../lab/simulation.ts';
import { type Executor, gamesDone, gamesPlanned, type Run, runStudy } from '../lab/study.ts';
import { optionsFrom, seedOption, setOption, wholeNumber } from './arguments.ts';
import playHere, { type Batch } from './batch.worker.ts';
import { progressBar } from './progress.ts';

export interface RunFlags {
  bots: string;
  games: number;
  seed?: number;
  set?: string[];
  maxMoves: number;
  workers?: number;
  database?: string;
  records?: string;
}

const REMOTE_CONCURRENCY = 16;

export const withRunFlags = (command: Command): Command =>
  command
    .argument('<game>')
    .option('--bots <names>', 'in seat order, or one name for all', 'casual')
    .option('--games <number>', 'how many games', wholeNumber(1), 100)
    .addOption(seedOption())
    .addOption(setOption())
    .option('--max-moves <number>', 'a longer game counts as unfinished', wholeNumber(1), DEFAULT_MAX_MOVES)
    .option(
      '--workers <number>',
      `threads (default: one a core); with --database, batches under way (default: ${REMOTE_CONCURRENCY})`,
      wholeNumber(1, 256),
    )
    .option('--database <url>', 'hands the games to `meadhall worker` processes, through this PostgreSQL');

export const settingsFrom = (game: Game, { bots, games, seed, maxMoves, set }: RunFlags): SimulationSettings => ({
  bots: bots.split(','),
  games,
  seed,
  maxMoves,
  options: optionsFrom(game, set),
});

async function executorFor(
  runs: Run[],
  { workers, database, records }: RunFlags,
): Promise<Executor & { close?(): Promise<void> }> {
  if (database) {
    const executor = await (await import('../server/batches/executor.ts')).remoteExecutor(
      database,
      workers ?? REMOTE_CONCURRENCY,
    );
    console.error('The games go to the queue. Each `meadhall worker` on this database plays its share.');
    return executor;
  }
  const concurrency = Math.min(workers ?? availableParallelism(), gamesPlanned(runs));
  // The pause between batches lets Ctrl-C through.
  if (concurrency === 1)
    return {
      concurrency,
      batchMillis: 200,
      play: (plan, from, to) => setImmediate().then(() => playHere({ plan, from, to, records })),
    };
  const pool = new Tinypool({
    filename: new URL('./batch.worker.js', import.meta.url).href,
    minThreads: concurrency,
    maxThreads: concurrency,
  });
  const play: Executor['play'] = (plan, from, to) => pool.run({ plan, from, to, records } satisfies Batch);
  await Promise.all(Array.from({ length: concurrency }, () => runs[0] && play(runs[0].plan, 0, 0)));
  return { concurrency, batchMillis: 200, play, close: () => pool.destroy() };
}

/** Returns the seconds that the games took, without the start-up. */
export async function playRuns(runs: Run[], flags: RunFlags, started?: () => void): Promise<number> {
  const executor = await executorFor(runs, flags);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  started?.();
  const bar = progressBar(gamesPlanned(runs));
  const start = performance.now();
  try {
    await runStudy(runs, executor, stop.signal, () => bar.show(gamesDone(runs)));
    return (performance.now() - start) / 1000;
  } finally {
    bar.end();
    if (stop.signal.aborted) console.error(`Stopped after ${gamesDone(runs)} games.`);
    await executor.close?.();
  }
}
