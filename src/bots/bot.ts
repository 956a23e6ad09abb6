import { Refusal, sure } from '../engine/errors.ts';
import type { Game, Move, SeatView } from '../engine/game.ts';
import type { Notebook } from '../engine/plans.ts';
import type { Random } from '../engine/random.ts';
import type { BotName } from './names.ts';
import { searchMoves } from './search.ts';

/** A player that sees only its own view. */
export interface Bot {
  choose(view: SeatView, moves: readonly Move[]): Move;
}

/** An opponent should be beatable, and a companion as good as can be. */
export const usualBot = (game: Game): BotName => (game.cooperative ? 'strong' : 'casual');

/** Bots that are given the same notebook follow one plan. */
export function botFor(game: Game, name: BotName, random: Random, notebook: Notebook = {}): Bot {
  const { casual, strong } = game.bot;
  return {
    choose(view, moves) {
      if (moves.length === 0) throw new Refusal('wrong-use', 'A bot needs at least one move to choose from.');
      if (moves.length === 1) return sure(moves[0]);
      if (name === 'random') return random.pick(moves);
      if (view.seat === null) throw new Refusal('wrong-use', "A bot needs its seat's view, not a spectator's.");
      if (name === 'casual') return casual(view, moves, random, notebook);
      if (strong.kind === 'planner') return strong.advise(view, moves, random, notebook).move;
      return sure(searchMoves(game, strong, view, moves, random, false)[0]).move;
    },
  };
}
