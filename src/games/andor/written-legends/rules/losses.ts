// The ways to lose a written legend.

import { lose, lossWords } from '../../base/cards.ts';
import type { LossWords } from '../../base/legend.ts';
import { spaceName } from '../../base/words/names.ts';
import { type Book, type Goal, partsOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import type { Context, LossKind, State, Written } from '../state.ts';
import { goalTitle } from '../words/goals.ts';
import { pieceName, readerOf } from '../words/names.ts';

const lossId = (kind: LossKind, subject: string): Written['loss'] => `${kind}:${subject}`;

export const loseBy = (context: Context, kind: LossKind, subject: string): void => lose(context, lossId(kind, subject));

/** In place of a goal that is late, where the heroes have not come upon any. */
export const NO_GOAL = 'none';

function lateWords(book: Book, goal: Goal): LossWords {
  const facts = (state: Pick<State, 'order'>) => ({
    letter: goal.before,
    goal: goalTitle(readerOf(book, state), goal),
  });
  return {
    reason: (state) => say('lost-late', facts(state)),
    warning: (state) => say('would-lose-late', facts(state)),
  };
}

export function lossesOf(book: Book): Record<string, LossWords> {
  const losses: Record<string, LossWords> = {
    [lossId('late', NO_GOAL)]: lossWords(say('lost-no-goal'), say('would-lose-no-goal')),
  };
  for (const goal of book.goals) losses[lossId('late', goal.id)] = lateWords(book, goal);
  for (const [id, { way }] of book.foes) {
    const facts = { foe: pieceName(book, id), space: spaceName(Array.isArray(way) ? (way.at(-1) ?? 0) : 0) };
    for (const kind of ['arrives', 'outlasts-the-day'] as const)
      losses[lossId(kind, id)] = lossWords(say(`lost-${kind}`, facts), say(`would-lose-${kind}`, facts));
  }
  for (const id of book.things.keys()) {
    const facts = { thing: pieceName(book, id) };
    losses[lossId('left-alone', id)] = lossWords(say('lost-left-alone', facts), say('would-lose-left-alone', facts));
  }
  for (const { lose: words } of [...book.cards.values()].flatMap(partsOf))
    if (words) losses[lossId('story', words)] = lossWords(words, say('would-lose-story'));
  return losses;
}
