// A match as the server stores it, and a change to one.
import type { BotName } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import type { Position } from '../../engine/match/position.ts';
import type { SetUp, Step } from '../../engine/match/record.ts';
import type { News, Remark, SeatChange, TakeBack } from '../../engine/online.ts';
import type { Wish } from '../../engine/plans.ts';

export interface SeatEntry {
  seat: Seat;
  name: string;
  bot?: BotName;
  /** The hash of its token or key. Without one, and without a bot, it is free. */
  hash?: string;
  /** The hashes of further keys that hold the seat, because they were linked to it with its token. */
  also?: string[];
  /** The `key` that came with its last move, by which a repeated request is recognized. */
  key?: string;
  /** The version that its last move made, while that can still be taken back. */
  last?: number;
  /** The version that its last offer of a draw made. */
  offered?: number;
  /** How it gave up the game: by its own word, or by staying away until the others claimed it. */
  gaveUp?: 'resign' | 'time-out';
  /** The present holder has taken a step in this seat. */
  played?: true;
  /** A rematch seated this person without asking, and they have not moved yet. */
  invited?: boolean;
}

/** A person who has left a seat. */
export interface Departure {
  seat: Seat;
  name: string;
  holders: string[];
  /** The others took the seat away. */
  overdue: boolean;
  played: boolean;
  invited: boolean;
  /** For how long the table had been waiting for the seat. */
  waitedMillis: number;
}

/** A match's data apart from the game. It is stored as JSON in the column `hall`, so its keys must not change. */
export interface MatchMeta {
  /** One entry for each seat. */
  chairs: SeatEntry[];
  /** The version of the last step that rolled, drew or revealed. */
  anchored: number;
  /** The version that the last take-back made. */
  rewound: number;
  remarks: number;
  takeBack: TakeBack | null;
  rematch: string | null;
  /** The match whose rematch this is. */
  rematchOf?: string;
  /** People's wishes for the companions' plan. Absent until somebody makes one. */
  wishes?: Wish[];
  /** The seconds that a seat may keep the table waiting. */
  patience: number;
  /** Since when each seat has been waited for, in milliseconds. */
  waited: Record<Seat, number>;
  /** The table is not full yet, so no clock runs. */
  gathering?: boolean;
  listed?: boolean;
  /** The hash of the key that began the match without taking a seat. */
  host?: string;
  news?: News;
  departures?: Departure[];
  seatChanges?: SeatChange[];
}

export interface StoredMatch {
  id: string;
  game: string;
  options: unknown;
  revision: number;
  version: number;
  position: Position;
  meta: MatchMeta;
}

/** Flags that are derived from a match whenever it is stored, for the bots' scheduler and the lobby. */
export interface MatchFlags {
  botToMove: boolean;
  botsAlone: boolean;
  /** A newcomer could sit down and play. */
  hasRoom: boolean;
}

/** A key whose browsers are to get a notification. */
export interface Recipient {
  hash: string;
  /** Nothing is sent while this seat is at the table. Null for one who is told in any case. */
  seat: Seat | null;
  /** If the seat stays at the table for this long, the notification is dropped. */
  watchMillis: number;
}

export interface Change extends MatchFlags {
  match: StoredMatch;
  /** The new steps, which lead to `match.version`. */
  steps?: Step[];
  /** The position after the last roll, draw or reveal. A take-back replays from it. */
  anchor?: Position;
  /** Steps from this version on are taken back. */
  cut?: number;
  remark?: Remark;
  /** The holders of the seats have changed. */
  reseated?: true;
  /** A rematch, which is created together with this change. */
  nextMatch?: NewMatch;
  recipients?: Recipient[];
}

export interface NewMatch extends MatchFlags {
  match: StoredMatch;
  setUp: SetUp;
  recipients?: Recipient[];
}

export const isFree = ({ bot, hash }: SeatEntry): boolean => !bot && !hash;

/** Whether the departure counts as a loss. It does not if the person left voluntarily before their first move. */
export const countsAsLoss = ({ overdue, played }: Departure): boolean => overdue || played;

/** The hashes of all tokens and keys that hold the seat, the newest last. */
export const holdersOf = ({ hash, also = [] }: SeatEntry): string[] => (hash ? [hash, ...also] : []);
