// The roll to hit, for a weapon in the hand and for one in flight.

import type { Phrase } from '../../../engine/language/message.ts';
import { total } from '../../../engine/lists.ts';
import { nearestPart, occupant, pileOf } from '../board/bodies.ts';
import { along, distance, type Hex } from '../board/hex.ts';
import { boardOf } from '../board/terrain.ts';
import type { Blow, Context, Deflection, Fight } from '../context.ts';
import type { Result } from '../events.ts';
import type { SpellId } from '../figure.ts';
import { copyWith, effectOn, type Figure, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { Mode, RollMode, State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { sumInWords } from '../words/sums.ts';
import { BREATH_COST, weaponOf } from './arms.ts';
import { attackTerms, chanceToHit, chanceToMake, diceAgainst, hits, rollAgainst, rollForResult } from './dexterity.ts';
import { dropWeapon, type Hit, keepFeet, strike, touchesAnImage, unrolledHit, weaponFor } from './injury.ts';
import type { Modifier } from './modifiers.ts';
import { amountOf } from './modifiers.ts';
import { loseStrength } from './strength.ts';

/** Ours: how far a weapon that missed flies on. */
const OVERSHOOT = 10;

/** The missile spell that a roll to hit is for, and the ST that went into it. */
type MissileSpell = { spell: SpellId; st: number };

export const timesOf = (result: Result): Blow['times'] =>
  result === 'triple' ? [3, 'tripled'] : result === 'double' ? [2, 'doubled'] : undefined;

const dieToHit = (state: State, attacker: Figure, target: Figure): Phrase =>
  say('die-to-hit', { figure: nameOf(state, attacker), target: nameOf(state, target) });

/** Apart from its roll, a missile spell counts as a shot. */
const modeOf = (mode: RollMode): Mode => (mode === 'spell' ? 'shoot' : mode);

function rollToHit(
  fight: Fight,
  attacker: Figure,
  target: Figure,
  rolled: RollMode,
  isStray: boolean,
  missile?: MissileSpell,
): [Result, Hit] {
  const { state, table } = fight;
  const mode = modeOf(rolled);
  const terms = attackTerms(fight, attacker, target, rolled);
  const weapon = weaponFor(attacker, mode);
  const roll = rollForResult(fight, dieToHit(state, attacker, target), terms, diceAgainst(target, mode));
  table.tell?.({
    ...(missile ? { kind: 'missile-spell', ...missile } : { kind: 'attack', mode, weapon }),
    figure: attacker.id,
    target: target.id,
    isStray,
    ...roll,
    sums: [sumInWords(state, 'adj-dx', terms)],
  });
  const { dice, needed, result } = roll;
  return [result, { attacker, target, mode, weapon, roll: total(dice), adjDx: needed, times: timesOf(result) }];
}

export const isFumble = (result: Result): result is 'drop' | 'break' => result === 'drop' || result === 'break';

/** Drops or breaks the weapon on the worst rolls, and says whether it was one. */
export function fumbles(fight: Fight, { attacker, weapon }: Pick<Hit, 'attacker' | 'weapon'>, result: Result): boolean {
  if (!isFumble(result)) return false;
  if (!weapon || weaponOf(attacker, weapon).natural) return true;
  fight.table.tell?.({ kind: result, figure: attacker.id, weapon, cause: 'fumble' });
  if (result === 'drop') dropWeapon(fight, attacker);
  else attacker.weapon = null;
  return true;
}

function swing(fight: Fight, attacker: Figure, target: Figure): void {
  const intoPile = attacker.posture !== 'brawling' && target.posture === 'brawling';
  const others = intoPile ? pileOf(fight.state, target).filter((other) => other !== target) : [];
  for (const victim of [target, ...others]) {
    const [result, hit] = rollToHit(fight, attacker, victim, 'attack', victim !== target);
    if (hits(result)) strike(fight, hit);
    if (hits(result) || fumbles(fight, hit, result)) return;
  }
}

/** The tail does no damage, so no roll doubles it or fumbles. */
export function sweepTail(fight: Fight, dragon: Figure, behind: Figure[]): void {
  const { state, table } = fight;
  table.tell?.({ kind: 'tail', figure: dragon.id });
  for (const figure of behind) {
    if (!fights(dragon)) return;
    const terms = attackTerms(fight, copyWith(dragon, { weapon: null }), figure, 'attack');
    const roll = rollForResult(fight, dieToHit(state, dragon, figure), terms, diceAgainst(figure, 'attack'));
    table.tell?.({
      kind: 'tail-blow',
      figure: dragon.id,
      target: figure.id,
      ...roll,
      sums: [sumInWords(state, 'adj-dx', terms)],
    });
    if (roll.works && !touchesAnImage(fight, dragon, figure)) keepFeet(fight, figure);
  }
}

/** The hexes from the attacker's to the wall, through the target. */
export function lineOfFlight(state: State, attacker: Figure, target: Figure): Hex[] {
  const { floor, water, terrain } = boardOf(state);
  const aim = nearestPart(target, attacker.at);
  const range = distance(attacker.at, aim);
  const line: Hex[] = [];
  for (let step = 1; step <= range + OVERSHOOT; step++) {
    const hex = along(attacker.at, aim, step);
    if (step > range && !floor[hex] && !water.includes(hex)) break;
    line.push(hex);
    if (step >= range && terrain?.opaque[hex]) break;
  }
  return line;
}

/** What the attacker rolls against, to miss a figure that stands in the way. */
const termsToMiss = (context: Context, attacker: Figure, figure: Figure, mode: RollMode): Modifier[] =>
  attackTerms(context, attacker, figure, mode, false);

/** Each hex of the flight, with the figure that the weapon first meets there. */
function flightOf(state: State, attacker: Figure, target: Figure): { hex: Hex; figure?: Figure }[] {
  const met = [attacker];
  return lineOfFlight(state, attacker, target).map((hex) => {
    const figure = hex === nearestPart(target, attacker.at) ? target : occupant(state, hex);
    if (!figure || met.includes(figure) || (figure !== target && figure.posture !== 'standing')) return { hex };
    met.push(figure);
    return { hex, figure };
  });
}

const deflectionOf = ({ state, rules }: Context, target: Figure, mode: Mode): Deflection | undefined =>
  rules.map((rule) => rule.deflection?.(state, target, mode)).find(Boolean);

/** The chance that the attack strikes this target: it passes all who stand in the way, hits, and is not turned aside. */
export function chanceToStrike(
  context: Context,
  attacker: Figure,
  target: Figure,
  mode: RollMode,
  dice = diceAgainst(target, mode),
): number {
  const { state } = context;
  let chance = chanceToHit(amountOf(attackTerms(context, attacker, target, mode)), dice);
  if (mode === 'attack') return chance;
  for (const { figure } of flightOf(state, attacker, target)) {
    if (figure === target) break;
    if (figure) chance *= chanceToMake(amountOf(termsToMiss(context, attacker, figure, mode)));
  }
  return chance * (1 - (deflectionOf(context, target, modeOf(mode))?.chance ?? 0));
}

interface Flight {
  /** The last hex that it came to. */
  landing: Hex;
  struck?: Hit;
  fumble?: Result;
}

/**
 * Rolls for each figure that a missile meets, until it strikes one. The attacker rolls to hit the target and any foe
 * behind him, and to miss everybody else. Reversed, it strikes its sender.
 */
export function followFlight(
  fight: Fight,
  attacker: Figure,
  target: Figure,
  rolled: RollMode,
  missile?: MissileSpell,
): Flight {
  const mode = modeOf(rolled);
  let isPastTarget = false;
  let landing = attacker.at;
  for (const { hex, figure } of flightOf(fight.state, attacker, target)) {
    landing = hex;
    if (!figure) continue;
    isPastTarget ||= figure === target;
    const isAFoe = figure === target || figure.side !== attacker.side;
    let struck: Hit;
    if (isPastTarget && isAFoe) {
      const [result, hit] = rollToHit(fight, attacker, figure, rolled, figure !== target, missile);
      if (figure === target && isFumble(result)) return { landing, fumble: result };
      if (!hits(result)) continue;
      struck = hit;
    } else {
      const terms = termsToMiss(fight, attacker, figure, rolled);
      if (rollAgainst(fight, attacker, 'miss', terms, figure)) continue;
      // A foe in the way takes no harm. Otherwise a bad archer would hit him more often than a good one.
      if (isAFoe) {
        fight.table.tell?.({ kind: 'stopped', figure: figure.id });
        return { landing };
      }
      struck = unrolledHit(attacker, figure, mode, amountOf(terms));
    }
    if (deflectionOf(fight, figure, mode)?.roll(fight)) continue;
    if (!effectOn(figure, 'reversing')) return { landing, struck };
    fight.table.tell?.({ kind: 'reversed', figure: figure.id, target: attacker.id });
    return { landing: attacker.at, struck: { ...struck, target: attacker } };
  }
  return { landing };
}

function letFly(fight: Fight, attacker: Figure, target: Figure, mode: Mode): void {
  const { state, table, rules } = fight;
  const weapon = weaponFor(attacker, mode);
  const comesBack = (): boolean =>
    mode === 'throw' && weapon !== null && rules.some((rule) => rule.returns?.(fight, attacker, weapon));
  const { landing, struck, fumble } = followFlight(fight, attacker, target, mode);
  if (fumble) {
    if (!comesBack()) fumbles(fight, { attacker, weapon }, fumble);
    return;
  }
  if (struck) strike(fight, struck);
  if (mode !== 'throw' || !weapon || !attacker.weapon) return;
  if (struck?.target !== target && comesBack()) return;
  attacker.weapon = null;
  if (boardOf(state).floor[landing] && !attacker.being) state.ground.push({ weapon, at: landing });
  else table.tell?.({ kind: 'lost', figure: attacker.id, weapon });
}

export function attack(fight: Fight, attacker: Figure, target: Figure, mode: Mode): void {
  for (const rule of fight.rules) rule.attacking?.(fight, attacker, target);
  if (mode === 'breathe') {
    fight.table.tell?.({ kind: 'breath-cost', figure: attacker.id, st: BREATH_COST, slight: true });
    loseStrength(fight, attacker, BREATH_COST);
  }
  if (mode === 'attack') swing(fight, attacker, target);
  else letFly(fight, attacker, target, mode);
}
