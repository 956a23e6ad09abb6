import type { Seat } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { labelOf } from './board/hex.ts';
import { concealFrom, imagineSecrets } from './magic/secrets.ts';
import { rulesIn } from './scenarios/index.ts';
import { clone, type State } from './state.ts';

/** The whole state, without the secrets of special rules and of the other sides' spells. */
export interface View extends State {
  seat: Seat | null;
}

export function view(state: State, seat: Seat | undefined): View {
  const seen = clone(state) as View;
  concealFrom(seen, seat);
  for (const { secret } of rulesIn(state)) secret?.conceal(seen, seat);
  for (const figure of seen.figures) figure.hex = labelOf(figure.at);
  seen.seat = seat ?? null;
  return seen;
}

export function imagine({ seat, ...seen }: View, random: Random): State {
  const state = clone(seen);
  for (const { secret } of rulesIn(state)) secret?.imagine(state, random);
  imagineSecrets(state, seat, random);
  return state;
}
