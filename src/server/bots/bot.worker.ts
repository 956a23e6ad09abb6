import { type Question, type Thought, think } from '../../bots/think.ts';
import type { Notebook } from '../../engine/plans.ts';
import { freshSeed, seeded } from '../../engine/random.ts';
import { gameById } from '../../games/index.ts';

export interface BotTask {
  /** Its id, by which the time is shared out. */
  match: string;
  game: string;
  question: Question;
  notebook: Notebook;
}

export interface TimedThought {
  thought: Thought;
  /** Measured on the thread, so that starting the thread is not held against the match. */
  millis: number;
}

export default function thinkTimed({ game, question, notebook }: BotTask): TimedThought {
  const start = performance.now();
  const thought = think(gameById(game), question, seeded(freshSeed()), notebook);
  return { thought, millis: performance.now() - start };
}
