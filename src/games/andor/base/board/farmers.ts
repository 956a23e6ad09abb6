// A farmer dies on a creature's space, and is a shield in the castle.
import { sure } from '../../../../engine/errors.ts';
import { clearAway, isInPlay, isPlainFarmer, itemsIn, whereIs } from '../items/items.ts';
import type { Context } from '../legend.ts';
import type { Item } from '../pieces.ts';
import { creatureOn, type State } from '../state.ts';
import { CASTLE } from './graph.ts';

interface Whereabouts {
  farmer: Item;
  space: number;
}

/** Each farmer outside the castle, carried or not. */
export const farmersIn = (state: State): Whereabouts[] =>
  isInPlay(state, 'farmer')
    ? itemsIn(state)
        .filter(isPlainFarmer)
        .map((farmer) => ({ farmer, space: sure(whereIs(state, (item) => item === farmer)) }))
    : [];

export function loseFarmer(context: Context, { farmer, space }: Whereabouts, how: 'killed' | 'ill'): void {
  clearAway(context, (item) => item === farmer);
  context.tell?.({ kind: 'farmer-lost', space, how });
}

export function killFarmers(context: Context): void {
  for (const one of farmersIn(context.state))
    if (creatureOn(context.state, one.space)) loseFarmer(context, one, 'killed');
}

export function mindFarmers(context: Context): void {
  killFarmers(context);
  for (const { farmer } of farmersIn(context.state).filter(({ space }) => space === CASTLE)) {
    clearAway(context, (item) => item === farmer);
    context.state.shields++;
    context.tell?.({ kind: 'farmer-saved', shields: context.state.shields });
    for (const card of context.cards) card.farmerSaved?.(context);
  }
}
