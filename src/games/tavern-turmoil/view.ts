import type { Seat } from '../../engine/game.ts';
import { copy } from '../../engine/lists.ts';
import { type Goal, inPlay } from './andor/cards.ts';
import type { HeroId, State } from './andor/state.ts';

/** The state holds no secret: what lies face down is drawn only when it is turned. So all see the same. */
export interface View extends State {
  seat: HeroId | null;
  goals: Goal[];
}

export const view = (state: State, seat: Seat | undefined): View => ({
  ...copy(state),
  seat: (seat as HeroId | undefined) ?? null,
  goals: inPlay(state).flatMap((card) => card.goals?.(state) ?? []),
});

export const imagine = ({ seat: _, goals: __, ...state }: View): State => copy(state);
