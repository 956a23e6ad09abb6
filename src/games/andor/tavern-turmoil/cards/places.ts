import { anySpace } from '../../base/battle/dice.ts';
import { figureOf } from '../../base/state.ts';
import type { Context } from '../state.ts';

/** Where the Troll sleeps until the alpha wolf is tamed. */
export const TROLLS_BED = 25;
/** How far the Troll is led for an hour, once he has talked. */
export const TROLL_RANGE = 4;

/** The one way to and from the Abandoned Tower. */
export const GATE = 65;

/** Any space, but never under the Troll in his bed. */
export function anyOpenSpace(context: Context): number {
  const space = anySpace(context);
  const isTaken = space === TROLLS_BED && figureOf(context.state, 'drunken-troll')?.space === TROLLS_BED;
  return isTaken ? anyOpenSpace(context) : space;
}
