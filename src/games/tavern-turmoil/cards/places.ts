import { figureOf } from '../../andor/state.ts';
import type { Context } from '../state.ts';

/** Where the Troll sleeps until the alpha wolf is tamed. */
export const TROLLS_BED = 25;
/** The one way to and from the Abandoned Tower. */
export const GATE = 65;

const TENS = { name: 'a place on the board (the tens)' };
const ONES = { name: 'a place on the board (the ones)' };

/** A red die for the tens, and a hero's die for the ones. */
export const anySpace = ({ table }: Context): number => 10 * table.roll(6, TENS) + table.roll(6, ONES);

/** The same, but never under the Troll in his bed. */
export function anyOpenSpace(context: Context): number {
  const space = anySpace(context);
  const isTaken = space === TROLLS_BED && figureOf(context.state, 'drunken-troll')?.space === TROLLS_BED;
  return isTaken ? anyOpenSpace(context) : space;
}
