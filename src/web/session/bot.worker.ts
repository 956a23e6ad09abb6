import '../no-eval.ts';
import { expose } from 'comlink';
import { type Question, type Thought, think } from '../../bots/think.ts';
import { type ChancePoint, chancesIn } from '../../bots/win-chances.ts';
import type { Seat } from '../../engine/game.ts';
import type { History } from '../../engine/match/record.ts';
import type { Notebook } from '../../engine/plans.ts';
import { freshSeed, seeded } from '../../engine/random.ts';
import { gameById } from '../../games/index.ts';

/** How often the points of a chart are handed to the page, in milliseconds. */
const REPORT_EVERY = 400;

const botWorker = {
  think: (game: string, question: Question, notebook: Notebook): Thought =>
    think(gameById(game), question, seeded(freshSeed()), notebook),

  chances(history: History, seat: Seat, onProgress: (points: ChancePoint[]) => void): ChancePoint[] {
    const points: ChancePoint[] = [];
    let reported = performance.now();
    for (const point of chancesIn(gameById(history.game), history, seat)) {
      points.push(point);
      if (performance.now() - reported < REPORT_EVERY) continue;
      onProgress(points);
      reported = performance.now();
    }
    return points;
  },
};

export type BotWorker = typeof botWorker;

expose(botWorker);
