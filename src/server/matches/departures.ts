// Those who have had a seat in a match, and have it no longer.
import type { Seat } from '../../engine/game.ts';
import { countsAsLoss, type Departure, holdersOf, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';
import { personAt, waitingSince, withClockStopped, withMeta } from './seats.ts';

/** A person leaves before their first move, and either nobody has moved yet, or only the host has. */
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

/** A newcomer has a fresh clock. One who only got up goes on with the time that they had used. */
export function withClockFor(match: StoredMatch, seat: Seat, hash: string): StoredMatch {
  const last = match.meta.departures?.findLast((gone) => gone.seat === seat);
  if (!last || last.overdue || !last.holders.includes(hash)) return withClockStopped(match, seat);
  return withMeta(match, { waited: { ...match.meta.waited, [seat]: Date.now() - last.waitedMillis } });
}
