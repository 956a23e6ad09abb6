// Only the heroes count, and each gift of the gods is kept for a blow that matters.
import { faces, gapBetween } from '../../board/bodies.ts';
import type { Context } from '../../context.ts';
import { type Figure, fights, strengthLeft } from '../../figure.ts';
import type { ParsedMove } from '../../notation.ts';
import { isHero } from '../../scenarios/iliad-rules.ts';
import { figureAt, figureNamed, foesOf, phaseOf, present, type State } from '../../state.ts';
import { mayStill } from '../../turn/move-limits.ts';
import { harmOf } from '../blows.ts';
import type { Plan } from './plan.ts';

/** A gift is spent on a blow that would take at least this share of a hero. */
const TELLING_BLOW = 0.1;

const heroesOf = (state: State): [Figure, Figure] => [figureNamed(state, 'achilles'), figureNamed(state, 'hector')];
const rivalOf = (state: State, id: string): Figure => figureNamed(state, id === 'hector' ? 'achilles' : 'hector');

/** The shadow hides both from each other, so it is called where Achilles has the better blow, or Hector has had his. */
function wantsShadow(context: Context): boolean {
  const { state } = context;
  const step = present(state);
  const hector = figureNamed(state, 'hector');
  if (step.kind !== 'react' || step.figure !== hector.index || state.shadows.length > 0) return false;
  return harmOf(context, figureAt(state, step.attacker), hector, step.mode) >= TELLING_BLOW;
}

/** The cry costs a foe this turn's blow, so it waits until the rival or two others are about to strike. */
function isTimeToCry(state: State, hero: Figure): boolean {
  const friends = state.figures.filter((figure) => figure.side === hero.side && fights(figure));
  const isAboutToStrike = (foe: Figure): boolean =>
    !foe.turn.acted && mayStill(foe, 'strike') && friends.some((friend) => faces(foe, friend));
  const strikers = foesOf(state, hero).filter(isAboutToStrike);
  return phaseOf(state) !== 'retreats' && (strikers.length >= 2 || strikers.some(isHero));
}

function powerWorth(context: Context, move: ParsedMove): number | undefined {
  const { state } = context;
  if (move.verb === 'shadow') return wantsShadow(context) ? 50 : -50;
  if (move.verb === 'war-cry') return isTimeToCry(state, figureNamed(state, move.figure)) ? 50 : -50;
  if (move.verb !== 'aid') return undefined;
  const [hero, rival] = [figureNamed(state, move.figure), rivalOf(state, move.figure)];
  return gapBetween(hero, rival) <= 1 && harmOf(context, hero, rival, 'attack') >= TELLING_BLOW / 2 ? 50 : -1;
}

export const iliad: Plan = {
  stake: (_, figure) => (isHero(figure) ? 1 : figure.flight === null ? 0.15 : 0.01),
  move: powerWorth,
  chance(state, usual) {
    const [achilles = 1, hector = 1] = heroesOf(state).map(strengthLeft);
    return (usual + achilles / (achilles + 0.6 * hector)) / 2;
  },
};
