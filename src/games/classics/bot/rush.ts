// Going for the wizard. His beings are many and he is frail, so a fighter who can reach him moves before they can.
import { gapTo, isEngaged } from '../bodies.ts';
import { mostMoveFor } from '../limits.ts';
import { reachOf } from '../reach.ts';
import { type Figure, fights, foesOf, type State } from '../state.ts';

const isAWizard = ({ spells }: Figure): boolean => spells.length > 0;

/** Whether a figure could charge a foe's wizard, if it were the first to move. */
function reachesAWizard(state: State, figure: Figure): boolean {
  const wizards = foesOf(state, figure).filter(isAWizard);
  if (wizards.length === 0 || isAWizard(figure) || figure.posture !== 'standing' || isEngaged(state, figure))
    return false;
  const { hexes } = reachOf(state, figure, mostMoveFor(figure, 'strike'));
  return wizards.some((wizard) => hexes.some((hex) => gapTo(wizard, hex) === 1));
}

/** Whether a side should move first, before a being can bar its way. */
export const hasARush = (state: State, side: string): boolean =>
  state.figures.some((figure) => figure.side === side && fights(figure) && reachesAWizard(state, figure));
