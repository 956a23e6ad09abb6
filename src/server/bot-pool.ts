import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';

export const openBotPool = (): Tinypool =>
  new Tinypool({
    filename: new URL('./bot.worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
    idleTimeout: 60_000,
  });
