// Helpers for the entries of the spell book.
import { sure } from '../../../engine/errors.ts';
import { amountOf } from '../../../engine/sum.ts';
import { bodyOf } from '../board/bodies.ts';
import { around, type Hex, megahexesBetween } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { removePatches } from '../board/patches.ts';
import { plainBoardOf } from '../board/terrain.ts';
import { type Damage, displayName } from '../combat/arms.ts';
import { endEffects } from '../combat/effects.ts';
import { type DamageRoll, hurt, rollDamage, scale, touchesAnImage } from '../combat/injury.ts';
import type { Fight } from '../context.ts';
import { type Effect, effectOn, type Figure, fights } from '../figure.ts';
import { LAST_TURN, type Patch } from '../state.ts';
import type { Casting, SuccessfulCasting } from './spell.ts';

/** The turns for which a thing lasts that needs no upkeep and has no time of its own. */
export const CREATION_TURNS = 12;
/** For as long as it is kept up, or until something ends it. */
export const LASTING = LAST_TURN;
/** The turns that a bot expects to keep a spell up. */
export const EXPECTED_UPKEEP_TURNS = 3;
/** Ours: the most ST that one casting takes, where the spell sets no limit. */
export const MOST_ST = 10;

export const targetOf = ({ target }: Casting): Figure => sure(target);

export const lastTurnOf = ({ state, times }: SuccessfulCasting, turns: number): number =>
  state.turn + turns * times - 1;

/** It takes the place of what the same spell did before. A lucky roll lengthens it. */
export function enchant(
  casting: SuccessfulCasting,
  figure: Figure,
  kind: Effect['kind'],
  amount: number,
  turns = LASTING,
): void {
  const { origin } = casting;
  endEffects(figure, (effect) => effect.kind === kind && (effect.origin?.spell ?? effect.kind) === origin.spell);
  figure.effects = [...figure.effects, { kind, amount, until: lastTurnOf(casting, turns), origin }];
}

/** Where the same spell is still at work on the figure, its time is added to what is left. */
export function prolong(
  casting: SuccessfulCasting,
  figure: Figure,
  kind: Effect['kind'],
  amount: number,
  turns: number,
): void {
  const earlier = figure.effects.find(({ origin }) => origin?.spell === casting.origin.spell);
  const left = earlier ? earlier.until - casting.state.turn + 1 : 0;
  enchant({ ...casting, times: 1 }, figure, kind, amount, left + turns * casting.times);
}

export function lay(casting: SuccessfulCasting, kind: Patch['kind'], hexes: Hex[]): void {
  const { state, origin } = casting;
  removePatches(state, (patch) => patch.kind === kind && hexes.includes(patch.at));
  const until = lastTurnOf(casting, CREATION_TURNS);
  state.patches = [...(state.patches ?? []), ...hexes.map((at) => ({ kind, at, until, origin }))];
}

export const megahexOf = ({ state, hexes }: Casting): Hex[] =>
  hexes.flatMap((hex) => [hex, ...around(hex)]).filter((hex) => plainBoardOf(state).floor[hex]);

/** Everybody but the caster with a part on one of these hexes, unless a spell shield covers him. */
export const othersOn = ({ state, caster }: Casting, isStruck: (hex: Hex) => boolean): Figure[] =>
  state.figures.filter(
    (figure) =>
      figure.index !== caster.index &&
      fights(figure) &&
      !effectOn(figure, 'spell-shield') &&
      bodyOf(figure).some(isStruck),
  );

export function othersInMegahex(casting: Casting): Figure[] {
  const hexes = megahexOf(casting);
  return othersOn(casting, (hex) => hexes.includes(hex));
}

export const othersWithin = (casting: Casting, megahexes: number): Figure[] =>
  othersOn(casting, (hex) => megahexesBetween(casting.caster.at, hex) <= megahexes);

/** A spell that covers an area finds the hidden, and is a touch to an image. */
export function forEachStruck(fight: Fight, figures: Figure[], strike: (figure: Figure) => void): void {
  for (const figure of figures) {
    notice(fight, figure);
    if (fights(figure) && !touchesAnImage(fight, figure)) strike(figure);
  }
}

/** A missile spell does at least as many hits as the ST that went into it. */
export function rollSpellDamage(
  fight: Fight,
  { caster, origin, times, st }: SuccessfulCasting,
  damage: Damage,
): DamageRoll {
  const roll = rollDamage(fight, caster, damage, displayName(origin.spell));
  if (origin.kind === 'missile') scale(roll, (amount) => Math.max(st, amount), 'at least the ST spent');
  scale(roll, (amount) => amount * times, times === 3 ? 'tripled' : 'doubled');
  return roll;
}

/** Gives the hits before armour. */
export function dealSpellDamage(fight: Fight, casting: SuccessfulCasting, figure: Figure, damage: Damage): number {
  const roll = rollSpellDamage(fight, casting, damage);
  hurt(fight, figure, { ...roll, ...(figure !== casting.caster && { from: casting.caster.at }) });
  return amountOf(roll.terms);
}
