// Three sets of threads, so that a quick answer never waits behind a long search, nor a person behind bots alone.
import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import type { Thought } from '../bots/think.ts';
import type { BotTask } from './bot.worker.ts';

export type Lane = 'quick' | 'deep' | 'alone';

const MOST_THREADS: Record<Lane, number> = { quick: 2, deep: 4, alone: 1 };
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
        maxThreads: Math.max(1, Math.min(MOST_THREADS[lane], availableParallelism() - 1)),
        idleTimeout: IDLE_MILLIS,
      });
    this.pools.set(lane, pool);
    return pool;
  }

  warmUp(): void {
    this.poolOf('quick');
  }

  run(task: BotTask, lane: Lane): Promise<Thought> {
    return this.poolOf(lane).run(task);
  }

  async close(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
  }
}
