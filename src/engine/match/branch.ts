import type { Position } from './position.ts';
import type { History } from './record.ts';

/**
 * A history as it stood after so many moves, to be played on as a game of its own; or why it cannot be.
 * `positions` are those that replay. Where they end early, only the stored last position is known beyond them.
 */
export function branchAt(
  history: History,
  positions: { at(move: number): Position | undefined },
  move: number,
): History | string {
  const { game, options, setUp, steps } = history;
  const position = move === steps.length ? history : positions.at(move);
  if (!position) return 'Today’s rules do not reach this position. Choose an earlier move.';
  if (position.outcome) return 'The game is over here. Choose an earlier move.';
  return { game, options, setUp, steps: steps.slice(0, move), state: position.state, outcome: null };
}
