// Boulders, and the steps that cards bar.
import { NONE } from '../actions.ts';
import type { Context } from '../legend.ts';
import type { Hero } from '../pieces.ts';
import type { State } from '../state.ts';

export function walledSpaces({ tokens }: State): readonly number[] {
  let spaces: readonly number[] = NONE;
  for (const { kind, space } of tokens) if (kind === 'rubble') spaces = [...spaces, space];
  return spaces;
}

export function isBarred({ state, cards }: Context, hero: Hero | undefined, from: number, to: number): boolean {
  for (const card of cards) if (card.bars?.(state, hero, from, to)) return true;
  return false;
}

/** Whether boulders or a card keep a creature from taking this step. */
export const isClosed = (context: Context, from: number, to: number): boolean =>
  walledSpaces(context.state).includes(to) || isBarred(context, undefined, from, to);
