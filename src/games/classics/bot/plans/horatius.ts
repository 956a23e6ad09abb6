// Rome needs only time: three abreast, nobody forward, and shields up. The Etruscans need one gap.
import { type Hex, rOf, xOf } from '../../hex.ts';
import { isByTheWater, ROMAN_BANK, TIMBER } from '../../scenarios/horatius.ts';
import { type Figure, fights, type State } from '../../state.ts';
import type { Plan } from './plan.ts';

/** Near the west end of the bridge, which the Etruscans need a turn longer to reach. */
const LINE = -2.5;

const isRoman = ({ home }: Figure): boolean => home === 'horatius';
const romansOf = (state: State): Figure[] => state.figures.filter((figure) => isRoman(figure) && fights(figure));

/** Horatius, or whoever stands first, holds the middle. */
function placeInLine(state: State, figure: Figure): (hex: Hex) => number {
  const row = [0, -1, 1][romansOf(state).indexOf(figure)] ?? 0;
  return (hex) => -0.1 * Math.abs(rOf(hex) - row) - 0.05 * Math.abs(xOf(hex) - (LINE - (row === 0 ? 0.5 : 0)));
}

/** Over the river, or else past the line, or else up to it: there is no time to hang back. */
function wayAcross(state: State): (hex: Hex) => number {
  const places = romansOf(state).map(({ at }) => xOf(at));
  const [rearmost, foremost] = [Math.min(...places), Math.max(...places)];
  return (hex) => {
    const x = xOf(hex);
    if (x <= ROMAN_BANK) return 10;
    return (x < rearmost - 1 ? 0.5 : 0) - x / 25 - Math.max(0, x - foremost - 2) / 5;
  };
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
    stake: (_, figure, side) => (figure.index === 0 ? 1 : isRoman(figure) ? 0.8 : side === figure.side ? 0.3 : 0.12),
    // At the water's edge, a small wound is enough to be thrown in.
    harm: (_, __, target, ___, usual) => (isByTheWater(target) ? Math.min(0.8, 2.5 * usual) : usual),
    ground({ state }, figure) {
      if (isRoman(figure)) return placeInLine(state, figure);
      return wayAcross(state);
    },
    move(_, move, figure, usual) {
      if (!figure) return undefined;
      if (move === 'follow') return isRoman(figure) ? -1 : 1;
      // To Rome a blow that is parried is time won, and not merely a blow put off.
      if (move === 'defend') return isRoman(figure) ? 3 * usual : -1;
      return undefined;
    },
  },
  aim: (_, figure) =>
    isRoman(figure) ? 'Keep three abreast, far back on the bridge.' : 'One gap in their line is enough.',
  chance: ({ marks }, usual) => usual + ((1 - usual) * (marks.cut ?? 0)) / TIMBER,
};
