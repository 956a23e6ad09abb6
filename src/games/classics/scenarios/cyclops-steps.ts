// The way out of the cave, as steps that a player can follow. No rule depends on them.

import { gapTo, isEngaged } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import type { Figure } from '../figure.ts';
import { effectOn } from '../figure.ts';
import type { State } from '../state.ts';
import { canMove } from '../turn/movement.ts';
import { giantOf, greeksOf, hasMetTheStone, isBlind, toMouth } from './cyclops-giant.ts';

export const CAVE_STEPS = ['lure', 'blind', 'wait', 'confuse', 'command'] as const;
export type CaveStep = (typeof CAVE_STEPS)[number];

/** A Greek who is within so many hexes of the cave's mouth draws the giant close enough to the stone. */
export const BY_THE_STONE = 2;

/** The turns that are worth spending on the way to the stone. */
export const LURING = 4;

export const isInTheCave = ({ scenario }: State): boolean => scenario === 'cyclops';

export const hexesToMouth = (at: Hex): number => toMouth({ at, facing: 0, size: 1 });
export const isByTheStone = (at: Hex): boolean => hexesToMouth(at) <= BY_THE_STONE;

export function caveStepOf(state: State): CaveStep {
  if (hasMetTheStone(state)) return effectOn(giantOf(state), 'confusion') ? 'command' : 'confuse';
  if (isBlind(state)) return 'wait';
  // The Greeks must keep together, so one who is caught ends the run for all.
  const greeks = greeksOf(state);
  if (state.turn > LURING || greeks.some((greek) => isEngaged(state, greek))) return 'blind';
  // The first to arrive does not end it for those who are yet to move in this turn.
  const isRunOver = !greeks.some(canMove);
  return greeks.some(({ at, turn }) => isByTheStone(isRunOver ? at : turn.from)) ? 'blind' : 'lure';
}

/** The run has failed: he has caught the Greeks, or been blinded, far from the stone. */
export const isFarFromTheStone = (state: State): boolean =>
  !hasMetTheStone(state) && !greeksOf(state).some(({ at }) => hexesToMouth(at) <= 2 * BY_THE_STONE);

/** What the bar says. It is the step, unless something stands in its way. */
export function caveAdviceOf(state: State): CaveStep | 'spear' | 'blind-far' | 'hemmed-in' {
  const step = caveStepOf(state);
  if (!isBlind(state) && state.ground.some(({ weapon }) => weapon === 'spear')) return 'spear';
  if (step === 'blind' && isFarFromTheStone(state)) return 'blind-far';
  const isHemmedIn = greeksOf(state).some(({ at }) => gapTo(giantOf(state), at) <= 1);
  return step === 'wait' && isHemmedIn ? 'hemmed-in' : step;
}

/** Whether a Greek who ends his move on this hex is in the giant's reach for no good reason. */
export const isATrap = (state: State, greek: Figure, at: Hex): boolean =>
  ['lure', 'wait'].includes(caveStepOf(state)) && isEngaged(state, greek, { at, facing: 0, size: 1 });
