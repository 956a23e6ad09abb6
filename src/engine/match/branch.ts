import type { Message } from '../language/message.ts';
import { say } from '../messages/index.ts';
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
): History | { obstacle: Message } {
  const { game, options, setUp, steps } = history;
  const position = move === steps.length ? history : positions.at(move);
  if (!position) return { obstacle: say('position-not-reached') };
  if (position.outcome) return { obstacle: say('position-is-over') };
  return { game, options, setUp, steps: steps.slice(0, move), state: position.state, outcome: null };
}
