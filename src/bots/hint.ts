import { sure } from '../engine/errors.ts';
import type { Advice, Game, Move, SeatView } from '../engine/game.ts';
import type { Notebook } from '../engine/plans.ts';
import type { Random } from '../engine/random.ts';
import { percent } from '../engine/words.ts';
import { searchMoves } from './search.ts';

const comparedWith = (rival: string, itsChance: string, bestChance: string): string =>
  itsChance === bestChance ? `, as does “${rival}”` : `, against ${itsChance} for “${rival}”`;

/** What the strong bot would play, and why. */
export function hint(
  game: Game,
  view: SeatView,
  moves: readonly Move[],
  random: Random,
  notebook: Notebook = {},
): Advice {
  const { strong } = game.bot;
  if (moves.length === 1) return { move: sure(moves[0]), why: 'It is the only move.' };
  if (strong.kind === 'planner') return strong.advise(view, moves, random, notebook);
  const [first, second] = searchMoves(game, strong, view, moves, random);
  const { move, chance } = sure(first);
  const rival = second ? comparedWith(game.describe(view, second.move), percent(second.chance), percent(chance)) : '';
  const odds = `Played out many times, it gives you about ${percent(chance)} to win${rival}.`;
  return { move, why: [game.bot.purpose?.(view, move), odds].filter(Boolean).join(' ') };
}
