// What the server and the page say to each other about a match.

import type { Move, Seat, SeatView } from './game.ts';
import type { Message } from './language/message.ts';
import type { LogEntry, WordedOutcome } from './match/log.ts';

import type { Wish } from './plans.ts';

export interface SeatInfo {
  name: string;
  bot: boolean;
  /** Which bot it is, such as `casual`. */
  level?: string | undefined;
  /** Anybody with the link may take it. */
  free: boolean;
  /** The first seat of the person who has this one. It is the same for all their seats, and null if no person has it. */
  person: Seat | null;
}

export interface Remark {
  number: number;
  name: string;
  text: string;
}

/** A request to take back the asker's last move, and who has agreed. */
export interface TakeBack {
  seat: Seat;
  agreed: Seat[];
  /** The seat of each move that would be taken back, the asker's first. */
  undoes?: Seat[];
}

/** The name of the person in each seat. It is empty for a bot and for a free seat. */
export type SeatNames = Record<Seat, string>;

/** The entry of a log that says that seats have changed hands. */
export interface SeatChange extends LogEntry {
  kind: 'seat-change';
  /** Of the match, when it happened. */
  version: number;
  /** Both have only the seats that changed. */
  before: SeatNames;
  after: SeatNames;
}

/** A record may come from anywhere, so the names are checked too. */
export const isSeatChange = (entry: LogEntry): entry is SeatChange =>
  entry.kind === 'seat-change' && Object.values(entry.after ?? {}).every((name) => typeof name === 'string');

/** Who had the seats before all these changes. */
export const firstNames = (present: SeatNames, changes: SeatChange[]): SeatNames =>
  Object.assign({}, present, ...changes.map(({ before }) => before).reverse());

/** The last thing that happened at the table beside the game, such as a refusal or a change of seats. */
export interface News {
  number: number;
  /** Of the match, when it happened. */
  version: number;
  text: string;
  translatable?: Message;
}

/** A match as the holder of a token, or a spectator, may know it. */
export interface Report {
  game: string;
  options: unknown;
  version: number;
  /** Rises with every change, also of the seats or the chat. */
  revision: number;
  toMove: Seat[];
  /** For the seat whose view this is. */
  moves: Move[];
  view: SeatView;
  /**
   * What happened after version `since`; the whole log where `since` is null. For a token with several seats,
   * a secret entry has the `audience` of those that may hear it.
   */
  log: LogEntry[];
  since: number | null;
  outcome: WordedOutcome | null;
  /** The legal moves of each seat that the token holds. */
  mine: Record<Seat, Move[]>;
  /** The version that the last step of those seats made; 0 before the first. */
  lastOwn: number;
  sitters: Record<Seat, SeatInfo>;
  /** The seats that are beaten or have left, while the others play on. */
  out: Seat[];
  /** The seconds that a seat may keep the table waiting. */
  patience: number;
  /** Since when each seat of `toMove` has been waited for, in milliseconds by the server's clock. */
  waitingSince: Record<Seat, number>;
  /** Whether the lobby shows it while it has a free seat. */
  listed: boolean;
  /** Nobody has joined yet, so the host can cancel the table. */
  unjoined: boolean;
  news: News | null;
  /** All of them. `log` lacks those that were made at version `since`. */
  seatChanges: SeatChange[];
  drawOffers: Seat[];
  canOfferDraw: boolean;
  canTakeBack: boolean;
  takeBack: TakeBack | null;
  rematch: string | null;
  wishes: Wish[];
}

/** Who follows a match just now. */
export interface Audience {
  present: Seat[];
  spectators: number;
}

export interface Push extends Report, Audience {
  /** The remarks that this socket has not had yet. */
  chat: Remark[];
  /** The server's clock, in milliseconds. */
  now: number;
}

/** A match in a list. It holds nothing that a spectator may not know. */
export interface Summary
  extends Pick<Report, 'game' | 'version' | 'toMove' | 'outcome' | 'sitters' | 'out' | 'patience' | 'waitingSince'> {
  id: string;
  /** The seats of the key that asked. */
  mine: Seat[];
  /** How that key lost its seat, if it had one and has none now. */
  left: 'by-choice' | 'overdue' | null;
  /** When it last changed, in milliseconds. */
  updated: number;
}

/** One person's results in the finished matches of the key that asked. */
export interface Standing {
  name: string;
  you: boolean;
  won: number;
  drawn: number;
  lost: number;
}

export interface PlayerReport {
  matches: Summary[];
  standings: Standing[];
  now: number;
}

export interface LobbyReport {
  matches: (Summary & { present: Seat[] })[];
}

/** What a Web Push carries. */
export interface Notification {
  match: string;
  title: string;
  body: string;
}

/** Carries a token in place of `Authorization`, which a proxy with a password needs for itself. */
export const TOKEN_HEADER = 'meadhall-token';

export const DAY = 86_400;
export const USUAL_PATIENCE = 3 * DAY;
