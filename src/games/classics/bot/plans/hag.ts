// Only the magic sword bites. So Beowulf breaks his own on her, makes for the wall, and tries one sword after another.

import { distance, type Hex } from '../../board/hex.ts';
import { ruleState } from '../../context.ts';
import { type Figure, strengthLeft } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import type { ParsedMove } from '../../notation.ts';
import { hagOf, heroOf, isBeset, swordsToTake, wallSwords } from '../../scenarios/hag.ts';
import type { State } from '../../state.ts';
import { decider } from '../../turn/agenda.ts';
import { mostMoveFor } from '../../turn/move-limits.ts';
import { hitChance } from '../blows.ts';
import { MOVING_FIRST, type Plan } from './plan.ts';

/** The hexes from here to the nearest sword that he may take, if he needs one. */
function wayToASword(state: State, hex: Hex): number | undefined {
  const swords = swordsToTake(state);
  return swords.length > 0 ? Math.min(...swords.map((sword) => distance(sword, hex))) : undefined;
}

const seeksASword = (state: State, figure: Figure | undefined): boolean =>
  figure === heroOf(state) && swordsToTake(state).length > 0;

/** A sword can be taken down in the same turn only after a short move. */
function hexWorth(state: State, hex: Hex, cost: number): number {
  const way = wayToASword(state, hex) ?? 0;
  return -way + (way === 0 && cost <= mostMoveFor(heroOf(state), 'ready') ? 3 : 0) - cost / 50;
}

/** She grapples him if she can, and otherwise stands between him and the wall. */
function huntingWorth(state: State, hex: Hex, cost: number): number {
  const gap = distance(hex, heroOf(state).at);
  const grapples = gap === 1 && cost <= mostMoveFor(hagOf(state), 'strike');
  return (grapples ? 0.5 : 0) - gap / 5 - (wayToASword(state, hex) ?? 0) / 10;
}

/** With a sword to try he would rather move last, and come at her from the side. */
const heWaits = (state: State): boolean => decider(state) === 'beowulf' && heroOf(state).weapon !== null;

function moveWorth(state: State, move: ParsedMove, figure: Figure | undefined): number | undefined {
  if (move.verb === 'last') return heWaits(state) ? 2 : undefined;
  if (!seeksASword(state, figure)) return undefined;
  if (move.verb === 'ready') return 20;
  const leaves = move.verb === 'disengage' || (move.verb === 'break-free' && !isBeset(state));
  return leaves ? 5 - (wayToASword(state, move.hex) ?? 0) / 10 : undefined;
}

/** The harm of a hit with each sword, including the value of learning whether it is the magic one. */
function swordHarm(state: State): number {
  const { weapon } = heroOf(state);
  const magic = Math.min(1, 7 / (strengthLeft(hagOf(state)) - 1));
  return weapon === 'magic-sword'
    ? magic
    : weapon === 'wall-sword'
      ? magic / (ruleState(state, wallSwords).untried || 1) + 0.1
      : 0.1;
}

export const hag: Plan = {
  stake: (_, { index }) => (index < 2 ? 1 : 0.25),
  harm(context, attacker, target, _, usual) {
    const isSword = attacker.id === 'beowulf' && target.id === 'hag' && attacker.weapon !== null;
    if (isSword) return swordHarm(context.state) * hitChance(context, attacker, target, 'attack');
    // The monsters cannot hurt him until they have shredded his mail.
    return attacker.index >= 2 ? Math.max(usual, 0.03) : usual;
  },
  destination(state, figure) {
    if (figure === hagOf(state)) return (hex, cost) => huntingWorth(state, hex, cost);
    return seeksASword(state, figure) ? (hex, cost) => hexWorth(state, hex, cost) : undefined;
  },
  move({ state }, move, figure) {
    const hero = heroOf(state);
    // In a race to the wall, the first to move has it his way.
    if (move.verb === 'first') return swordsToTake(state).length > 0 && !isBeset(state) ? MOVING_FIRST : undefined;
    if (figure === hero && hero.weapon && move.verb === 'attack' && move.figure === 'hag' && !isBeset(state)) return 1;
    return moveWorth(state, move, figure);
  },
  reason: (state, figure) => (seeksASword(state, figure) ? say('hint-wall-sword') : undefined),
  chance(state) {
    const hero = heroOf(state);
    const { untried } = ruleState(state, wallSwords);
    const blowsToLand = strengthLeft(hagOf(state)) / 6;
    const way = hero.weapon === 'wall-sword' ? 0 : 1.5 + (wayToASword(state, hero.at) ?? 9) / 4;
    const turnsNeeded = blowsToLand + (hero.weapon === 'magic-sword' ? 0 : way + 1.5 * (untried - 1));
    const turnsLeft = strengthLeft(hero) / (hero.armour === 'none' ? 4 : 2.2) - (hero.posture === 'brawling' ? 1 : 0);
    return 1 / (1 + Math.exp((turnsNeeded - turnsLeft) / 2));
  },
};
