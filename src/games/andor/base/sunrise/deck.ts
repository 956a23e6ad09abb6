import type { Table } from '../../../../engine/game.ts';
import { takeOut } from '../../../../engine/random.ts';

/** A deck: the cards known to be on top, those in unknown order, and those that were put at the bottom. */
export interface Deck<Id> {
  top: Id[];
  unseen: Id[];
  bottom: Id[];
}

export const shuffled = <Id>(ids: readonly Id[]): Deck<Id> => ({ top: [], unseen: [...ids], bottom: [] });

/** Takes an id out of a bag. A record notes the draw by a number, which must therefore never change. */
export function drawId<Id>(table: Pick<Table, 'draw'>, bag: Id[], numberOf: (id: Id) => number): Id {
  const drawn = table.draw(bag.map(numberOf));
  return takeOut(
    bag,
    bag.findIndex((id) => numberOf(id) === drawn),
  );
}

export function drawCard<Id>(table: Pick<Table, 'draw'>, deck: Deck<Id>, numberOf: (id: Id) => number): Id | undefined {
  if (deck.top.length > 0) return deck.top.shift();
  return deck.unseen.length > 0 ? drawId(table, deck.unseen, numberOf) : deck.bottom.shift();
}
