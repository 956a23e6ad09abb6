// Ways to share out a gain or a loss, and the moves that carry one out.

import type { Move } from '../../../../../engine/game.ts';
import { best, total } from '../../../../../engine/lists.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf, type State } from '../../../../../games/andor/base/state.ts';
import type { Good, Share } from '../../../../../games/andor/base/step.ts';

/** So many points of a good go to a hero, or are taken from that hero. */
export interface Portion {
  hero: HeroId;
  good: Good;
  size: number;
}

export const moveOf = ({ good, hero, size }: Portion): Move => `${good}:${hero}:${size}`;

export const sizeOf = (portions: readonly Portion[]): number => total(portions, ({ size }) => size);

/** The most that each hero can take of a good, by the moves that are legal. */
export function largestPortions(share: Share, good: Good, moves: readonly Move[]): Portion[] {
  return share.among.flatMap((hero) => {
    const sizes = moves.filter((move) => move.startsWith(`${good}:${hero}:`)).map((move) => Number(move.split(':')[2]));
    return sizes.length > 0 ? { hero, good, size: Math.max(...sizes) } : [];
  });
}

/** A gain goes to each hero in turn. A loss falls, point by point, on whoever has most. */
export function evenly(state: State, share: Share, good: Good, moves: readonly Move[]): Portion[] {
  const portions = largestPortions(share, good, moves).map(({ size, ...rest }) => ({ ...rest, most: size, size: 0 }));
  for (let left = Math.abs(share.amount); left > 0; left--) {
    const open = portions.filter(({ size, most }) => size < most);
    if (open.length === 0) break;
    best(open, ({ hero, size }) => (share.amount > 0 ? 0 : heroOf(state, hero)[good]) - size).size++;
  }
  return portions.filter(({ size }) => size > 0).map(({ hero, size }) => ({ hero, good, size }));
}

/** The rules take one point at a time, or as much of the rest as the hero has room for. */
export function movesFor(share: Share, portions: readonly Portion[], legal: readonly Move[]): Move[] {
  let left = Math.abs(share.amount);
  return portions.flatMap((portion, place) => {
    const isOneMove = portion.size === left || (place === 0 && legal.includes(moveOf(portion)));
    left -= portion.size;
    return isOneMove ? moveOf(portion) : Array<Move>(portion.size).fill(moveOf({ ...portion, size: 1 }));
  });
}
