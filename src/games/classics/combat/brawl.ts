// Hand-to-hand. A pile lies in one hex; where a large figure is in it, in that figure's head hex.

import { remove } from '../../../engine/lists.ts';
import { isUpright, pileOf, stepTo, zoneOf } from '../board/bodies.ts';
import { enterHex } from '../board/hazards.ts';
import { beside, type Hex } from '../board/hex.ts';
import { boardOf } from '../board/terrain.ts';
import type { Context, Fight } from '../context.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { heldBy } from './arms.ts';
import { attack } from './attacks.ts';
import { allowance } from './dexterity.ts';
import { dropWeapon, strike, touchesAnImage, unrolledHit, untangle } from './injury.ts';

/** Whether the target can be grappled without agreeing to it. */
export const isCornered = (state: State, attacker: Figure, target: Figure): boolean =>
  !isUpright(target) ||
  allowance(target) < allowance(attacker) ||
  zoneOf(target, attacker.at) === 'rear' ||
  (target.size === 1 && !boardOf(state).floor[beside(target.at, target.facing + 3)]);

/** Of ordinary weapons, only a dagger stays in the hand of one who goes down. */
export const keepsWeapon = ({ rules }: Context, figure: Figure): boolean =>
  figure.weapon !== null && (heldBy(figure)?.close !== undefined || rules.some((rule) => rule.keepsWeapon?.(figure)));

/** The defender's die from which a grappler is kept off, and the highest die that draws a dagger in a pile. */
export const [KEPT_OFF, DAGGER_DRAWN] = [5, 3];

export const hexOfBrawl = (attacker: Figure, target: Figure): Hex => (attacker.size > 1 ? attacker.at : target.at);

/** Both go down in one hex. Returns the others of the target's pile, if they had to move there too. */
export function tumble(fight: Fight, attacker: Figure, target: Figure): Figure[] {
  const at = hexOfBrawl(attacker, target);
  const pile = fight.state.figures.filter(
    (figure) => figure === attacker || figure === target || (figure.posture === 'brawling' && figure.at === target.at),
  );
  const dragged = pile.filter((figure) => figure !== attacker && figure !== target && figure.at !== at);
  for (const figure of pile) {
    if (figure.posture !== 'brawling') {
      if (!keepsWeapon(fight, figure)) dropWeapon(fight, figure);
      figure.shield = 'none';
    }
    figure.at = at;
    figure.posture = 'brawling';
    figure.turn.stance = 'none';
  }
  return dragged;
}

function readyDagger(figure: Figure): boolean {
  if (figure.weapon || !remove(figure.carried, 'dagger')) return false;
  figure.weapon = 'dagger';
  return true;
}

export function grapple(fight: Fight, attacker: Figure, target: Figure): void {
  const { state, table } = fight;
  if (touchesAnImage(fight, attacker, target)) return;
  const joins = target.posture === 'brawling';
  const fromRear = zoneOf(target, attacker.at) === 'rear';
  let die = 0;
  while (!joins && (die === 0 || (die === 6 && fromRear)))
    die = table.roll(6, { name: say('die-against-grapple', { figure: nameOf(state, target) }) });
  if (die >= KEPT_OFF) {
    table.tell?.({ kind: 'kept-off', figure: target.id, target: attacker.id, die, strikes: die === 6 });
    if (die === 6) strike(fight, unrolledHit(target, attacker, 'attack', target.dx));
    return;
  }
  const dragged = tumble(fight, attacker, target);
  const targetDraws = die >= 3 && readyDagger(target);
  table.tell?.({
    kind: 'grapple',
    figure: attacker.id,
    target: target.id,
    at: target.at,
    ...(dragged.length > 0 && { dragged: dragged.map(({ id }) => id) }),
    ...(!joins && { die }),
    targetDraws,
  });
  attack(fight, attacker, target, 'attack');
}

export function drawDagger(fight: Fight, figure: Figure): void {
  const die = fight.table.roll(6, { name: say('die-for-dagger', { figure: nameOf(fight.state, figure) }) });
  const works = die <= DAGGER_DRAWN && readyDagger(figure);
  fight.table.tell?.({ kind: 'draw-dagger', figure: figure.id, die, works });
}

/** The highest die that breaks free: 3 for one whose basic DX is higher than that of its only foe. */
export function breaksFreeOn(state: State, figure: Figure): number {
  const [foe, another] = pileOf(state, figure).filter(({ side }) => side !== figure.side);
  return foe && !another && figure.dx > foe.dx ? 3 : 1;
}

export function breakFree(fight: Fight, figure: Figure, to: Hex): void {
  const needed = breaksFreeOn(fight.state, figure);
  const die = fight.table.roll(6, { name: say('die-to-break-free', { figure: nameOf(fight.state, figure) }) });
  const [{ at }, works] = [figure, die <= needed];
  if (works) stepTo(fight.state, figure, to);
  fight.table.tell?.({ kind: 'break-free', figure: figure.id, die, needed, works, to, facing: figure.facing });
  if (!works) return;
  figure.posture = 'standing';
  untangle(fight, at);
  enterHex(fight, figure);
}
