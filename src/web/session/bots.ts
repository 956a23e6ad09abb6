import { type Remote, wrap } from 'comlink';
import { SharedNotebook } from '../../bots/shared-notebook.ts';
import { t } from '../messages/index.ts';
import { lookForRelease } from '../release.ts';
import type { BotWorker } from './bot.worker.ts';

export interface BotThread {
  /** Fails if the thread does, where a bare call would wait for ever. */
  call<Answer>(ask: (remote: Remote<BotWorker>) => Promise<Answer>): Promise<Answer>;
  hasFailed: boolean;
  end(): void;
}

export function startBotThread(): BotThread {
  const worker = new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<BotWorker>(worker);
  const waiting = new Set<(error: Error) => void>();
  const thread: BotThread = {
    hasFailed: false,
    end: () => worker.terminate(),
    call: (ask) =>
      new Promise((done, fail) => {
        waiting.add(fail);
        void ask(remote)
          .then(done, fail)
          .finally(() => waiting.delete(fail));
      }),
  };
  worker.addEventListener('error', () => {
    thread.hasFailed = true;
    thread.end();
    void lookForRelease();
    for (const fail of waiting) fail(new Error(t('bots-not-loaded')));
  });
  return thread;
}

let shared: BotThread | undefined;

/** The bots of one table. Those of all tables think on one thread of their own. */
export const botsFor = (game: string): SharedNotebook =>
  new SharedNotebook((question, notebook) => {
    if (!shared || shared.hasFailed) shared = startBotThread();
    return shared.call((remote) => remote.think(game, question, notebook));
  });
