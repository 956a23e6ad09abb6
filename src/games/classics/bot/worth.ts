import { armourOf } from '../arms.ts';
import { adjDx, chanceToHit, shieldOf } from '../dexterity.ts';
import { damageOf } from '../injury.ts';
import { effectOn, type Figure, isOut, type State, strengthLeft } from '../state.ts';

/** Grows with what a figure can stand, and with what it can deal. */
export function fightingValue(state: State, figure: Figure): number {
  if (isOut(figure) || figure.flight !== null) return 0;
  const [dice, adds] = damageOf(figure, 'attack');
  const guard = armourOf(figure).stops + shieldOf(figure).stops + (effectOn(figure, 'stone-flesh')?.amount ?? 0);
  return Math.sqrt(
    (strengthLeft(figure) - 1) *
      (1 + guard / 4) *
      Math.max(1, 3.5 * dice + adds) *
      (0.25 + chanceToHit(adjDx(state, figure))) *
      (figure.posture === 'prone' ? 0.6 : 1),
  );
}
