// How often the companions win at each level of difficulty.
import type { LevelId } from '../base/options.ts';

/** The share of games that four companions win, with a random task and enemy. `docs/balance.md` has the runs. */
export const WINS: Record<LevelId, { casual: number; strong: number }> = {
  printed: { casual: 0.58, strong: 0.785 },
  easy: { casual: 0.88, strong: 0.96 },
  family: { casual: 0.91, strong: 0.92 },
};

export const PRINTED_PURSE = 3;

/** What each hero starts with, and the strength that the party shares out on top of it. */
export const FIRST_STRENGTH = 2;
export const TRAINING = 2;
