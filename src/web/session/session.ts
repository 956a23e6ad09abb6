// A session is a match as one device sees it: here, online, or in a replay.

import type { Advice, Die, Game, Move, Outcome, Seat, SeatView } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import type { Action, MatchRecord } from '../../engine/match/record.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import type { Store } from '../store.ts';
import type { Pace } from './pace.ts';
import type { Seating } from './saves.ts';

export interface Snapshot {
  /** Changes whenever the game does. */
  position: number;
  options: unknown;
  seats: Seat[];
  /** The seats that are played from this device. */
  mine: Seat[];
  /** The seats that bots play. */
  companions: Seat[];
  wishes: readonly Wish[];
  names: Record<Seat, string>;
  view: SeatView;
  toMove: Seat[];
  moves: Partial<Record<Seat, readonly Move[]>>;
  log: readonly LogEntry[];
  /** The entries that have come since the last snapshot. There is no list when a game is taken up, or a move taken back. */
  news: readonly LogEntry[] | undefined;
  outcome: Outcome | undefined;
  /** The seats that are beaten or have left, while the others play on. */
  out: Seat[];
  drawOffers: Seat[];
  /** These three are false where a table of several people does not allow it just now. */
  canOfferDraw?: boolean;
  canResign?: boolean;
  canExport?: boolean;
  canUndo: boolean;
  /** The device must be handed to this seat before its secrets are shown. */
  cover?: Seat | undefined;
  /** A real die that the table waits for. */
  asking?: { sides: number; die: Die | undefined; rolled: number[] } | undefined;
  /** What a guided game says now. */
  teaching?:
    | { say: Phrase; isScripted?: true; move?: Move; following?: Move[]; progress?: { step: number; steps: number } }
    | undefined;
  errorMessage?: string | undefined;
  /** A bot could not move, and `retry` asks it again. */
  isStuck?: boolean;
}

export interface Session {
  game: Game;
  snapshot: Store<Snapshot>;
  /** Says whether the action was taken. On this device, one that `continues` a touch is taken back with it. */
  act(action: Action, continues?: boolean): Promise<boolean>;
  undo(): void;
  pace: Pace;
  retry?(): void;
  /** Who plays which seat, where that can be changed. */
  bots?: Seating['bots'];
  reseat?(bots: Seating['bots']): void;
  /** For the seat whose view is shown. */
  hint(view: SeatView, moves: readonly Move[]): Promise<Advice>;
  /** These three are for a game whose bots have `plans`. */
  brief(): Promise<Briefing>;
  wish(wish: Wish): void;
  withdrawWish(seat: Seat): void;
  uncover(): void;
  /** Answers `asking`. */
  rolled?(face: number): void;
  /** Puts people’s names for numbered seats into a phrase out of the record. */
  withNames?(phrase: Phrase): Phrase;
  record(): Promise<MatchRecord>;
  close(): void;
}

/** Calls `hear` with each entry that comes from now on, once. Returns the function that ends this. */
export function onNews({ snapshot }: Session, hear: (entries: readonly LogEntry[]) => void): () => void {
  let heard = snapshot.get().news;
  return snapshot.subscribe(() => {
    const { news } = snapshot.get();
    if (!news?.length || news === heard) return;
    heard = news;
    hear(news);
  });
}
