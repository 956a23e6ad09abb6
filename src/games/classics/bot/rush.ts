// Going for the wizard. His beings are many and he is frail, so a fighter gets clear of them if that opens a way to him.
import type { Move } from '../../../engine/game.ts';
import { gapTo, isEngaged } from '../bodies.ts';
import { hexOf } from '../hex.ts';
import { mostMoveFor } from '../limits.ts';
import { reachOf } from '../reach.ts';
import { type Figure, fights, figureAt, foesOf, partsOf, present, type State } from '../state.ts';
import { blowWorth, faceToFace, type Outlook } from './outlook.ts';
import { WIZARDRY } from './weights.ts';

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

/** What next turn's charge is worth, once one figure stands on another hex. */
function rushAfter(outlook: Outlook, moved: Figure): number {
  const { state } = outlook.context;
  const figures = state.figures.with(moved.index, moved);
  const me = figures[outlook.figure.index] as Figure;
  const blows = wizardsInReach({ ...state, figures }, me).map((wizard) =>
    blowWorth(outlook, ...faceToFace(me, wizard)),
  );
  return WIZARDRY.rush * Math.max(0, ...blows);
}

/** For a move that frees a figure for a charge at a wizard, or ties it down again. */
export function rushWorth(outlook: Outlook, move: Move): number | undefined {
  const { context, figure, foes } = outlook;
  const [verb, subject] = partsOf(move);
  const step = present(context.state);
  if (!foes.some(isAWizard) || foes.some((foe) => isAWizard(foe) && gapTo(foe, figure.at) <= 1)) return undefined;
  if (verb === 'disengage') return rushAfter(outlook, { ...figure, at: hexOf(subject) }) || undefined;
  if (verb === 'follow') return -rushAfter(outlook, figure) || undefined;
  if (verb !== 'push' || step.kind !== 'push' || hexOf(subject) < 0) return undefined;
  return rushAfter(outlook, { ...figureAt(context.state, step.victim), at: hexOf(subject) }) || undefined;
}
