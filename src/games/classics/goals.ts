// How a fight ends: a side meets one of its goals, or is the last one standing.
import type { Outcome } from '../../engine/game.ts';
import { capital, listed } from '../../engine/words.ts';
import { fills } from './board/bodies.ts';
import type { Context } from './context.ts';
import { type Figure, fights, isOut } from './figure.ts';
import { countNamed } from './special-rules/counts.ts';
import { hasRunOut } from './special-rules/shots.ts';
import { thingsIn } from './special-rules/things.ts';
import { figureAt, type Goal, present, type State } from './state.ts';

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

export const namesOf = (state: State, figures: number[]): string[] =>
  figures.map((index) => figureAt(state, index).name);

/** How the goal was met, or undefined if it is not. */
function howMet({ state, rules }: Context, goal: Goal): string | undefined {
  switch (goal.kind) {
    case 'reach': {
      const figure = arrivalFor(state, goal);
      return figure && `${figure.name} has reached the goal${goal.thing ? ` with ${goal.thing}` : ''}.`;
    }
    case 'slay':
      if (!goal.figures.every((index) => isOut(figureAt(state, index)))) return undefined;
      return `${listed(namesOf(state, goal.figures))} ${goal.figures.length > 1 ? 'have' : 'has'} fallen.`;
    case 'survive':
      if (turnsEnded(state) < goal.turn) return undefined;
      return `${capital(goal.side)} has held out to the end of turn ${goal.turn}.`;
    case 'count': {
      const { now, to } = countNamed(state, goal.count);
      return now === to ? `The count of ${goal.count} is full.` : undefined;
    }
    case 'spent':
      return hasRunOut(state, goal.figure) ? `${figureAt(state, goal.figure).name} has no shot left.` : undefined;
    case 'when':
      return rules.some(({ conditions }) => conditions?.[goal.condition]?.(state)) ? goal.says : undefined;
  }
}

function lastSideStanding({ figures }: State): Outcome | undefined {
  const first = figures.find((figure) => !isOut(figure));
  if (!first) return { winners: [], reason: 'Nobody is left standing.' };
  if (figures.some((figure) => !isOut(figure) && figure.home !== first.home)) return undefined;
  return { winners: [first.home], reason: `${capital(first.home)} is the last side standing.` };
}

/**
 * If several goals are met at once, the first in the scenario counts. A side with no figure left meets none. A side
 * without a seat cannot win, so its goals are the ways in which the players lose.
 */
export function outcomeOf(context: Context): Outcome | undefined {
  const { state } = context;
  for (const goal of state.goals) {
    const how = howMet(context, goal);
    if (!how) continue;
    const { side, says: reason = how } = goal;
    if (!state.seats.includes(side)) return { winners: [], reason };
    if (state.figures.some((figure) => figure.home === side && !isOut(figure))) return { winners: [side], reason };
  }
  return lastSideStanding(state);
}
