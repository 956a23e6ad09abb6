// The printed legend, and two gentler levels of our own.
import type { GentleLevelId } from './ids.ts';

export type LevelId = 'printed' | GentleLevelId;

interface Level {
  title: string;
  /** What it adds to the castle, and to the party's purse. */
  shields: number;
  gold: number;
  /** The share of games that four companions win, with a random task and enemy. `docs/balance.md` has the runs. */
  wins: { casual: number; strong: number };
}

export const LEVELS: Record<LevelId, Level> = {
  printed: { title: 'As printed', shields: 0, gold: 0, wins: { casual: 0.57, strong: 0.755 } },
  easy: { title: 'Easy', shields: 2, gold: 6, wins: { casual: 0.83, strong: 0.94 } },
  family: { title: 'Family', shields: 5, gold: 20, wins: { casual: 0.93, strong: 0.97 } },
};

export const PRINTED_PURSE = 3;
