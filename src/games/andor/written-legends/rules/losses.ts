// The ways to lose a written legend.
import { capital } from '../../../../engine/words.ts';
import { spaceName } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import type { LossWords } from '../../base/legend.ts';
import { type Book, type Goal, partsOf } from '../legend-index.ts';
import type { Cause, Context, State, Written } from '../state.ts';
import { pieceName } from '../words/names.ts';
import { goalTitle, readerOf } from '../words/rules.ts';

const lossId = (cause: Cause, subject: string): Written['loss'] => `${cause}:${subject}`;

export const loseBy = (context: Context, cause: Cause, subject: string): void => lose(context, lossId(cause, subject));

/** In place of a goal that is late, where the heroes have not come upon any. */
export const NO_GOAL = 'none';

function lateWords(book: Book, goal: Goal): LossWords {
  const title = (state: Pick<State, 'order'>): string => goalTitle(readerOf(book, state), goal);
  return {
    reason: (state) => `The narrator has reached ${goal.before}, and a goal is not met: ${title(state)}.`,
    warning: (state) => `The narrator would reach ${goal.before}, with a goal not met: ${title(state)}.`,
  };
}

export function lossesOf(book: Book): Record<string, LossWords> {
  const losses: Record<string, LossWords> = {
    [lossId('late', NO_GOAL)]: lossWords(
      'The narrator has reached N, and the heroes have not found what there was to do.',
      'The narrator would reach N.',
    ),
  };
  for (const goal of book.goals) losses[lossId('late', goal.id)] = lateWords(book, goal);
  for (const [id, { way }] of book.foes) {
    const [name, end] = [pieceName(book, id), spaceName(Array.isArray(way) ? (way.at(-1) ?? 0) : 0)];
    losses[lossId('arrives', id)] = lossWords(
      `${capital(name)} has reached ${end}.`,
      `${capital(name)} would reach ${end}.`,
    );
    losses[lossId('outlasts-the-day', id)] = lossWords(
      `The day has ended with ${name} only partly beaten.`,
      `The day would end with ${name} only partly beaten.`,
    );
  }
  for (const id of book.things.keys()) {
    const name = pieceName(book, id);
    losses[lossId('left-alone', id)] = lossWords(
      `A creature has found ${name} alone.`,
      `A creature would find ${name} alone.`,
    );
  }
  for (const { lose: words } of [...book.cards.values()].flatMap(partsOf))
    if (words) losses[lossId('story', words)] = lossWords(words, 'A card that is still to be read would end it.');
  return losses;
}
