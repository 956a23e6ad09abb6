// All that can happen to a stored match. Each function works on a freshly loaded copy, and says what to store.
import { botName } from '../bots/bot.ts';
import { moveOutOfTurn } from '../bots/out-of-turn.ts';
import { withoutWishes } from '../bots/wishes.ts';
import { scripted } from '../engine/chance.ts';
import { sure } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { rulesOf } from '../engine/match.ts';
import type { Wish } from '../engine/plans.ts';
import { advance, checkSeat, isFinal, opening, type Position, type Rules, waitedFor } from '../engine/position.ts';
import { unguessable } from '../engine/random.ts';
import type { Action, Step } from '../engine/record.ts';
import { capital } from '../engine/words.ts';
import { gameById } from '../games/index.ts';
import { HttpError, LIMITS } from './limits.ts';
import { lastOwnMove, rulesFor } from './reports.ts';
import type { Change, Matches, NewMatch, SeatEntry, StoredMatch } from './storage/matches.ts';
import { hashOf, newMatchId, newToken } from './tokens.ts';

/** The bot that is to move, or to answer an offer of a draw. */
export function botDue(match: StoredMatch): SeatEntry | undefined {
  const { position, meta } = match;
  const waited = waitedFor(rulesFor(match), position);
  return meta.chairs.find(
    ({ seat, bot }) => bot && !position.outcome && (waited.includes(seat) || position.drawOffers.length > 0),
  );
}

export const changed = (match: StoredMatch, more: Partial<Change> = {}): Change => ({
  match,
  botToMove: botDue(match) !== undefined,
  ...more,
});

function begin(rules: Rules, chairs: SeatEntry[]): NewMatch {
  const [position, setUp] = opening(rules, unguessable);
  const match = {
    id: newMatchId(),
    game: rules.game.id,
    options: rules.options,
    revision: 0,
    version: 0,
    position,
    meta: { chairs, anchored: 0, rewound: 0, remarks: 0, takeBack: null, rematch: null },
  };
  return { match, setUp, botToMove: botDue(match) !== undefined };
}

export interface CreateRequest {
  game: string;
  options?: unknown;
  bots?: Record<Seat, string> | undefined;
  free?: Seat[] | undefined;
  name?: string | undefined;
}

/** With a name, one token holds all seats that are neither free nor a bot's. Without, each has its own. */
export function create({ game, options, bots = {}, free = [], name }: CreateRequest): [NewMatch, Record<Seat, string>] {
  const rules = rulesOf(gameById(game), options);
  for (const seat of [...Object.keys(bots), ...free]) checkSeat(rules, seat);
  const shared = name === undefined ? undefined : newToken();
  const tokens = Object.fromEntries(
    rules.seats.filter((seat) => !(seat in bots) && !free.includes(seat)).map((seat) => [seat, shared ?? newToken()]),
  );
  const chairs = rules.seats.map((seat): SeatEntry => {
    const token = tokens[seat];
    if (token) return { seat, name: name ?? '', hash: hashOf(token) };
    return seat in bots
      ? { seat, name: `${capital(botName(bots[seat]))} bot`, bot: botName(bots[seat]) }
      : { seat, name: '' };
  });
  return [begin(rules, chairs), tokens];
}

function takeStep(match: StoredMatch, action: Action, key?: string): Change {
  const { meta, position } = match;
  const [after, step] = advance(rulesFor(match), position, action, unguessable);
  if (match.version >= LIMITS.stepsPerMatch)
    after.outcome ??= {
      winners: [],
      reason: `The match has reached this server’s limit of ${LIMITS.stepsPerMatch} moves.`,
    };
  const version = match.version + 1;
  const leavesAnchor = !isFinal(step) && meta.anchored === match.version;
  const chairs = meta.chairs.map((entry) =>
    entry.seat === action.seat ? { ...entry, last: version, ...(key && { key }) } : entry,
  );
  return changed(
    {
      ...match,
      version,
      position: after,
      meta: { ...meta, chairs, anchored: isFinal(step) ? version : meta.anchored, takeBack: null },
    },
    { steps: [step], ...(leavesAnchor && { anchor: position }) },
  );
}

/** What the bots then do out of turn is stored with it, so that it never makes a person's next move stale. */
export function act(match: StoredMatch, action: Action, key?: string): Change {
  const { game } = rulesFor(match);
  const bots = Object.fromEntries(match.meta.chairs.map(({ seat, bot }) => [seat, bot]));
  let change = takeStep(match, action, key);
  for (;;) {
    const { state, outcome } = change.match.position;
    const aside = outcome ? undefined : moveOutOfTurn(game, state, bots);
    if (!aside) return change;
    const next = takeStep(change.match, aside);
    change = { ...change, ...next, steps: [change.steps ?? [], next.steps ?? []].flat() };
  }
}

export const strikeOut = (match: StoredMatch, struck: Wish[]): StoredMatch =>
  struck.length === 0
    ? match
    : { ...match, meta: { ...match.meta, wishes: withoutWishes(match.meta.wishes ?? [], struck) } };

export function takeSeat(match: StoredMatch, seat: Seat, name: string, token: string): Change {
  checkSeat(rulesFor(match), seat);
  const entry = sure(match.meta.chairs.find((one) => one.seat === seat));
  if (entry.bot || entry.hash) throw new HttpError(409, 'seat-taken', 'That seat is taken.');
  Object.assign(entry, { name, hash: hashOf(token) });
  return changed(match);
}

export function remark(match: StoredMatch, [entry]: SeatEntry[], text: string): Change {
  if (match.meta.remarks >= LIMITS.remarksPerMatch)
    throw new HttpError(429, 'chat-full', `A match has room for ${LIMITS.remarksPerMatch} remarks.`);
  const { name, seat } = sure(entry);
  return changed(match, {
    remark: { number: ++match.meta.remarks, name: name || rulesFor(match).game.seatName(seat, match.options), text },
  });
}

/** Steps that were stored before a rule was corrected may not replay. The match then stays where it is. */
function replayFrom(anchor: Position, rules: Rules, steps: [version: number, Step][]): Position {
  try {
    return steps.reduce((before, [, step]) => advance(rules, before, step, scripted([]))[0], anchor);
  } catch {
    throw new HttpError(
      422,
      'nothing-to-take-back',
      'Nothing can be taken back: the moves before it were made under earlier rules.',
    );
  }
}

/** Asks for a take-back, or answers the request that stands. It happens once every person has agreed. */
export async function takeBack(
  matches: Matches,
  match: StoredMatch,
  held: SeatEntry[],
  agree: boolean,
): Promise<Change> {
  const { id, meta } = match;
  if (!agree) return changed({ ...match, meta: { ...meta, takeBack: null } });
  const seat = meta.takeBack?.seat ?? sure(held[0]).seat;
  const asker = meta.chairs.find((entry) => entry.seat === seat)?.hash;
  const cut = lastOwnMove(
    match,
    meta.chairs.filter(({ hash }) => hash === asker),
  );
  if (!cut)
    throw new HttpError(
      422,
      'nothing-to-take-back',
      'Nothing can be taken back: it stops at the last roll, draw, reveal or bot’s move.',
    );
  const kept = await matches.versionedSteps(id, meta.anchored, cut - 1);
  const position = replayFrom(sure((await matches.origins(id)).anchor), rulesFor(match), kept);
  const agreed = [...new Set([...(meta.takeBack?.agreed ?? []), ...held.map((entry) => entry.seat)])];
  if (meta.chairs.some((entry) => entry.hash && !agreed.includes(entry.seat)))
    return changed({ ...match, meta: { ...meta, takeBack: { seat, agreed } } });
  const version = match.version + 1;
  const rewound = meta.chairs.map((entry) => ({
    ...entry,
    last: kept.findLast(([, step]) => step.seat === entry.seat)?.[0] ?? 0,
  }));
  return changed(
    { ...match, version, position, meta: { ...meta, chairs: rewound, rewound: version, takeBack: null } },
    { cut },
  );
}

/** The same people in the same seats, with the same tokens. */
export function rematch(match: StoredMatch): Change {
  if (!match.position.outcome) throw new HttpError(409, 'not-over', 'A rematch can begin once this match has ended.');
  if (match.meta.rematch) return changed(match);
  const nextMatch = begin(
    rulesFor(match),
    match.meta.chairs.map(({ last: _, key: __, ...entry }) => entry),
  );
  return changed({ ...match, meta: { ...match.meta, rematch: nextMatch.match.id } }, { nextMatch });
}
