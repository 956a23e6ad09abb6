// The pace of a match: how long a seat may keep the table waiting.
import { DAY } from '../../engine/online.ts';
import { duration } from '../../engine/words.ts';

const MINUTE = 60;
const HOUR = 3600;

export const PATIENCES = [2 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];

export const paceWords = (patience: number): string => `${patience < HOUR ? 'Live, ' : ''}${duration(patience)} a move`;

/** In seconds. Below zero the seat is overdue. */
export const timeLeft = (patience: number, since: number, now: number): number => patience - (now - since) / 1000;

/** Rounded to the nearest, so that a clock of three days does not read "2 days" at once. */
export function timeLeftWords(seconds: number): string {
  const unit = [DAY, HOUR, MINUTE].find((size) => seconds >= 1.5 * size);
  if (!unit) return seconds > MINUTE ? '1 minute' : duration(Math.ceil(seconds));
  return duration(Math.round(seconds / unit) * unit);
}

export const leftWords = (seconds: number): string => (seconds > 0 ? `${timeLeftWords(seconds)} left` : 'overdue');
