// Damage, and what it does to a figure.

import { rollDice } from '../../../engine/chance.ts';
import { total } from '../../../engine/lists.ts';
import { pileOf, placeOf, stepNear, zoneOf } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { notice, seenAt } from '../board/hiding.ts';
import type { Blow, Fight } from '../context.ts';
import type { FightEvent, OutCause, VanishCause, WoundCause } from '../events.ts';
import { effectOn, type Figure, fights, isAnImage, strengthLeft } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { Mode, State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { sumInWords } from '../words/sums.ts';
import {
  armourOf,
  BREATH,
  bareHands,
  type Damage,
  GIANT_HANDS,
  hasABow,
  heldBy,
  type WeaponId,
  weaponOf,
} from './arms.ts';
import { ownTerms, poleCharge, rollAgainst, shieldOf } from './dexterity.ts';
import { endEffects, modifierFor, strongestOn } from './effects.ts';
import type { Modifier, ModifierKind } from './modifiers.ts';
import { amountOf } from './modifiers.ts';
import { loseStrength } from './strength.ts';

/** The hits in one turn that make a figure reel, and fall. */
export const reelsAt = (figure: Figure): number => (figure.size > 1 ? 9 : 5);
export const fallsAt = (figure: Figure): number => (figure.size > 1 ? 16 : 8);

/** A bow or a sling is no use at arm's length. */
export const weaponFor = (figure: Figure, mode: Mode): WeaponId | null =>
  mode === 'breathe' || (mode === 'attack' && hasABow(figure)) ? null : figure.weapon;

export function damageOf(attacker: Figure, mode: Mode, weapon = weaponFor(attacker, mode)): Damage {
  if (mode === 'breathe') return BREATH;
  if (!weapon) return attacker.size === 3 ? GIANT_HANDS : bareHands(attacker.st);
  const { close, damage } = weaponOf(attacker, weapon);
  return (attacker.posture === 'brawling' && close) || damage;
}

export function dropWeapon({ state }: Fight, figure: Figure): void {
  if (!figure.weapon || heldBy(figure)?.natural) return;
  // A summoned being's weapon vanishes when it is dropped.
  if (!figure.being) state.ground.push({ weapon: figure.weapon, at: figure.at });
  figure.weapon = null;
}

/** A pile with nobody left to fight comes apart. */
export function untangle({ state, table }: Fight, at: Hex): void {
  const [first] = state.figures.filter((figure) => fights(figure) && figure.posture === 'brawling' && figure.at === at);
  if (!first) return;
  const pile = pileOf(state, first).sort((a, b) => b.size - a.size);
  if (pile.some(({ side }) => side !== first.side)) return;
  for (const figure of pile) figure.posture = 'prone';
  for (const figure of pile.slice(1)) stepNear(state, figure, at);
  table.tell?.({ kind: 'untangled', figures: pile.map((one) => ({ figure: one.id, ...placeOf(one) })), slight: true });
}

export function fall(fight: Fight, figure: Figure): void {
  figure.turn.acted = true;
  if (figure.posture !== 'standing') return;
  figure.posture = 'prone';
  figure.turn.stance = 'none';
  fight.table.tell?.({ kind: 'fall', figure: figure.id });
}

export function keepFeet(fight: Fight, figure: Figure): void {
  if (figure.posture !== 'standing') return;
  notice(fight, figure);
  if (!rollAgainst(fight, figure, 'upright', ownTerms(fight.state, figure))) fall(fight, figure);
}

export function wake({ table }: Fight, figure: Figure, how?: { by: string } | { die: number }): void {
  figure.posture = 'prone';
  endEffects(figure, ({ kind }) => kind === 'slumber');
  table.tell?.({ kind: 'waking', figure: figure.id, ...how });
}

export function panic({ table }: Fight, figure: Figure, flight: Figure['flight']): void {
  figure.flight = flight;
  table.tell?.({ kind: 'panic', figure: figure.id });
}

export function vanish(fight: Fight, being: Figure, cause: VanishCause): void {
  being.status = 'vanished';
  fight.table.tell?.({ kind: 'vanished', figure: being.id, at: seenAt(being), cause, reveals: true });
  untangle(fight, being.at);
}

/** An image vanishes at a touch. Returns whether either figure was one. */
export function touchesAnImage(fight: Fight, one: Figure, other = one): boolean {
  if (!isAnImage(one) && !isAnImage(other)) return false;
  for (const figure of new Set([one, other])) if (isAnImage(figure) && fights(figure)) vanish(fight, figure, 'touched');
  return true;
}

export function takeOut(fight: Fight, figure: Figure, status: 'dead' | 'unconscious' | 'fled', cause: OutCause): void {
  notice(fight, figure);
  if (figure.being) {
    vanish(fight, figure, status === 'fled' ? 'left' : 'slain');
    return;
  }
  if (status !== 'fled') dropWeapon(fight, figure);
  figure.status = status;
  fight.table.tell?.({ kind: status, figure: figure.id, cause });
  untangle(fight, figure.at);
}

/** For a figure with 1 ST or none. */
export function succumb(fight: Fight, figure: Figure, cause: 'wounds' | 'exhaustion'): void {
  takeOut(fight, figure, strengthLeft(figure) <= 0 ? 'dead' : 'unconscious', cause);
}

export function wound(fight: Fight, figure: Figure, hits: number): void {
  loseStrength(fight, figure, hits);
  figure.turn.taken += hits;
  if (strengthLeft(figure) <= 1) succumb(fight, figure, 'wounds');
  else if (effectOn(figure, 'slumber')) wake(fight, figure);
  else if (hits > 0 && figure.turn.taken >= fallsAt(figure)) fall(fight, figure);
}

/** Adds the term that takes a blow to a new amount. */
export function scale(blow: Pick<Blow, 'terms'>, to: (amount: number) => number, kind: ModifierKind): void {
  blow.terms.push([to(amountOf(blow.terms)) - amountOf(blow.terms), kind]);
}

/** Applies the blow's multiplier, if it has one left. */
export function multiply(blow: Blow): void {
  const { times } = blow;
  if (times) scale(blow, (amount) => amount * times[0], times[1]);
  blow.times = undefined;
}

export const chargeFactor = (attacker: Figure, target: Figure, mode: Mode): number =>
  mode === 'attack' && poleCharge(attacker, target) ? 2 : 1;

/** What is taken off a blow from this hex. What comes from no hex meets no shield. */
export function protectionOf(
  target: Figure,
  from: Hex | undefined,
  isMagic: boolean,
): [shield: Modifier, armour: Modifier, spell: Modifier] {
  const flesh = isMagic || target.effects.length === 0 ? undefined : strongestOn(target, 'stone-flesh');
  const isShielded = target.shield !== 'none' && from !== undefined && zoneOf(target, from) === 'front';
  return [
    [isShielded ? -shieldOf(target).stops : 0, 'shield'],
    [-armourOf(target).stops, 'armour', target.armour],
    flesh ? modifierFor(flesh, -flesh.amount) : [0, 'effect', 'stone-flesh'],
  ];
}

/** `force` is the damage before anything stopped it. */
function woundEvent(state: State, target: Figure, { terms, dice }: Harm, force: number, cause: WoundCause): FightEvent {
  const damage = amountOf(terms);
  return {
    kind: 'wound',
    figure: target.id,
    ...cause,
    ...(dice && { dice }),
    stopped: Math.max(0, force - damage),
    damage,
    ...(!target.shown && { left: Math.max(0, strengthLeft(target) - damage) }),
    sums: [sumInWords(state, 'hits', terms)],
  };
}

/** Damage that no weapon does. */
interface Harm {
  terms: Modifier[];
  dice?: number[];
  from?: Hex;
  /** No armour stops it. */
  pierces?: true;
}

export function hurt(fight: Fight, target: Figure, { terms, dice, from, pierces }: Harm, cause: WoundCause): void {
  notice(fight, target);
  if (touchesAnImage(fight, target)) return;
  const harm = { dice, terms: [...terms, ...(pierces ? [] : protectionOf(target, from, false))] };
  scale(harm, (amount) => Math.max(0, amount), 'at-least-0');
  fight.table.tell?.(woundEvent(fight.state, target, harm, amountOf(terms), cause));
  wound(fight, target, amountOf(harm.terms));
  if (fights(target) && target.posture === 'asleep') wake(fight, target);
}

export interface DamageRoll {
  terms: Modifier[];
  dice: number[];
}

/** `adds` is the damage's own bonus or penalty, with what it comes from. */
export function rollDamage({ state, table }: Fight, attacker: Figure, damage: Damage, adds: Modifier): DamageRoll {
  const dice = rollDice(table, damage[0], { name: say('die-damage', { figure: nameOf(state, attacker) }) });
  return { terms: [[total(dice), 'dice', dice.length], adds], dice };
}

export type Hit = Omit<Blow, 'terms' | 'magic'>;

/** An ordinary hit for which no roll to hit was made. */
export function unrolledHit(attacker: Figure, target: Figure, mode: Mode, adjDx: number): Hit {
  return { attacker, target, mode, weapon: weaponFor(attacker, mode), roll: Infinity, adjDx, times: undefined };
}

/** Rolls the damage of a blow that has struck, and puts what gets through on the target. */
export function strike(fight: Fight, hit: Hit): void {
  const { state, table, rules } = fight;
  const { attacker, target, mode, weapon } = hit;
  if (touchesAnImage(fight, attacker, target)) return;
  const damage = damageOf(attacker, mode, weapon);
  const adds: Modifier = weapon
    ? [damage[1], 'weapon', weapon]
    : [damage[1], mode === 'breathe' ? 'fire' : 'bare-hands'];
  const { terms, dice } = rollDamage(fight, attacker, damage, adds);
  const blow: Blow = { ...hit, magic: false, terms };
  scale(blow, (amount) => Math.max(0, amount), 'at-least-0');
  if (weapon && weaponOf(attacker, weapon).broken) scale(blow, (amount) => Math.floor(amount / 2), 'broken');
  if (weapon && weaponOf(attacker, weapon).feeble) scale(blow, (amount) => Math.ceil(amount / 2), 'feeble');
  for (const rule of rules) rule.striking?.(fight, blow);
  multiply(blow);
  scale(blow, (amount) => amount * chargeFactor(attacker, target, mode), 'pole-charge');
  const force = amountOf(blow.terms);

  const [shield, armour, stoneFlesh] = protectionOf(target, attacker.at, blow.magic);
  const absorbed = Math.max(0, Math.min(force + shield[0], -armour[0]));
  blow.terms.push(shield, armour, stoneFlesh);
  scale(blow, (amount) => Math.max(0, amount), 'at-least-0');
  const hits = amountOf(blow.terms);
  table.tell?.(
    woundEvent(state, target, { terms: blow.terms, dice }, force, { cause: 'blow', by: attacker.id, mode, weapon }),
  );
  if (hits > 0 && mode === 'attack' && !attacker.turn.wounded.includes(target.index))
    attacker.turn.wounded.push(target.index);
  wound(fight, target, hits);
  for (const rule of rules) rule.struck?.(fight, blow, hits, absorbed);
}
