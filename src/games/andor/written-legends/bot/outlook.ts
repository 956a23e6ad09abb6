// What a player who had read the whole file could tell the companions. No legend has code of its own.
import { isPlainFarmer, itemsIn } from '../../base/items/items.ts';
import { LETTERS } from '../../base/pieces.ts';
import type { Arrival, Followers, Outlook, Prospect } from '../../planner/outlook.ts';
import { MOST_NEEDS } from '../../planner/read-state/needs.ts';
import { amountFor } from '../amounts.ts';
import { CREATURE_KINDS } from '../file/format.ts';
import { type Book, cardIn, piecesOf } from '../legend-index.ts';
import { leadMove } from '../rules/aims.ts';
import { timedFoes } from '../rules/foes.ts';
import { figureNamed } from '../rules/progress.ts';
import { cardsAwaited } from '../rules/story.ts';
import { heroesIn, type State } from '../state.ts';
import { pieceName } from '../words/names.ts';
import { likelyCourse } from './choices.ts';
import { doorsIn, withUnlocking } from './doors.ts';
import { Prospects } from './prospects.ts';
import { traitsOf } from './traits.ts';

function arrivalsBy(book: Book, state: State, prospects: Prospects, card: string): Arrival[] {
  const pieces = likelyCourse(book, card).effects.flatMap((effects) => piecesOf(effects, heroesIn(state)));
  const creatures = pieces.filter((piece) => piece.kind === 'creature');
  const { when } = cardIn(book, card);
  if (creatures.length === 0 || !prospects.upcoming.isExpected(when?.sunrise === 'every' ? when.from : card)) return [];
  const letter = prospects.upcoming.letterOf(card);
  const causes = letter ? [] : prospects.causesOf(card, { goal: '', deadline: 'N' });
  // Kills move the narrator about as often as the sun does.
  const dawns = LETTERS.filter((one) => one > state.narrator).filter((_, place) => place % 2 === 0);
  const times = when?.sunrise === 'every' ? dawns : [letter ?? causes];
  return times.flatMap((time) =>
    creatures.map(({ id, spot }) => ({ when: time, kind: id, space: prospects.placeOf(spot, causes).space })),
  );
}

function helperIn(book: Book, state: State): Followers | undefined {
  for (const [id, { helps, moves }] of book.figures) {
    const figure = figureNamed(state, id);
    if (!figure || !helps || !moves) continue;
    const strength = amountFor(helps, heroesIn(state));
    return { name: pieceName(book, id), move: leadMove(id), spaces: [figure.space], strength, range: [moves, moves] };
  }
  return undefined;
}

/** Marks the prospects that end the legend. The planner plans no further, and saves its supplies for their battles. */
function withTheLastMarked(prospects: Prospect[]): Prospect[] {
  const required = prospects.filter(({ optional }) => !optional);
  const isAwaited = ({ key }: Prospect): boolean => required.some(({ after }) => after?.includes(key));
  const isLast = (prospect: Prospect): boolean => !prospect.optional && !isAwaited(prospect);
  return prospects.map((prospect) => (isLast(prospect) ? { ...prospect, last: true } : prospect));
}

export function outlookOf(book: Book, state: State): Outlook {
  const prospects = new Prospects(book, state);
  const arrivals = prospects.upcoming.coming.flatMap((card) => arrivalsBy(book, state, prospects, card));
  for (const card of cardsAwaited(book, state)) prospects.holdOut(prospects.upcoming.letterOf(card) ?? 'N');
  if (prospects.all.every(({ optional }) => optional)) prospects.holdOut('N');
  const doors = doorsIn(book, state, prospects.all);
  const [timed] = timedFoes(book, state);
  return {
    prospects: withTheLastMarked(withUnlocking(doors, state, prospects.all).slice(0, MOST_NEEDS)),
    arrivals: CREATURE_KINDS.flatMap((kind) => arrivals.filter((one) => one.kind === kind).slice(0, state.stock[kind])),
    doors: doors.map(({ from, to }) => [from, to]),
    pack: helperIn(book, state),
    traits: ({ foe, space }) => (book.foes.has(foe) ? traitsOf(book, state, foe, space) : undefined),
    ...(timed && { alarm: timed.hour }),
    ...(itemsIn(state).some(isPlainFarmer) && {
      shunned: { spaces: state.creatures.map(({ space }) => space), by: isPlainFarmer },
    }),
  };
}
