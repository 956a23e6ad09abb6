// Taking a seat, leaving it, and what the others can do about one who stays away.
import { type BotName, usualBot } from '../bots/bot.ts';
import { withoutWishFor } from '../bots/wishes.ts';
import type { Seat } from '../engine/game.ts';
import { duration } from '../engine/words.ts';
import {
  botChair,
  chairAt,
  chairsHeldBy,
  holds,
  nameAt,
  openChairs,
  rulesFor,
  waitingSince,
  withChair,
  withClockStopped,
  withMeta,
  withNews,
} from './chairs.ts';
import { act, changed } from './changes.ts';
import { withClockFor, withDeparture } from './departures.ts';
import { HttpError, LIMITS } from './limits.ts';
import { graceEnds, type Outages } from './outages.ts';
import { type Change, holdersOf, isFree, type SeatEntry, type StoredMatch } from './storage/stored-match.ts';

function checkRunning({ position }: StoredMatch): void {
  if (position.outcome) throw new HttpError(409, 'over', 'The match has ended.');
}

/** What was asked or wished for the seat goes with its last holder. Its last move stays, as a bound for take-backs. */
function reseat(match: StoredMatch, chair: SeatEntry): Change {
  const { last } = chairAt(match, chair.seat);
  const seated = withChair(match, { ...chair, ...(last && { last }) });
  const wishes = withoutWishFor(match.meta.wishes ?? [], chair.seat);
  return changed(withMeta(seated, { wishes, takeBack: null }), { reseated: true });
}

/** Takes the place of the news that the seat is free. At a new table, sitting down is no news. */
function withNewcomer(match: StoredMatch, seat: Seat, name: string): StoredMatch {
  if (!match.meta.news) return match;
  const { game, options } = rulesFor(match);
  return withNews(match, `${name} plays ${game.seatName(seat, options)} now.`);
}

function checkOpen(match: StoredMatch, seat: Seat): void {
  if (!isFree(chairAt(match, seat))) throw new HttpError(409, 'seat-taken', 'That seat is taken.');
  checkRunning(match);
  if (!holds(openChairs(match), seat)) throw new HttpError(409, 'seat-out', 'That seat is out of the game.');
}

/** Asking again for a seat that one holds changes nothing, so an answer that was lost can be asked for again. */
export function takeSeat(match: StoredMatch, seat: Seat, name: string, hash: string): Change | undefined {
  const held = chairsHeldBy(match, hash);
  if (holds(held, seat)) return undefined;
  checkOpen(match, seat);
  const [other] = held;
  const timed = withClockFor(match, seat, hash);
  return reseat(withNewcomer(timed, seat, name), { seat, name, hash: other?.hash ?? hash, also: other?.also });
}

export function seatBot(match: StoredMatch, seat: Seat, bot: BotName): Change {
  checkOpen(match, seat);
  return reseat(withClockStopped(withNewcomer(match, seat, 'A bot'), seat), botChair(seat, bot));
}

async function checkOverdue(match: StoredMatch, held: SeatEntry[], chair: SeatEntry, outages: Outages): Promise<void> {
  const refusal = (why: string): HttpError => new HttpError(403, 'not-overdue', `${nameAt(match, chair)} ${why}.`);
  if (held.length === 0) throw new HttpError(403, 'not-seated', 'Only a token with a seat in this match can do that.');
  if (chair.bot) throw refusal('is never overdue');
  const since = waitingSince(match)[chair.seat];
  if (since === undefined) throw refusal('is not being waited for');
  const secondsLeft = match.meta.patience - (Date.now() - since) / 1000;
  if (secondsLeft > 0) throw refusal(`has ${duration(Math.ceil(secondsLeft))} left`);
  const graceLeft = (graceEnds(await outages.beat(), match.meta.patience * 1000) - Date.now()) / 1000;
  if (graceLeft > 0) throw refusal(`has ${duration(Math.ceil(graceLeft))} more, because the server was away`);
}

type Successor = 'free' | 'bot';

export const leave = (match: StoredMatch, seat: Seat, to: Successor): Change => unseat(match, seat, to, true);

export async function vacate(
  match: StoredMatch,
  held: SeatEntry[],
  seat: Seat,
  to: Successor,
  outages: Outages,
): Promise<Change> {
  if (holds(held, seat)) return leave(match, seat, to);
  await checkOverdue(match, held, chairAt(match, seat), outages);
  return unseat(match, seat, to, false);
}

function unseat(match: StoredMatch, seat: Seat, to: Successor, isOwn: boolean): Change {
  const chair = chairAt(match, seat);
  checkRunning(match);
  const { game, options } = rulesFor(match);
  const why = isOwn ? 'has left' : 'stayed away too long';
  const seatName = game.seatName(seat, options);
  const text = `${nameAt(match, chair)} ${why}. ${to === 'bot' ? `A bot plays ${seatName} now` : 'The seat is free'}.`;
  const told = isFree(chair) ? match : withNews(withDeparture(match, chair, !isOwn), text);
  return reseat(told, to === 'bot' ? botChair(seat, usualBot(game)) : { seat, name: '' });
}

/** The seat loses as if it had resigned. */
export async function claim(match: StoredMatch, held: SeatEntry[], seat: Seat, outages: Outages): Promise<Change> {
  await checkOverdue(match, held, chairAt(match, seat), outages);
  if (rulesFor(match).game.cooperative)
    throw new HttpError(422, 'no-opponent', 'Nobody wins this game from a companion. Vacate the seat instead.');
  return act(match, { seat, gesture: 'time-out' });
}

/** Lets a key hold whatever a token holds. The token goes on holding it, since another device may have only that. */
export function adopt(match: StoredMatch, token: string, key: string): Change {
  const withKey = (hashes: string[] = []): string[] =>
    [...hashes.filter((hash) => hash !== key), key].slice(-LIMITS.keysPerSeat);
  const chairs = match.meta.chairs.map((chair) =>
    holdersOf(chair).includes(token) ? { ...chair, also: withKey(chair.also) } : chair,
  );
  const departures = match.meta.departures?.map((gone) =>
    gone.holders.includes(token) ? { ...gone, holders: withKey(gone.holders) } : gone,
  );
  const host = match.meta.host === token ? key : match.meta.host;
  return changed(withMeta(match, { chairs, departures, host }), { reseated: true });
}

/** For the server's host: the seat goes to a new token, whoever had it. */
export function reissue(match: StoredMatch, seat: Seat, hash: string): Change {
  const { also: _, ...chair } = chairAt(match, seat);
  const { game, options } = rulesFor(match);
  const told = withNews(match, `The server’s host has given out a new link for ${game.seatName(seat, options)}.`);
  return reseat(withClockStopped(told, seat), chair.bot ? { seat, name: '', hash } : { ...chair, hash });
}
