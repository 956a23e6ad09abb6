// Whether a goal is met, and how it reads.
import type { Outcome } from '../../../engine/game.ts';
import { capital, listed } from '../../../engine/words.ts';
import { fills } from '../board/bodies.ts';
import { labelOf } from '../board/hex.ts';
import { type Figure, fights, figureAt, isOut, lastSideStanding, type State, won } from '../state.ts';
import { countOf, MARKS } from './marks.ts';
import type { Goal, Staging } from './staging.ts';

export type Reach = Goal & { kind: 'reach' };

/** Those who could still meet the goal by their own will. */
export const runnersFor = (state: State, goal: Reach): Figure[] =>
  goal.figures
    .map((index) => figureAt(state, index))
    .filter((figure) => !isOut(figure) && figure.side === goal.side && figure.flight === null);

function arrivalFor(state: State, goal: Reach): Figure | undefined {
  const bears = ({ index }: Figure): boolean => !goal.thing || state.marks[MARKS.bearer(goal.thing)] === index;
  return runnersFor(state, goal).find(
    (figure) => fights(figure) && bears(figure) && goal.hexes.some((hex) => fills(figure, hex)),
  );
}

const isOnTheField = (state: State, side: string): boolean =>
  state.figures.some((figure) => figure.home === side && !isOut(figure));

const namesOf = (state: State, figures: number[]): string[] => figures.map((index) => figureAt(state, index).name);

/** How the goal was met, if it is. */
function meeting(state: State, staging: Staging, goal: Goal): string | undefined {
  switch (goal.kind) {
    case 'reach': {
      const figure = arrivalFor(state, goal);
      return figure && `${figure.name} has reached the goal${goal.thing ? ` with ${goal.thing}` : ''}.`;
    }
    case 'slay':
      if (!goal.figures.every((index) => isOut(figureAt(state, index)))) return undefined;
      return `${listed(namesOf(state, goal.figures))} ${goal.figures.length > 1 ? 'have' : 'has'} fallen.`;
    case 'survive':
      if ((state.marks[MARKS.ended] ?? 0) < goal.turn) return undefined;
      return `${capital(goal.side)} has held out to the end of turn ${goal.turn}.`;
    case 'count': {
      const to = staging.counts.find(({ name }) => name === goal.count)?.to;
      return countOf(state, goal.count) === to ? `The count of ${goal.count} is full.` : undefined;
    }
    case 'spent':
      return state.marks[MARKS.spent(goal.figure)]
        ? `${figureAt(state, goal.figure).name} has no shot left.`
        : undefined;
  }
}

/** Goals that are met together count in the order of the file. A side that has left the field meets none. */
export function outcomeOf(state: State, staging: Staging): Outcome | undefined {
  for (const goal of staging.goals) {
    const how = meeting(state, staging, goal);
    if (how && isOnTheField(state, goal.side)) return won(goal.side, goal.says ?? how);
  }
  return lastSideStanding(state);
}

function goalInWords(state: State, staging: Staging, goal: Goal): string {
  switch (goal.kind) {
    case 'reach': {
      const isAnyone =
        goal.figures.length > 1 &&
        goal.figures.length === state.figures.filter(({ home, being }) => home === goal.side && !being).length;
      const who = isAnyone ? 'one of them' : listed(namesOf(state, goal.figures), 'or');
      const where =
        goal.hexes.length > 3 ? 'the flagged hexes' : `the flag at ${listed(goal.hexes.map(labelOf), 'or')}`;
      return goal.thing ? `${who} brings ${goal.thing} to ${where}` : `${who} reaches ${where}`;
    }
    case 'slay':
      return goal.figures.length > 3
        ? `all ${goal.figures.length} from ${namesOf(state, goal.figures)[0]} to ${namesOf(state, goal.figures).at(-1)} fall`
        : `${listed(namesOf(state, goal.figures))} ${goal.figures.length > 1 ? 'fall' : 'falls'}`;
    case 'survive':
      return `turn ${goal.turn} ends`;
    case 'count':
      return `the count of ${goal.count} reaches ${staging.counts.find(({ name }) => name === goal.count)?.to}`;
    case 'spent':
      return `${figureAt(state, goal.figure).name} runs out of shots`;
  }
}

export function goalsInWords(state: State, staging: Staging): string {
  const sentences = state.sides.flatMap((side) => {
    const ways = staging.goals.filter((goal) => goal.side === side).map((goal) => goalInWords(state, staging, goal));
    return ways.length > 0 ? `A win for ${capital(side)}: ${ways.join(', or ')}.` : [];
  });
  return [...sentences, `The last side standing wins${sentences.length > 0 ? ' too' : ''}.`].join(' ');
}
