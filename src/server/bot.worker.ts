import { type Question, type Thought, think } from '../bots/think.ts';
import type { Notebook } from '../engine/plans.ts';
import { freshSeed, seeded } from '../engine/random.ts';
import { gameById } from '../games/index.ts';

export interface BotTask {
  game: string;
  question: Question;
  notebook: Notebook;
}

export default ({ game, question, notebook }: BotTask): Thought =>
  think(gameById(game), question, seeded(freshSeed()), notebook);
