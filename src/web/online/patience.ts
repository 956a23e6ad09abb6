// The pace of a match: how long a seat may keep the table waiting.

import { DAY } from '../../engine/online.ts';
import { t } from '../messages/index.ts';

const MINUTE = 60;
const HOUR = 3600;

export const PATIENCES = [2 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];

export const paceWords = (patience: number): string =>
  t(patience < HOUR ? 'live-pace' : 'slow-pace', { seconds: patience });

/** In seconds. Below zero the seat is overdue. */
export const timeLeft = (patience: number, since: number, now: number): number => patience - (now - since) / 1000;

/** Rounds seconds to the nearest whole unit, so that a clock of three days does not read "2 days" at once. */
export function roundedTime(seconds: number): number {
  const unit = [DAY, HOUR, MINUTE].find((size) => seconds >= 1.5 * size);
  return unit ? Math.round(seconds / unit) * unit : Math.min(MINUTE, Math.ceil(seconds));
}

export const leftWords = (seconds: number): string =>
  seconds > 0 ? t('time-left', { seconds: roundedTime(seconds) }) : t('overdue');
