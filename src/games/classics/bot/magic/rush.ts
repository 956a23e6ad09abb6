// Whether a side that wins the initiative should move first. It should if one of its fighters can reach a foe's wizard
// in this turn, before the wizard's beings can block the way.
import { gapTo, isEngaged } from '../../board/bodies.ts';
import { reachOf } from '../../board/reach.ts';
import { type Figure, fights, isAWizard } from '../../figure.ts';
import { foesOf, type State } from '../../state.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';

function chargesAWizard(state: State, figure: Figure): boolean {
  const wizards = isAWizard(figure) ? [] : foesOf(state, figure).filter(isAWizard);
  if (wizards.length === 0 || figure.posture !== 'standing' || isEngaged(state, figure)) return false;
  const { hexes } = reachOf(state, figure, mostMoveFor(figure, 'strike'));
  return wizards.some((wizard) => hexes.some((hex) => gapTo(wizard, hex) === 1));
}

export const hasARush = (state: State, side: string): boolean =>
  state.figures.some((figure) => figure.side === side && fights(figure) && chargesAWizard(state, figure));
