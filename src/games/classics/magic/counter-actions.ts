// The actions with which anybody can answer magic: disbelieving, untying, shaking awake and striking at the unseen.

import type { Move } from '../../../engine/game.ts';
import { total } from '../../../engine/lists.ts';
import { frontOf, gapBetween, occupant, sees } from '../board/bodies.ts';
import { hiddenFoeOn } from '../board/hazards.ts';
import { type Hex, labelOf } from '../board/hex.ts';
import { isHidden, isHiddenFrom, notice, UNSEEN } from '../board/hiding.ts';
import { boardOf } from '../board/terrain.ts';
import { heldBy } from '../combat/arms.ts';
import { fumbles, timesOf } from '../combat/attacks.ts';
import { iqTerms, ownTerms, rollAgainst, rollForResult, wieldingTerms } from '../combat/dexterity.ts';
import { untieOneRope } from '../combat/effects.ts';
import { strike, wake, weaponFor } from '../combat/injury.ts';
import type { Modifier } from '../combat/modifiers.ts';
import type { Fight } from '../context.ts';
import { effectOn, type Figure, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { ParsedMove } from '../notation.ts';
import { figureNamed, foesOf, type State } from '../state.ts';
import { mayStill } from '../turn/move-limits.ts';
import { nameOf } from '../words/names.ts';
import { sumInWords } from '../words/sums.ts';
import { testBeing } from './book/undoing.ts';

export const mayDisbelieve = (state: State, figure: Figure, other: Figure): boolean =>
  !figure.being &&
  figure.side === figure.home &&
  !!other.being &&
  !other.being.isProven &&
  other.home !== figure.side &&
  sees(state, figure, other);

/** For one who stands, and has moved at most half his MA. */
export function counterActions(state: State, figure: Figure): Move[] {
  const moves: Move[] = [];
  for (const other of state.figures) {
    if (!fights(other) || isHiddenFrom(other, figure.side)) continue;
    if (mayStill(figure, 'cast') && mayDisbelieve(state, figure, other)) moves.push(`disbelieve:${other.id}`);
    if (other.side !== figure.side || gapBetween(figure, other) > 1) continue;
    if (effectOn(other, 'slumber')) moves.push(`wake:${other.id}`);
    if (effectOn(other, 'roped') && figure.turn.moved <= 0) moves.push(`untie:${other.id}`);
  }
  if (heldBy(figure)?.feeble || !foesOf(state, figure).some(isHidden)) return moves;
  const empty = frontOf(figure).filter((hex) => boardOf(state).floor[hex] && !occupant(state, hex));
  return [...moves, ...empty.map((hex) => `strike-at:${labelOf(hex)}`)];
}

export const blindTerms = (state: State, figure: Figure): Modifier[] => [
  ...wieldingTerms(state, figure, 'attack'),
  [-UNSEEN, 'unseen'],
];

/** A miss tells nothing of whether somebody is there. */
function strikeAt(fight: Fight, attacker: Figure, hex: Hex): void {
  const { state, table } = fight;
  const terms = blindTerms(state, attacker);
  const roll = rollForResult(fight, say('die-to-hit-blindly', { figure: nameOf(state, attacker) }), terms);
  const { dice, needed, result } = roll;
  const target = roll.works ? hiddenFoeOn(state, hex, attacker.side) : undefined;
  const weapon = weaponFor(attacker, 'attack');
  table.tell?.({
    kind: 'blind-strike',
    figure: attacker.id,
    at: hex,
    ...(target && { target: target.id }),
    weapon,
    ...roll,
    sums: [sumInWords(state, 'adj-dx', terms)],
  });
  if (target) {
    notice(fight, target);
    strike(fight, {
      attacker,
      target,
      mode: 'attack',
      weapon,
      roll: total(dice),
      adjDx: needed,
      times: timesOf(result),
    });
  } else fumbles(fight, { attacker, weapon }, result);
}

function untie(fight: Fight, figure: Figure, bound: Figure): void {
  const purpose = bound === figure ? 'untie-self' : 'untie';
  if (rollAgainst(fight, figure, purpose, ownTerms(fight.state, figure), bound)) untieOneRope(bound);
}

function disbelieve(fight: Fight, figure: Figure, being: Figure): void {
  if (rollAgainst(fight, figure, 'disbelieve', iqTerms(figure), being)) testBeing(fight, being);
}

export function counterMagic(fight: Fight, figure: Figure, move: ParsedMove): void {
  if (move.verb === 'strike-at') strikeAt(fight, figure, move.hex);
  if (!('figure' in move)) return;
  const other = figureNamed(fight.state, move.figure);
  notice(fight, other);
  if (move.verb === 'disbelieve') disbelieve(fight, figure, other);
  else if (move.verb === 'untie') untie(fight, figure, other);
  else wake(fight, other, { by: figure.id });
}
