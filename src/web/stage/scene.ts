// A table turns the events of a move into scenes, and the room plays them one after the other.

import type { ReactNode } from 'react';
import type { Game, Seat, SeatView } from '../../engine/game.ts';
import type { LogEntry } from '../../engine/match/log.ts';

export interface Scene<View extends SeatView = SeatView> {
  /** It may use `useSeated`. A screen reader skips it, and is told the log's entries instead. */
  content: ReactNode;
  /** How long it is shown, where the time for a roll is 1. With `read`, it stays until the player goes on. */
  time: number | 'read';
  /** The board stays bright, because the scene happens on it. The content is then a caption at its top. */
  isOnBoard?: true;
  /** What the board shows meanwhile. By default it is the position after the move. */
  board?: View;
  /** What the table may mark on the board meanwhile. */
  event?: LogEntry;
}

/** What has just happened, as this device may know it. */
export interface News<View extends SeatView = SeatView> {
  game: Game;
  entries: readonly LogEntry[];
  /** The whole log, which ends with `entries`. */
  log: readonly LogEntry[];
  /** It is the same as `after` at the opening, and where it would show the last player's secrets. */
  before: View;
  after: View;
  /** The seats that are played from this device. */
  mine: readonly Seat[];
}

/** The log up to one entry of the news, which may hold several moves. */
export const logBefore = (entry: LogEntry, { log, entries }: Pick<News, 'log' | 'entries'>): LogEntry[] =>
  log.slice(0, entries.indexOf(entry) - entries.length);
