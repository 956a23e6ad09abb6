// Rome needs only time: three abreast, nobody forward, and shields up. The Etruscans need one gap.
import type { Move } from '../../../../engine/game.ts';
import { isEngaged, isUpright } from '../../board/bodies.ts';
import { type Hex, hexOf, rOf, xOf } from '../../board/hex.ts';
import { AXES, ROMAN_BANK, TIMBER } from '../../scenarios/stories.ts';
import { countOf } from '../../staging/marks.ts';
import { isByTheWater } from '../../staging/special.ts';
import { type Figure, fights, partsOf, type State } from '../../state.ts';
import { isAWalk, MOVING_FIRST, type Plan } from './plan.ts';

/** Near the west end of the bridge, which the Etruscans need a turn longer to reach. */
const LINE = -2.5;

const isRoman = ({ home }: Figure): boolean => home === 'horatius';
const romansOf = (state: State): Figure[] => state.figures.filter((figure) => isRoman(figure) && fights(figure));

const hasAGap = (state: State): boolean => romansOf(state).filter(isUpright).length < 3;

/** Horatius, or whoever stands first, holds the middle. */
function placeInLine(state: State, figure: Figure): (hex: Hex) => number {
  const row = [0, -1, 1][romansOf(state).indexOf(figure)] ?? 0;
  return (hex) => -0.1 * Math.abs(rOf(hex) - row) - 0.05 * Math.abs(xOf(hex) - (LINE - (row === 0 ? 0.5 : 0)));
}

/** Level with the line or past it, and in nobody's front: from there the bank is one run away. */
function isThrough(state: State, figure: Figure, hex: Hex): boolean {
  const foremost = Math.max(...romansOf(state).map(({ at }) => xOf(at)));
  return xOf(hex) < foremost && !isEngaged(state, figure, { ...figure, at: hex });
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
function etruscanWorth(state: State, figure: Figure, move: Move): number | undefined {
  const [verb, subject] = partsOf(move);
  const hex = hexOf(subject);
  if (verb === 'defend') return -1;
  if (verb === 'follow') return 1;
  if (verb === 'push' && hex >= 0) return 0.5 + xOf(hex) / 100;
  return verb === 'disengage' && isThrough(state, figure, hex) ? 1 - xOf(hex) / 25 : undefined;
}

export const horatius: Plan = {
  thumb: {
    hex({ state }, figure, hex, cost) {
      if (isRoman(figure)) return figure.weapon ? -cost : undefined;
      const rearmost = Math.min(...romansOf(state).map(({ at }) => xOf(at)));
      return xOf(hex) < rearmost - 1 ? 30 - xOf(hex) : undefined;
    },
    move: (_, move, figure) => (move === 'follow' && figure && isRoman(figure) ? -1 : undefined),
  },
  tactics: {
    stake: (_, figure, side) => (figure.index === 0 ? 1 : isRoman(figure) ? 0.8 : side === figure.side ? 0.9 : 0.12),
    // At the water's edge, a small wound is enough to be thrown in.
    harm: ({ state }, _, target, __, usual) => (isByTheWater(state, target) ? Math.min(0.8, 2.5 * usual) : usual),
    ground({ state }, figure) {
      if (isRoman(figure)) return placeInLine(state, figure);
      return wayAcross(state, figure);
    },
    move({ state }, move, figure, usual) {
      // Whoever moves first goes through a gap, or closes it.
      if (move === 'first') return hasAGap(state) ? MOVING_FIRST : undefined;
      if (!figure) return undefined;
      if (!isRoman(figure)) return etruscanWorth(state, figure, move);
      if (move === 'follow') return -1;
      // To Rome a blow that is parried is time won, and not merely a blow put off.
      return move === 'defend' ? 3 * usual : undefined;
    },
  },
  aim(_, figure, move) {
    if (!isAWalk(move) && !/^(push|follow|disengage)/.test(move)) return undefined;
    return isRoman(figure) ? 'Rome needs only time, and a line without a gap.' : 'One gap in their line is enough.';
  },
  chance: (state, usual) => usual + ((1 - usual) * countOf(state, AXES)) / TIMBER,
};
