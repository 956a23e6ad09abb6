// What a figure may do when its turn to act comes, and doing it.

import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { best, remove } from '../../../engine/lists.ts';
import {
  engagersOf,
  faces,
  fills,
  gapBetween,
  inArc,
  isEngaged,
  nearestPart,
  pileOf,
  placeOf,
  sees,
  stepsOpen,
  stepTo,
  zoneOf,
} from '../board/bodies.ts';
import { enterHex } from '../board/hazards.ts';
import { labelOf } from '../board/hex.ts';
import { isHidden, isVisible, notice, visibleFoesOf } from '../board/hiding.ts';
import { BREATH_COST, hasABow, heldBy, type WeaponId, weaponOf } from '../combat/arms.ts';
import { attack, sweepTail } from '../combat/attacks.ts';
import { breakFree, drawDagger, grapple, isCornered } from '../combat/brawl.ts';
import { adjDx, allowance, attackTerms, hasFullHands, holdsAWeapon, poleCharge } from '../combat/dexterity.ts';
import { dropWeapon } from '../combat/injury.ts';
import { amountOf } from '../combat/modifiers.ts';
import { type Context, type Fight, powersIn } from '../context.ts';
import type { EventOf } from '../events.ts';
import { copyWith, effectOn, type Figure, fights, strengthLeft } from '../figure.ts';
import { castsOpen, choicesFrom } from '../magic/choices.ts';
import { counterActions, counterMagic } from '../magic/counter-actions.ts';
import { hasVerb, hexIn, isAttack, type ParsedMove } from '../notation.ts';
import { figureNamed, isMagical, type Mode, type State } from '../state.ts';
import { mayStill } from './move-limits.ts';
import { escapeWorth, weaponsAtFeet } from './movement.ts';

const isDragon = (figure: Figure): boolean => figure.size === 4;
/** One who was not engaged when his move came may still throw in that turn. */
export const isFree = (state: State, figure: Figure): boolean => !figure.turn.engaged || !isEngaged(state, figure);
/** An archer has one last shot after he is engaged, whoever moved first. */
export const mayShoot = (state: State, figure: Figure): boolean => !figure.turn.pinned || isFree(state, figure);
const behind = (state: State, figure: Figure): Figure[] =>
  state.figures.filter(
    (other) =>
      other !== figure &&
      isVisible(other) &&
      other.posture === 'standing' &&
      gapBetween(figure, other) === 1 &&
      zoneOf(figure, other.at) === 'rear',
  );

/** Whether a dragon has made one of its several attacks in this turn. */
const hasBegunToAttack = ({ turn }: Figure): boolean => turn.spent.some((tried) => tried !== 'grapple');

type Guard = 'defend' | 'dodge';

/** `defend` or `dodge`, if the figure may still choose it against this kind of attack. */
export function guardAgainst(state: State, figure: Figure, mode: Mode): Guard | undefined {
  const { turn, weapon } = figure;
  const isReady = !turn.acted && turn.stance === 'none' && figure.posture === 'standing' && figure.flight === null;
  if (!isReady || hasBegunToAttack(figure)) return undefined;
  if (mode === 'attack')
    return mayStill(figure, 'defend') && weapon && !hasABow(figure) && isEngaged(state, figure) ? 'defend' : undefined;
  return mayStill(figure, 'dodge') && !isEngaged(state, figure) ? 'dodge' : undefined;
}

const mayAttack = ({ state, rules }: Context, figure: Figure): boolean =>
  rules.every((rule) => rule.mayAttack?.(state, figure) ?? true);

function withinArms(context: Context, figure: Figure): Figure[] {
  const { state } = context;
  const isInReach = (foe: Figure): boolean =>
    faces(figure, foe) || figure.turn.parting.some(([index]) => index === foe.index);
  const near =
    figure.posture === 'brawling'
      ? pileOf(state, figure).filter(({ side }) => side !== figure.side)
      : state.figures.filter((foe) => foe.side !== figure.side && isVisible(foe) && isInReach(foe));
  return near.length > 0 && !mayAttack(context, figure) ? [] : near;
}

/** A wizard's spells, or else the action that makes him able to cast them. */
function wizardry(state: State, figure: Figure): Move[] {
  if (figure.spells.length === 0) return [];
  if (!hasFullHands(figure)) return castsOpen(state, figure);
  return figure.posture === 'brawling' || mayStill(figure, 'ready', isEngaged(state, figure)) ? ['free-hands'] : [];
}

function inBrawl(context: Context, figure: Figure): Move[] {
  return [
    ...withinArms(context, figure).map(({ id }) => `attack:${id}`),
    ...(!figure.weapon && figure.carried.includes('dagger') ? ['draw-dagger'] : []),
    ...stepsOpen(context.state, figure).map((hex) => `break-free:${labelOf(hex)}`),
    ...wizardry(context.state, figure),
  ];
}

/** How a figure could still strike from afar in this turn, if no foe holds it. */
export function missileOf(figure: Figure): Mode | undefined {
  if (isDragon(figure) && !figure.turn.spent.includes('breathe') && strengthLeft(figure) > BREATH_COST + 1)
    return 'breathe';
  const weapon = heldBy(figure);
  if (weapon?.throws) return 'throw';
  return weapon?.shoots && mayStill(figure, 'shoot') ? 'shoot' : undefined;
}

function blows(context: Context, figure: Figure, moves: Move[]): void {
  const { state } = context;
  const { turn } = figure;
  const weapon = heldBy(figure);
  for (const foe of turn.spent.includes('attack') ? [] : withinArms(context, figure)) {
    if (!weapon?.feeble) moves.push(`attack:${foe.id}`);
    const tooBig =
      isDragon(figure) ||
      isDragon(foe) ||
      (figure.size > 1 && (foe.size > 1 || pileOf(state, foe).some(({ size }) => size > 1)));
    const refused = turn.spent.includes('grapple') && !isCornered(state, figure, foe);
    if (!tooBig && !refused && foe.posture !== 'asleep' && faces(figure, foe)) moves.push(`grapple:${foe.id}`);
  }
  const mode = missileOf(figure);
  if (mode && (mode === 'breathe' || (mode === 'shoot' ? mayShoot : isFree)(state, figure))) {
    for (const foe of visibleFoesOf(state, figure)) {
      const canAim = mode === 'breathe' || inArc(figure, nearestPart(foe, figure.at));
      if (canAim && sees(state, figure, foe) && mayAttack(context, figure)) moves.push(`${mode}:${foe.id}`);
    }
  }
  if (isDragon(figure) && !turn.spent.includes('tail') && behind(state, figure).length > 0) moves.push('tail');
}

function onFoot(context: Context, figure: Figure): Move[] {
  const { state } = context;

  const moves: Move[] = [];
  if (!mayStill(figure, 'strike')) return moves;
  blows(context, figure, moves);
  if (hasBegunToAttack(figure)) return moves;
  const engaged = isEngaged(state, figure);
  const guard = guardAgainst(state, figure, engaged ? 'attack' : 'throw');
  if (guard) moves.push(guard);
  if (!engaged) moves.push('drop');
  else if (mayStill(figure, 'disengage') && allowance(figure) > 0)
    for (const hex of stepsOpen(state, figure)) moves.push(`disengage:${labelOf(hex)}`);
  if (mayStill(figure, 'ready', engaged))
    for (const weapon of new Set(figure.carried))
      if (!engaged || !weaponOf(figure, weapon).shoots) moves.push(`ready:${weapon}`);
  if (figure.spells.length === 0 && !isMagical(state)) return moves;
  return moves.concat(wizardry(state, figure), isMagical(state) ? counterActions(state, figure) : []);
}

export const canAct = (figure: Figure): boolean =>
  fights(figure) && !figure.turn.acted && figure.posture !== 'asleep' && !effectOn(figure, 'frozen');

function usualActions(context: Context, figure: Figure): Move[] {
  if (figure.posture === 'prone') return wizardry(context.state, figure);
  return figure.posture === 'brawling' ? inBrawl(context, figure) : onFoot(context, figure);
}

/** Every action but `pass`. */
export function actionsOf(context: Context, figure: Figure): Move[] {
  if (!canAct(figure)) return [];
  if (effectOn(figure, 'cowed')) return guardAgainst(context.state, figure, 'attack') ? ['defend'] : [];
  const { state, rules } = context;
  return rules.reduce((moves, rule) => rule.actions?.(state, figure, moves) ?? moves, usualActions(context, figure));
}

/** Who acts first: a charging pole weapon, then the highest adjDX. */
export const priorityAgainst = (context: Context, figure: Figure, foe: Figure): number =>
  amountOf(attackTerms(context, figure, foe, 'attack')) + (poleCharge(figure, foe) ? 100 : 0);

export function priorityOf(context: Context, figure: Figure): number {
  const foes = figure.posture === 'prone' || isHidden(figure) ? [] : withinArms(context, figure);
  if (foes.length === 0) return adjDx(context.state, figure);
  return Math.max(...foes.map((foe) => priorityAgainst(context, figure, foe)));
}

/** The action of a fleeing figure: it disengages or breaks free if it can. */
export function escapeAction({ state }: Context, figure: Figure, moves: Move[]): Move {
  const ways = moves.filter((move) => hasVerb(move, 'disengage', 'break-free'));
  const worth = (hex: number): number =>
    escapeWorth(state, figure, hex) - (isEngaged(state, figure, copyWith(figure, { at: hex })) ? 50 : 0);
  return ways.length > 0 ? best(ways, (move) => worth(sure(hexIn(move)))) : 'pass';
}

export function ready(fight: Fight, figure: Figure, weapon: WeaponId, source: EventOf<'ready'>['source']): void {
  dropWeapon(fight, figure);
  figure.weapon = weapon;
  fight.table.tell?.({ kind: 'ready', figure: figure.id, weapon, source });
}

/** A figure that stooped has its weapon once the blows have fallen. */
export function straighten(fight: Fight, figure: Figure): void {
  const found = fights(figure) ? weaponsAtFeet(fight, figure) : [];
  const weapon = found.find((one) => one === (figure.turn.stoopsFor ?? one));
  if (!weapon) return;
  const { ground } = fight.state;
  const lying = ground.find((item) => item.weapon === weapon && fills(figure, item.at));
  remove(ground, lying);
  ready(fight, figure, weapon, 'ground');
}

/** A wizard drops his weapon and his shield, and takes his staff if he carries one. */
function freeHands(fight: Fight, wizard: Figure): void {
  const weapon = holdsAWeapon(wizard) ? wizard.weapon : null;
  fight.table.tell?.({ kind: 'free-hands', figure: wizard.id, weapon, shield: wizard.shield !== 'none' });
  if (weapon) dropWeapon(fight, wizard);
  wizard.shield = 'none';
  if (!wizard.weapon && wizard.posture !== 'brawling' && remove(wizard.carried, 'staff'))
    ready(fight, wizard, 'staff', 'spare');
}

export function takeGuard(fight: Fight, figure: Figure, guard: Guard): void {
  figure.turn.acted = true;
  figure.turn.stance = guard === 'defend' ? 'defending' : 'dodging';
  fight.table.tell?.({ kind: guard, figure: figure.id });
}

function disengage(fight: Fight, figure: Figure, to: number): void {
  const { state } = fight;
  for (const foe of engagersOf(state, figure))
    foe.turn.parting.push([figure.index, Math.max(0, adjDx(state, figure) - adjDx(state, foe))]);
  stepTo(state, figure, to);
  fight.table.tell?.({ kind: 'disengage', figure: figure.id, ...placeOf(figure) });
  enterHex(fight, figure);
}

/** Whether the target's side is asked before the attack is rolled. */
export function mayReact(fight: Fight, target: Figure, mode: Mode): boolean {
  const { state } = fight;
  const hasPower = powersIn(fight).some(
    (power) => power.timing === 'any-time' && power.seat === target.side && power.isOpen(state),
  );
  return (
    state.seats.includes(target.side) &&
    (hasPower || actionsOf(fight, target).includes(guardAgainst(state, target, mode) ?? ''))
  );
}

function declare(fight: Fight, attacker: Figure, target: Figure, mode: Mode): void {
  if (mayReact(fight, target, mode))
    fight.state.agenda.push({ kind: 'react', figure: target.index, attacker: attacker.index, mode });
  else attack(fight, attacker, target, mode);
}

function tryToGrapple(fight: Fight, figure: Figure, target: Figure): void {
  if (isCornered(fight.state, figure, target)) grapple(fight, figure, target);
  else fight.state.agenda.push({ kind: 'consent', figure: target.index, attacker: figure.index });
}

function dropProne({ table }: Fight, figure: Figure): void {
  figure.posture = 'prone';
  table.tell?.({ kind: 'prone', figure: figure.id });
}

function carryOut(fight: Fight, figure: Figure, move: ParsedMove): void {
  const { state } = fight;
  if (isAttack(move)) declare(fight, figure, figureNamed(state, move.figure), move.verb);
  else if (move.verb === 'defend' || move.verb === 'dodge') takeGuard(fight, figure, move.verb);
  else if (move.verb === 'grapple') tryToGrapple(fight, figure, figureNamed(state, move.figure));
  else if (move.verb === 'disengage') disengage(fight, figure, move.hex);
  else if (move.verb === 'break-free') breakFree(fight, figure, move.hex);
  else if (move.verb === 'draw-dagger') drawDagger(fight, figure);
  else if (move.verb === 'free-hands') freeHands(fight, figure);
  else if (move.verb === 'tail') sweepTail(fight, figure, behind(state, figure));
  else if (move.verb === 'drop') dropProne(fight, figure);
  else if (move.verb === 'ready') {
    remove(figure.carried, move.weapon);
    ready(fight, figure, move.weapon, 'spare');
  } else counterMagic(fight, figure, move);
}

export function act(fight: Fight, figure: Figure, move: ParsedMove): void {
  const { state, rules } = fight;
  const { verb } = move;
  // A dragon may claw, breathe and sweep in one turn.
  if (isDragon(figure) && (verb === 'attack' || verb === 'breathe' || verb === 'tail')) figure.turn.spent.push(verb);
  else figure.turn.acted = true;
  if (verb === 'pass' || rules.some((rule) => rule.acts?.(fight, figure, move))) return;
  if (verb === 'cast') {
    // The caster can still cancel, until he has chosen all that the spell needs.
    figure.turn.acted = false;
    state.agenda.push({ kind: 'casting', figure: figure.index, casting: choicesFrom(state, move) });
    return;
  }
  notice(fight, figure);
  carryOut(fight, figure, move);
}
