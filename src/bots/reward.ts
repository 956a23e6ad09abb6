// What the end of a game is worth to a seat.
import type { Game, Outcome, Seat } from '../engine/game.ts';

/** A game, and the seats that play it. */
export interface Players {
  game: Game;
  seats: Seat[];
}

/** A draw is worth less than an even fight. */
const DRAW = 0.4;

/** In a cooperative or one-player game, an outcome without winners is a defeat and not a draw. */
export const isDefeat = (game: Game, seats: Seat[], { winners }: Outcome, seat: Seat): boolean =>
  winners.length === 0 ? game.cooperative === true || seats.length === 1 : !winners.includes(seat);

/** From 0 to 1. A seat that is out of a game that others then draw has lost it. */
export function rewardFor({ game, seats }: Players, state: unknown, outcome: Outcome, seat: Seat): number {
  if (isDefeat(game, seats, outcome, seat)) return 0;
  if (outcome.winners.length > 0) return 1;
  const isOut = (one: Seat): boolean => game.sides?.isOut(state, one) === true;
  return isOut(seat) && !seats.every(isOut) ? 0 : DRAW;
}
