// Those who have had a seat in a match, and have it no longer.
import type { Seat } from '../engine/game.ts';
import { LIMITS } from './limits.ts';
import { counts, type Departure, holdersOf, isFree, type MatchMeta, type SeatEntry } from './storage/stored-match.ts';

export function departuresWith({ departures = [] }: MatchMeta, chair: SeatEntry, overdue: boolean): Departure[] {
  const { seat, name, played = false, invited = false } = chair;
  return [...departures, { seat, name, holders: holdersOf(chair), overdue, played, invited }].slice(
    -LIMITS.departuresPerMatch,
  );
}

/** A seat is still free for the friend who is to begin in it. */
export const isGathering = ({ chairs, departures = [] }: MatchMeta): boolean =>
  chairs.some((chair) => isFree(chair) && !departures.some((gone) => gone.seat === chair.seat && counts(gone)));

/** A newcomer has a fresh clock. But getting up and sitting down again wins no time, under any key. */
export function inheritsClock(meta: MatchMeta, seat: Seat, hash: string): boolean {
  const last = meta.departures?.findLast((gone) => gone.seat === seat);
  if (!last || last.overdue) return false;
  return last.holders.includes(hash) || !(last.played || isGathering(meta));
}
