// Damage, and what it does to a figure.

import { rollDice } from '../../../engine/chance.ts';
import { total } from '../../../engine/lists.ts';
import { amountOf, sumOf, type Term } from '../../../engine/sum.ts';
import { count } from '../../../engine/words.ts';
import { pileOf, stepNear, zoneOf } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { notice, seenAt } from '../board/hiding.ts';
import type { Blow, Fight } from '../context.ts';
import { effectOn, type Figure, fights, isAnImage, strengthLeft } from '../figure.ts';
import type { Mode } from '../state.ts';
import {
  armourOf,
  BREATH,
  bareHands,
  type Damage,
  diceOf,
  displayName,
  GIANT_HANDS,
  hasABow,
  heldBy,
  type WeaponId,
  weaponOf,
} from './arms.ts';
import { figureEvent, ownTerms, poleCharge, rollAgainst, shieldOf } from './dexterity.ts';
import { endEffects, nameOfEffect, strongestOn } from './effects.ts';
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
export function untangle({ state }: Fight, at: Hex): void {
  const [first] = state.figures.filter((figure) => fights(figure) && figure.posture === 'brawling' && figure.at === at);
  if (!first) return;
  const pile = pileOf(state, first).sort((a, b) => b.size - a.size);
  if (pile.some(({ side }) => side !== first.side)) return;
  for (const figure of pile) figure.posture = 'prone';
  for (const figure of pile.slice(1)) stepNear(state, figure, at);
}

export function fall(fight: Fight, figure: Figure): void {
  figure.turn.acted = true;
  if (figure.posture !== 'standing') return;
  figure.posture = 'prone';
  figure.turn.stance = 'none';
  fight.table.tell?.(figureEvent(figure, 'fall', `${figure.name} is knocked down.`));
}

export function keepFeet(fight: Fight, figure: Figure): void {
  if (figure.posture !== 'standing') return;
  notice(fight, figure);
  if (!rollAgainst(fight, figure, 'to stay upright', ownTerms(fight.state, figure))) fall(fight, figure);
}

export function wake({ table }: Fight, figure: Figure, how = ''): void {
  figure.posture = 'prone';
  endEffects(figure, ({ kind }) => kind === 'slumber');
  table.tell?.(figureEvent(figure, 'waking', `${figure.name} wakes${how}.`));
}

export function panic({ table }: Fight, figure: Figure, flight: Figure['flight']): void {
  figure.flight = flight;
  table.tell?.(figureEvent(figure, 'panic', `${figure.name} panics.`));
}

export function vanish(fight: Fight, being: Figure, how = 'vanishes'): void {
  being.status = 'vanished';
  fight.table.tell?.(figureEvent(being, 'vanished', `${being.name} ${how}.`, { reveals: true, at: seenAt(being) }));
  untangle(fight, being.at);
}

/** An image vanishes at a touch. Returns whether either figure was one. */
export function touchesAnImage(fight: Fight, one: Figure, other = one): boolean {
  if (!isAnImage(one) && !isAnImage(other)) return false;
  for (const figure of new Set([one, other]))
    if (isAnImage(figure) && fights(figure)) vanish(fight, figure, 'vanishes at the touch: it was only an image');
  return true;
}

export function takeOut(fight: Fight, figure: Figure, status: 'dead' | 'unconscious' | 'fled', how: string): void {
  notice(fight, figure);
  if (figure.being) {
    vanish(fight, figure);
    return;
  }
  if (status !== 'fled') dropWeapon(fight, figure);
  figure.status = status;
  fight.table.tell?.(figureEvent(figure, status, `${figure.name} ${how}.`));
  untangle(fight, figure.at);
}

/** For a figure with 1 ST or none. */
export function succumb(fight: Fight, figure: Figure): void {
  if (strengthLeft(figure) <= 0) takeOut(fight, figure, 'dead', 'is dead');
  else takeOut(fight, figure, 'unconscious', 'falls unconscious');
}

export function wound(fight: Fight, figure: Figure, hits: number): void {
  loseStrength(figure, hits);
  figure.turn.taken += hits;
  if (strengthLeft(figure) <= 1) succumb(fight, figure);
  else if (effectOn(figure, 'slumber')) wake(fight, figure);
  else if (hits > 0 && figure.turn.taken >= fallsAt(figure)) fall(fight, figure);
}

/** Adds the term that takes a blow to a new amount. */
export function scale(blow: Pick<Blow, 'terms'>, to: (amount: number) => number, why: string): void {
  blow.terms.push([to(amountOf(blow.terms)) - amountOf(blow.terms), why]);
}

export const chargeFactor = (attacker: Figure, target: Figure, mode: Mode): number =>
  mode === 'attack' && poleCharge(attacker, target) ? 2 : 1;

/** What is taken off a blow from this hex. What comes from no hex meets no shield. */
export function protectionOf(
  target: Figure,
  from: Hex | undefined,
  isMagic: boolean,
): [shield: Term, armour: Term, spell: Term] {
  const flesh = isMagic || target.effects.length === 0 ? undefined : strongestOn(target, 'stone-flesh');
  const isShielded = target.shield !== 'none' && from !== undefined && zoneOf(target, from) === 'front';
  return [
    [isShielded ? -shieldOf(target).stops : 0, 'shield'],
    [-armourOf(target).stops, displayName(target.armour)],
    flesh ? [-flesh.amount, nameOfEffect(flesh)] : [0, ''],
  ];
}

function tellOfWound({ table }: Fight, target: Figure, terms: Term[], dice: number[] | undefined): void {
  if (!table.tell) return;
  const hits = amountOf(terms);
  const left = target.shown ? '' : `: ST ${Math.max(0, strengthLeft(target) - hits)} left`;
  const text = hits === 0 ? `${target.name} is unhurt.` : `${target.name} takes ${count(hits, 'hit')}${left}.`;
  table.tell(figureEvent(target, 'wound', text, { damage: hits, dice, sums: [sumOf('Hits', terms)] }));
}

/** Damage that no weapon does. */
interface Harm {
  terms: Term[];
  dice?: number[];
  from?: Hex;
  /** No armour stops it. */
  pierces?: true;
}

export function hurt(fight: Fight, target: Figure, { terms, dice, from, pierces }: Harm): void {
  notice(fight, target);
  if (touchesAnImage(fight, target)) return;
  const harm = { terms: [...terms, ...(pierces ? [] : protectionOf(target, from, false))] };
  scale(harm, (amount) => Math.max(0, amount), 'never below 0');
  tellOfWound(fight, target, harm.terms, dice);
  wound(fight, target, amountOf(harm.terms));
  if (fights(target) && target.posture === 'asleep') wake(fight, target);
}

export interface DamageRoll {
  terms: Term[];
  dice: number[];
}

export function rollDamage({ table }: Fight, attacker: Figure, damage: Damage, source: string): DamageRoll {
  const dice = rollDice(table, damage[0], { name: `${attacker.name}’s damage` });
  const rolled: Term = [total(dice), `rolled (${diceOf(damage)})`];
  return { terms: [rolled, [damage[1], source]], dice };
}

export type Hit = Omit<Blow, 'terms' | 'magic'>;

/** An ordinary hit for which no roll to hit was made. */
export function unrolledHit(attacker: Figure, target: Figure, mode: Mode, adjDx: number): Hit {
  return { attacker, target, mode, weapon: weaponFor(attacker, mode), roll: Infinity, adjDx, times: [1, ''] };
}

/** Rolls the damage of a blow that has struck, and puts what gets through on the target. */
export function strike(fight: Fight, hit: Hit): void {
  const { rules } = fight;
  const { attacker, target, mode, weapon } = hit;
  if (touchesAnImage(fight, attacker, target)) return;
  const source = mode === 'breathe' ? 'fire' : displayName(weapon ?? 'bare hands');
  const { terms, dice } = rollDamage(fight, attacker, damageOf(attacker, mode, weapon), source);
  const blow: Blow = { ...hit, magic: false, terms };
  scale(blow, (amount) => Math.max(0, amount), 'never below 0');
  if (weapon && weaponOf(attacker, weapon).broken) scale(blow, (amount) => Math.floor(amount / 2), 'broken');
  if (weapon && weaponOf(attacker, weapon).feeble) scale(blow, (amount) => Math.ceil(amount / 2), 'half a die');
  for (const rule of rules) rule.striking?.(fight, blow);
  scale(blow, (amount) => amount * blow.times[0], blow.times[1]);
  scale(blow, (amount) => amount * chargeFactor(attacker, target, mode), 'pole charge');

  const [shield, armour, stoneFlesh] = protectionOf(target, attacker.at, blow.magic);
  const absorbed = Math.max(0, Math.min(amountOf([...blow.terms, shield]), -armour[0]));
  blow.terms.push(shield, armour, stoneFlesh);
  scale(blow, (amount) => Math.max(0, amount), 'never below 0');
  const hits = amountOf(blow.terms);
  tellOfWound(fight, target, blow.terms, dice);
  if (hits > 0 && mode === 'attack' && !attacker.turn.wounded.includes(target.index))
    attacker.turn.wounded.push(target.index);
  wound(fight, target, hits);
  for (const rule of rules) rule.struck?.(fight, blow, hits, absorbed);
}
