// Taking back a move, with all that has followed it, once every person has agreed.

import { scripted } from '../../engine/chance.ts';
import { sure } from '../../engine/errors.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { advance, type Position, type Rules } from '../../engine/match/position.ts';
import type { Step } from '../../engine/match/record.ts';
import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { Matches } from '../storage/matches.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { changed } from './moves.ts';
import { entriesInPlay, entryAt, holds, nameAt, personAt, rulesFor, withMeta, withNews } from './seats.ts';

export const lastStepOf = (held: SeatEntry[]): number => Math.max(0, ...held.map((entry) => entry.last ?? 0));

/** The version of the last move of these seats, if it can be taken back. A bot never agrees to undo its own move. */
export function lastOwnMove({ meta, position }: StoredMatch, held: SeatEntry[]): number | undefined {
  const last = lastStepOf(held);
  const hasBotMovedSince = meta.chairs.some((entry) => entry.bot && (entry.last ?? 0) >= last);
  return position.outcome || last <= meta.anchored || hasBotMovedSince ? undefined : last;
}

const nothingToTakeBack = (why: Phrase): HttpError => new HttpError(422, 'nothing-to-take-back', why);

/** Steps that were stored before a rule was corrected may not replay. The match then stays where it is. */
function replayFrom(anchor: Position, rules: Rules, steps: [version: number, Step][]): Position {
  try {
    return steps.reduce((before, [, step]) => advance(rules, before, step, scripted([]))[0], anchor);
  } catch {
    throw nothingToTakeBack(say('take-back-earlier-rules'));
  }
}

export function refuseTakeBack(match: StoredMatch, held: SeatEntry[]): Change | undefined {
  const { takeBack } = match.meta;
  if (!takeBack) return undefined;
  const dropped = withMeta(match, { takeBack: null });
  if (holds(held, takeBack.seat)) return changed(dropped);
  return changed(withNews(dropped, say('take-back-refused', { name: nameAt(match, sure(held[0])) })));
}

/** Asks for a take-back, or agrees to the request that stands. */
export async function agreeToTakeBack(matches: Matches, match: StoredMatch, held: SeatEntry[]): Promise<Change> {
  const { id, meta } = match;
  const asker = entryAt(match, meta.takeBack?.seat ?? sure(held[0]).seat);
  const askersSeats = meta.chairs.filter((entry) => personAt(entry) === personAt(asker));
  const cut = lastOwnMove(match, askersSeats);
  if (!cut) throw nothingToTakeBack(say('take-back-stops'));
  const steps = await matches.versionedSteps(id, meta.anchored, match.version);
  const kept = steps.filter(([version]) => version < cut);
  const undoes = steps.slice(kept.length).map(([, step]) => step.seat);
  const position = replayFrom(sure((await matches.origins(id)).anchor), rulesFor(match), kept);
  const version = match.version + 1;
  const rewound = { ...match, version, position };
  const agreed = [...new Set([...(meta.takeBack?.agreed ?? []), ...held.map(({ seat }) => seat)])];
  const inPlay = entriesInPlay(rewound);
  if (inPlay.some(({ seat, hash }) => hash && !agreed.includes(seat)))
    return changed(withMeta(match, { takeBack: { seat: asker.seat, agreed, undoes } }));
  const chairs = meta.chairs.map(({ gaveUp, ...entry }) => ({
    ...entry,
    last: kept.findLast(([, step]) => step.seat === entry.seat)?.[0] ?? 0,
    ...(!holds(inPlay, entry.seat) && { gaveUp }),
  }));
  const text = say('taken-back', { count: undoes.length, name: nameAt(match, asker) });
  return changed(withNews(withMeta(rewound, { chairs, rewound: version, takeBack: null, waited: {} }), text), { cut });
}
