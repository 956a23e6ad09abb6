// Where a wizard wants to stand, and what fire and a slippery floor make of anybody's way.
import { best } from '../../../../engine/lists.ts';
import { faces, gapTo, inArc, sees } from '../../board/bodies.ts';
import { directionTo, type Hex } from '../../board/hex.ts';
import { hasHazards } from '../../board/patches.ts';
import { waysOf } from '../../board/reach.ts';
import { boardOf, detour, isInSight } from '../../board/terrain.ts';
import { hasABow, type WeaponId } from '../../combat/arms.ts';
import { hasFullHands } from '../../combat/dexterity.ts';
import { type Figure, fights, strengthLeft } from '../../figure.ts';
import { spellOf } from '../../magic/book/index.ts';
import { mayBeAnIllusion } from '../../magic/secrets.ts';
import type { Spell } from '../../magic/spell.ts';
import { figureAt, type State } from '../../state.ts';
import { isFree, missileOf } from '../../turn/actions.ts';
import { mayStill } from '../../turn/move-limits.ts';
import { canMove } from '../../turn/movement.ts';
import { canPin, posed } from '../blows.ts';
import { blowWorth, type Outlook, outlookAs } from '../evaluation.ts';
import { magicLeft } from '../fighting-value.ts';
import { WIZARDRY } from '../weights.ts';
import { bestSpellWorth } from './spells.ts';

/** What the best spell is worth after a step to this hex, facing the nearest foe. */
export function spellWorthAt(outlook: Outlook, hex: Hex, moved: number, enough?: number): number {
  const { figure, foes } = outlook;
  if (foes.length === 0) return 0;
  const nearest = best(foes, (foe) => -gapTo(foe, hex));
  const me = posed(figure, hex, directionTo(hex, nearest.at), moved);
  return bestSpellWorth(outlookAs(outlook, me), enough);
}

/** Whether a wizard who is down has a spell that is worth more than getting up. */
export const castsLying = (outlook: Outlook): boolean =>
  outlook.figure.spells.length > 0 &&
  !hasFullHands(outlook.figure) &&
  bestSpellWorth(outlook, WIZARDRY.castingLying) > WIZARDRY.castingLying;

export const hasASpellToCast = (outlook: Outlook): boolean =>
  outlook.figure.spells.length > 0 &&
  spellWorthAt(outlook, outlook.figure.at, 0, WIZARDRY.worthwhile) > WIZARDRY.worthwhile;

const isChampioned = (state: State, wizard: Figure): boolean =>
  state.figures.some((other) => fights(other) && other.side === wizard.side && other.spells.length === 0);

/** Whether it is a wizard who need not close with the foe himself. */
export const keepsBack = (state: State, figure: Figure): boolean =>
  figure.spells.length > 0 && (magicLeft(figure) > 0 || isChampioned(state, figure));

const beingsOf = (state: State, wizard: Figure): Figure[] =>
  state.figures.filter((other) => fights(other) && other.being?.master === wizard.index);

const hasABeing = (state: State, wizard: Figure): boolean => beingsOf(state, wizard).length > 0;

/** Whether, for all that his foes know, one of his beings is an illusion. */
const isBehindIllusions = (state: State, wizard: Figure): boolean =>
  beingsOf(state, wizard).some((being) => mayBeAnIllusion(state, being));

const harmsFromAfar = ({ kind, nature }: Spell): boolean =>
  kind === 'missile' || nature === 'real' || nature === 'illusion';

/** Whether it is a wizard who can win from any distance, by beings or by missiles. */
export const fightsFromAfar = (state: State, figure: Figure): boolean =>
  hasABeing(state, figure) || (magicLeft(figure) > 0 && figure.spells.map(spellOf).some(harmsFromAfar));

/** What a being saves its master by engaging an archer. */
export function pinningWorth(outlook: Outlook, figure: Figure, foe: Figure): number {
  if (!figure.being || !canPin(figure, foe) || !faces(figure, foe)) return 0;
  return WIZARDRY.pinning * blowWorth(outlook, foe, figureAt(outlook.context.state, figure.being.master), 'shoot');
}

/** A foe who cannot cut his way through illusions may throw his weapon at their maker. Being engaged late does not stop him. */
export function riskOfAThrow(outlook: Outlook, me: Figure, foe: Figure): number {
  const { state } = outlook.context;
  if (missileOf(foe) !== 'throw' || canMove(foe) || foe.turn.acted || !isBehindIllusions(state, me)) return 0;
  const mayThrow = mayStill(foe, 'strike') && isFree(state, foe) && inArc(foe, me.at) && sees(state, foe, me);
  return mayThrow ? blowWorth(outlook, foe, me, 'throw') : 0;
}

/**
 * The distance from each hex to a wizard's best place: within range of his spells while he has ST, and far off against
 * a bow or once beings fight for him. Undefined if he must use his weapon, because he lacks ST or a useful spell.
 */
export function stepsFromHisPlace(
  { context, figure, foes }: Outlook,
  hasASpell: boolean,
): ((hex: Hex) => number) | undefined {
  const { state } = context;
  if (figure.spells.length === 0 || figure.side !== figure.home || foes.length === 0) return undefined;
  const hasChampion = isChampioned(state, figure);
  const casts = magicLeft(figure) > 0 && (hasChampion || state.turn < WIZARDRY.seeksSpellUntil);
  if (!casts && !hasChampion) return undefined;
  if (casts && !hasASpell && hasFullHands(figure)) return undefined;
  const board = boardOf(state);
  const isNear = (foe: Figure): boolean =>
    gapTo(foe, figure.at) <= WIZARDRY.castingGap && isInSight(board, figure.at, foe.at);
  if (!hasASpell && !hasChampion && foes.some(isNear)) return undefined;
  const isComing = (foe: Figure): boolean => foe.spells.length === 0 && !hasABow(foe) && foe.posture === 'standing';
  const waits = foes.some(isComing) && state.turn < WIZARDRY.waitsUntil;
  // Each step toward another wizard makes his thrown spells surer too.
  const standsOff = hasASpell && foes.some((foe) => magicLeft(foe) > 0);
  const keepsFromBows = fightsFromAfar(state, figure) && (hasASpell || hasABeing(state, figure));
  return (hex) => {
    const foe = best(foes, (one) => -gapTo(one, hex));
    const gap = gapTo(foe, hex);
    if (hasABow(foe) && keepsFromBows) return Math.max(0, WIZARDRY.gapToABow - gap);
    if (!casts) return Math.max(0, WIZARDRY.safeGap - gap);
    if (waits || standsOff) return Math.max(0, WIZARDRY.castingGap - gap);
    return isInSight(board, hex, foe.at) ? Math.abs(gap - WIZARDRY.castingGap) : gap + detour(board, hex, foe.at);
  };
}

/** A weapon in his hand would stop a wizard's spells, so he takes none but his staff while he means to cast. */
export function shunsWeapon(outlook: Outlook, weapon: WeaponId): boolean {
  const { figure } = outlook;
  if (weapon === 'staff' || magicLeft(figure) === 0 || hasFullHands(figure)) return false;
  return hasASpellToCast(outlook) || stepsFromHisPlace(outlook, false) !== undefined;
}

/** The share of its life that a figure risks on the way to a hex, or by staying on it. */
export function risksOfTheWay(state: State, figure: Figure): (hex: Hex) => number {
  if (!hasHazards(state)) return () => 0;
  const ways = waysOf(state, figure);
  return (hex) => {
    const { hits, slips } = ways.safest(hex);
    return Math.min(1, hits / (strengthLeft(figure) - 1)) + WIZARDRY.slipping * slips;
  };
}
