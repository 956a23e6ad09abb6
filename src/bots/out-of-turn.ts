import type { Game, Move, Seat } from '../engine/game.ts';
import type { BotName } from './names.ts';

/**
 * An optional move that one of these bots wants to make while the game waits for another seat. Whoever runs
 * a match asks after every move, until there is none. `random` makes none: it would never stop.
 */
export function moveOutOfTurn(
  game: Game,
  state: unknown,
  bots: Partial<Record<Seat, BotName>>,
): { seat: Seat; move: Move } | undefined {
  if (!game.bot.outOfTurn) return undefined;
  const waited = game.toMove(state);
  for (const seat in bots) {
    if (!bots[seat] || bots[seat] === 'random' || waited.includes(seat)) continue;
    const moves = game.moves(state, seat);
    const move = moves.length > 0 && game.bot.outOfTurn(game.view(state, seat), moves);
    if (move) return { seat, move };
  }
  return undefined;
}
