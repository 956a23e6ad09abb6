// Shortcuts: touches that also answer the questions that come before their move.

import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { cardById, cardsById } from '../../../games/grendel/card-lookup.ts';
import { attacks, type Card, type GrendelSeat, HAND_LIMIT, mayUse, wounds } from '../../../games/grendel/cards.ts';
import { t } from '../../../games/grendel/messages/index.ts';
import { reaches } from '../../../games/grendel/state.ts';
import { destinations, strideOf } from '../../../games/grendel/track.ts';
import type { View } from '../../../games/grendel/view.ts';
import { nameIn, spaceName } from '../../../games/grendel/words/in-play.ts';
import { describe } from '../../../games/grendel/words/moves.ts';
import { cardName } from '../../../games/grendel/words/names.ts';
import type { Shortcut } from '../moves.tsx';

interface Asked {
  view: View;
  moves: readonly Move[];
  isScripted: boolean;
}

export const foeOf = (seat: GrendelSeat | null): GrendelSeat => (seat === 'grendel' ? 'beowulf' : 'grendel');

export const strikesFrom = (view: View, card: Card, space: number): boolean =>
  attacks(card) &&
  mayUse(card, view.seat) &&
  reaches(view.options, card.range, Math.abs(space - view.space[foeOf(view.seat)]));

interface Route {
  space: number;
  /** The travel card that it takes. */
  card?: Card;
}

/** Where the roll leads as it stands, and where else the weakest travel card that does it would. */
export function routesFor({ view, moves, isScripted }: Asked): Route[] {
  if (isScripted || moves.length === 0 || (view.phase !== 'travel' && view.phase !== 'move')) return [];
  const cards = cardsById(view, view.hand)
    .filter(({ id, kind }) => kind === 'bonus' && moves.includes(`play:${id}`))
    .sort((a, b) => a.amount - b.amount);
  const routes = [undefined, ...cards].flatMap((card) =>
    destinations(view, view.space[view.mover], strideOf(view.roll + (card?.amount ?? 0))).map((space) => ({
      space,
      card,
    })),
  );
  return routes.filter((route) => routes.find(({ space }) => space === route.space) === route);
}

/** A hindrance comes between the roll and the going, and then the player is asked again. */
export function going(view: View, { space, card }: Route): Shortcut {
  const move = `go:${space}`;
  const says = card
    ? t('go-with-card', { place: spaceName(view, space), card: cardName(card) })
    : words(describe(view, move));
  if (view.phase === 'move') return { says, orders: [{ move }] };
  return { says, orders: [{ move: card ? `play:${card.id}` : 'pass' }, { move, afterOthers: true }] };
}

/** For a weapon that strikes from just one of the spaces in reach. A travel card is spent only where it must be. */
export function goingToStrike(asked: Asked, weapon: Card): (Shortcut & { how: string }) | undefined {
  const { view } = asked;
  const routes = routesFor(asked).filter(({ space }) => strikesFrom(view, weapon, space));
  const [route, another] = routes.filter(({ card }) => card === routes[0]?.card);
  if (!route || another) return undefined;
  const { says, orders } = going(view, route);
  return {
    says: t('go-and-attack', { journey: says, card: cardName(weapon) }),
    orders: [...orders, { move: `play:${weapon.id}` }],
    how: route.card
      ? t('with-card', { card: cardName(route.card) })
      : t('from-place', { place: spaceName(view, route.space) }),
  };
}

/** For when several cards must go, and the hand holds several that only the foe could use. */
export function sheddingUseless({ view, moves, isScripted }: Asked): Shortcut | undefined {
  if (isScripted || !moves.some((move) => move.startsWith('discard:'))) return undefined;
  const owed = view.phase === 'discard' ? view.owed : view.hand.length - HAND_LIMIT;
  const useless = view.hand.filter((id) => !mayUse(cardById(view, id), view.seat)).slice(0, owed);
  if (useless.length < 2) return undefined;
  return {
    says: t('discard-useless', { cards: useless.length, name: nameIn(view, foeOf(view.seat)) }),
    orders: useless.map((id) => ({ move: `discard:${id}` })),
  };
}

/** The strongest weapon in reach, or the weakest defence that stops as much of the blow as any. */
export function usualCard({ view, moves }: Asked): Card | undefined {
  const playable = cardsById(view, view.hand).filter(({ id }) => moves.includes(`play:${id}`));
  if (view.phase === 'attack') return playable.filter(wounds).sort((a, b) => b.amount - a.amount)[0];
  if (view.phase !== 'defend' || view.attack === null) return undefined;
  const blow = cardById(view, view.attack).amount;
  const stopped = ({ amount }: Card): number => Math.min(blow, amount);
  return playable.filter(stopped).sort((a, b) => stopped(b) - stopped(a) || a.amount - b.amount)[0];
}
