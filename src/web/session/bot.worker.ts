import '../no-eval.ts';
import { expose } from 'comlink';
import { type BotName, botFor } from '../../bots/bot.ts';
import { hint } from '../../bots/hint.ts';
import type { Advice, Move, SeatView } from '../../engine/game.ts';
import { freshSeed, seeded } from '../../engine/random.ts';
import { gameById } from '../../games/index.ts';

const botWorker = {
  choose: (game: string, bot: BotName, view: SeatView, moves: readonly Move[]): Move =>
    botFor(gameById(game), bot, seeded(freshSeed())).choose(view, moves),
  hint: (game: string, view: SeatView, moves: readonly Move[]): Advice =>
    hint(gameById(game), view, moves, seeded(freshSeed())),
};

export type BotWorker = typeof botWorker;

expose(botWorker);
