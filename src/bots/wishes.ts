import type { Seat } from '../engine/game.ts';
import { fingerprint } from '../engine/match/record.ts';
import type { Wish } from '../engine/plans.ts';

export const withoutWishFor = (wishes: readonly Wish[], seat: Seat): Wish[] =>
  wishes.filter((wish) => wish.seat !== seat);

/** A seat's new wish takes the place of its old one. */
export const withWish = (wishes: readonly Wish[], wish: Wish): Wish[] => [...withoutWishFor(wishes, wish.seat), wish];

/** Wishes are compared by what they say, since they travel between threads as copies. */
export function withoutWishes(wishes: readonly Wish[], gone: readonly Wish[]): Wish[] {
  const prints = gone.map(fingerprint);
  return wishes.filter((wish) => !prints.includes(fingerprint(wish)));
}
