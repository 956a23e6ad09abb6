import { type BotName, botFor } from '../bots/bot.ts';
import type { Move, SeatView } from '../engine/game.ts';
import { freshSeed, seeded } from '../engine/random.ts';
import { gameById } from '../games/index.ts';

export interface BotTask {
  game: string;
  bot: BotName;
  view: SeatView;
  moves: Move[];
}

export default ({ game, bot, view, moves }: BotTask): Move =>
  botFor(gameById(game), bot, seeded(freshSeed())).choose(view, moves);
