import { type Remote, wrap } from 'comlink';
import { SharedNotebook } from '../../bots/shared-notebook.ts';
import type { BotWorker } from './bot.worker.ts';

export const startBotWorker = (): Worker => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });

let remote: Remote<BotWorker> | undefined;

/** The bots of one table. Those of all tables think on one thread of their own. */
export const botsFor = (game: string): SharedNotebook =>
  new SharedNotebook((question, notebook) => {
    remote ??= wrap<BotWorker>(startBotWorker());
    return remote.think(game, question, notebook);
  });
