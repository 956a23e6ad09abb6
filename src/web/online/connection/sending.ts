// Sends a move to the server, and copes with lost answers and with others who move first.

import pRetry from 'p-retry';
import type { Action } from '../../../engine/match/record.ts';
import type { Report } from '../../../engine/online.ts';
import { t } from '../../messages/index.ts';
import { newId } from '../../session/saves.ts';
import { ApiError, askOnce, matchPath, UNTIL_ANSWERED } from './api.ts';

/** Short, since a connection that has fallen silent should soon give way to another. */
const TIMEOUT_MILLIS = 8000;

function isStillOpen(action: Action, madeAt: number, now: Report): boolean {
  if (!('move' in action)) return true;
  // The same seat may be open on another device, which has answered already.
  const isUnanswered = now.since !== null && now.lastOwn <= madeAt;
  return isUnanswered && now.mine[action.seat]?.includes(action.move) === true;
}

const askUntilAnswered = (path: string, body?: object): Promise<Report> =>
  pRetry(() => askOnce<Report>(path, { body, timeout: TIMEOUT_MILLIS }), UNTIL_ANSWERED);

/**
 * Tries until the server answers. The key makes a repeat harmless. If somebody else has moved first, the move is sent
 * again as long as it is still open, unless the table made it by itself.
 */
export async function send(id: string, action: Action, madeAt: number, isAutomatic: boolean): Promise<Report> {
  const path = matchPath(id, 'move' in action ? '/moves' : '/gestures');
  const key = newId();
  for (let version = madeAt; ; ) {
    try {
      return await askUntilAnswered(path, { ...action, version, key });
    } catch (error) {
      const isStale = error instanceof ApiError && error.code === 'stale-version';
      if (!isStale) throw error;
    }
    const now = await askUntilAnswered(matchPath(id, `?since=${version}`));
    if (isAutomatic) return now;
    if (!isStillOpen(action, version, now)) throw new Error(t('move-no-longer-open'));
    version = now.version;
  }
}
