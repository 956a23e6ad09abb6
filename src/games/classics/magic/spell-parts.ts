// Helpers for the entries of the spell book.

import { sure } from '../../../engine/errors.ts';
import { bodyOf } from '../board/bodies.ts';
import { around, type Hex, megahexesBetween } from '../board/hex.ts';
import { notice } from '../board/hiding.ts';
import { removePatches } from '../board/patches.ts';
import { plainBoardOf } from '../board/terrain.ts';
import type { Damage } from '../combat/arms.ts';
import { endEffects } from '../combat/effects.ts';
import { type DamageRoll, hurt, rollDamage, scale, touchesAnImage } from '../combat/injury.ts';
import { amountOf } from '../combat/modifiers.ts';
import type { Fight } from '../context.ts';
import type { WoundCause } from '../events.ts';
import { type Effect, effectOn, type Figure, fights } from '../figure.ts';
import { LAST_TURN, type Patch } from '../state.ts';
import type { Casting, SuccessfulCasting } from './spell.ts';

/** How many turns a creation lasts, such as a wall or a fire. */
export const CREATION_TURNS = 12;
/** The duration of an effect that lasts until its upkeep stops or something ends it. */
export const LASTING = LAST_TURN;
/** The turns that a bot expects to keep a spell up. */
export const EXPECTED_UPKEEP_TURNS = 3;
/** The most ST that one casting may take, if the spell has no limit of its own. This limit is our house rule. */
export const MOST_ST = 10;

export const targetOf = ({ target }: Casting): Figure => sure(target);

export const lastTurnOf = ({ state, times }: SuccessfulCasting, turns: number): number =>
  state.turn + turns * times - 1;

/** Puts a lasting effect on the figure, replacing the same spell's earlier one. `times` multiplies its turns. */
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

/** Like `enchant`, but adds the turns that are left of the same spell's earlier effect. */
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

/** The figures that cover one of these hexes, except the caster and those under a spell shield. */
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

/** Applies an area spell to each figure. It reveals hidden figures, and makes images vanish as a touch does. */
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
  const roll = rollDamage(fight, caster, damage, [damage[1], 'spell', origin.spell]);
  if (origin.kind === 'missile') scale(roll, (amount) => Math.max(st, amount), 'at-least-st');
  scale(roll, (amount) => amount * times, times === 3 ? 'tripled' : 'doubled');
  return roll;
}

export const causeOf = ({ caster, origin }: SuccessfulCasting): WoundCause => ({
  cause: 'spell',
  by: caster.id,
  spell: origin.spell,
});

/** Rolls the spell's damage and applies it to the figure. Returns the hits before armour. */
export function dealSpellDamage(fight: Fight, casting: SuccessfulCasting, figure: Figure, damage: Damage): number {
  const roll = rollSpellDamage(fight, casting, damage);
  hurt(fight, figure, { ...roll, ...(figure !== casting.caster && { from: casting.caster.at }) }, causeOf(casting));
  return amountOf(roll.terms);
}
