// A written legend's goals, as the table and the companions see them.
import { capital, count, listed } from '../../../../engine/words.ts';
import { CASTLE } from '../../base/board/graph.ts';
import type { Goal as ShownGoal } from '../../base/goals.ts';
import { type Book, type Goal, goalIn } from '../legend-index.ts';
import { hasRead, type State } from '../state.ts';
import { pieceName } from '../words/names.ts';
import { deedWords, goalTitle, readerOf } from '../words/rules.ts';
import { aimOf } from './aims.ts';
import { piecesFor } from './deeds.ts';
import { isOnTheBoard, progressOf, stillDue, targetsNamed } from './progress.ts';

function whereItStands(book: Book, state: State, { deed }: Goal): string | undefined {
  const missing = piecesFor(deed).find((name) => !isOnTheBoard(state, name));
  if (missing) return `Not on the board now: ${pieceName(book, missing)}.`;
  return deed.kind === 'defeat' ? `On ${listed(targetsNamed(state, deed.foe).map(({ space }) => space))}.` : undefined;
}

function progressWords(book: Book, state: State, goal: Goal): string {
  if (state.met.includes(goal.id)) return 'Done.';
  const reader = readerOf(book, state);
  const awaited = goal.after
    .filter((id) => !state.met.includes(id))
    .map((id) => `“${goalTitle(reader, goalIn(book, id))}”`);
  const done = progressOf(state, goal).length;
  return [
    goal.optional && 'Optional.',
    goal.text && `${capital(deedWords(reader, goal.deed))}.`,
    awaited.length > 0 && `After ${listed(awaited)}.`,
    done > 0 && `${done} of ${done + stillDue(book, state, goal)} so far.`,
    whereItStands(book, state, goal),
  ]
    .filter(Boolean)
    .join(' ');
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
  text: 'Hold the castle',
  progress: `${count(shields, 'shield')} left. A creature that finds none loses you the legend.`,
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
