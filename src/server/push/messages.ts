// Who is to be told of a change of a match, and in which words.

import { sure } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { waitedFor } from '../../engine/match/position.ts';
import type { Notification } from '../../engine/online.ts';
import { entriesHeldBy, entriesInPlay, holds, nameAt, personAt, rulesFor } from '../matches/seats.ts';
import { lastStepOf } from '../matches/take-back.ts';
import { t } from '../messages/index.ts';
import { holdersOf, type Recipient, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';

/** A player who is at the table when their turn comes is still notified if they leave it within this time. */
const WATCH_MILLIS = 5 * 60_000;

type Call = 'move' | 'take-back' | 'draw';

/** What a seat must do: move, or answer a request. */
function callsOn(match: StoredMatch, seat: Seat): Call[] {
  const { position, meta } = match;
  const calls: Call[] = [];
  if (waitedFor(rulesFor(match), position).includes(seat)) calls.push('move');
  if (meta.takeBack && !meta.takeBack.agreed.includes(seat)) calls.push('take-back');
  const { drawOffers } = position;
  if (drawOffers.length > 0 && !drawOffers.includes(seat) && holds(entriesInPlay(match), seat)) calls.push('draw');
  return calls;
}

/** Those whom a change has put out, or out of their seats, for being overdue. */
function timedOut({ meta }: StoredMatch, before: StoredMatch): SeatEntry[] {
  return before.meta.chairs.filter((entry, place) => {
    const now = sure(meta.chairs[place]);
    if (!entry.hash || entry.gaveUp) return false;
    return now.hash ? now.gaveUp === 'time-out' : meta.departures?.at(-1)?.overdue;
  });
}

const holdersAs = (entry: SeatEntry, how: Omit<Recipient, 'hash'>): Recipient[] =>
  holdersOf(entry).map((hash) => ({ hash, ...how }));

/** `before` is absent for a new match. */
export function recipientsOf(match: StoredMatch, before?: StoredMatch): Recipient[] {
  if (before?.position.outcome) return [];
  const people = match.meta.chairs.filter(({ hash }) => hash);
  if (match.position.outcome) return people.flatMap((entry) => holdersAs(entry, { seat: entry.seat, watchMillis: 0 }));
  // A table that has just filled starts the clock of whoever is to move, so they are told anew.
  const hasFilled = before?.meta.gathering && !match.meta.gathering;
  const isCalled = ({ seat }: SeatEntry): boolean =>
    callsOn(match, seat).some((call) => !before || hasFilled || !callsOn(before, seat).includes(call));
  return [
    ...people.filter(isCalled).flatMap((entry) => holdersAs(entry, { seat: entry.seat, watchMillis: WATCH_MILLIS })),
    ...(before ? timedOut(match, before) : []).flatMap((entry) => holdersAs(entry, { seat: null, watchMillis: 0 })),
  ];
}

function titleFor(match: StoredMatch, held: SeatEntry[]): string | undefined {
  const { outcome } = match.position;
  if (outcome) {
    // Whoever made the last move has seen the end.
    if (lastStepOf(held) === match.version && held.every(({ gaveUp }) => gaveUp !== 'time-out')) return undefined;
    return held.some(({ seat }) => outcome.winners.includes(seat)) ? t('you-have-won') : t('game-has-ended');
  }
  const calls = held.flatMap(({ seat }) => callsOn(match, seat));
  if (calls.includes('take-back')) return t('asked-for-take-back');
  if (calls.includes('move')) return calls.includes('draw') ? t('your-move-and-draw') : t('your-move');
  return calls.includes('draw') ? t('draw-offered') : undefined;
}

/** The notification for a key as the match stands now, or undefined if there is nothing to tell. */
export function notificationFor(match: StoredMatch, hash: string): Notification | undefined {
  const { id, position, meta } = match;
  const { game } = rulesFor(match);
  const held = entriesHeldBy(match, hash);
  const [entry] = held;
  const hasTimedOut = entry
    ? !position.outcome && held.every(({ gaveUp }) => gaveUp) && held.some(({ gaveUp }) => gaveUp === 'time-out')
    : meta.departures?.findLast(({ holders }) => holders.includes(hash))?.overdue;
  if (hasTimedOut) return { match: id, title: t('time-ran-out'), body: t('goes-on-without-you', { game: game.title }) };
  const title = entry && titleFor(match, held);
  if (!title) return undefined;
  const others = meta.chairs.filter((other) => other.name && personAt(other) !== personAt(entry));
  const names = [...new Set(others.map((other) => words(nameAt(match, other))))];
  return { match: id, title, body: names.length > 0 ? t('game-with', { game: game.title, names }) : words(game.title) };
}
