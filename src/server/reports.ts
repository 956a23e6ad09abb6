// What a token may know of a match. Everything that leaves the server about one is built here.
import type { Seat } from '../engine/game.ts';
import type { Push, Report, SeatInfo, Summary } from '../engine/online.ts';
import { movesAt, seatsOut, waitedFor } from '../engine/position.ts';
import { chairsHeldBy, rulesFor, waitingSince } from './chairs.ts';
import { mayOfferDraw } from './changes.ts';
import { entriesText, Logs, type Pieces } from './logs.ts';
import type { Result } from './match-service.ts';
import type { Dated } from './storage/lists.ts';
import type { Matches } from './storage/matches.ts';
import { isFree, type SeatEntry, type StoredMatch } from './storage/stored-match.ts';
import { lastOwnMove, lastStepOf } from './take-back.ts';

/** What a socket is told beside the report. */
export type Company = Omit<Push, keyof Report>;

const sitterOf = (chair: SeatEntry): SeatInfo => ({
  name: chair.name,
  bot: chair.bot !== undefined,
  free: isFree(chair),
});

function openFacts(match: StoredMatch): Omit<Summary, 'id' | 'mine' | 'updated'> {
  const { game, version, position, meta } = match;
  const rules = rulesFor(match);
  return {
    game,
    version,
    toMove: waitedFor(rules, position),
    outcome: position.outcome,
    sitters: Object.fromEntries(meta.chairs.map((chair) => [chair.seat, sitterOf(chair)])),
    out: seatsOut(rules, position),
    patience: meta.patience,
    waitingSince: waitingSince(match),
  };
}

export const summaryOf = ({ match, updated }: Dated, hash: string | undefined): Summary => ({
  id: match.id,
  ...openFacts(match),
  mine: chairsHeldBy(match, hash).map(({ seat }) => seat),
  updated,
});

function reportWithoutLog(match: StoredMatch, held: SeatEntry[], since: number | null): Omit<Report, 'log'> {
  const { options, revision, position, meta } = match;
  const rules = rulesFor(match);
  const facts = openFacts(match);
  const seats = held.map(({ seat }) => seat);
  const viewer: Seat | undefined = facts.toMove.find((seat) => seats.includes(seat)) ?? seats[0];
  const mine = Object.fromEntries(seats.map((seat) => [seat, movesAt(rules, position, seat)]));
  return {
    ...facts,
    options,
    revision,
    moves: (viewer !== undefined && mine[viewer]) || [],
    view: rules.game.view(position.state, viewer),
    since,
    mine,
    lastOwn: lastStepOf(held),
    listed: meta.listed ?? false,
    news: meta.news ?? null,
    drawOffers: position.drawOffers,
    canOfferDraw: held.every((chair) => mayOfferDraw(match, chair)),
    canTakeBack: lastOwnMove(match, held) !== undefined,
    takeBack: meta.takeBack,
    rematch: meta.rematch,
    wishes: meta.wishes ?? [],
  };
}

export class Reports {
  private readonly logs: Logs;

  constructor(matches: Matches) {
    this.logs = new Logs(matches);
  }

  /** A `Report` with the log after a version, as JSON. It is one piece unless the log is long. */
  async write({ match, steps }: Result, held: SeatEntry[], after?: number, company?: Company): Promise<Pieces> {
    const seats = held.map(({ seat }) => seat);
    // After a take-back, what was heard before may no longer have happened.
    const since = after === undefined || after < match.meta.rewound ? null : after;
    const isAtHand = steps && since === match.version - steps.length;
    const log = isAtHand ? [entriesText(steps, seats)] : await this.logs.read(match, seats, since);
    const rest = JSON.stringify({ ...reportWithoutLog(match, held, since), ...company });
    const pieces = [`${rest.slice(0, -1)},"log":[`, ...log, ']}'];
    return pieces.every((piece) => typeof piece === 'string') ? [pieces.join('')] : pieces;
  }
}
