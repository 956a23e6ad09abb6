// A question whose answers the model can tell apart is settled by trying each on a copy, under the real rules.
import type { Move } from '../../../../engine/game.ts';
import { seeded } from '../../../../engine/random.ts';
import { askedIn, contextOf } from '../../base/agenda.ts';
import type { Context } from '../../base/legend.ts';
import type { HeroId } from '../../base/pieces.ts';
import { answersOf, apply } from '../../base/rules.ts';
import { copyOfState, present } from '../../base/state.ts';

const PAUSES = ['turn', 'hold-back'];

/** Answers the present question of a position. */
export type Answerer = (context: Context, moves: readonly Move[]) => Move;

/** The position at the start of the next turn after a move. Every move is tried with the same imagined dice. */
export function afterwards({ rules, state }: Context, hero: HeroId, move: Move, answer: Answerer): Context {
  const trial = contextOf(rules, copyOfState(state), seeded(0));
  apply(trial, hero, move);
  while (!trial.state.outcome && !PAUSES.includes(present(trial.state).kind)) {
    const asked = askedIn(trial.state);
    apply(trial, asked, answer(trial, answersOf(trial, asked)));
  }
  return trial;
}
