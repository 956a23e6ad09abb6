import type { Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/lists.ts';
import { goalsOf } from './cards.ts';
import { type Goal, spacesOf } from './goals.ts';
import type { Context } from './legend.ts';
import type { HeroId, Ids } from './pieces.ts';
import type { State } from './state.ts';

/** The state holds no secret, so all see the whole of it. */
export type View<Own extends Ids = Ids> = State<Own> & {
  seat: HeroId | null;
  /** Each with the spaces where it is pursued. */
  goals: (Goal<Own> & { spaces: number[] })[];
};

export function viewOf<Own extends Ids>(context: Context<Own>, seat: Seat | undefined): View<Own> {
  const { state } = context;
  const goals = goalsOf(context) as Goal<Own>[];
  return {
    ...copy(state),
    seat: (seat as HeroId | undefined) ?? null,
    goals: goals.map((goal) => ({ ...goal, spaces: [...new Set(goal.aims.flatMap((aim) => spacesOf(state, aim)))] })),
  };
}

export const imagine = <Own extends Ids>({ seat: _, goals: __, ...state }: View<Own>): State<Own> =>
  copy(state) as State<Own>;
