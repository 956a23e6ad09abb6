// The questions that have one sensible answer, which the table gives for a player.
import type { Move } from '../../engine/game.ts';
import { type Card, cardById } from './cards.ts';
import { FULL_HITS } from './state.ts';
import { destinations, strideOf } from './track.ts';
import type { View } from './view.ts';

function changesNothing(view: View, { kind, amount }: Card): boolean {
  const reach = (roll: number): string => destinations(view.space[view.mover], strideOf(roll)).join();
  if (kind === 'hindrance') return reach(view.roll + amount) === reach(view.roll);
  return kind === 'heal' && view.hits[view.mover] === FULL_HITS;
}

export function autoMove(view: View, moves: readonly Move[]): Move | undefined {
  const sensible = moves.filter((move) => !move.startsWith('play:') || !changesNothing(view, cardById(move.slice(5))));
  return sensible.length === 1 ? sensible[0] : undefined;
}
