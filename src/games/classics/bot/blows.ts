// The expected result of a blow. All numbers come from the rules, applied to copies of the figures in the positions
// considered.

import { range, total } from '../../../engine/lists.ts';
import { isEngaged } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { type Damage, hasABow, heldBy } from '../combat/arms.ts';
import { attackTerms, chanceToHit, diceAgainst, everyTotalOf, resultOf } from '../combat/dexterity.ts';
import { chargeFactor, damageOf, fallsAt, protectionOf, reelsAt } from '../combat/injury.ts';
import { amountOf } from '../combat/modifiers.ts';
import type { Context } from '../context.ts';
import { copyFigure, type Figure, strengthLeft } from '../figure.ts';
import type { Mode, RollMode, State } from '../state.ts';
import { mayStill } from '../turn/move-limits.ts';

/** The shares of a foe's worth that are gained by wounding it fully, by felling it, and by making it reel. */
const [WOUNDED, FELLED, REELING] = [0.8, 0.2, 0.06];

/** By number of dice: each possible sum, with its probability. */
const SPREADS = range(0, 4).map((dice) => {
  const sums = everyTotalOf(dice);
  return [...new Set(sums)].map((sum) => ({ sum, chance: sums.filter((one) => one === sum).length / sums.length }));
});

const chanceOf = (result: 'double' | 'triple'): number =>
  total(SPREADS[3] ?? [], ({ sum, chance }) => (resultOf(sum, 3, 0) === result ? chance : 0));
const [DOUBLE, TRIPLE] = [chanceOf('double'), chanceOf('triple')];

/** A copy of the figure at this hex and facing, after moving `moved` hexes. */
export function posed(figure: Figure, at: Hex, facing: number, moved: number): Figure {
  const copy = copyFigure(figure);
  [copy.at, copy.facing, copy.turn.moved] = [at, facing, moved];
  return copy;
}

/** Whether it can go on shooting in later turns. For this turn, see `hasALastShot`. */
export const isFreeToShoot = (state: State, figure: Figure): boolean => hasABow(figure) && !isEngaged(state, figure);

/** Whether it has a bow with which it can still shoot in this turn, even if it is engaged. */
export const hasALastShot = (figure: Figure): boolean =>
  hasABow(figure) && !figure.turn.pinned && !figure.turn.acted && mayStill(figure, 'shoot');

/** Whether this being can engage an archer, who then has only one last shot. A large foe needs a large being. */
export const canPin = (figure: Figure, foe: Figure): boolean =>
  !!figure.being && hasABow(foe) && (foe.size === 1 || figure.size > 1);

export const hitChance = (context: Context, attacker: Figure, target: Figure, mode: RollMode): number =>
  chanceToHit(amountOf(attackTerms(context, attacker, target, mode)), diceAgainst(target, mode));

function shareTaken(target: Figure, hits: number): number {
  const toFell = strengthLeft(target) - 1;
  if (hits <= 0 || hits >= toFell) return Number(hits > 0);
  const inThisTurn = target.turn.taken + hits;
  const shock = inThisTurn >= fallsAt(target) ? FELLED : inThisTurn >= reelsAt(target) ? REELING : 0;
  return (WOUNDED * hits) / toFell + shock;
}

/** The expected share of the target's worth that this damage takes, given that it hits. */
export const shareOfDamage = (target: Figure, [dice, adds]: Damage, stopped: number, least = 0): number =>
  total(SPREADS[dice] ?? [], ({ sum, chance }) => chance * shareTaken(target, Math.max(least, sum + adds) - stopped));

/** The share of the target's worth, from 0 to 1, that an attack can be expected to take. */
export function harmOf(context: Context, attacker: Figure, target: Figure, mode: Mode): number {
  const [dice, adds] = damageOf(attacker, mode);
  const stopped = -amountOf(protectionOf(target, attacker.at, attacker.weapon === 'magic-sword'));
  const isHalved = heldBy(attacker)?.feeble ?? heldBy(attacker)?.broken;
  const factor = chargeFactor(attacker, target, mode) / (isHalved ? 2 : 1);
  const [double, triple] = diceAgainst(target, mode) === 3 ? [DOUBLE, TRIPLE] : [0, 0];
  const plain = hitChance(context, attacker, target, mode) - double - triple;
  let harm = 0;
  for (const { sum, chance } of SPREADS[dice] ?? []) {
    const damage = (sum + adds) * factor;
    harm +=
      chance *
      (plain * shareTaken(target, damage - stopped) +
        double * shareTaken(target, 2 * damage - stopped) +
        triple * shareTaken(target, 3 * damage - stopped));
  }
  return harm;
}
