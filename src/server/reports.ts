// What a token may know of a match. Everything that leaves the server about one is built here.
import type { Seat } from '../engine/game.ts';
import type { Report } from '../engine/online.ts';
import { eventsFor, movesAt, type Rules, waitedFor } from '../engine/position.ts';
import type { Consequences } from '../engine/record.ts';
import { gameById } from '../games/index.ts';
import { Denial } from './limits.ts';
import type { Chair, Matches, Stored } from './storage/matches.ts';
import { hashOf } from './tokens.ts';

export const rulesFor = ({ game, options, hall }: Stored): Rules => ({
  game: gameById(game),
  options,
  seats: hall.chairs.map(({ seat }) => seat),
});

/** None for a spectator. A token that holds no seat here is refused. */
export function chairsOf({ hall }: Stored, token: string | undefined): Chair[] {
  const hash = token === undefined ? undefined : hashOf(token);
  const chairs = hall.chairs.filter((chair) => hash && chair.hash === hash);
  if (hash && chairs.length === 0) throw new Denial(401, 'unknown-token', 'This token holds no seat in this match.');
  return chairs;
}

/** The version of the last move of these seats, if it can be taken back. A bot never agrees to undo its own move. */
export function lastOwnMove({ hall, position }: Stored, chairs: Chair[]): number | undefined {
  const last = Math.max(0, ...chairs.map((chair) => chair.last ?? 0));
  return !position.outcome &&
    last > hall.anchored &&
    hall.chairs.every((chair) => !chair.bot || (chair.last ?? 0) < last)
    ? last
    : undefined;
}

export async function report(
  matches: Matches,
  match: Stored,
  token: string | undefined,
  after: number | undefined,
  known?: Consequences[],
): Promise<Report> {
  const { id, game, options, version, position, hall } = match;
  const rules = rulesFor(match);
  const chairs = chairsOf(match, token);
  const seats = chairs.map(({ seat }) => seat);
  const toMove = waitedFor(rules, position);
  const viewer: Seat | undefined = toMove.find((seat) => seats.includes(seat)) ?? seats[0];
  const mine = Object.fromEntries(seats.map((seat) => [seat, movesAt(rules, position, seat)]));
  // After a take-back, what was heard before may no longer have happened.
  const since = after === undefined || after < hall.rewound ? null : after;
  const told = known ?? [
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
    log: told.flatMap((step) => eventsFor(step, ...seats)),
    since,
    outcome: position.outcome,
    mine,
    sitters: Object.fromEntries(
      hall.chairs.map(({ seat, name, bot, hash }) => [seat, { name, bot: bot !== undefined, free: !bot && !hash }]),
    ),
    drawOffers: position.drawOffers,
    canTakeBack: lastOwnMove(match, chairs) !== undefined,
    takeBack: hall.takeBack,
    rematch: hall.rematch,
  };
}
