// What each action is worth: what it does now, and what it changes for the next few turns.
import { total } from '../../../engine/lists.ts';
import { faces, gapBetween, isEngaged, isUpright, pileOf } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { BREATH_COST, hasABow, type WeaponId } from '../combat/arms.ts';
import { chanceToStrike } from '../combat/attacks.ts';
import { breaksFreeOn, DAGGER_DRAWN, isCornered, KEPT_OFF, keepsWeapon } from '../combat/brawl.ts';
import { copyFigure, copyWith, effectOn, type Figure, fights, isAnImage, strengthLeft } from '../figure.ts';
import { spellOf } from '../magic/book/index.ts';
import { castingOf } from '../magic/choices.ts';
import { type ParsedMove, parseMove } from '../notation.ts';
import { type CastingChoices, figureAt, figureNamed, type Mode, present } from '../state.ts';
import { actionsOf } from '../turn/actions.ts';
import { hasALastShot, hitChance } from './blows.ts';
import { blowWorth, edgeOver, faceToFace, nearestFoe, type Outlook, outlookOf } from './evaluation.ts';
import { judgeOf } from './magic/judge.ts';
import { magicWorth } from './magic/spells.ts';
import { castsLying, pinningWorth, shunsWeapon } from './magic/wizard-positioning.ts';
import { WEIGHTS, WIZARDRY } from './weights.ts';

/** What the figure's blows would be worth in a later turn, with this weapon. */
function worthWith(outlook: Outlook, weapon: WeaponId | null): number {
  const { figure, context } = outlook;
  const foe = nearestFoe(outlook);
  if (hasABow(copyWith(figure, { weapon })) && gapBetween(figure, foe) > 3 && !isEngaged(context.state, figure))
    return 2 * blowWorth(outlook, copyWith(figure, { weapon }), foe, 'shoot');
  const [mine, theirs] = faceToFace(copyWith(figure, { weapon }), foe);
  return blowWorth(outlook, mine, theirs);
}

/** An engaged archer who takes his last shot first loses only one turn with the weapon. */
export function gainByWeapon(outlook: Outlook, weapon: WeaponId): number {
  const { context, figure } = outlook;
  if (shunsWeapon(outlook, weapon)) return -1;
  const turns = hasALastShot(figure) && isEngaged(context.state, figure) ? 1 : WEIGHTS.turnsAhead;
  return turns * (worthWith(outlook, weapon) - worthWith(outlook, figure.weapon));
}

function missileWorth(outlook: Outlook, target: Figure, mode: Mode): number {
  const { context, figure, stakes } = outlook;
  if (effectOn(target, 'reversing')) return -1;
  const clearWay = chanceToStrike(context, figure, target, mode) / hitChance(context, figure, target, mode) || 0;
  const worth = clearWay * blowWorth(outlook, figure, target, mode) - (1 - clearWay) / 50;
  if (mode === 'shoot') return worth;
  if (mode === 'breathe')
    return worth - (outlook.caution * (stakes[figure.index] as number) * BREATH_COST) / strengthLeft(figure);
  const spare = Math.max(...[null, ...figure.carried].map((weapon) => worthWith(outlook, weapon)));
  const held = worthWith(outlook, figure.weapon);
  // The spare takes a turn to ready, and one fewer is left for the next mishap.
  return worth - 2 * WEIGHTS.turnsAhead * Math.max(0, held - spare) - held;
}

/** A copy as it would lie in a pile. A dagger that it carries counts as drawn. */
function inAPile({ context }: Outlook, figure: Figure, drawsDagger: boolean): Figure {
  const dagger = drawsDagger && figure.carried.includes('dagger') ? 'dagger' : null;
  const weapon = keepsWeapon(context, figure) ? figure.weapon : dagger;
  return copyWith(figure, { posture: 'brawling', shield: 'none', weapon });
}

/**
 * The gain for each turn of hand-to-hand with this foe, compared with fighting on foot. Bystanders hit into a pile
 * easily.
 */
function gainByBrawl(outlook: Outlook, foe: Figure): number {
  const { figure, context } = outlook;
  const [mine, theirs] = [inAPile(outlook, figure, true), inAPile(outlook, foe, true)];
  const bystanders = context.state.figures.filter(
    (other) => other !== figure && other !== foe && fights(other) && isUpright(other) && gapBetween(other, foe) <= 2,
  );
  const fromOutside = total(bystanders, (other) => {
    const [victim, down, sign] = other.side === figure.side ? [foe, theirs, 1] : [figure, mine, -1];
    const [attacker, upright] = faceToFace(other, victim);
    return (
      sign * (blowWorth(outlook, attacker, copyWith(down, { at: upright.at })) - blowWorth(outlook, attacker, upright))
    );
  });
  return edgeOver(outlook, mine, theirs) - edgeOver(outlook, ...faceToFace(figure, foe)) + fromOutside / 2;
}

function grappleWorth(outlook: Outlook, foe: Figure): number {
  const { figure, context } = outlook;
  // A foe who can refuse the grapple will do so whenever it would hurt him.
  if (!isCornered(context.state, figure, foe)) return -1;
  // An image would vanish at the touch.
  if (isAnImage(figure)) return -1;
  const firstBlow = blowWorth(outlook, inAPile(outlook, figure, false), inAPile(outlook, foe, false));
  const shotsSaved = WIZARDRY.bowDropped * pinningWorth(outlook, figure, foe);
  const taken = firstBlow + shotsSaved + WEIGHTS.turnsInAPile * gainByBrawl(outlook, foe);
  if (foe.posture === 'brawling') return taken;
  return ((KEPT_OFF - 1) * taken - blowWorth(outlook, foe, figure)) / 6;
}

function pileFoe({ context, figure }: Outlook): Figure | undefined {
  return pileOf(context.state, figure).find(({ side }) => side !== figure.side);
}

function daggerWorth(outlook: Outlook): number {
  const { figure } = outlook;
  if (shunsWeapon(outlook, 'dagger')) return -1;
  const foe = pileFoe(outlook) ?? nearestFoe(outlook);
  const gain = blowWorth(outlook, copyWith(figure, { weapon: 'dagger' }), foe) - blowWorth(outlook, figure, foe);
  return (DAGGER_DRAWN / 6) * 2 * WEIGHTS.turnsAhead * gain;
}

/** The foe is left prone, and loses a turn in getting up. */
function breakingFreeWorth(outlook: Outlook): number {
  const { figure, context } = outlook;
  const foe = pileFoe(outlook) ?? nearestFoe(outlook);
  const gain = blowWorth(outlook, foe, figure) - WEIGHTS.turnsInAPile * gainByBrawl(outlook, foe);
  return (breaksFreeOn(context.state, figure) / 6) * gain;
}

/** What it gains to part, and meet again in a charge. */
function gainByParting(outlook: Outlook, foe: Figure): number {
  const { figure } = outlook;
  if (hasABow(figure)) return blowWorth(outlook, figure, foe, 'shoot');
  const [theirs, mine] = faceToFace(foe, figure, true);
  return edgeOver(outlook, mine, theirs) - edgeOver(outlook, ...faceToFace(figure, foe));
}

function disengagingWorth(outlook: Outlook, hex: number): number {
  const { figure, context } = outlook;
  if (isEngaged(context.state, figure, copyWith(figure, { at: hex }))) return -1;
  return gainByParting(outlook, nearestFoe(outlook)) * WEIGHTS.parting - 0.002;
}

/** The spell is judged as its caster would judge it. He pays in full, so a dodge is more than a delay. */
function savedFromSpell(
  { context, figure }: Outlook,
  caster: Figure,
  dodging: Figure,
  choices: CastingChoices,
): number {
  const harm = spellOf(choices.spell).worth(
    judgeOf(outlookOf(context, caster)),
    castingOf(context.state, caster, choices),
  );
  return harm * (hitChance(context, caster, figure, 'spell') - hitChance(context, caster, dodging, 'spell'));
}

/** Defending only delays the fight, unless friends strike meanwhile or the figure is reeling. */
function guardWorth(outlook: Outlook, stance: 'defending' | 'dodging'): number {
  const { context, figure, foes } = outlook;
  const step = present(context.state);
  const guarded = copyFigure(figure);
  guarded.turn.stance = stance;
  const saved = (foe: Figure, mode: Mode): number =>
    blowWorth(outlook, foe, figure, mode) - blowWorth(outlook, foe, guarded, mode);
  if (stance === 'dodging') {
    if (step.kind !== 'react') return -1;
    const attacker = figureAt(context.state, step.attacker);
    return step.casting ? savedFromSpell(outlook, attacker, guarded, step.casting) : saved(attacker, step.mode);
  }
  const isAbout = (foe: Figure): boolean => !foe.turn.acted || (step.kind === 'react' && step.attacker === foe.index);
  const attackers = foes.filter((foe) => isUpright(foe) && faces(foe, figure) && isAbout(foe));
  const isHelped = context.state.figures.some(
    (friend) =>
      friend.side === figure.side && friend !== figure && fights(friend) && attackers.some((foe) => faces(friend, foe)),
  );
  const use =
    WEIGHTS.mereDelay + (isHelped ? WEIGHTS.delayWithFriends : 0) + (figure.reeling ? WEIGHTS.delayWhileReeling : 0);
  return use * total(attackers, (foe) => saved(foe, 'attack')) - 0.001;
}

function pushWorth(outlook: Outlook, hex: Hex | undefined): number {
  const { context, figure } = outlook;
  const step = present(context.state);
  if (hex === undefined || step.kind !== 'push') return 1;
  const victim = figureAt(context.state, step.victim);
  return gapBetween(figure, copyWith(victim, { at: hex })) > 1 ? gainByParting(outlook, victim) - 0.001 : -0.002;
}

/** Passing costs nothing, except that one who stands firm against a blow keeps his action. */
function passWorth(outlook: Outlook): number {
  const { context, figure } = outlook;
  if (present(context.state).kind !== 'react') return 0;
  const actions = actionsOf(context, figure).filter((move) => move !== 'defend' && move !== 'dodge');
  return Math.max(0, ...actions.map((move) => actionWorth(outlook, parseMove(move))));
}

function usualWorth(outlook: Outlook, move: ParsedMove): number {
  const { context, figure } = outlook;
  const { state } = context;
  switch (move.verb) {
    case 'attack':
      return blowWorth(outlook, figure, figureNamed(state, move.figure)) + 0.0001;
    case 'throw':
    case 'shoot':
    case 'breathe':
      return missileWorth(outlook, figureNamed(state, move.figure), move.verb);
    case 'grapple':
      return grappleWorth(outlook, figureNamed(state, move.figure));
    case 'agree':
      return gainByBrawl(outlook, nearestFoe(outlook));
    case 'draw-dagger':
      return daggerWorth(outlook);
    case 'break-free':
      return breakingFreeWorth(outlook);
    case 'disengage':
      return disengagingWorth(outlook, move.hex);
    case 'ready':
      return gainByWeapon(outlook, move.weapon);
    case 'defend':
      return guardWorth(outlook, 'defending');
    case 'dodge':
      return guardWorth(outlook, 'dodging');
    case 'push':
      return pushWorth(outlook, move.hex);
    case 'follow':
      return -gainByParting(outlook, nearestFoe(outlook)) - 0.001;
    case 'tail':
      return 1;
    case 'stand':
      return castsLying(outlook) ? -2 : 1;
    case 'pass':
      return passWorth(outlook);
    default:
      return -1;
  }
}

export function actionWorth(outlook: Outlook, move: ParsedMove): number {
  const { context, plan, figure, foes } = outlook;
  const usual =
    magicWorth(outlook, move) ??
    (foes.length > 0 ? usualWorth(outlook, move) : Number(move.verb === 'stand' || move.verb === 'pass'));
  return plan.move?.(context, move, figure, usual) ?? usual;
}
