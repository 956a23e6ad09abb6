// The Classics bots. Both weigh each move by the blows that it deals and invites, and by the scenario's plan.
import type { BotKnowledge, Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import { hasVerb, parseMove } from '../notation.ts';
import { present, type State } from '../state.ts';
import { imagine, type View } from '../view.ts';
import { reasonFor } from './advice.ts';
import { fightingValue } from './fighting-value.ts';
import { worthsOf } from './judgement.ts';
import { planOf } from './plans/index.ts';

const bestBy = (moves: readonly Move[], worths: number[]): Move =>
  moves[best([...moves.keys()], (index) => worths[index] as number)] as Move;

/** It would mostly do better to move last. But it moves first in every duel, and one time in three in larger fights. */
const isEager = ({ figures }: View, random: Random): boolean => figures.length === 2 || random.below(3) === 0;

/** It also misjudges each spell by up to a half. */
function casual(view: View, moves: readonly Move[], random: Random): Move {
  if (moves.includes('first') && isEager(view, random)) return 'first';
  const worths = worthsOf(imagine(view, random), moves, 'casual');
  const misjudged = (worth: number, place: number): number =>
    hasVerb(moves[place] as Move, 'cast') ? (worth * (50 + random.below(101))) / 100 : worth;
  return bestBy(moves, present(view).kind === 'act' ? worths.map(misjudged) : worths);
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
  followUps: { go: ['face'], dash: ['face'], cast: ['as', 'st', 'at', 'on'] },
  casual,
  strong: {
    kind: 'planner',
    advise(view, moves, random) {
      const state = imagine(view, random);
      const move = bestBy(moves, worthsOf(state, moves, 'strong'));
      return { move, why: reasonFor(state, parseMove(move)) };
    },
  },
  evaluate,
};
