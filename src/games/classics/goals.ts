// How a fight ends: a side meets one of its goals, or is the last one standing.

import type { Outcome } from '../../engine/game.ts';
import { fills } from './board/bodies.ts';
import type { Context } from './context.ts';
import { type Figure, fights, isOut } from './figure.ts';
import { say } from './messages/index.ts';
import { countNamed } from './special-rules/counts.ts';
import { hasRunOut } from './special-rules/shots.ts';
import { thingsIn } from './special-rules/things.ts';
import { figureAt, type Goal, present, type State } from './state.ts';
import { endingOf } from './words/endings.ts';
import { sideName } from './words/names.ts';

export type ReachGoal = Goal & { kind: 'reach' };

/** The figures that could still meet the goal by their own will. */
export const runnersFor = (state: State, goal: ReachGoal): Figure[] =>
  goal.figures
    .map((index) => figureAt(state, index))
    .filter((figure) => !isOut(figure) && figure.side === goal.side && figure.flight === null);

function arrivalFor(state: State, goal: ReachGoal): Figure | undefined {
  const thing = thingsIn(state).find(({ name }) => name === goal.thing);
  const hasTheThing = ({ index }: Figure): boolean => !thing || thing.bearer === index;
  return runnersFor(state, goal).find(
    (figure) => fights(figure) && hasTheThing(figure) && goal.hexes.some((hex) => fills(figure, hex)),
  );
}

const turnsEnded = (state: State): number => (present(state).kind === 'turn' ? state.turn : state.turn - 1);

function isMet({ state, rules }: Context, goal: Goal): boolean {
  switch (goal.kind) {
    case 'reach':
      return arrivalFor(state, goal) !== undefined;
    case 'slay':
      return goal.figures.every((index) => isOut(figureAt(state, index)));
    case 'survive':
      return turnsEnded(state) >= goal.turn;
    case 'count': {
      const { now, to } = countNamed(state, goal.count);
      return now === to;
    }
    case 'spent':
      return hasRunOut(state, goal.figure);
    case 'when':
      return rules.some(({ conditions }) => conditions?.[goal.condition]?.(state));
  }
}

function lastSideStanding(state: State): Outcome | undefined {
  const { figures } = state;
  const first = figures.find((figure) => !isOut(figure));
  if (!first) return { winners: [], reason: say('nobody-stands') };
  if (figures.some((figure) => !isOut(figure) && figure.home !== first.home)) return undefined;
  return { winners: [first.home], reason: say('last-side-stands', { side: sideName(state, first.home) }) };
}

/**
 * If several goals are met at once, the first in the scenario counts. A side with no figure left meets none. A side
 * without a seat cannot win, so its goals are the ways in which the players lose.
 */
export function outcomeOf(context: Context): Outcome | undefined {
  const { state } = context;
  for (const goal of state.goals) {
    if (!isMet(context, goal)) continue;
    const { side } = goal;
    const reason = endingOf(state, goal, goal.kind === 'reach' ? arrivalFor(state, goal) : undefined);
    if (!state.seats.includes(side)) return { winners: [], reason };
    if (state.figures.some((figure) => figure.home === side && !isOut(figure))) return { winners: [side], reason };
  }
  return lastSideStanding(state);
}
