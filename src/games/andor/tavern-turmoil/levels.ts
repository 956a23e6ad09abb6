// How often the companions win at each level of difficulty.
import type { LevelId } from '../base/options.ts';

/** The share of games that four companions win, with a random task and enemy. `docs/balance.md` has the runs. */
export const WINS: Record<LevelId, { casual: number; strong: number }> = {
  printed: { casual: 0.57, strong: 0.755 },
  easy: { casual: 0.83, strong: 0.94 },
  family: { casual: 0.93, strong: 0.97 },
};

export const PRINTED_PURSE = 3;
