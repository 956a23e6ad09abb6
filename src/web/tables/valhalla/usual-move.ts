// Which of the dock's answers stands out.

import type { Move, Seat } from '../../../engine/game.ts';
import { total } from '../../../engine/lists.ts';
import { cardOf, foeOf, hostOf, present, type State } from '../../../games/valhalla/state.ts';
import { strengthOf } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { dieToGiveUp } from './rerolls.ts';

const ALWAYS_USUAL = ['arm-best', 'roll', 'roll-all', 'defend', 'ascend'];

export const printedStrength = (view: View, seat: Seat): number =>
  total(view.players[seat]?.warriors ?? [], (id) => cardOf(view, id).strength);

/** An attack on the weakest rival, if one's own warriors are stronger. */
function usualAttack(view: View, moves: readonly Move[]): Move | undefined {
  const [weakest] = Object.keys(view.players)
    .filter((seat) => moves.includes(`attack:${seat}`))
    .sort((a, b) => printedStrength(view, a) - printedStrength(view, b));
  const isWeaker = weakest && printedStrength(view, weakest) < printedStrength(view, view.seat ?? '');
  return isWeaker ? `attack:${weakest}` : undefined;
}

/** To stop now would lose the battle, or send nobody to Valhalla. */
function isLosing(state: State): boolean {
  const { player } = present(state);
  const [host, foe] = [hostOf(state, player), foeOf(state, player)];
  if (host.armed.length === 0) return true;
  return host.role === 'defence' && foe !== undefined && strengthOf(state, host) <= strengthOf(state, foe);
}

export function usualMove(state: State, view: View, moves: readonly Move[]): Move | undefined {
  if (moves.length === 1) return moves[0];
  const usual = ALWAYS_USUAL.find((move) => moves.includes(move));
  if (usual || !moves.includes('done')) return usual ?? usualAttack(view, moves);
  const mayImprove = moves.some((move) => move !== 'done' && !move.startsWith('disarm:'));
  if (!mayImprove || !isLosing(state)) return 'done';
  const face = dieToGiveUp(state, moves);
  return face && `give-up:${face}`;
}
