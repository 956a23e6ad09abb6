// New matches, and rematches.

import { botName } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import { rulesOf } from '../../engine/match/match.ts';
import { checkSeat, opening, type Rules } from '../../engine/match/position.ts';
import { USUAL_PATIENCE } from '../../engine/online.ts';
import { unguessable } from '../../engine/random.ts';
import { gameById } from '../../games/index.ts';
import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import { recipientsOf } from '../push/messages.ts';
import type { Change, MatchMeta, NewMatch, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { hashOf, newMatchId, newToken } from '../tokens.ts';
import { changed } from './moves.ts';
import { botEntry, rulesFor, withMeta } from './seats.ts';

function begin(
  rules: Rules,
  table: Pick<MatchMeta, 'chairs' | 'patience' | 'listed' | 'host' | 'rematchOf'>,
): NewMatch {
  const [position, setUp] = opening(rules, unguessable);
  const match = {
    id: newMatchId(),
    game: rules.game.id,
    options: rules.options,
    revision: 0,
    version: 0,
    position,
    meta: { ...table, anchored: 0, rewound: 0, remarks: 0, takeBack: null, rematch: null, waited: {}, gathering: true },
  };
  const begun = changed(match);
  return { ...begun, setUp, recipients: recipientsOf(begun.match) };
}

export interface CreateRequest {
  game: string;
  options?: unknown;
  bots?: Record<Seat, string> | undefined;
  free?: Seat[] | undefined;
  name?: string | undefined;
  patience?: number | undefined;
  listed?: boolean | undefined;
}

/** With a key or a name, one token holds all seats that are neither free nor a bot's. Otherwise each has its own. */
export function create(request: CreateRequest, key: string | undefined): [NewMatch, Record<Seat, string>] {
  const { game, options, bots = {}, free = [], name, patience = USUAL_PATIENCE, listed = false } = request;
  const rules = rulesOf(gameById(game), options);
  for (const seat of [...Object.keys(bots), ...free]) checkSeat(rules, seat);
  const shared = key ?? (name === undefined ? undefined : newToken());
  const own = rules.seats.filter((seat) => !(seat in bots) && !free.includes(seat));
  const tokens = Object.fromEntries(own.map((seat) => [seat, shared ?? newToken()]));
  const chairs = rules.seats.map((seat): SeatEntry => {
    const token = tokens[seat];
    if (token) return { seat, name: name ?? '', hash: hashOf(token) };
    return seat in bots ? botEntry(seat, botName(bots[seat])) : { seat, name: '' };
  });
  const host = key !== undefined && own.length === 0 ? { host: hashOf(key) } : {};
  return [begin(rules, { chairs, patience, listed, ...host }), tokens];
}

const timedOut = ({ meta }: StoredMatch): Seat[] =>
  meta.chairs.filter(({ gaveUp }) => gaveUp === 'time-out').map(({ seat }) => seat);

/** The same people in the same seats, with the same tokens. The seats in `free` are open; by default, any that ran out of time. */
export function rematch(match: StoredMatch, free = timedOut(match)): Change | undefined {
  const { position, meta } = match;
  if (!position.outcome) throw new HttpError(409, 'not-over', say('rematch-too-early'));
  if (meta.rematch) return undefined;
  const rules = rulesFor(match);
  for (const seat of free) checkSeat(rules, seat);
  const chairs = meta.chairs.map(({ seat, name, bot, hash, also }) =>
    free.includes(seat) ? { seat, name: '' } : { seat, name, bot, hash, also, invited: true },
  );
  const nextMatch = begin(rules, { chairs, patience: meta.patience, rematchOf: match.id });
  return changed(withMeta(match, { rematch: nextMatch.match.id }), { nextMatch });
}
