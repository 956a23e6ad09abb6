// Whoever has seen one side's secrets cannot take another side's seat.

import type { Seat } from '../../engine/game.ts';
import { fingerprint } from '../../engine/match/record.ts';
import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import { entriesHeldBy, rulesFor } from './seats.ts';

/** A game with secrets may open without any, as Valhalla does before its cards are dealt. */
function hasSecretsYet(match: StoredMatch): boolean {
  const { game, options, seats } = rulesFor(match);
  if (!game.hasSecrets(options)) return false;
  const seenBy = (seat?: Seat): string => fingerprint({ ...game.view(match.position.state, seat), seat: null });
  return match.version > 0 || seats.some((seat) => seenBy(seat) !== seenBy());
}

/** The last person to have had the seat may always take it again, even if they hold another seat too. */
export function checkKnowsNoOtherSide(match: StoredMatch, seat: Seat, hash: string): void {
  const { departures = [] } = match.meta;
  if (departures.findLast((gone) => gone.seat === seat)?.holders.includes(hash)) return;
  const had = [...entriesHeldBy(match, hash), ...departures.filter(({ holders }) => holders.includes(hash))];
  const other = had.find((one) => one.seat !== seat);
  if (!other || !hasSecretsYet(match)) return;
  const { game, options } = rulesFor(match);
  const [known, wanted] = [game.seatName(other.seat, options), game.seatName(seat, options)];
  throw new HttpError(403, 'seen-secrets', say('seen-secrets', { known, wanted }));
}
