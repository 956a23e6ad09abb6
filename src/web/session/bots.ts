import { type Remote, wrap } from 'comlink';
import type { BotWorker } from './bot.worker.ts';

let remote: Remote<BotWorker> | undefined;

/** The bots, on a thread of their own. */
export function botWorker(): Remote<BotWorker> {
  remote ??= wrap<BotWorker>(new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}
