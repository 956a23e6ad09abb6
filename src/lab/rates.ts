import { t } from './messages/index.ts';

export interface Rate {
  label: string;
  count: number;
  of: number;
  rate: number;
  /** The 95% interval. */
  low: number;
  high: number;
  /** The swept values that it is of, as a command line writes them. */
  setting?: string;
  /** The first game that shows it: its run, and its number in that run, both from 1. */
  example?: [run: number, game: number];
}

/**
 * Wilson's interval, which holds up for small samples and rates near 0 or 1. Several cases from one game are not
 * independent, so the interval never rests on more cases than there were `games`.
 */
export function rateOf(label: string, count: number, of: number, games = of): Rate {
  const z = 1.96;
  const rate = count / Math.max(1, of);
  const cases = Math.min(of, games);
  const middle = (rate * cases + z ** 2 / 2) / (cases + z ** 2);
  const half = (z * Math.sqrt(cases * rate * (1 - rate) + z ** 2 / 4)) / (cases + z ** 2);
  return { label, count, of, rate, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export const tenths = (share: number): string => (100 * share).toFixed(1);

export const formatRate = ({ of, rate, low, high }: Rate): string =>
  of === 0 ? t('no-games') : t('rate', { rate, low: 100 * low, high: 100 * high });
