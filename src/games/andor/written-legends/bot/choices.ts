// Which branch of a card the companions count on.
import { best, total } from '../../../../engine/lists.ts';
import { present } from '../../base/state.ts';
import { byVerb, type Worth } from '../../planner/acting/worth.ts';
import type { Effects } from '../file/format.ts';
import { type Book, cardIn, facesOf, piecesOf } from '../legend-index.ts';
import { mostPerReading } from '../rules/card-outcomes.ts';
import { piecesFor } from '../rules/deeds.ts';
import type { State } from '../state.ts';

/** Scores an answer by how many needed pieces it brings. */
function promiseOf(book: Book, answer: Effects): number {
  const needed = book.tasks.flatMap(({ deed }) => piecesFor(deed));
  const brings = (effects: Effects): number =>
    total([...piecesOf(effects).map(({ id }) => id), ...(effects.give?.items ?? [])], (id) =>
      Number(needed.includes(id)),
    );
  return answer.lose ? -1 : brings(answer) + total(answer.read ?? [], mostPerReading(book, brings));
}

export function ruleOfThumb(book: Book, state: State): Worth | undefined {
  const step = present(state);
  if (step.kind !== 'choose') return undefined;
  return byVerb({ choose: (place) => promiseOf(book, cardIn(book, step.card).choose?.[Number(place) - 1] ?? {}) });
}

interface Course {
  /** The cards and variants that are read. */
  ids: string[];
  effects: Effects[];
}

const courses = new WeakMap<Book, Map<string, Course>>();

function findCourse(book: Book, id: string): Course {
  const card = cardIn(book, id);
  const [[variantId, variant] = []] = Object.entries(card.variants ?? {});
  const rolls = Object.entries(card.roll ?? {});
  const rolled = card.roll && best(rolls, ([faces]) => facesOf(faces)[1] - facesOf(faces)[0])[1];
  const chosen = card.choose && best(card.choose, (answer) => promiseOf(book, answer));
  const parts = [card, variant ?? [], rolled ?? [], chosen ?? []].flat();
  const further = parts.flatMap(({ read = [] }) => read).map((next) => likelyCourse(book, next));
  return {
    ids: [id, variantId ?? [], ...further.map(({ ids }) => ids)].flat(),
    effects: [...parts, ...further.flatMap(({ effects }) => effects)],
  };
}

/** What reading a card comes to with its first variant, its likeliest roll and its most promising answer. */
export function likelyCourse(book: Book, id: string): Course {
  const known = courses.get(book) ?? new Map<string, Course>();
  const course = known.get(id) ?? findCourse(book, id);
  courses.set(book, known.set(id, course));
  return course;
}
