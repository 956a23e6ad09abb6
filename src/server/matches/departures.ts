// Records the people who have left a seat of a match.
import type { Seat } from '../../engine/game.ts';
import { countsAsLoss, type Departure, holdersOf, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';
import { personAt, waitingSince, withClockStopped, withMeta } from './seats.ts';

/**
 * Whether the clocks stop again. They do if the leaver never moved, and either nobody has moved yet, or at most one
 * person stays and no earlier departure counted as a loss.
 */
function waitsForFriendsAgain({ version, meta }: StoredMatch, leaver: Departure): boolean {
  if (countsAsLoss(leaver)) return false;
  const staying = new Set(meta.chairs.filter(({ seat, hash }) => hash && seat !== leaver.seat).map(personAt));
  return version === 0 || (staying.size <= 1 && !meta.departures?.some(countsAsLoss));
}

export function withDeparture(match: StoredMatch, entry: SeatEntry, overdue: boolean): StoredMatch {
  const { seat, name, invited = false } = entry;
  const played = entry.played === true || entry.gaveUp !== undefined;
  const waitedMillis = Date.now() - (waitingSince(match)[seat] ?? Date.now());
  const departure = { seat, name, holders: holdersOf(entry), overdue, played, invited, waitedMillis };
  const departures = [...(match.meta.departures ?? []), departure];
  const gathering = match.meta.gathering || waitsForFriendsAgain(match, departure);
  return withMeta(match, { departures, gathering });
}

/**
 * Sets the clock for a person who takes a seat. It restarts, unless they left that seat by choice and are returning.
 */
export function withClockFor(match: StoredMatch, seat: Seat, hash: string): StoredMatch {
  const last = match.meta.departures?.findLast((gone) => gone.seat === seat);
  if (!last || last.overdue || !last.holders.includes(hash)) return withClockStopped(match, seat);
  return withMeta(match, { waited: { ...match.meta.waited, [seat]: Date.now() - last.waitedMillis } });
}
