// What a token may know of a match. Everything that leaves the server about one is built here.
import type { Seat } from '../engine/game.ts';
import type { Report } from '../engine/online.ts';
import { eventsFor, type LogEntry, movesAt, type Rules, waitedFor } from '../engine/position.ts';
import type { Consequences } from '../engine/record.ts';
import { gameById } from '../games/index.ts';
import { HttpError } from './limits.ts';
import type { Matches, SeatEntry, StoredMatch } from './storage/matches.ts';
import { hashOf } from './tokens.ts';

export const rulesFor = ({ game, options, meta }: StoredMatch): Rules => ({
  game: gameById(game),
  options,
  seats: meta.chairs.map(({ seat }) => seat),
});

/** None for a spectator. A token that holds no seat here is refused. */
export function seatsHeldBy({ meta }: StoredMatch, token: string | undefined): SeatEntry[] {
  const hash = token === undefined ? undefined : hashOf(token);
  const held = meta.chairs.filter((entry) => hash && entry.hash === hash);
  if (hash && held.length === 0) throw new HttpError(401, 'unknown-token', 'This token holds no seat in this match.');
  return held;
}

const lastStepOf = (held: SeatEntry[]): number => Math.max(0, ...held.map((entry) => entry.last ?? 0));

/** People who share a device share a token, and the page must know which of them may hear a secret. */
const withAudiences = ({ events = [] }: Consequences, seats: Seat[]): LogEntry[] =>
  events.filter(({ audience }) => !audience || audience.some((seat) => seats.includes(seat)));

/** The version of the last move of these seats, if it can be taken back. A bot never agrees to undo its own move. */
export function lastOwnMove({ meta, position }: StoredMatch, held: SeatEntry[]): number | undefined {
  const last = lastStepOf(held);
  return !position.outcome &&
    last > meta.anchored &&
    meta.chairs.every((entry) => !entry.bot || (entry.last ?? 0) < last)
    ? last
    : undefined;
}

export async function report(
  matches: Matches,
  match: StoredMatch,
  token: string | undefined,
  after: number | undefined,
  known?: Consequences[],
): Promise<Report> {
  const { id, game, options, version, position, meta } = match;
  const rules = rulesFor(match);
  const held = seatsHeldBy(match, token);
  const seats = held.map(({ seat }) => seat);
  const toMove = waitedFor(rules, position);
  const viewer: Seat | undefined = toMove.find((seat) => seats.includes(seat)) ?? seats[0];
  const mine = Object.fromEntries(seats.map((seat) => [seat, movesAt(rules, position, seat)]));
  // After a take-back, what was heard before may no longer have happened.
  const since = after === undefined || after < meta.rewound ? null : after;
  const logged = known ?? [
    ...(since === null ? [(await matches.origins(id)).setUp] : []),
    ...(await matches.steps(id, since ?? 0, version)),
  ];
  return {
    game,
    options,
    version,
    toMove,
    moves: (viewer !== undefined && mine[viewer]) || [],
    view: rules.game.view(position.state, viewer),
    log: logged.flatMap((step) => (seats.length > 1 ? withAudiences(step, seats) : eventsFor(step, ...seats))),
    since,
    outcome: position.outcome,
    mine,
    lastOwn: lastStepOf(held),
    sitters: Object.fromEntries(
      meta.chairs.map(({ seat, name, bot, hash }) => [seat, { name, bot: bot !== undefined, free: !bot && !hash }]),
    ),
    drawOffers: position.drawOffers,
    canTakeBack: lastOwnMove(match, held) !== undefined,
    takeBack: meta.takeBack,
    rematch: meta.rematch,
    wishes: meta.wishes ?? [],
  };
}
