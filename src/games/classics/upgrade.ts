// Fights that earlier releases stored. The first let figures share a name, and had David and Horatius as code. The
// second kept beings that had vanished.
import { removeVanished } from './magic/vanished.ts';
import { AXES, STORIES } from './scenarios/stories.ts';
import { initialState, withOwnNames } from './set-up.ts';
import { MARKS } from './staging/marks.ts';
import type { State } from './state.ts';

const [DAVID, STONES] = [0, 5];

function staged(state: State): State {
  if (state.staging || (state.scenario !== 'goliath' && state.scenario !== 'horatius')) return state;
  const { stones = STONES, routed, cut, ...marks } = state.marks;
  if (stones < STONES) marks[MARKS.fired(DAVID)] = STONES - stones;
  if (routed) marks[MARKS.spent(DAVID)] = 1;
  if (cut) marks[MARKS.count(AXES)] = cut;
  const { staging } = initialState(STORIES[state.scenario]);
  return { ...state, marks, ...(staging && { staging }) };
}

export function upgrade(stored: unknown): State {
  const state = { ...(stored as State) };
  removeVanished(state);
  return staged({ ...state, figures: withOwnNames(state.figures) });
}
