// Looks up a game's cards and track, printed or a user's, and caches the tables that are derived from them.

import { cached } from '../../engine/cache.ts';
import { range } from '../../engine/lists.ts';
import { attacks, type Card, type CardList, type Place, PRINTED_LIST, TRACK } from './cards.ts';
import type { Options } from './state.ts';

/** A state or a view. */
export interface InPlay {
  options: Options;
}

export interface Kit {
  /** A state holds a card as its place in this list. */
  cards: readonly Card[];
  indexes: Map<string, number>;
  /** Each card as often as there are copies of it. */
  deck: readonly number[];
  hasCopies: boolean;
  track: readonly Place[];
  /** No weapon strikes further. */
  longestRange: number;
}

function kitFrom({ cards, track = TRACK }: CardList): Kit {
  const deck = cards.flatMap(({ copies }, index) => range(1, copies).map(() => index));
  return {
    cards,
    indexes: new Map(cards.map(({ id }, index) => [id, index])),
    deck,
    hasCopies: deck.length > cards.length,
    track,
    longestRange: Math.max(0, ...cards.filter(attacks).map((card) => card.range)),
  };
}

/** Caches a value for each card list. The lookup for the printed list is nearly free. */
export function perList<Value>(workOut: (kit: Kit) => Value): (inPlay: InPlay) => Value {
  const ofList = cached((list: CardList) => workOut(kitFrom(list)));
  const printed = ofList(PRINTED_LIST);
  return ({ options: { cards } }) => (cards ? ofList(cards) : printed);
}

export const kitOf = perList((kit) => kit);

export const cardAt = (inPlay: InPlay, index: number): Card => kitOf(inPlay).cards[index] as Card;

/** −1 for an id that is no card's. */
export const placeInList = (inPlay: InPlay, id: string): number => kitOf(inPlay).indexes.get(id) ?? -1;

export const cardById = (inPlay: InPlay, id: string): Card => cardAt(inPlay, placeInList(inPlay, id));

export const cardsById = (inPlay: InPlay, ids: string[]): Card[] => ids.map((id) => cardById(inPlay, id));
