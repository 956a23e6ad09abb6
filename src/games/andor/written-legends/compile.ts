// Turns a book into a `Legend`, the same type as a legend that is written in code.

import { total } from '../../../engine/lists.ts';
import { sentences } from '../../../engine/phrases.ts';
import type { Term } from '../../../engine/sum.ts';
import { queue } from '../base/agenda.ts';
import { TOWER } from '../base/board/graph.ts';
import { leading } from '../base/board/leading.ts';
import type { Goal } from '../base/goals.ts';
import { ITEMS } from '../base/items/item-rules.ts';
import type { FigureRules, ItemRules, Legend } from '../base/legend.ts';
import type { Hero } from '../base/pieces.ts';
import { amountFor } from './amounts.ts';
import type { ThingEntry } from './file/format.ts';
import type { Book } from './legend-index.ts';
import { say } from './messages/index.ts';
import { leadMove } from './rules/aims.ts';
import { changeEach } from './rules/effects.ts';
import { aboutFoe, endTheirDay, foeFrom, moveFoes } from './rules/foes.ts';
import { goalsShown } from './rules/goals.ts';
import { loseBy, lossesOf } from './rules/losses.ts';
import { isItem, noteFall, noteFarmerSaved, payments } from './rules/progress.ts';
import { readingSteps, WAITING_CARD } from './rules/read-card.ts';
import { mindTheFrail, storySteps, takeStock } from './rules/story.ts';
import { type Card, heroesIn, type State, type Written } from './state.ts';
import { causeNames, eventWords, purposeWords } from './words/events.ts';
import { goalTitle } from './words/goals.ts';
import { pieceName } from './words/names.ts';
import { pagesInPlay } from './words/pages.ts';
import { figureRules, thingRules } from './words/pieces.ts';

/** The id of the only card in play. Its hooks run all the cards of the file. */
export const STORY = 'story';

function itemFrom(book: Book, id: string, thing: ThingEntry): ItemRules {
  const { like = 'parchment', heavy, slow, about } = thing;
  return {
    name: pieceName(book, id),
    slot: ITEMS[like].slot,
    about: sentences(about, ...thingRules(thing)),
    extra: true,

    ...(heavy && { heavy }),
    ...(slow && { slows: true }),
    ...(like === 'gem' && { lures: true }),
  };
}

const STAR: ItemRules = { name: ITEMS.star.name, slot: 'free', extra: true, about: say('about-waiting-card') };

function figuresOf(book: Book): Record<string, FigureRules> {
  const foes = [...book.foes].map(([id, foe]) => [id, { name: pieceName(book, id), about: aboutFoe(foe) }]);
  const friends = [...book.figures].map(([id, figure]) => [
    id,
    { name: pieceName(book, id), about: sentences(figure.about, ...figureRules(figure)) },
  ]);
  return Object.fromEntries([...foes, ...friends]);
}

function supportOn(book: Book, state: State, space: number): Term | undefined {
  const helpers = state.figures.filter((figure) => figure.space === space && book.figures.get(figure.id)?.helps);
  const help = total(helpers, ({ id }) => amountFor(book.figures.get(id)?.helps, heroesIn(state)));
  return help > 0 ? [help, say('term-helpers', { helpers: helpers.map(({ id }) => pieceName(book, id)) })] : undefined;
}

function doorFrom({ things }: Book, { items }: Hero, space: number): number | undefined {
  for (const [id, { opens }] of things) {
    const hasKey = items.some(isItem(id));
    if (opens?.from === space && hasKey) return opens.to;
    if (opens?.to === space && (hasKey || space === TOWER)) return opens.from;
  }
  return undefined;
}

const leadings = (book: Book): NonNullable<Card['actions']> =>
  [...book.figures].flatMap(([id, { moves }]) =>
    moves
      ? leading<Written>({
          move: leadMove(id),
          whom: pieceName(book, id),
          figures: ({ figures }) => figures.filter((figure) => figure.id === id),
          spaces: () => moves,
        })
      : [],
  );

const storyCard = (book: Book): Card => ({
  pages: (state) => pagesInPlay(book, state),
  goals: ({ state }) => goalsShown(book, state) as Goal<Written>[],
  check: (context) => takeStock(context, book),
  creaturesMoved: (context) => mindTheFrail(context, book),
  // Deeds are counted before deadlines are checked.
  narratorMoved(context) {
    queue(context, { kind: 'settle-up' });
    queue(context, { kind: 'letter-reached' });
  },
  wellsRefill: (context) => moveFoes(context, book, 'sunrise'),
  hourReached: (context, hour) => moveFoes(context, book, 'hour', hour),
  dayEnds: (context) => endTheirDay(context, book),
  beaten: (context, { kind, mark, space }) => noteFall(context, book, [mark ?? [], kind, 'creature'].flat(), space),
  farmerSaved: (context) => noteFarmerSaved(context, book),
  reachedCastle(context, { mark }) {
    if (mark) loseBy(context, 'arrives', mark);
  },
  actions: leadings(book),
  freeActions: payments(book),
  supports: (state, { space }) => supportOn(book, state, space),
  opens: (_, hero, from) => doorFrom(book, hero, from),
});

export const compile = (book: Book): Legend<Written> => ({
  cards: { [STORY]: storyCard(book) },
  steps: { ...readingSteps(book), ...storySteps(book), 'change-each': changeEach },
  foes: Object.fromEntries([...book.foes].map(([id, foe]) => [id, foeFrom(book, id, foe)])),
  figures: figuresOf(book),
  items: {
    ...Object.fromEntries([...book.things].map(([id, thing]) => [id, itemFrom(book, id, thing)])),
    [WAITING_CARD]: STAR,
  },
  losses: lossesOf(book),
  events: eventWords(book),
  causes: causeNames(book),
  purposes: purposeWords(book),
  goalNames: Object.fromEntries(
    book.goals.map((goal) => [goal.id, (heroes: number) => goalTitle({ book, heroes }, goal)]),
  ),
});
