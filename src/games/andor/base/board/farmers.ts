// A farmer dies on a creature's space, and is a shield in the castle.
import { sure } from '../../../../engine/errors.ts';
import { clearAway, isInPlay, isPlainFarmer, itemsIn, whereIs } from '../items/items.ts';
import type { Context } from '../legend.ts';
import type { Item } from '../pieces.ts';
import { creatureOn, type State } from '../state.ts';
import { CASTLE } from './graph.ts';

/** Each farmer outside the castle, carried or not. */
export const farmersIn = (state: State): { farmer: Item; space: number }[] =>
  isInPlay(state, 'farmer')
    ? itemsIn(state)
        .filter(isPlainFarmer)
        .map((farmer) => ({ farmer, space: sure(whereIs(state, (item) => item === farmer)) }))
    : [];

export function loseFarmer(context: Context, farmer: Item, text: string): void {
  clearAway(context, (item) => item === farmer);
  context.tell?.({ kind: 'farmer', text });
}

export function killFarmers(context: Context): void {
  for (const { farmer, space } of farmersIn(context.state))
    if (creatureOn(context.state, space)) loseFarmer(context, farmer, `The farmer on ${space} is killed.`);
}

export function mindFarmers(context: Context): void {
  killFarmers(context);
  for (const { farmer } of farmersIn(context.state).filter(({ space }) => space === CASTLE)) {
    clearAway(context, (item) => item === farmer);
    context.state.shields++;
    context.tell?.({ kind: 'farmer', text: 'A farmer mans the castle: one more shield.' });
    for (const card of context.cards) card.farmerSaved?.(context);
  }
}
