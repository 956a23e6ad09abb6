// A table that nobody has joined can be cancelled. It is deleted, and so counts for nothing.

import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import { countsAsLoss, holdersOf, type StoredMatch } from '../storage/stored-match.ts';
import { changed } from './moves.ts';
import { personAt, requireSeatOrHost, withMeta } from './seats.ts';
import type { MatchService } from './service.ts';

/** The table still waits for friends, and only one person has a seat at it or has moved in it. */
export function isUnjoined({ position, meta }: StoredMatch): boolean {
  if (!meta.gathering || position.outcome) return false;
  const { chairs, host, departures = [] } = meta;
  const person = host ?? chairs.map(personAt).find((hash) => hash);
  const parties = [...chairs.map(holdersOf), ...departures.filter(countsAsLoss).map(({ holders }) => holders)];
  return parties.every((holders) => holders.length === 0 || (person !== undefined && holders.includes(person)));
}

export async function cancel(service: MatchService, id: string, token: string | undefined): Promise<void> {
  const { meta } = await service.delete(id, (match) => {
    requireSeatOrHost(match, token);
    if (!isUnjoined(match)) throw new HttpError(409, 'joined', say('joined'));
  });
  // If this was a rematch, the earlier match can have a new one.
  if (meta.rematchOf && (await service.matches.load(meta.rematchOf)))
    await service.change(meta.rematchOf, (earlier) => changed(withMeta(earlier, { rematch: null })));
}
