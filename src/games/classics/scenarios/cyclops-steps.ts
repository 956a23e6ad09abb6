// The way out of the cave, as steps that a player can follow. No rule depends on them.

import { isEngaged } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import type { Figure } from '../figure.ts';
import { effectOn } from '../figure.ts';
import type { State } from '../state.ts';
import { giantOf, greeksOf, hasMetTheStone, isBlind, toMouth } from './cyclops-giant.ts';

export const CAVE_STEPS = ['lure', 'blind', 'wait', 'confuse', 'command'] as const;
export type CaveStep = (typeof CAVE_STEPS)[number];

/** A Greek who is within so many hexes of the cave's mouth draws the giant close enough to the stone. */
export const BY_THE_STONE = 2;

/** The turns that are worth spending on the way to the stone. */
export const LURING = 4;

export const isInTheCave = ({ scenario }: State): boolean => scenario === 'cyclops';

export function caveStepOf(state: State): CaveStep {
  if (hasMetTheStone(state)) return effectOn(giantOf(state), 'confusion') ? 'command' : 'confuse';
  if (isBlind(state)) return 'wait';
  // The Greeks must keep together, so one who is caught ends the run for all.
  const endsTheRun = (greek: Figure): boolean => toMouth(greek) <= BY_THE_STONE || isEngaged(state, greek);
  return state.turn > LURING || greeksOf(state).some(endsTheRun) ? 'blind' : 'lure';
}

/** Whether a Greek who ends his move on this hex is in the giant's reach for no good reason. */
export const isATrap = (state: State, greek: Figure, at: Hex): boolean =>
  ['lure', 'wait'].includes(caveStepOf(state)) && isEngaged(state, greek, { at, facing: 0, size: 1 });
