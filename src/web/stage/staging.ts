// Decides which scenes a piece of news gets.

import type { Game, SeatView } from '../../engine/game.ts';
import { settings } from '../settings.ts';
import type { TableModule } from '../tables/table.ts';
import type { News, Scene } from './scene.ts';

/** The view from before a move, unless it holds secrets of somebody who has since handed the device on. */
export const viewBefore = (game: Game, options: unknown, before: SeatView, after: SeatView): SeatView =>
  before.seat === after.seat || !game.hasSecrets(options) ? before : after;

export function scenesFor(table: TableModule, news: News): Scene[] {
  if (settings.get().pace === 'instant' || news.entries.length === 0) return [];
  try {
    return table.scenesOf?.(news) ?? [];
  } catch (error) {
    // The facts of a damaged record must not stop the game. The log still has their text.
    console.error(error);
    return [];
  }
}
