// The questions that the table skips, because by public knowledge no other answer could gain anything.

import type { Move } from '../../../engine/game.ts';
import { fills, gapTo, inArc, nearestPart } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { isHidden, visibleFoesOf } from '../board/hiding.ts';
import { heldBy } from '../combat/arms.ts';
import { lineOfFlight } from '../combat/attacks.ts';
import { copyFigure, type Figure, fights } from '../figure.ts';
import { spellOf } from '../magic/book/index.ts';
import { canAimAt } from '../magic/choices.ts';
import { hasVerb } from '../notation.ts';
import { foesOf, type State } from '../state.ts';
import { mostMoveFor } from './move-limits.ts';
import { standOn } from './movement.ts';

function sendsMissiles(figure: Figure): boolean {
  const weapon = heldBy(figure);
  if (weapon?.shoots || weapon?.throws || figure.size === 4) return true;
  return figure.spells.some((id) => spellOf(id).kind === 'missile');
}

/** Missiles pass over a figure that is down, so one who stands in a friend's way may gain by dropping. */
const isInAFriendsWay = (state: State, figure: Figure): boolean =>
  state.figures.some(
    (friend) =>
      friend.side === figure.side &&
      friend.index !== figure.index &&
      fights(friend) &&
      sendsMissiles(friend) &&
      visibleFoesOf(state, friend).some(
        (foe) => gapTo(foe, friend.at) > 0 && lineOfFlight(state, friend, foe).some((hex) => fills(figure, hex)),
      ),
  );

const IDLE_ACTIONS = ['pass', 'hold', 'drop', 'dodge'];

/**
 * The action of a figure that can only drop, dodge or do nothing, where one of these is plainly best. It dodges while
 * a foe may still send a missile, since one who has passed cannot dodge later. A side with a hidden figure is always
 * asked, or the questions would tell where that stands.
 */
export function obviousAction(state: State, figure: Figure, moves: readonly Move[]): Move | undefined {
  if (!moves.includes('drop') || !moves.every((move) => IDLE_ACTIONS.includes(move))) return undefined;
  if (state.figures.some((other) => other.side === figure.side && fights(other) && isHidden(other))) return undefined;
  if (isInAFriendsWay(state, figure)) return undefined;
  const isUnderFire = foesOf(state, figure).some((foe) => !foe.turn.acted && sendsMissiles(foe));
  return isUnderFire && moves.includes('dodge') ? 'dodge' : 'pass';
}

/** A figure that is boxed in by its friends has no move of its own, and the question is only who goes before it. */
export const mustWait = (moves: readonly Move[]): boolean =>
  moves.length > 0 && moves.every((move) => hasVerb(move, 'select'));

/** A foe within so many hexes could come round a figure in one move, and still strike. */
const NEAR = 4;

/** A walk ends facing the nearest foe. That needs a question if another is near too, or it turns from a target. */
export function needsFacing(state: State, figure: Figure, hex: Hex, moved: number): boolean {
  const foes = foesOf(state, figure);
  if (figure.size > 1 || hex === figure.at || foes.filter((foe) => gapTo(foe, hex) <= NEAR).length > 1) return true;
  const arrived = copyFigure(figure);
  standOn(state, arrived, hex);
  const weapon = heldBy(figure);
  const aims = moved <= mostMoveFor(figure, weapon?.shoots ? 'shoot' : 'strike') && (weapon?.shoots || weapon?.throws);
  if (aims && foes.some((foe) => !inArc(arrived, nearestPart(foe, hex)))) return true;
  if (figure.spells.length === 0 || moved > mostMoveFor(figure, 'cast')) return false;
  const others = state.figures.filter((other) => other.index !== figure.index && fights(other));
  const places = [...others.map((other) => nearestPart(other, hex)), ...(state.patches ?? []).map(({ at }) => at)];
  return places.some((place) => !canAimAt(arrived, place));
}
