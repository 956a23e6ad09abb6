import { figureOf, type Tale } from '../andor/state.ts';

export const TROLL = 'drunken-troll';

/** A red die for the tens and a hero's die for the ones. With `reachable`, never under the sleeping Troll. */
export function anySpace(tale: Tale, what: string, reachable = false): number {
  const space =
    10 * tale.table.roll(6, { name: `the place of ${what} (tens)` }) +
    tale.table.roll(6, { name: `the place of ${what} (ones)` });
  return reachable && space === 25 && figureOf(tale.state, TROLL)?.space === 25 ? anySpace(tale, what, true) : space;
}
