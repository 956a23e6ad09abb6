// Only the heroes count, and each gift of the gods is kept for a blow that matters.
import type { Move } from '../../../../engine/game.ts';
import { faces, gapBetween, gapTo } from '../../board/bodies.ts';
import { isHero } from '../../scenarios/iliad.ts';
import {
  type Context,
  type Figure,
  fights,
  figureAt,
  figureNamed,
  foesOf,
  partsOf,
  phaseOf,
  present,
  type State,
  strengthLeft,
} from '../../state.ts';
import { mayStill, mostMoveFor } from '../../turn/move-limits.ts';
import { harmOf } from '../blows.ts';
import type { Plan } from './plan.ts';

/** A gift is spent on a blow that would take at least this share of a hero. */
const TELLING_BLOW = 0.1;

const heroesOf = (state: State): [Figure, Figure] => [figureNamed(state, 'achilles'), figureNamed(state, 'hector')];
const rivalOf = (state: State, id: string): Figure => figureNamed(state, id === 'hector' ? 'achilles' : 'hector');

function thumbWorth({ state }: Context, move: Move, figure: Figure | undefined): number | undefined {
  const gap = gapBetween(...heroesOf(state));
  const { kind } = present(state);
  const [verb, subject] = partsOf(move);
  if (verb === 'aid') return gap <= 2 ? 50 : -1;
  if (verb === 'war-cry')
    return gap <= 1 && kind !== 'push' && kind !== 'follow' && !rivalOf(state, subject).turn.acted ? 50 : -50;
  if (verb === 'shadow') {
    const isOpenToABlow = kind === 'react' && figure?.id === 'hector' && (figure.turn.acted || gap > 1);
    return isOpenToABlow && state.shadows.length === 0 ? 50 : -50;
  }
  if (subject !== 'achilles' && subject !== 'hector') return undefined;
  if (verb === 'throw') return figure?.carried.includes('spear') && gap > 1 && gap <= 10 ? 2 : undefined;
  return verb === 'attack' ? 15 : undefined;
}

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

function powerWorth(context: Context, move: Move): number | undefined {
  const { state } = context;
  const [verb, subject] = partsOf(move);
  if (verb === 'shadow') return wantsShadow(context) ? 50 : -50;
  if (verb === 'war-cry') return isTimeToCry(state, figureNamed(state, subject)) ? 50 : -50;
  if (verb !== 'aid') return undefined;
  const [hero, rival] = [figureNamed(state, subject), rivalOf(state, subject)];
  return gapBetween(hero, rival) <= 1 && harmOf(context, hero, rival, 'attack') >= TELLING_BLOW / 2 ? 50 : -1;
}

export const iliad: Plan = {
  thumb: {
    // A hero with a spear to spare stops short, and casts it.
    hex({ state }, figure, hex, cost) {
      const hasSpare = isHero(figure) && figure.weapon && figure.carried.includes('spear');
      if (!hasSpare || cost > mostMoveFor(figure, 'strike')) return undefined;
      const gap = gapTo(rivalOf(state, figure.id), hex);
      return gap > 1 && gap <= 10 ? 8 - Math.abs(gap - 3) / 4 : undefined;
    },
    move: thumbWorth,
  },
  tactics: {
    stake: (_, figure) => (isHero(figure) ? 1 : figure.flight === null ? 0.15 : 0.01),
    move: powerWorth,
  },
  chance(state, usual) {
    const [achilles = 1, hector = 1] = heroesOf(state).map(strengthLeft);
    return (usual + achilles / (achilles + 0.6 * hector)) / 2;
  },
};
