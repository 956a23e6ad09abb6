// Who sits where in a stored match, and for how long they have been waited for.

import type { BotName } from '../../bots/names.ts';
import { botTitle } from '../../bots/names.ts';
import { sure } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { worded } from '../../engine/match/log.ts';
import { checkSeat, type Rules, seatsInPlay, waitedFor } from '../../engine/match/position.ts';
import { gameById } from '../../games/index.ts';
import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import { holdersOf, isFree, type MatchMeta, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';
import { hashOf, isKey } from '../tokens.ts';

export const rulesFor = ({ game, options, meta }: StoredMatch): Rules => ({
  game: gameById(game),
  options,
  seats: meta.chairs.map(({ seat }) => seat),
});

export const withMeta = (match: StoredMatch, change: Partial<MatchMeta>): StoredMatch => ({
  ...match,
  meta: { ...match.meta, ...change },
});

export const withEntry = (match: StoredMatch, entry: SeatEntry): StoredMatch =>
  withMeta(match, { chairs: match.meta.chairs.map((other) => (other.seat === entry.seat ? entry : other)) });

export const withNews = (match: StoredMatch, phrase: Phrase): StoredMatch =>
  withMeta(match, { news: { number: (match.meta.news?.number ?? 0) + 1, version: match.version, ...worded(phrase) } });

export function entryAt(match: StoredMatch, seat: Seat): SeatEntry {
  checkSeat(rulesFor(match), seat);
  return sure(match.meta.chairs.find((entry) => entry.seat === seat));
}

export const botEntry = (seat: Seat, bot: BotName): SeatEntry => ({ seat, name: words(botTitle(bot)), bot });

export const nameAt = (match: StoredMatch, { name, seat, bot }: SeatEntry): Phrase =>
  (bot && botTitle(bot)) || name || gameById(match.game).seatName(seat, match.options);

/** Identifies the person in a seat, by a hash that all of that person's seats share. */
export const personAt = (entry: SeatEntry): string | undefined => holdersOf(entry).at(-1);

export function entriesInPlay(match: StoredMatch): SeatEntry[] {
  const inPlay = seatsInPlay(rulesFor(match), match.position);
  return match.meta.chairs.filter(({ seat }) => inPlay.includes(seat));
}

/** This seat, followed by the same person's other seats that are still in play. */
export function withOthersOfItsHolder(match: StoredMatch, entry: SeatEntry): SeatEntry[] {
  const others = entriesInPlay(match).filter((other) => other.hash && other.seat !== entry.seat);
  return [entry, ...others.filter((other) => personAt(other) === personAt(entry))];
}

/** The free seats in which there is still something to play. */
export const openEntries = (match: StoredMatch): SeatEntry[] =>
  match.position.outcome || !match.meta.chairs.some(isFree) ? [] : entriesInPlay(match).filter(isFree);

export const entriesHeldBy = ({ meta }: StoredMatch, hash: string | undefined): SeatEntry[] =>
  hash === undefined ? [] : meta.chairs.filter((entry) => holdersOf(entry).includes(hash));

export const holds = (held: SeatEntry[], seat: Seat): boolean => held.some((entry) => entry.seat === seat);

const unknownToken = (): HttpError => new HttpError(401, 'unknown-token', say('unknown-token'));

/** The seats that a token holds. Empty for a spectator (no token, or a key with no seat here). Other tokens get 401. */
export function seatsHeldBy(match: StoredMatch, token: string | undefined): SeatEntry[] {
  if (token === undefined) return [];
  const held = entriesHeldBy(match, hashOf(token));
  if (held.length === 0 && !isKey(token)) throw unknownToken();
  return held;
}

export function requireSeats(match: StoredMatch, token: string | undefined): SeatEntry[] {
  if (token === undefined)
    throw new HttpError(401, 'no-token', 'This takes a seat’s token, as "Authorization: Bearer TOKEN".');
  const held = seatsHeldBy(match, token);
  if (held.length === 0) throw unknownToken();
  return held;
}

export function requireSeatOrHost(match: StoredMatch, token: string | undefined): void {
  if (!token || match.meta.host !== hashOf(token)) requireSeats(match, token);
}

/** When each waited-for seat's clock started. A clock that was not running starts now. */
export function waitingSince(match: StoredMatch): Record<Seat, number> {
  const { position, meta } = match;
  const waited = waitedFor(rulesFor(match), position);
  const timed = meta.gathering ? waited.filter((seat) => isFree(entryAt(match, seat))) : waited;
  return Object.fromEntries(timed.map((seat) => [seat, meta.waited[seat] ?? Date.now()]));
}

export function withClockStopped(match: StoredMatch, seat: Seat): StoredMatch {
  const { [seat]: _, ...waited } = waitingSince(match);
  return withMeta(match, { waited });
}
