// How to fight. `casual` follows rules of thumb. `strong` weighs each move by its tactics, and searches the best few.
import type { BotKnowledge, Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import { isOut, type State } from '../state.ts';
import { imagine, type View } from '../view.ts';
import { fightingValue } from './outlook.ts';
import { planOf } from './plans/index.ts';
import { thumbWorths } from './rules-of-thumb.ts';
import { tacticalWorths } from './tactics.ts';

export const K = { effort: 150, width: 3, gap: 0.03 };

const bestBy = (moves: readonly Move[], worths: number[]): Move =>
  moves[best([...moves.keys()], (index) => worths[index] as number)] as Move;

function shortlist(state: State, _: string, moves: readonly Move[]): Move[] {
  const worths = tacticalWorths(state, moves);
  const top = Math.max(...worths);
  return [...moves.keys()]
    .filter((index) => (worths[index] as number) > top - K.gap)
    .sort((a, b) => (worths[b] as number) - (worths[a] as number))
    .slice(0, K.width)
    .map((index) => moves[index] as Move);
}

function evaluate(state: State, seat: string): number {
  const powers = state.sides.map(
    (side) => total(state.figures, (figure) => (figure.home === side ? fightingValue(state, figure) : 0)) ** 3 + 1e-6,
  );
  const share = (side: string): number => (powers[state.sides.indexOf(side)] ?? 0) / total(powers);
  const [first = ''] = state.sides;
  const chance = planOf(state).chance?.(state, share(first));
  return chance === undefined ? share(seat) : seat === first ? chance : 1 - chance;
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves, random) => bestBy(moves, thumbWorths(imagine(view, random), moves)),
  strong: {
    kind: 'search',
    iterations: (state) =>
      Math.ceil(K.effort / Math.max(2, state.figures.filter((figure) => !isOut(figure)).length) ** 1.2),
    horizon: 24,
    caution: 0.3,
    playout: (state, _, moves) => bestBy(moves, tacticalWorths(state, moves)),
    shortlist,
  },
  evaluate,
  purpose: (_, move) =>
    move === 'last'
      ? 'Moving last lets you choose your ground.'
      : move === 'defend'
        ? 'Your own blow is worth less than what this saves.'
        : undefined,
};
