// What follows from a foe's entry.

import type { Term } from '../../../../engine/sum.ts';
import { CREATURES, scaled } from '../../base/board/creatures.ts';
import { arrowFrom, CASTLE } from '../../base/board/graph.ts';
import { amountFor } from '../amounts.ts';
import type { DICE, FoeEntry } from '../file/format.ts';
import { say } from '../messages/index.ts';

export interface Dice {
  colour: 'red' | 'black';
  /** How many, from 7 willpower on and below it. */
  fresh: number;
  wounded: number;
}

const always = (count: number, colour: Dice['colour']): Dice => ({ colour, fresh: count, wounded: count });

const DICE_BY_WORD: Record<(typeof DICE)[number], Dice> = {
  red: { colour: 'red', fresh: 3, wounded: 2 },
  black: { colour: 'black', fresh: 2, wounded: 1 },
  '1 red': always(1, 'red'),
  '2 red': always(2, 'red'),
  '3 red': always(3, 'red'),
  '1 black': always(1, 'black'),
  '2 black': always(2, 'black'),
  '3 black': always(3, 'black'),
  none: always(0, 'red'),
};

export const diceOf = ({ dice, like }: FoeEntry): Dice => DICE_BY_WORD[dice ?? (like === 'wardrak' ? 'black' : 'red')];

export const hasOwnStrength = ({ strength, perHero, perAttacker, mirrors }: FoeEntry): boolean =>
  strength !== undefined || Boolean(perHero || perAttacker || mirrors);

/** A creature with a name, and no numbers of its own. */
export const isOrdinary = (foe: FoeEntry): boolean =>
  !hasOwnStrength(foe) && [foe.willpower, foe.dice, foe.reward].every((one) => one === undefined);

const STRENGTH = say('term-strength');

/** Without what it mirrors. */
export function strengthOf(foe: FoeEntry, heroes: number, attackers: number): Term[] {
  const { like, strength, perHero = 0, perAttacker = 0 } = foe;
  if (like && !hasOwnStrength(foe)) return [[scaled(heroes, CREATURES[like].strength), STRENGTH]];
  return [
    [amountFor(strength, heroes), STRENGTH],
    [perHero * heroes, say('term-heroes', { each: perHero })],
    [perAttacker * attackers, say('term-attackers', { each: perAttacker })],
  ];
}

export const willpowerOf = ({ willpower, like }: FoeEntry, heroes: number): number =>
  amountFor(willpower, heroes, like && CREATURES[like].willpower);

export const arrowsFrom = (space: number): number[] =>
  space === CASTLE ? [] : [arrowFrom(space), ...arrowsFrom(arrowFrom(space))];

/** The spaces that it has still to go. From off its way, that is all of them. */
export function wayAhead({ way = [] }: FoeEntry, space: number): number[] {
  return way === 'arrows' ? arrowsFrom(space) : way.slice(way.indexOf(space) + 1);
}

export const clockOf = ({ way, hour, moves = 'sunrise' }: FoeEntry): 'sunrise' | 'letter' | 'hour' | undefined =>
  way && (hour ? 'hour' : moves);
