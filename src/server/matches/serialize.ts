// Builds the `Report` and the `Summary` of a match, with only what the token's seats may see.
import type { Seat } from '../../engine/game.ts';
import { movesAt, seatsOut, waitedFor } from '../../engine/match/position.ts';
import type { Push, Report, SeatInfo, Summary } from '../../engine/online.ts';
import type { TimestampedMatch } from '../storage/lists.ts';
import type { Matches } from '../storage/matches.ts';
import { isFree, type SeatEntry, type StoredMatch } from '../storage/stored-match.ts';
import { isUnjoined } from './cancel.ts';
import { entriesText, type JsonChunks, Logs } from './logs.ts';
import { mayOfferDraw } from './moves.ts';
import { entriesHeldBy, personAt, rulesFor, waitingSince } from './seats.ts';
import type { Result } from './service.ts';
import { lastOwnMove, lastStepOf } from './take-back.ts';

/** The fields that a push has in addition to the report, such as the chat and who is present. */
export type SocketExtras = Omit<Push, keyof Report>;

const sitterOf = (entry: SeatEntry, entries: SeatEntry[], out: Seat[]): SeatInfo => ({
  name: entry.name,
  bot: entry.bot !== undefined,
  level: entry.bot,
  free: isFree(entry) && !out.includes(entry.seat),
  person: entries.find((other) => other.hash && personAt(other) === personAt(entry))?.seat ?? null,
});

type OpenFacts = Omit<Summary, 'id' | 'mine' | 'left' | 'updated'>;

function openFacts(match: StoredMatch): OpenFacts {
  const { game, version, position, meta } = match;
  const rules = rulesFor(match);
  const out = seatsOut(rules, position);
  return {
    game,
    version,
    toMove: waitedFor(rules, position),
    outcome: position.outcome,
    sitters: Object.fromEntries(meta.chairs.map((entry) => [entry.seat, sitterOf(entry, meta.chairs, out)])),
    out,
    patience: meta.patience,
    waitingSince: waitingSince(match),
  };
}

function howLeft(match: StoredMatch, hash: string | undefined): Summary['left'] {
  const gone = match.meta.departures?.findLast(({ holders }) => hash !== undefined && holders.includes(hash));
  if (!gone || entriesHeldBy(match, hash).length > 0) return null;
  return gone.overdue ? 'overdue' : 'by-choice';
}

export const summaryOf = ({ match, updated }: TimestampedMatch, hash: string | undefined): Summary => ({
  id: match.id,
  ...openFacts(match),
  mine: entriesHeldBy(match, hash).map(({ seat }) => seat),
  left: howLeft(match, hash),
  updated,
});

type OwnField = 'moves' | 'view' | 'mine' | 'lastOwn' | 'canOfferDraw' | 'canTakeBack';
type TableFacts = Omit<Report, OwnField | 'log' | 'since' | keyof OpenFacts>;

function tableFacts(match: StoredMatch): TableFacts {
  const { options, revision, position, meta } = match;
  return {
    options,
    revision,
    listed: meta.listed ?? false,
    unjoined: isUnjoined(match),
    news: meta.news ?? null,
    seatChanges: meta.seatChanges ?? [],
    drawOffers: position.drawOffers,
    takeBack: meta.takeBack,
    rematch: meta.rematch,
    wishes: meta.wishes ?? [],
  };
}

function ownFacts(match: StoredMatch, held: SeatEntry[]): Pick<Report, OwnField> {
  const { position } = match;
  const rules = rulesFor(match);
  const seats = held.map(({ seat }) => seat);
  const viewer: Seat | undefined = waitedFor(rules, position).find((seat) => seats.includes(seat)) ?? seats[0];
  const mine = Object.fromEntries(seats.map((seat) => [seat, movesAt(rules, position, seat)]));
  return {
    moves: (viewer !== undefined && mine[viewer]) || [],
    view: rules.game.view(position.state, viewer),
    mine,
    lastOwn: lastStepOf(held),
    canOfferDraw: held.every((entry) => mayOfferDraw(match, entry)),
    canTakeBack: lastOwnMove(match, held) !== undefined,
  };
}

/** An object's JSON without its braces. */
const fieldsOf = (facts: object): string => JSON.stringify(facts).slice(1, -1);

export class Reports {
  private readonly logs: Logs;
  /** One change is reported to the mover and to every socket, so each part is written once. */
  private readonly written = new WeakMap<StoredMatch, { forAll: string; bySeats: Map<string, string> }>();

  constructor(matches: Matches) {
    this.logs = new Logs(matches);
  }

  private fieldsFor(match: StoredMatch, held: SeatEntry[]): string {
    const parts = this.written.get(match) ?? {
      forAll: `${fieldsOf(openFacts(match))},${fieldsOf(tableFacts(match))}`,
      bySeats: new Map<string, string>(),
    };
    const seats = JSON.stringify(held.map(({ seat }) => seat));
    const own = parts.bySeats.get(seats) ?? fieldsOf(ownFacts(match, held));
    parts.bySeats.set(seats, own);
    this.written.set(match, parts);
    return `${parts.forAll},${own}`;
  }

  /** A `Report` with the log after a version, as JSON. It is one piece unless the log is long. */
  async write({ match, steps }: Result, held: SeatEntry[], after?: number, extras?: SocketExtras): Promise<JsonChunks> {
    const seats = held.map(({ seat }) => seat);
    // If a take-back came after that version, the client's log may hold undone steps, so send the whole log.
    const since = after === undefined || after < match.meta.rewound ? null : after;
    const isAtHand = steps && since === match.version - steps.length;
    const log = isAtHand ? [entriesText(steps, seats)] : await this.logs.read(match, seats, since);
    const fields = extras ? `${this.fieldsFor(match, held)},${fieldsOf(extras)}` : this.fieldsFor(match, held);
    const pieces = [`{${fields},"since":${since},"log":[`, ...log, ']}'];
    return pieces.every((piece) => typeof piece === 'string') ? [pieces.join('')] : pieces;
  }
}
