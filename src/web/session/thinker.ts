import { type Remote, wrap } from 'comlink';
import type { Thinker } from './thinker.worker.ts';

let remote: Remote<Thinker> | undefined;

/** The bots, on a thread of their own. */
export function thinker(): Remote<Thinker> {
  remote ??= wrap<Thinker>(new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' }));
  return remote;
}
