// How far a figure may move in a turn, and still do a thing.
import { allowance } from '../combat/dexterity.ts';
import type { Figure } from '../figure.ts';

/** To strike is to attack, throw or grapple. */
export type Deed = 'strike' | 'dodge' | 'ready' | 'shoot' | 'cast' | 'defend' | 'disengage';

/** An engaged figure may shift so far. */
export const SHIFT = 1;

export function mostMoveFor(figure: Figure, deed: Deed, isEngaged = false): number {
  switch (deed) {
    case 'strike':
    case 'dodge':
      return Math.max(SHIFT, allowance(figure) >> 1);
    case 'ready':
      return isEngaged ? SHIFT : 2;
    case 'shoot':
    case 'cast':
    case 'defend':
    case 'disengage':
      return SHIFT;
  }
}

/** Whether the move that it has made in this turn leaves it the deed. */
export const mayStill = (figure: Figure, deed: Deed, isEngaged = false): boolean =>
  figure.turn.moved <= mostMoveFor(figure, deed, isEngaged);
