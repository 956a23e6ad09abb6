// What the server and the page say to each other about a match.
import type { Move, Outcome, Seat, SeatView } from './game.ts';
import type { Wish } from './plans.ts';
import type { LogEntry } from './position.ts';

export interface SeatInfo {
  name: string;
  bot: boolean;
  /** Anybody with the link may take it. */
  free: boolean;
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
}

/** A match as the holder of a token, or a spectator, may know it. */
export interface Report {
  game: string;
  options: unknown;
  version: number;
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
  outcome: Outcome | null;
  /** The legal moves of each seat that the token holds. */
  mine: Record<Seat, Move[]>;
  /** The version that the last step of those seats made; 0 before the first. */
  lastOwn: number;
  sitters: Record<Seat, SeatInfo>;
  drawOffers: Seat[];
  canTakeBack: boolean;
  takeBack: TakeBack | null;
  rematch: string | null;
  wishes: Wish[];
}

export interface Push extends Report {
  /** The remarks that this socket has not had yet. */
  chat: Remark[];
  present: Seat[];
  spectators: number;
}
