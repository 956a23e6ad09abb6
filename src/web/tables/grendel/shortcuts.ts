// Touches that answer the questions before them.
import type { Move } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { attacks, type Card, cardById, type GrendelSeat, mayUse } from '../../../games/grendel/cards.ts';
import { HAND_LIMIT, reaches } from '../../../games/grendel/state.ts';
import { destinations, placeAt, strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { describe, nameIn } from '../../../games/grendel/words.ts';
import type { Shortcut } from '../moves.tsx';
import type { Order } from '../table.ts';

export interface Asked {
  view: View;
  moves: readonly Move[];
  isScripted: boolean;
}

export const foeOf = (seat: GrendelSeat | null): GrendelSeat => (seat === 'grendel' ? 'beowulf' : 'grendel');

export const strikesFrom = (view: View, card: Card, space: number): boolean =>
  attacks(card) &&
  mayUse(card, view.seat) &&
  reaches(view.options, card.range, Math.abs(space - view.space[foeOf(view.seat)]));

/** Where the roll leads as it stands, from the hall to the pit. */
export function spacesInReach({ view, moves, isScripted }: Asked): number[] {
  if (isScripted || moves.length === 0 || (view.phase !== 'travel' && view.phase !== 'move')) return [];
  return destinations(view.space[view.mover], strideOf(view.roll)).sort((a, b) => a - b);
}

/** A hindrance comes between keeping the roll and going, and then the player is asked again. */
const ordersToGo = ({ phase }: View, space: number): Order[] =>
  phase === 'travel' ? [{ move: 'pass' }, { move: `go:${space}`, afterOthers: true }] : [{ move: `go:${space}` }];

export function goingTo(asked: Asked, space: number): Shortcut | undefined {
  if (!spacesInReach(asked).includes(space)) return undefined;
  return { says: describe(asked.view, `go:${space}`), orders: ordersToGo(asked.view, space) };
}

/** For a weapon that strikes from just one of the spaces in reach. */
export function goingToStrike(asked: Asked, card: Card): (Shortcut & { from: string }) | undefined {
  const { view } = asked;
  const [space, another] = spacesInReach(asked).filter((one) => strikesFrom(view, card, one));
  if (space === undefined || another !== undefined) return undefined;
  return {
    says: `${describe(view, `go:${space}`)}, and attack with ${card.name}`,
    orders: [...ordersToGo(view, space), { move: `play:${card.id}` }],
    from: placeAt(space).name,
  };
}

/** For when several cards must go, and the hand holds several that only the foe could use. */
export function sheddingUseless({ view, moves, isScripted }: Asked): Shortcut | undefined {
  if (isScripted || !moves.some((move) => move.startsWith('discard:'))) return undefined;
  const owed = view.phase === 'discard' ? view.owed : view.hand.length - HAND_LIMIT;
  const useless = view.hand.filter((id) => !mayUse(cardById(id), view.seat)).slice(0, owed);
  if (useless.length < 2) return undefined;
  return {
    says: `Discard ${count(useless.length, 'card')} that only ${nameIn(view, foeOf(view.seat))} can use`,
    orders: useless.map((id) => ({ move: `discard:${id}` })),
  };
}
