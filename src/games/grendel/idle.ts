// The questions that the table answers for a player.
import type { Move } from '../../engine/game.ts';
import type { Card } from './cards.ts';
import { cardById, kitOf } from './kit.ts';
import { fullHits } from './state.ts';
import { destinations, strideOf } from './track.ts';
import { sideOf, type View } from './view.ts';

/** With so few hits, a fighter may well run. */
const HARD_PRESSED = 5;

const reachWith = (view: View, hindrance: number): number[] =>
  destinations(view, view.space[view.mover], strideOf(view.roll + hindrance));

function changesNothing(view: View, { kind, amount }: Card): boolean {
  if (kind === 'hindrance') return reachWith(view, amount).join() === reachWith(view, 0).join();
  return kind === 'heal' && view.hits[view.mover] === fullHits(view, sideOf(view.mover));
}

/** A hindrance that neither keeps the foe further off, nor stops one who is hard pressed. */
function isOfLittleUse(view: View, { kind, amount }: Card): boolean {
  if (kind !== 'hindrance' || !view.seat || view.hits[view.mover] <= HARD_PRESSED) return false;
  const mine = view.space[view.seat];
  const nearest = (hindrance: number): number =>
    Math.min(...reachWith(view, hindrance).map((space) => Math.abs(space - mine)));
  return nearest(0) > kitOf(view).longestRange || nearest(amount) <= nearest(0);
}

export function autoMove(view: View, moves: readonly Move[], asksLess = false): Move | undefined {
  const isIdle = (card: Card): boolean => asksLess && (changesNothing(view, card) || isOfLittleUse(view, card));
  const sensible = moves.filter((move) => !move.startsWith('play:') || !isIdle(cardById(view, move.slice(5))));
  return sensible.length === 1 ? sensible[0] : undefined;
}
