import { armourOf } from '../combat/arms.ts';
import { adjDx, chanceToHit, shieldOf } from '../combat/dexterity.ts';
import { damageOf } from '../combat/injury.ts';
import { BADLY_HURT, effectOn, type Figure, isOut, strengthLeft } from '../figure.ts';
import type { State } from '../state.ts';

/** How much of a wizard's power is left, from 0 to 1. */
export const magicLeft = (figure: Figure): number =>
  figure.spells.length === 0 ? 0 : Math.max(0, Math.min(1, (strengthLeft(figure) - BADLY_HURT) / 3));

/** The hits that a fresh wizard is as dangerous as. */
const WIZARDS_BLOW = 7;

/** Grows with what a figure can stand, and with what it can deal. */
export function fightingValue(state: State, figure: Figure): number {
  if (isOut(figure) || figure.flight !== null) return 0;
  const [dice, adds] = damageOf(figure, 'attack');
  const guard = armourOf(figure).stops + shieldOf(figure).stops + (effectOn(figure, 'stone-flesh')?.amount ?? 0);
  return Math.sqrt(
    (strengthLeft(figure) - 1) *
      (1 + guard / 4) *
      Math.max(1, 3.5 * dice + adds, WIZARDS_BLOW * magicLeft(figure)) *
      (0.25 + chanceToHit(adjDx(state, figure))) *
      (figure.posture === 'prone' ? 0.6 : 1),
  );
}
