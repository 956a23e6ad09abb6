// Taking a seat, leaving it, and what the others can do about one who stays away.

import { usualBot } from '../../bots/bot.ts';
import type { BotName } from '../../bots/names.ts';
import { withoutWishFor } from '../../bots/wishes.ts';
import { sure } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { sentences } from '../../engine/phrases.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { say } from '../messages/index.ts';
import { type Change, holdersOf, isFree, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';
import { withClockFor, withDeparture } from './departures.ts';
import { applyAction, changed, mergeChanges } from './moves.ts';
import { graceEnds, type Outages } from './outages.ts';
import { withSeatChange } from './seat-changes.ts';
import {
  botEntry,
  entriesHeldBy,
  entriesInPlay,
  entryAt,
  holds,
  nameAt,
  openEntries,
  rulesFor,
  waitingSince,
  withClockStopped,
  withEntry,
  withMeta,
  withOthersOfItsHolder,
} from './seats.ts';
import { checkKnowsNoOtherSide } from './secrets.ts';

function checkRunning({ position }: StoredMatch): void {
  if (position.outcome) throw new HttpError(409, 'over', say('over'));
}

/** Requests and wishes for the seat are dropped with its last holder. Its last move stays, since it limits take-backs. */
function withNewEntry(match: StoredMatch, entry: SeatEntry): StoredMatch {
  const { last } = entryAt(match, entry.seat);
  const wishes = withoutWishFor(match.meta.wishes ?? [], entry.seat);
  return withMeta(withEntry(match, { ...entry, ...(last && { last }) }), { wishes, takeBack: null });
}

/** Replaces these seats' entries. With a `text`, the change goes into the log and the news. */
function reseat(match: StoredMatch, entries: SeatEntry[], text: Phrase | undefined): Change {
  const told = text ? withSeatChange(match, entries, text) : match;
  return changed(entries.reduce(withNewEntry, told), { reseated: true });
}

function seatNames(match: StoredMatch, seats: Seat[]): Phrase[] {
  const { game, options, seats: all } = rulesFor(match);
  return all.filter((seat) => seats.includes(seat)).map((seat) => game.seatName(seat, options));
}

/** The log names only those who take over a seat, and not the first to sit in it. */
function arrivalText(match: StoredMatch, seat: Seat, name?: string): Phrase | undefined {
  const wasHeld = match.meta.departures?.some((gone) => gone.seat === seat);
  if (!wasHeld) return undefined;
  const seats = seatNames(match, [seat]);
  return name === undefined ? say('seats-to-bot', { seats }) : say('takes-over', { name, seats });
}

function checkOpen(match: StoredMatch, seat: Seat): void {
  if (!isFree(entryAt(match, seat))) throw new HttpError(409, 'seat-taken', say('seat-taken'));
  checkRunning(match);
  if (!holds(openEntries(match), seat)) throw new HttpError(409, 'seat-out', say('seat-out'));
}

/** Asking again for a seat that one holds changes nothing, so an answer that was lost can be asked for again. */
export function takeSeat(match: StoredMatch, seat: Seat, name: string, hash: string): Change | undefined {
  const held = entriesHeldBy(match, hash);
  if (holds(held, seat)) return undefined;
  checkOpen(match, seat);
  checkKnowsNoOtherSide(match, seat, hash);
  if ((match.meta.departures?.length ?? 0) >= LIMITS.departuresPerMatch)
    throw new HttpError(429, 'too-many-changes', say('too-many-changes', { times: LIMITS.departuresPerMatch }));
  const [other] = held;
  const entry = { seat, name, hash: other?.hash ?? hash, also: other?.also };
  return reseat(withClockFor(match, seat, hash), [entry], arrivalText(match, seat, name));
}

export function seatBot(match: StoredMatch, seat: Seat, bot: BotName): Change {
  checkOpen(match, seat);
  return reseat(withClockStopped(match, seat), [botEntry(seat, bot)], arrivalText(match, seat));
}

async function checkOverdue(match: StoredMatch, held: SeatEntry[], entry: SeatEntry, outages: Outages): Promise<void> {
  const name = nameAt(match, entry);
  const refusal = (why: Phrase): HttpError => new HttpError(403, 'not-overdue', why);
  if (held.length === 0) throw new HttpError(403, 'not-seated', say('not-seated'));
  if (entry.bot) throw refusal(say('never-overdue', { name }));
  const since = waitingSince(match)[entry.seat];
  if (since === undefined) throw refusal(say('not-waited-for', { name }));
  const secondsLeft = match.meta.patience - (Date.now() - since) / 1000;
  if (secondsLeft > 0) throw refusal(say('has-time-left', { name, seconds: Math.ceil(secondsLeft) }));
  const graceLeft = (graceEnds(await outages.beat(), match.meta.patience * 1000) - Date.now()) / 1000;
  if (graceLeft > 0) throw refusal(say('has-grace-left', { name, seconds: Math.ceil(graceLeft) }));
}

type Successor = 'free' | 'bot';

/** All these seats belong to one person. */
function unseat(match: StoredMatch, entries: SeatEntry[], to: Successor, isOverdue: boolean): Change {
  checkRunning(match);
  const seats = entries.map(({ seat }) => seat);
  const names = seatNames(match, seats);
  const why = say(isOverdue ? 'stayed-away' : 'has-left', { name: nameAt(match, sure(entries[0])) });
  const text = sentences(why, say(`seats-to-${to}`, { seats: names }));
  const left = entries.reduce((before, entry) => withDeparture(before, entry, isOverdue), match);
  const bot = usualBot(rulesFor(match).game);
  const successors = seats.map((seat) => (to === 'bot' ? botEntry(seat, bot) : { seat, name: '' }));
  // The lobby does not offer a table at which nobody is left to play against.
  const isDeserted = !match.meta.host && match.meta.chairs.every(({ seat, hash }) => !hash || seats.includes(seat));
  return reseat(isDeserted ? withMeta(left, { listed: false }) : left, successors, text);
}

export const leave = (match: StoredMatch, seat: Seat, to: Successor): Change =>
  unseat(match, [entryAt(match, seat)], to, false);

/** Leaving gives up one seat. An overdue person loses all of theirs, or the table would have to wait for each in turn. */
export async function vacate(
  match: StoredMatch,
  held: SeatEntry[],
  seat: Seat,
  to: Successor,
  outages: Outages,
): Promise<Change | undefined> {
  if (holds(held, seat)) return leave(match, seat, to);
  const entry = entryAt(match, seat);
  await checkOverdue(match, held, entry, outages);
  if (!isFree(entry)) return unseat(match, withOthersOfItsHolder(match, entry), to, true);
  return to === 'bot' ? seatBot(match, seat, usualBot(rulesFor(match).game)) : undefined;
}

/** The seat loses as if it had resigned, and so does any other that its holder has. */
export async function claim(match: StoredMatch, held: SeatEntry[], seat: Seat, outages: Outages): Promise<Change> {
  const entry = entryAt(match, seat);
  await checkOverdue(match, held, entry, outages);
  if (rulesFor(match).game.cooperative) throw new HttpError(422, 'no-opponent', say('no-opponent'));
  let change = applyAction(match, { seat, gesture: 'time-out' });
  for (const other of withOthersOfItsHolder(match, entry).slice(1))
    if (!change.match.position.outcome && holds(entriesInPlay(change.match), other.seat))
      change = mergeChanges(change, applyAction(change.match, { seat: other.seat, gesture: 'time-out' }));
  return change;
}

/** Lets a key hold whatever a token holds. The token goes on holding it, since another device may have only that. */
export function adopt(match: StoredMatch, token: string, key: string): Change {
  const withKey = (hashes: string[] = []): string[] =>
    [...hashes.filter((hash) => hash !== key), key].slice(-LIMITS.keysPerSeat);
  const chairs = match.meta.chairs.map((entry) =>
    holdersOf(entry).includes(token) ? { ...entry, also: withKey(entry.also) } : entry,
  );
  const departures = match.meta.departures?.map((gone) =>
    gone.holders.includes(token) ? { ...gone, holders: withKey(gone.holders) } : gone,
  );
  const host = match.meta.host === token ? key : match.meta.host;
  return changed(withMeta(match, { chairs, departures, host }), { reseated: true });
}

/** For the server's host: the seat goes to a new token, whoever had it. */
export function reissue(match: StoredMatch, seat: Seat, hash: string): Change {
  const before = entryAt(match, seat);
  const { also: _, ...entry } = before;
  // The old token has seen the seat's secrets, but has not lost the match by leaving it.
  const left = before.hash
    ? withDeparture(match, { seat, name: before.name, hash: before.hash, also: before.also }, false)
    : match;
  const text = say('link-reissued', { seats: seatNames(match, [seat]) });
  // The seat is never free, so the others' clocks run on.
  const stillFull = withMeta(left, { gathering: match.meta.gathering });
  return reseat(withClockStopped(stillFull, seat), [entry.bot ? { seat, name: '', hash } : { ...entry, hash }], text);
}
