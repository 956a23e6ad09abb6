// The `Outlook`, which is one side's evaluation of the fight: what each figure and each blow is worth to it.
import { best, total } from '../../../engine/lists.ts';
import { gapBetween } from '../board/bodies.ts';
import { beside, type Hex } from '../board/hex.ts';
import type { Context } from '../context.ts';
import { type Figure, isOut } from '../figure.ts';
import { foesOf, isMagical, type Mode, type State } from '../state.ts';
import { harmOf, posed } from './blows.ts';
import { fightingValue } from './fighting-value.ts';
import { planOf } from './plans/index.ts';
import type { Plan } from './plans/plan.ts';
import { WEIGHTS, WIZARDRY } from './weights.ts';

export interface Outlook {
  context: Context;
  plan: Plan;
  figure: Figure;
  foes: Figure[];
  /** What each figure is worth to this side, by the figure's index. */
  stakes: number[];
  /** The weight of a wound to this side, relative to the same wound to a foe. */
  caution: number;
}

function byIndex({ figures }: State, numberOf: (figure: Figure) => number): number[] {
  const numbers: number[] = [];
  for (const figure of figures) numbers[figure.index] = numberOf(figure);
  return numbers;
}

/** Unless the scenario says otherwise, a figure is worth its share of its own side or of all the foes. */
function stakesFor(state: State, side: string, plan: Plan): number[] {
  const values = byIndex(state, (figure) => fightingValue(state, figure) + (isOut(figure) ? 0 : 0.1));
  const ours = total(state.figures, (figure) => (figure.side === side ? (values[figure.index] as number) : 0));
  const theirs = total(state.figures, ({ index }) => values[index] as number) - ours;
  const shareOf = (figure: Figure): number => (values[figure.index] as number) / (figure.side === side ? ours : theirs);
  const stakeOf = isMagical(state) ? (figure: Figure) => stakeAmongSpells(state, figure, side, shareOf) : shareOf;
  return byIndex(state, (figure) => plan.stake?.(state, figure, side) ?? stakeOf(figure));
}

/** A wizard's stake includes his beings, which vanish with him. A being counts less, and a controlled foe 0. */
function stakeAmongSpells(state: State, figure: Figure, side: string, shareOf: (figure: Figure) => number): number {
  if (figure.side === side && figure.home !== side) return 0;
  if (figure.being) return shareOf(figure) * (figure.side === side ? WIZARDRY.ownBeing : WIZARDRY.foesBeing);
  const isHis = ({ being, side: its }: Figure): boolean => being?.master === figure.index && its === figure.side;
  return shareOf(figure) + (figure.spells.length > 0 ? total(state.figures.filter(isHis), shareOf) : 0);
}

/** What an attack gains the attacker's side, or costs the target's, as the side with this outlook reckons. */
export function blowWorth(outlook: Outlook, attacker: Figure, target: Figure, mode: Mode = 'attack'): number {
  const { context, plan, stakes, figure, caution } = outlook;
  const usual = harmOf(context, attacker, target, mode);
  const harm = plan.harm?.(context, attacker, target, mode, usual) ?? usual;
  return harm * (stakes[target.index] as number) * (target.side === figure.side ? caution : 1);
}

function upright(figure: Figure, at: Hex, facing: number, moved: number, from: Hex): Figure {
  const copy = posed(figure, at, facing, moved);
  [copy.posture, copy.reeling] = ['standing', false];
  [copy.turn.from, copy.turn.taken, copy.turn.stance, copy.turn.parting] = [from, 0, 'none', []];
  return copy;
}

/** Copies of two figures, standing face to face in a later turn. With `charges`, the second has just charged. */
export function faceToFace(one: Figure, other: Figure, charges = false): [Figure, Figure] {
  const next = beside(one.at, 0);
  return [
    upright(one, one.at, 0, 0, one.at),
    upright(other, next, 3, Number(charges), charges ? beside(next, 0) : next),
  ];
}

/** The net gain from one exchange of blows between the two. */
export const edgeOver = (outlook: Outlook, mine: Figure, theirs: Figure): number =>
  blowWorth(outlook, mine, theirs) - blowWorth(outlook, theirs, mine);

export const nearestFoe = ({ foes, figure }: Outlook): Figure => best(foes, (foe) => -gapBetween(figure, foe));

/** The `most` figures nearest to `to`, nearest first. It avoids sorting the whole list, which is slow in a crowd. */
export function nearestOf(figures: Figure[], to: Figure, most: number): Figure[] {
  const near: { figure: Figure; gap: number }[] = [];
  for (const figure of figures) {
    const gap = gapBetween(figure, to);
    if (gap >= (near[most - 1]?.gap ?? Infinity)) continue;
    near.splice(near.findLastIndex((other) => other.gap <= gap) + 1, 0, { figure, gap });
    if (near.length > most) near.pop();
  }
  return near.map(({ figure }) => figure);
}

export function outlookOf(context: Context, figure: Figure): Outlook {
  const { state } = context;
  const plan = planOf(state);
  const stakes = stakesFor(state, figure.side, plan);
  const outlook = { context, plan, figure, foes: foesOf(state, figure), stakes, caution: 1 };
  if (outlook.foes.length === 0) return outlook;
  // A draw wins nothing, so even the weaker side must fight. An ordinary exchange of blows therefore counts as even,
  // and caution fades over time.
  const [mine, theirs] = faceToFace(figure, nearestFoe(outlook));
  const even = plan.stake ? { ...outlook, stakes: stakes.map(() => 1) } : outlook;
  // That does not hold for a wizard, who has other means, or against beings, which can be outlasted.
  const shunsBlows = figure.spells.length > 0 || outlook.foes.some((foe) => foe.being);
  const odds = shunsBlows ? 1 : (blowWorth(even, mine, theirs) + 0.01) / (blowWorth(even, theirs, mine) + 0.01);
  return {
    ...outlook,
    caution:
      (WEIGHTS.caution * Math.min(1, Math.max(0.3, odds))) / (1 + (state.turn / WEIGHTS.cautionHalvedAtTurn) ** 2),
  };
}

/** The same outlook, with a changed copy in the place of its figure. */
export function outlookAs(outlook: Outlook, figure: Figure): Outlook {
  const { context } = outlook;
  const figures = context.state.figures.map((one) => (one.index === figure.index ? figure : one));
  return { ...outlook, context: { ...context, state: { ...context.state, figures } }, figure };
}
