// `drowning`: a figure that is forced back beside water, with enough hits in that turn, can be thrown in.

import { around } from '../board/hex.ts';
import { boardOf } from '../board/terrain.ts';
import { ruleState } from '../context.ts';
import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import type { FileRule } from './file-rule.ts';

export const isByTheWater = (state: State, { at }: Figure): boolean =>
  around(at).some((hex) => boardOf(state).water.includes(hex));

export const drowning: FileRule<{ hits: number }> = {
  id: 'drowning',
  read: (scenario) => (scenario.drowning ? { hits: scenario.drowning } : undefined),
  mayBeDrivenOff: (state, figure) =>
    figure.turn.taken >= ruleState(state, drowning).hits && isByTheWater(state, figure),
  notes: (state) => [say('note-drowning', ruleState(state, drowning))],
};
