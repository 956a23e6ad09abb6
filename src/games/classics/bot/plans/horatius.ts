// The Romans only need time, so they stand three abreast and defend. The Etruscans need one gap in that line.

import { isEngaged, isUpright } from '../../board/bodies.ts';
import { type Hex, rOf, xOf } from '../../board/hex.ts';
import { copyWith, type Figure, fights } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { ParsedMove } from '../../notation.ts';
import { AXES, ROMAN_BANK } from '../../scenarios/our-fights.ts';
import { countNamed } from '../../special-rules/counts.ts';
import { isByTheWater } from '../../special-rules/drowning.ts';
import type { State } from '../../state.ts';
import { isAWalk, MOVING_FIRST, type Plan } from './plan.ts';

/** Near the west end of the bridge, which the Etruscans need a turn longer to reach. */
const LINE = -2.5;

const isRoman = ({ home }: Figure): boolean => home === 'horatius';
const romansOf = (state: State): Figure[] => state.figures.filter((figure) => isRoman(figure) && fights(figure));

const hasAGap = (state: State): boolean => romansOf(state).filter(isUpright).length < 3;

/** Horatius, or the first Roman left, holds the middle. No blow is worth leaving one's place. */
function placeInLine(state: State, figure: Figure): (hex: Hex) => number {
  const row = [0, -1, 1][romansOf(state).indexOf(figure)] ?? 0;
  return (hex) => -Math.abs(rOf(hex) - row) - Math.abs(xOf(hex) - (LINE - (row === 0 ? 0.5 : 0))) / 2;
}

/** Level with the line or past it, and in nobody's front: from there the bank is one run away. */
function isThrough(state: State, figure: Figure, hex: Hex): boolean {
  const foremost = Math.max(...romansOf(state).map(({ at }) => xOf(at)));
  return xOf(hex) < foremost && !isEngaged(state, figure, copyWith(figure, { at: hex }));
}

/** Over the river, or else through the line, or else up to it: there is no time to hang back. */
function wayAcross(state: State, figure: Figure): (hex: Hex) => number {
  const foremost = Math.max(...romansOf(state).map(({ at }) => xOf(at)));
  return (hex) => {
    const x = xOf(hex);
    if (x <= ROMAN_BANK) return 10;
    return (isThrough(state, figure, hex) ? 1 : 0) - x / 25 - Math.max(0, x - foremost - 2);
  };
}

/** Every Roman who is forced out of his place, and followed, loosens the line. */
function etruscanWorth(state: State, figure: Figure, move: ParsedMove): number | undefined {
  if (move.verb === 'defend') return -1;
  if (move.verb === 'follow') return 1;
  if (move.verb === 'push' && move.hex !== undefined) return 0.5 + xOf(move.hex) / 100;
  return move.verb === 'disengage' && isThrough(state, figure, move.hex) ? 1 - xOf(move.hex) / 25 : undefined;
}

export const horatius: Plan = {
  stake: (_, figure, side) => (figure.index === 0 ? 1 : isRoman(figure) ? 0.8 : side === figure.side ? 0.9 : 0.12),
  // At the water's edge, a small wound is enough to be thrown in.
  harm: ({ state }, _, target, __, usual) => (isByTheWater(state, target) ? Math.min(0.8, 2.5 * usual) : usual),
  destination(state, figure) {
    if (isRoman(figure)) return placeInLine(state, figure);
    return wayAcross(state, figure);
  },
  move({ state }, move, figure, usual) {
    // Whoever moves first goes through a gap, or closes it.
    if (move.verb === 'first') return hasAGap(state) ? MOVING_FIRST : undefined;
    if (!figure) return undefined;
    if (!isRoman(figure)) return etruscanWorth(state, figure, move);
    if (move.verb === 'follow') return -1;
    // To Rome a blow that is parried is time won, and not merely a blow put off.
    return move.verb === 'defend' ? 3 * usual : undefined;
  },
  reason(_, figure, move) {
    if (!isAWalk(move) && move.verb !== 'push' && move.verb !== 'follow' && move.verb !== 'disengage') return undefined;
    return say(isRoman(figure) ? 'hint-romans' : 'hint-etruscans');
  },
  chance: (state, usual) => usual + ((1 - usual) * countNamed(state, AXES).now) / countNamed(state, AXES).to,
};
