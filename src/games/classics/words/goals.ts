// How a fight is won, and how its special rules stand, in words.

import { capital, listed } from '../../../engine/words.ts';
import { labelOf } from '../board/hex.ts';
import { displayName } from '../combat/arms.ts';
import { namesOf } from '../goals.ts';
import { FIGHTS, type FightId, rulesIn } from '../scenarios/index.ts';
import { countNamed } from '../special-rules/counts.ts';
import { figureAt, type Goal, type State } from '../state.ts';

function goalInWords(state: State, goal: Goal): string {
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
      return `the count of ${goal.count} reaches ${countNamed(state, goal.count).to}`;
    case 'spent':
      return `${figureAt(state, goal.figure).name} runs out of shots`;
    case 'when':
      return displayName(goal.condition);
  }
}

export function goalsInWords(state: State): string {
  const summary = FIGHTS[state.scenario as FightId]?.summary;
  if (summary) return summary;
  const sentences = state.sides.flatMap((side) => {
    const ways = state.goals.filter((goal) => goal.side === side).map((goal) => goalInWords(state, goal));
    return ways.length > 0 ? `A win for ${capital(side)}: ${ways.join(', or ')}.` : [];
  });
  const lastSide = `The last side standing wins${sentences.length > 0 ? ' too' : ''}.`;
  return [state.story ?? [], sentences, lastSide].flat().join(' ');
}

export const notesOnRules = (state: State): string[] => rulesIn(state).flatMap((rule) => rule.notes?.(state) ?? []);
