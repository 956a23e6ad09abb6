import { arrivals } from './arrivals.ts';
import { counts } from './counts.ts';
import { drowning } from './drowning.ts';
import type { FileRule } from './file-rule.ts';
import { forbiddenActions } from './forbidden-actions.ts';
import { morale } from './morale.ts';
import { shots } from './shots.ts';
import { sleepers } from './sleepers.ts';
import { things } from './things.ts';
import { weakSpots } from './weak-spots.ts';

/** Where two have the same hook, they run in this order. */
export const FILE_RULES: FileRule[] = [
  arrivals,
  weakSpots,
  sleepers,
  morale,
  counts,
  shots,
  forbiddenActions,
  things,
  drowning,
];
