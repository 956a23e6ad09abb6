// adjDX, and the rolls that are made against a number.

import { rollDice } from '../../../engine/chance.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { range, total } from '../../../engine/lists.ts';
import { gapTo, nearestPart, zoneOf } from '../board/bodies.ts';
import { along, distance, type Hex } from '../board/hex.ts';
import { isHidden } from '../board/hiding.ts';
import { FIRE, hasPatch, standsIn } from '../board/patches.ts';
import type { Context, Fight } from '../context.ts';
import type { JudgedRoll, Purpose, Result } from '../events.ts';
import { BADLY_HURT, effectOn, type Figure, isAWizard, strengthLeft } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { RollMode, State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { sumInWords } from '../words/sums.ts';
import { armourOf, hasABow, heldBy, LATER_CHAINMAIL_DX, SHIELDS } from './arms.ts';
import { modifierFor, strongestOn } from './effects.ts';
import type { Modifier } from './modifiers.ts';
import { amountOf } from './modifiers.ts';

/** A shield is slung while both hands hold the weapon. */
export const shieldOf = (figure: Figure): (typeof SHIELDS)['none'] =>
  SHIELDS[heldBy(figure)?.twoHands ? 'none' : figure.shield];

export function allowance(figure: Figure): number {
  let hexes = Math.min(figure.ma, armourOf(figure).ma);
  for (const { kind, amount } of figure.effects) {
    if (kind === 'pace') hexes *= amount;
    else if (kind === 'roped') hexes /= 2;
  }
  return Math.floor(hexes);
}

export const iqTerms = (figure: Figure): Modifier[] => [
  [figure.iq, 'iq'],
  [-(effectOn(figure, 'confusion')?.amount ?? 0), 'effect', 'confusion'],
  [effectOn(figure, 'clever')?.amount ?? 0, 'effect', 'aid'],
];

export const iqOf = (figure: Figure): number => amountOf(iqTerms(figure));

/** The adjustments that go with the figure, whatever it does. */
export function ownTerms(state: State, figure: Figure): Modifier[] {
  const terms: Modifier[] = [[figure.dx, 'dx']];
  const isLightMail = figure.armour === 'chainmail' && state.lightMail;
  if (figure.armour !== 'none')
    terms.push([isLightMail ? LATER_CHAINMAIL_DX : armourOf(figure).dx, 'armour', figure.armour]);
  if (figure.shield !== 'none') terms.push([shieldOf(figure).dx, 'shield']);
  if (figure.reeling) terms.push([-2, 'reeling']);
  if (strengthLeft(figure) <= BADLY_HURT) terms.push([-3, 'badly-hurt']);
  for (const effect of figure.effects) {
    const { kind, amount } = effect;
    if (kind === 'aid') terms.push(modifierFor(effect, amount));
    else if (kind === 'cowed' || kind === 'clumsy' || kind === 'roped') terms.push(modifierFor(effect, -amount));
  }
  if (!isHidden(figure) && standsIn(state, figure, 'fire')) terms.push([FIRE.dx, 'in-fire']);
  return terms;
}

export const adjDx = (state: State, figure: Figure): number => amountOf(ownTerms(state, figure));

const closesOn = (mover: Figure, other: Figure): boolean => mover.turn.moved > 0 && gapTo(other, mover.turn.from) > 1;

/** A pole weapon that charges, or meets a charge. */
export const poleCharge = (attacker: Figure, target: Figure): boolean =>
  heldBy(attacker)?.pole === true &&
  attacker.posture === 'standing' &&
  (closesOn(attacker, target) || closesOn(target, attacker));

/** What it costs to aim into a shadow, and from or through one. */
export const SHADOW_DX = { into: -4, through: -6 };

function shadowTerm(state: State, from: Hex, to: Hex): Modifier {
  const dark = (hex: Hex): boolean =>
    state.shadows.some(({ at }) => distance(at, hex) <= 1) || hasPatch(state, hex, 'shadow');
  if (dark(from)) return [SHADOW_DX.through, 'from-shadow'];
  if (dark(to)) return [SHADOW_DX.into, 'into-shadow'];
  return [
    range(1, distance(from, to) - 1).some((step) => dark(along(from, to, step))) ? SHADOW_DX.through : 0,
    'through-shadow',
  ];
}

/** What it costs that a hex, and whoever is aimed at there, are hard to see. */
export function sightTerms(state: State, looker: Figure, hex: Hex, target?: Figure): Modifier[] {
  const blind = effectOn(looker, 'blind');
  if (blind) return [modifierFor(blind, -blind.amount)];
  if (effectOn(looker, 'keen-sighted')) return [];
  const terms = state.shadows.length > 0 || state.patches?.length ? [shadowTerm(state, looker.at, hex)] : [];
  const veil = target?.effects.length ? strongestOn(target, 'blurred', 'invisible') : undefined;
  if (veil) terms.push(modifierFor(veil, -veil.amount));
  return terms;
}

export const shotTerm = (gap: number): Modifier => [gap >= 13 ? -2 : gap >= 7 ? -1 : 0, 'range'];

/** What a wizard loses with a weapon that is not his staff. */
const WIZARDS_WEAPON_DX = -4;

/** A weapon that keeps a wizard from casting: any but a staff, or a part of his body. */
export const holdsAWeapon = (figure: Figure): boolean =>
  figure.weapon !== null && figure.weapon !== 'staff' && !heldBy(figure)?.natural;

/** A wizard casts nothing while he has a shield ready, or such a weapon. */
export const hasFullHands = (figure: Figure): boolean => figure.shield !== 'none' || holdsAWeapon(figure);

/** The figure's own adjustments, and those for the weapon that it uses. An archer strikes a neighbour with his fist. */
export function wieldingTerms(state: State, figure: Figure, mode: RollMode): Modifier[] {
  const terms = ownTerms(state, figure);
  if (!isAWizard(figure) || !holdsAWeapon(figure)) return terms;
  const usesIt = mode === 'throw' || mode === 'shoot' || (mode === 'attack' && !hasABow(figure));
  return usesIt ? [...terms, [WIZARDS_WEAPON_DX, 'wizards-weapon']] : terms;
}

const throwStep = (rules: Context['rules'], { weapon }: Figure): number =>
  Math.max(1, ...rules.map((rule) => rule.throwStep?.(weapon) ?? 1));

/** A missile spell gains nothing from the side or the rear, and neither does a roll to miss. */
export function attackTerms(
  { state, rules }: Context,
  attacker: Figure,
  target: Figure,
  mode: RollMode,
  countsFacing = mode !== 'spell',
): Modifier[] {
  const terms = wieldingTerms(state, attacker, mode);
  const gap = gapTo(target, attacker.at);
  const parting = attacker.turn.parting.find(([figure]) => figure === target.index);
  if (attacker.posture === 'brawling') terms.push([4, 'hand-to-hand']);
  else if (parting && mode === 'attack') terms.push([-parting[1], 'foe-disengaged']);
  else if (countsFacing) {
    const zone = zoneOf(target, attacker.at);
    if (zone !== 'front') terms.push([zone === 'rear' ? 4 : 2, zone]);
  }
  if (mode === 'shoot' || mode === 'spell') terms.push(shotTerm(gap));
  else if (mode !== 'attack') terms.push([-Math.floor(gap / throwStep(rules, attacker)), 'range']);
  else if (attacker.turn.moved <= 0 && poleCharge(attacker, target)) terms.push([2, 'braced']);
  for (const term of sightTerms(state, attacker, nearestPart(target, attacker.at), target)) terms.push(term);
  return terms;
}

/** Four dice against a figure that defends or dodges. */
export const diceAgainst = ({ turn }: Figure, mode: RollMode): 3 | 4 =>
  turn.stance === (mode === 'attack' ? 'defending' : 'dodging') ? 4 : 3;

export function resultOf(roll: number, dice: 3 | 4, against: number): Result {
  if (dice === 4) return roll >= 23 ? 'break' : roll >= 21 ? 'drop' : roll < 20 && roll <= against ? 'hit' : 'miss';
  if (roll <= 4) return roll === 3 ? 'triple' : 'double';
  if (roll >= 17) return roll === 17 ? 'drop' : 'break';
  return roll === 5 || (roll < 16 && roll <= against) ? 'hit' : 'miss';
}

/** A roll to hit or to cast. `name` is how real dice are asked for. */
export function rollForResult({ table }: Fight, name: Phrase, terms: Modifier[], count: 3 | 4 = 3): JudgedRoll {
  const dice = rollDice(table, count, { name });
  const needed = amountOf(terms);
  const result = resultOf(total(dice), count, needed);
  return { dice, needed, works: hits(result), result };
}

export const hits = (result: Result): boolean => result === 'hit' || result === 'double' || result === 'triple';

export const everyTotalOf = (dice: number): number[] =>
  dice === 0 ? [0] : everyTotalOf(dice - 1).flatMap((sum) => range(sum + 1, sum + 6));
const CHANCES = ([3, 4] as const).map((dice) => {
  const sums = everyTotalOf(dice);
  return range(0, 24).map((against) => sums.filter((roll) => hits(resultOf(roll, dice, against))).length / sums.length);
});

export const chanceToHit = (against: number, dice: 3 | 4 = 3): number =>
  CHANCES[dice - 3]?.[Math.max(0, Math.min(24, against))] ?? 0;

const THREE_DICE = everyTotalOf(3);

/** The chance of a plain roll of three dice, where no number always succeeds or fails. */
export const chanceToMake = (against: number): number =>
  THREE_DICE.filter((roll) => roll <= against).length / THREE_DICE.length;

/** Rolls three dice against a number, and tells how it went. `target` is the figure to miss, untie or disbelieve. */
export function rollAgainst(
  { state, table }: Fight,
  figure: Figure,
  purpose: Purpose,
  terms: Modifier[],
  target?: Figure,
): boolean {
  const name = say(`die-${purpose}`, { figure: nameOf(state, figure), target: target ? nameOf(state, target) : '' });
  const [dice, needed] = [rollDice(table, 3, { name }), amountOf(terms)];
  const works = total(dice) <= needed;
  table.tell?.({
    kind: 'roll',
    figure: figure.id,
    purpose,
    ...(target && { target: target.id }),
    dice,
    needed,
    works,
    sums: [sumInWords(state, 'needed', terms)],
  });
  return works;
}

export const rollIq = (fight: Fight, figure: Figure, purpose: Purpose): boolean =>
  rollAgainst(fight, figure, purpose, iqTerms(figure));
