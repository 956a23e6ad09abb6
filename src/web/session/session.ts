// A session is a match as one device sees it: here, online, or in a replay.
import type { Advice, Die, Game, Move, Outcome, Seat, SeatView } from '../../engine/game.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import type { LogEntry } from '../../engine/position.ts';
import type { Action, MatchRecord } from '../../engine/record.ts';
import type { Store } from '../store.ts';

export interface Snapshot {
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
  outcome: Outcome | undefined;
  drawOffers: Seat[];
  canUndo: boolean;
  /** The device must be handed to this seat before its secrets are shown. */
  cover?: Seat | undefined;
  /** A real die that the table waits for. */
  asking?: { sides: number; die: Die | undefined; rolled: number[] } | undefined;
  /** What a guided game says now. */
  teaching?: { say: string; move?: Move; progress?: string } | undefined;
  errorMessage?: string | undefined;
}

export interface Session {
  game: Game;
  snapshot: Store<Snapshot>;
  /** Resolves when the action has been taken or refused. */
  act(action: Action): Promise<void>;
  undo(): void;
  /** For the seat whose view is shown. */
  hint(view: SeatView, moves: readonly Move[]): Promise<Advice>;
  /** These three are for a game whose bots have `plans`. */
  brief(): Promise<Briefing>;
  wish(wish: Wish): void;
  withdrawWish(seat: Seat): void;
  uncover?(): void;
  /** Answers `asking`. */
  rolled?(face: number): void;
  record(): Promise<MatchRecord>;
  close(): void;
}

/** Whose view a device shows: the seat that must decide, or else the one that it showed last. */
export const viewerOf = (mine: Seat[], toMove: Seat[], last: Seat | undefined): Seat | undefined =>
  toMove.find((seat) => mine.includes(seat)) ?? last ?? mine[0];
