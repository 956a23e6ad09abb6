import { sure } from '../../engine/errors.ts';
import type { Seat, SeatView } from '../../engine/game.ts';
import type { Look } from '../parts/avatar.tsx';
import type { TableModule } from './table.ts';

/** For the seats in their order. Neighbours differ in lightness too, for colour-blind players. */
export const PLAYER_COLOURS = ['#25588a', '#b23a1e', '#37652f', '#8a6410', '#5b3487', '#14706e'];

export function looksOf(
  { seatLook }: TableModule,
  options: unknown,
  seats: readonly Seat[],
  view?: SeatView,
): Record<Seat, Look> {
  const lookOf = (seat: Seat, place: number): Look => ({
    picture: icon('viking-helmet'),
    colour: sure(PLAYER_COLOURS[place % PLAYER_COLOURS.length]),
    ...seatLook?.(seat, options, view),
  });
  return Object.fromEntries(seats.map((seat, place) => [seat, lookOf(seat, place)]));
}
