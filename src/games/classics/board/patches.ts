// What spells have put on the ground.

import type { Figure } from '../figure.ts';
import type { Patch, State } from '../state.ts';
import { bodyOf } from './bodies.ts';
import type { Hex } from './hex.ts';

/** The hits for crossing a fire and for stopping in one, and the DX that it costs to stand there. */
export const FIRE = { crossed: 2, stoppedIn: 4, dx: -2 };

export const hasPatch = ({ patches }: State, hex: Hex, kind: Patch['kind']): boolean =>
  patches?.some((patch) => patch.at === hex && patch.kind === kind) === true;

export const standsIn = (state: State, figure: Figure, kind: Patch['kind']): boolean =>
  state.patches !== undefined && bodyOf(figure).some((hex) => hasPatch(state, hex, kind));

/** Whether any hex has fire or a slippery floor. */
export const hasHazards = ({ patches }: State): boolean =>
  patches?.some(({ kind }) => kind === 'fire' || kind === 'slippery') === true;

export function removePatches(state: State, isGone: (patch: Patch) => boolean): void {
  if (state.patches?.some(isGone)) state.patches = state.patches.filter((patch) => !isGone(patch));
}
