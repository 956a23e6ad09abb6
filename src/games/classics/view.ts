import type { Seat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { concealFrom, imagineSecrets } from './magic/secrets.ts';
import { specialOf } from './scenarios/index.ts';
import { clone, type State } from './state.ts';

/** The whole state, less the scenario's secret for all but its holder, and less what the other sides' spells hide. */
export interface View extends State {
  seat: Seat | null;
}

export function view(state: State, seat: Seat | undefined): View {
  const seen = clone(state);
  concealFrom(seen, seat);
  const knowsSecret = seat !== undefined && seat === specialOf(state).secretHolder;
  return { ...seen, seat: seat ?? null, secret: knowsSecret ? state.secret : -1 };
}

export function imagine({ seat, ...seen }: View, random: Random): State {
  const state = clone(seen);
  const guesses = state.secret < 0 ? (specialOf(state).guesses?.(state) ?? []) : [];
  if (guesses.length > 0) state.secret = random.pick(guesses);
  imagineSecrets(state, seat, random);
  return state;
}
