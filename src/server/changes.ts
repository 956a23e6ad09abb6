// All that can happen to a stored match. Each function works on a freshly loaded copy, and says what to store.
import { botName } from '../bots/bot.ts';
import { scripted } from '../engine/chance.ts';
import { sure } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { rulesOf } from '../engine/match.ts';
import { advance, checkSeat, isFinal, opening, type Rules, waitedFor } from '../engine/position.ts';
import { unguessable } from '../engine/random.ts';
import type { Action } from '../engine/record.ts';
import { capital } from '../engine/words.ts';
import { gameById } from '../games/index.ts';
import { Denial, LIMITS } from './limits.ts';
import { lastOwnMove, rulesFor } from './reports.ts';
import type { Chair, Change, Fresh, Matches, Stored } from './storage/matches.ts';
import { hashOf, newMatchId, newToken } from './tokens.ts';

/** The bot that is to move, or to answer an offer of a draw. */
export function botDue(match: Stored): Chair | undefined {
  const { position, hall } = match;
  const waited = waitedFor(rulesFor(match), position);
  return hall.chairs.find(
    ({ seat, bot }) => bot && !position.outcome && (waited.includes(seat) || position.drawOffers.length > 0),
  );
}

const changed = (match: Stored, more: Partial<Change> = {}): Change => ({
  match,
  botToMove: botDue(match) !== undefined,
  ...more,
});

function begin(rules: Rules, chairs: Chair[]): Fresh {
  const [position, setUp] = opening(rules, unguessable);
  const match = {
    id: newMatchId(),
    game: rules.game.id,
    options: rules.options,
    revision: 0,
    version: 0,
    position,
    hall: { chairs, anchored: 0, rewound: 0, remarks: 0, takeBack: null, rematch: null },
  };
  return { match, setUp, botToMove: botDue(match) !== undefined };
}

export interface Wish {
  game: string;
  options?: unknown;
  bots?: Record<Seat, string> | undefined;
  free?: Seat[] | undefined;
  name?: string | undefined;
}

/** With a name, one token holds all seats that are neither free nor a bot's. Without, each has its own. */
export function create({ game, options, bots = {}, free = [], name }: Wish): [Fresh, Record<Seat, string>] {
  const rules = rulesOf(gameById(game), options);
  for (const seat of [...Object.keys(bots), ...free]) checkSeat(rules, seat);
  const shared = name === undefined ? undefined : newToken();
  const tokens = Object.fromEntries(
    rules.seats.filter((seat) => !(seat in bots) && !free.includes(seat)).map((seat) => [seat, shared ?? newToken()]),
  );
  const chairs = rules.seats.map((seat): Chair => {
    const token = tokens[seat];
    if (token) return { seat, name: name ?? '', hash: hashOf(token) };
    return seat in bots
      ? { seat, name: `${capital(botName(bots[seat]))} bot`, bot: botName(bots[seat]) }
      : { seat, name: '' };
  });
  return [begin(rules, chairs), tokens];
}

export function act(match: Stored, action: Action, key?: string): Change {
  const { hall, position } = match;
  const [after, step] = advance(rulesFor(match), position, action, unguessable);
  if (match.version >= LIMITS.stepsPerMatch)
    after.outcome ??= {
      winners: [],
      reason: `The match has reached this server’s limit of ${LIMITS.stepsPerMatch} moves.`,
    };
  const version = match.version + 1;
  const leavesAnchor = !isFinal(step) && hall.anchored === match.version;
  const chairs = hall.chairs.map((chair) =>
    chair.seat === action.seat ? { ...chair, last: version, ...(key && { key }) } : chair,
  );
  return changed(
    {
      ...match,
      version,
      position: after,
      hall: { ...hall, chairs, anchored: isFinal(step) ? version : hall.anchored, takeBack: null },
    },
    { step, ...(leavesAnchor && { anchor: position }) },
  );
}

export function takeSeat(match: Stored, seat: Seat, name: string, token: string): Change {
  checkSeat(rulesFor(match), seat);
  const chair = sure(match.hall.chairs.find((one) => one.seat === seat));
  if (chair.bot || chair.hash) throw new Denial(409, 'seat-taken', 'That seat is taken.');
  Object.assign(chair, { name, hash: hashOf(token) });
  return changed(match);
}

export function remark(match: Stored, [chair]: Chair[], text: string): Change {
  if (match.hall.remarks >= LIMITS.remarksPerMatch)
    throw new Denial(429, 'chat-full', `A match has room for ${LIMITS.remarksPerMatch} remarks.`);
  const { name, seat } = sure(chair);
  return changed(match, {
    remark: { number: ++match.hall.remarks, name: name || rulesFor(match).game.seatName(seat, match.options), text },
  });
}

/** Asks for a take-back, or answers the request that stands. It happens once every person has agreed. */
export async function takeBack(matches: Matches, match: Stored, chairs: Chair[], agree: boolean): Promise<Change> {
  const { id, hall } = match;
  if (!agree) return changed({ ...match, hall: { ...hall, takeBack: null } });
  const seat = hall.takeBack?.seat ?? sure(chairs[0]).seat;
  const asker = hall.chairs.find((chair) => chair.seat === seat)?.hash;
  const cut = lastOwnMove(
    match,
    hall.chairs.filter(({ hash }) => hash === asker),
  );
  if (!cut)
    throw new Denial(
      422,
      'nothing-to-take-back',
      'Nothing can be taken back: it stops at the last roll, draw, reveal or bot’s move.',
    );
  const agreed = [...new Set([...(hall.takeBack?.agreed ?? []), ...chairs.map((chair) => chair.seat)])];
  if (hall.chairs.some((chair) => chair.hash && !agreed.includes(chair.seat)))
    return changed({ ...match, hall: { ...hall, takeBack: { seat, agreed } } });
  const kept = await matches.versionedSteps(id, hall.anchored, cut - 1);
  const position = kept.reduce(
    (before, [, step]) => advance(rulesFor(match), before, step, scripted([]))[0],
    sure((await matches.origins(id)).anchor),
  );
  const version = match.version + 1;
  const rewound = hall.chairs.map((chair) => ({
    ...chair,
    last: kept.findLast(([, step]) => step.seat === chair.seat)?.[0] ?? 0,
  }));
  return changed(
    { ...match, version, position, hall: { ...hall, chairs: rewound, rewound: version, takeBack: null } },
    { cut },
  );
}

/** The same people in the same seats, with the same tokens. */
export function rematch(match: Stored): Change {
  if (!match.position.outcome) throw new Denial(409, 'not-over', 'A rematch can begin once this match has ended.');
  if (match.hall.rematch) return changed(match);
  const sequel = begin(
    rulesFor(match),
    match.hall.chairs.map(({ last: _, key: __, ...chair }) => chair),
  );
  return changed({ ...match, hall: { ...match.hall, rematch: sequel.match.id } }, { sequel });
}
