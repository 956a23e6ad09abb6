// Picks the move that the table makes for a player who has no real choice.
import type { Move } from '../../engine/game.ts';
import { cardById } from './card-lookup.ts';
import type { Card } from './cards.ts';
import { fullHits } from './state.ts';
import { destinations, strideOf } from './track.ts';
import { sideOf, type View } from './view.ts';

const reachWith = (view: View, hindrance: number): number[] =>
  destinations(view, view.space[view.mover], strideOf(view.roll + hindrance));

/** Under `sloth`, playing any card changes something: one card fewer in the hand may save a hit. */
function changesNothing(view: View, { kind, amount }: Card): boolean {
  if (view.options.sloth) return false;
  if (kind === 'hindrance') return reachWith(view, amount).join() === reachWith(view, 0).join();
  return kind === 'heal' && view.hits[view.mover] === fullHits(view, sideOf(view.mover));
}

export function autoMove(view: View, moves: readonly Move[], asksLess = false): Move | undefined {
  const isIdle = (move: Move): boolean =>
    asksLess && move.startsWith('play:') && changesNothing(view, cardById(view, move.slice(5)));
  const sensible = moves.filter((move) => !isIdle(move));
  return sensible.length === 1 ? sensible[0] : undefined;
}
