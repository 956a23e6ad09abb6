// Getting a move to the server, through lost answers and other people's moves.
import type { Report } from '../../engine/online.ts';
import type { Action } from '../../engine/record.ts';
import { newId } from '../session/saves.ts';
import { ApiError, ask, askOnce, isPassing, matchPath, sleep } from './api.ts';

const RETRY_MILLIS = 30_000;
/** Short, since a connection that has fallen silent should not use up the time for trying again. */
const TIMEOUT_MILLIS = 8000;

function isStillOpen(action: Action, madeAt: number, now: Report): boolean {
  if (!('move' in action)) return true;
  // The same seat may be open on another device, which has answered already.
  const isUnanswered = now.since !== null && now.lastOwn <= madeAt;
  return isUnanswered && now.mine[action.seat]?.includes(action.move) === true;
}

/**
 * Tries until the server answers; the key makes a repeat harmless. A stale move goes again if its question stands,
 * unless the table made it by itself.
 */
export async function send(id: string, action: Action, madeAt: number, isAutomatic: boolean): Promise<Report> {
  const path = matchPath(id, 'move' in action ? '/moves' : '/gestures');
  const key = newId();
  const until = Date.now() + RETRY_MILLIS;
  for (let version = madeAt; ; ) {
    try {
      return await askOnce<Report>(path, { body: { ...action, version, key }, timeout: TIMEOUT_MILLIS });
    } catch (error) {
      const isStale = error instanceof ApiError && error.code === 'stale-version';
      if (!(isStale || isPassing(error)) || Date.now() > until) throw error;
      if (!isStale) {
        await sleep(300 + Math.random() * 700);
        continue;
      }
    }
    const now = await ask<Report>(matchPath(id, `?since=${version}`));
    if (isAutomatic) return now;
    if (!isStillOpen(action, version, now)) throw new Error('The game has gone on, and that move is no longer open.');
    version = now.version;
  }
}
