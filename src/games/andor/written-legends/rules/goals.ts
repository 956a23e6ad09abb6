// A written legend's goals, as the table and the companions see them.

import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { CASTLE } from '../../base/board/graph.ts';
import type { Goal as ShownGoal } from '../../base/goals.ts';
import type { Book, Goal } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { hasRead, type State } from '../state.ts';
import { deedWords, goalTitle, quotedGoals } from '../words/goals.ts';
import { pieceName, readerOf } from '../words/names.ts';
import { aimOf } from './aims.ts';
import { piecesFor } from './deeds.ts';
import { isOnTheBoard, progressOf, stillDue, targetsNamed } from './progress.ts';

function whereItStands(book: Book, state: State, { deed }: Goal): Phrase | undefined {
  const missing = piecesFor(deed).find((name) => !isOnTheBoard(state, name));
  if (missing) return say('progress-missing', { piece: pieceName(book, missing) });
  return deed.kind === 'defeat'
    ? say('progress-spaces', { spaces: targetsNamed(state, deed.foe).map(({ space }) => space) })
    : undefined;
}

function progressWords(book: Book, state: State, goal: Goal): Phrase {
  if (state.met.includes(goal.id)) return say('progress-done');
  const reader = readerOf(book, state);
  const awaited = goal.after.filter((id) => !state.met.includes(id));
  const done = progressOf(state, goal).length;
  return sentences(
    goal.optional && say('progress-optional'),
    goal.text && say('progress-deed', { deed: deedWords(reader, goal.deed) }),
    awaited.length > 0 && say('progress-after', { goals: quotedGoals(reader, awaited) }),
    done > 0 && say('progress-count', { done, needed: done + stillDue(book, state, goal) }),
    whereItStands(book, state, goal),
  );
}

/** Those that count in this game, as far as it has come. */
export const goalsInPlay = ({ goals }: Book, state: State): Goal[] =>
  goals.filter(({ id, from }) => hasRead(state, from) && !state.missed.includes(id));

const castleGoal = ({ shields }: State): ShownGoal => ({
  id: 'hold-castle',
  deadline: 'N',
  done: false,
  aims: [{ kind: 'defend', space: CASTLE }],
  card: 'creatures',
  text: say('goal-hold-castle'),
  progress: say('hold-castle-progress', { shields }),
});

/** The most urgent comes last, as the newest does in any legend. */
export function goalsShown(book: Book, state: State): ShownGoal[] {
  const shown = goalsInPlay(book, state).map((goal): ShownGoal => {
    const done = state.met.includes(goal.id);
    const isWaiting = goal.after.some((id) => !state.met.includes(id));
    return {
      id: goal.id,
      deadline: goal.before,
      done,
      aims: done || isWaiting ? [] : [aimOf(book, state, goal)],
      ...(goal.optional && { optional: true }),
      card: goal.id,
      text: goalTitle(readerOf(book, state), goal),
      progress: progressWords(book, state, goal),
    };
  });
  return [castleGoal(state), ...shown.sort((a, b) => a.deadline.localeCompare(b.deadline)).reverse()];
}
