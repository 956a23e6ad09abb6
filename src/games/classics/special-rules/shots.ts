// `shots`: a figure can shoot only so many times.

import { ruleState, updateRule } from '../context.ts';
import { type Figure, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import { hasVerb } from '../notation.ts';
import type { State } from '../state.ts';
import { nameOf } from '../words/names.ts';
import { type ByFigure, type FileRule, readByFigure, valueFor } from './file-rule.ts';

interface Shots extends ByFigure<number> {
  /** The figures that have ended a turn with no shots left. */
  spent: number[];
}

/** The most archers whose shots the notes list. */
const MOST_NOTED = 3;

/** Infinity for a figure whose shots are not counted. */
export const shotsLeft = (state: State, figure: Figure): number => valueFor(state, shots, figure) ?? Infinity;

export const hasRunOut = (state: State, index: number): boolean => ruleState(state, shots).spent.includes(index);

const isCounted = (state: State, figure: Figure): boolean => shotsLeft(state, figure) < Infinity;

export const shots: FileRule<Shots> = {
  id: 'shots',
  read(scenario) {
    const values = readByFigure(scenario, (entry) => entry.shots);
    return values && { ...values, spent: [] };
  },
  actions: (state, figure, usual) =>
    shotsLeft(state, figure) > 0 ? usual : usual.filter((move) => !hasVerb(move, 'shoot')),
  acts({ state }, figure, { verb }) {
    if (verb === 'shoot' && isCounted(state, figure)) {
      const byFigure = { ...ruleState(state, shots).byFigure, [figure.index]: shotsLeft(state, figure) - 1 };
      updateRule(state, shots, { byFigure });
    }
    return false;
  },
  turnEnds({ state }) {
    const spent = state.figures.filter((figure) => shotsLeft(state, figure) === 0).map(({ index }) => index);
    updateRule(state, shots, { spent });
  },
  notes: (state) =>
    state.figures
      .filter((figure) => !isOut(figure) && isCounted(state, figure))
      .slice(0, MOST_NOTED)
      .map((figure) => say('note-shots-of', { figure: nameOf(state, figure), shots: shotsLeft(state, figure) })),
  notesOn: (state, figure) =>
    isCounted(state, figure) ? [say('note-shots', { shots: shotsLeft(state, figure) })] : [],
};
