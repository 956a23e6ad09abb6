// How to fight. `casual` follows rules of thumb. `strong` weighs each move by the blows that it
// deals and invites, and by the scenario's plan. The dice are too loud for a search to add to that within a second.
import type { BotKnowledge, Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import type { State } from '../state.ts';
import { imagine, type View } from '../view.ts';
import { reasonFor } from './advice.ts';
import { fightingValue } from './fighting-value.ts';
import { tacticalWorths } from './judgement.ts';
import { planOf } from './plans/index.ts';
import { thumbWorths } from './rules-of-thumb.ts';

const bestBy = (moves: readonly Move[], worths: number[]): Move =>
  moves[best([...moves.keys()], (index) => worths[index] as number)] as Move;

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
  casual: (view, moves, random) => bestBy(moves, thumbWorths(imagine(view, random), moves, random)),
  strong: {
    kind: 'planner',
    advise(view, moves, random) {
      const state = imagine(view, random);
      const move = bestBy(moves, tacticalWorths(state, moves));
      return { move, why: reasonFor(state, move) };
    },
  },
  evaluate,
};
