// Those who have had a seat in a match, and have it no longer.
import type { Seat } from '../engine/game.ts';
import { waitingSince, withClockStopped, withMeta } from './chairs.ts';
import { holdersOf, type SeatEntry, type StoredMatch } from './storage/stored-match.ts';

export function withDeparture(match: StoredMatch, chair: SeatEntry, overdue: boolean): StoredMatch {
  const { seat, name, invited = false } = chair;
  const played = chair.played === true || chair.gaveUp !== undefined;
  const waitedMillis = Date.now() - (waitingSince(match)[seat] ?? Date.now());
  const departure = { seat, name, holders: holdersOf(chair), overdue, played, invited, waitedMillis };
  const departures = [...(match.meta.departures ?? []), departure];
  // A table that somebody leaves before its first move waits for friends again.
  const gathering = match.meta.gathering || (match.version === 0 && !overdue);
  return withMeta(match, { departures, gathering });
}

/** A newcomer has a fresh clock. One who only got up goes on with the time that they had used. */
export function withClockFor(match: StoredMatch, seat: Seat, hash: string): StoredMatch {
  const last = match.meta.departures?.findLast((gone) => gone.seat === seat);
  if (!last || last.overdue || !last.holders.includes(hash)) return withClockStopped(match, seat);
  return withMeta(match, { waited: { ...match.meta.waited, [seat]: Date.now() - last.waitedMillis } });
}
