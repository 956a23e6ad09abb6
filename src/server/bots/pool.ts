// The bots' threads, one set for each lane. They are started when they are needed.
import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import type { BotTask, TimedThought } from './bot.worker.ts';
import type { Lane, Threads } from './scheduler.ts';

/** One core is left to the requests, where there are several. */
const upTo = (most: number): number => Math.max(1, Math.min(most, availableParallelism() - 1));

export const THREADS: Threads = {
  quick: { usual: upTo(2), spare: 2 },
  deep: { usual: upTo(4), spare: 1 },
  alone: { usual: 1, spare: 0 },
};
const IDLE_MILLIS = 10 * 60_000;

export class BotPool {
  private readonly pools = new Map<Lane, Tinypool>();

  private poolOf(lane: Lane): Tinypool {
    const pool =
      this.pools.get(lane) ??
      new Tinypool({
        filename: new URL('./bot.worker.js', import.meta.url).href,
        // The quick thread stays, since starting one takes longer than its answers do.
        minThreads: lane === 'quick' ? 1 : 0,
        maxThreads: THREADS[lane].usual + THREADS[lane].spare,
        idleTimeout: IDLE_MILLIS,
      });
    this.pools.set(lane, pool);
    return pool;
  }

  warmUp(): void {
    this.poolOf('quick');
  }

  run(task: BotTask, lane: Lane): Promise<TimedThought> {
    return this.poolOf(lane).run(task);
  }

  async close(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }
}
