import type { Seat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { specialOf } from './scenarios/index.ts';
import { clone, type State } from './state.ts';

/** The whole state, with the scenario's secret left out for all but its holder. */
export interface View extends State {
  seat: Seat | null;
}

export const view = (state: State, seat: Seat | undefined): View => ({
  ...clone(state),
  seat: seat ?? null,
  secret: seat !== undefined && seat === specialOf(state).secretHolder ? state.secret : -1,
});

export function imagine({ seat: _, ...seen }: View, random: Random): State {
  const state = clone(seen);
  const guesses = state.secret < 0 ? (specialOf(state).guesses?.(state) ?? []) : [];
  if (guesses.length > 0) state.secret = random.pick(guesses);
  return state;
}
