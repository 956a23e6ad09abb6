// Resigning and offering a draw, with the extra rules for a table of several people.

import type { Gesture } from '../../engine/match/record.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { applyAction, mayOfferDraw } from './moves.ts';
import { leave } from './seat-actions.ts';
import { entriesInPlay, holds, rulesFor } from './seats.ts';

/** Seats without names belong to the one program that began the match, which may end it. */
function hasFellows(match: StoredMatch, held: SeatEntry[]): boolean {
  const others = entriesInPlay(match).filter(({ seat, hash }) => hash && !holds(held, seat));
  return others.length > 0 && [...held, ...others].some(({ name }) => name);
}

export function makeGesture(
  match: StoredMatch,
  held: SeatEntry[],
  entry: SeatEntry,
  gesture: Gesture,
  key: string | undefined,
): Change {
  // One person does not give up for a whole party.
  if (gesture === 'resign' && rulesFor(match).game.cooperative && hasFellows(match, held))
    return leave(match, entry.seat, 'bot');
  if (gesture === 'offer-draw' && !mayOfferDraw(match, entry))
    throw new HttpError(422, 'draw-refused', say('draw-too-soon', { moves: LIMITS.movesBetweenOffers }));
  return applyAction(match, { seat: entry.seat, gesture }, key);
}
