import { sure } from '../engine/errors.ts';
import type { Advice, Game, Move, SeatView } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { say } from '../engine/messages/index.ts';
import { sentences } from '../engine/phrases.ts';
import type { Notebook } from '../engine/plans.ts';
import type { Random } from '../engine/random.ts';
import { searchMoves } from './search.ts';

const inPercent = (chance: number): number => Math.round(chance * 100);

function oddsOf(chance: number, rival?: { move: Phrase; chance: number }): Phrase {
  if (!rival) return say('hint-odds', { chance });
  return inPercent(rival.chance) === inPercent(chance)
    ? say('hint-odds-level', { chance, rival: rival.move })
    : say('hint-odds-ahead', { chance, rival: rival.move, itsChance: rival.chance });
}

/** What the strong bot would play, and why. */
export function hint(
  game: Game,
  view: SeatView,
  moves: readonly Move[],
  random: Random,
  notebook: Notebook = {},
): Advice {
  const { strong } = game.bot;
  if (moves.length === 1) return { move: sure(moves[0]), why: say('hint-only-move') };
  if (strong.kind === 'planner') return strong.advise(view, moves, random, notebook);
  const [first, second] = searchMoves(game, strong, view, moves, random);
  const { move, chance } = sure(first);
  const odds = oddsOf(chance, second && { move: game.describe(view, second.move), chance: second.chance });
  return { move, why: sentences(game.bot.purpose?.(view, move), odds) };
}
