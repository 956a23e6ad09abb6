import { gapTo, isEngaged } from '../bodies.ts';
import { mostMoveFor } from '../limits.ts';
import { reachOf } from '../reach.ts';
import { type Figure, fights, foesOf, type State } from '../state.ts';

const isAWizard = ({ spells }: Figure): boolean => spells.length > 0;

/** The foes' wizards whom a figure could charge, if it were the first to move. */
function wizardsInReach(state: State, figure: Figure): Figure[] {
  const wizards = foesOf(state, figure).filter(isAWizard);
  if (wizards.length === 0 || isAWizard(figure) || figure.posture !== 'standing' || isEngaged(state, figure)) return [];
  const { hexes } = reachOf(state, figure, mostMoveFor(figure, 'strike'));
  return wizards.filter((wizard) => hexes.some((hex) => gapTo(wizard, hex) === 1));
}

/** Whether a side should move first, before a being can bar its way. */
export const hasARush = (state: State, side: string): boolean =>
  state.figures.some((figure) => figure.side === side && fights(figure) && wizardsInReach(state, figure).length > 0);
