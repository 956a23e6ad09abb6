// What lasts on a figure for some turns. The base rules know the kinds of effect, and never the spells.

import type { Effect, Figure } from '../figure.ts';
import type { State } from '../state.ts';
import type { Modifier } from './modifiers.ts';

/** An effect takes the place of an earlier one of its kind. `turns` counts the present one. */
export function addEffect({ turn }: State, figure: Figure, kind: Effect['kind'], amount: number, turns: number): void {
  figure.effects = [
    ...figure.effects.filter((effect) => effect.kind !== kind),
    { kind, amount, until: turn + turns - 1 },
  ];
}

export function endEffects(figure: Figure, isOver: (effect: Effect) => boolean): void {
  if (figure.effects.some(isOver)) figure.effects = figure.effects.filter((effect) => !isOver(effect));
}

export function untieOneRope(figure: Figure): void {
  const first = figure.effects.findIndex(({ kind }) => kind === 'roped');
  figure.effects = figure.effects.toSpliced(first, 1);
}

export const modifierFor = ({ kind, origin }: Effect, amount: number): Modifier =>
  origin ? [amount, 'spell', origin.spell] : [amount, 'effect', kind];

/** Of effects that do not add up, the one that counts. */
export function strongestOn(figure: Figure, ...kinds: Effect['kind'][]): Effect | undefined {
  let strongest: Effect | undefined;
  for (const effect of figure.effects)
    if (kinds.includes(effect.kind) && effect.amount > (strongest?.amount ?? 0)) strongest = effect;
  return strongest;
}
