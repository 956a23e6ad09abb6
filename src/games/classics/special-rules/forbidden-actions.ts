// `never`: actions that a figure will not take. `act` stands for all of them.

import type { Figure } from '../figure.ts';
import { say } from '../messages/index.ts';
import { parseMove, type Verb } from '../notation.ts';
import type { State } from '../state.ts';
import { actionName } from '../words/names.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

export function isForbidden(state: State, figure: Figure, verb: Verb): boolean {
  const never = valueFor(state, forbiddenActions, figure);
  return never !== undefined && (never.includes('act') || never.includes(verb));
}

export const forbiddenActions: FileRule<ByFigure<string[]>> = {
  id: 'forbiddenActions',
  read: (scenario) => readByFigure(scenario, ({ never }) => never),
  actions: (state, figure, usual) => usual.filter((move) => !isForbidden(state, figure, parseMove(move).verb)),
  notesOn(state, figure) {
    const never = valueFor(state, forbiddenActions, figure);
    return never?.length ? [say('note-never', { actions: never.map(actionName) })] : [];
  },
};
