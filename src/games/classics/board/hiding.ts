// An invisible figure is hidden until it gives itself away. A hidden figure blocks no hex and engages nobody, so that
// the legal moves do not reveal where it is. It is found when somebody walks into it.

import type { Fight } from '../context.ts';
import { effectOn, type Figure, fights } from '../figure.ts';
import { foesOf, type State } from '../state.ts';
import type { Hex } from './hex.ts';

/** The penalty for striking at an invisible figure. */
export const UNSEEN = 6;

export const isHidden = (figure: Figure): boolean => figure.lastSeen !== undefined;
export const isHiddenFrom = (figure: Figure, side: string): boolean => isHidden(figure) && figure.side !== side;

/** Whether the figure is on the field, and not hidden. Only such a figure blocks its hexes. */
export const isVisible = (figure: Figure): boolean => fights(figure) && !isHidden(figure);

/** Where everybody takes the figure to be. */
export const seenAt = (figure: Figure): Hex => figure.lastSeen ?? figure.at;

/** Who hears how a figure moves: everybody, unless it is hidden. */
export const witnessesOf = (figure: Figure): string[] | undefined => (isHidden(figure) ? [figure.side] : undefined);

export const visibleFoesOf = (state: State, figure: Figure): Figure[] =>
  foesOf(state, figure).filter((foe) => !isHidden(foe));

export const canHide = (state: State, figure: Figure): boolean =>
  effectOn(figure, 'invisible') !== undefined &&
  fights(figure) &&
  figure.side === figure.home &&
  figure.posture !== 'brawling' &&
  !foesOf(state, figure).some((foe) => effectOn(foe, 'keen-sighted'));

export function hide({ state, table }: Fight, figure: Figure): void {
  if (isHidden(figure) || !canHide(state, figure)) return;
  figure.lastSeen = figure.at;
  table.tell?.({ kind: 'hides', figure: figure.id, at: figure.at });
}

export function notice({ table }: Fight, figure: Figure): void {
  if (!isHidden(figure)) return;
  figure.lastSeen = undefined;
  table.tell?.({ kind: 'found', figure: figure.id, at: figure.at, facing: figure.facing, reveals: true });
}
