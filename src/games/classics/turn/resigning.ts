// Ours: a side that resigns from a fight of three or more takes its figures off the field.

import type { Sides } from '../../../engine/game.ts';
import { takeOut, untangle } from '../combat/injury.ts';
import type { FightEvent } from '../events.ts';
import { type Figure, isOut } from '../figure.ts';
import { contextOf } from '../scenarios/index.ts';
import type { State, Step } from '../state.ts';
import { movements, run } from './agenda.ts';
import { figuresIn } from './steps.ts';

/** Its own figures, and those that it controls by a spell. */
const figuresOf = (state: State, side: string): Figure[] =>
  state.figures.filter((figure) => !isOut(figure) && (figure.home === side || figure.side === side));

function stepsWithout(state: State, side: string, gone: Figure[]): Step[] {
  return state.agenda.flatMap((step) => {
    if (step.kind === 'initiative' && step.side === side) return movements(state, step.order).reverse();
    return gone.some(({ index }) => figuresIn(step).includes(index)) ? [] : [step];
  });
}

export const sides: Sides<State, FightEvent> = {
  isOut: (state, seat) => figuresOf(state, seat).length === 0,
  withdraw(state, seat, table) {
    const fight = { ...contextOf(state), table };
    const figures = figuresOf(state, seat);
    state.agenda = stepsWithout(state, seat, figures);
    for (const figure of figures) {
      if (isOut(figure)) continue;
      figure.side = figure.home;
      figure.effects = figure.effects.filter(({ kind }) => kind !== 'controlled');
      if (figure.home === seat) takeOut(fight, figure, 'fled', 'resigned');
      else untangle(fight, figure.at);
    }
    run(fight);
  },
};
