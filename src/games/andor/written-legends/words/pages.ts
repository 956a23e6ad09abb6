// A legend's cards to read: at the table, those that have come up.
import type { CardText } from '../../../../engine/game.ts';
import { capital, listed } from '../../../../engine/words.ts';
import type { Page } from '../../base/legend.ts';
import { shieldsFor } from '../../base/set-up.ts';
import { amountWords } from '../amounts.ts';
import { type Effects, type LegendFile, USUAL_START } from '../file/format.ts';
import { type Book, cardIn } from '../legend-index.ts';
import { piecesFor } from '../rules/deeds.ts';
import { goalsInPlay } from '../rules/goals.ts';
import { isOnTheBoard, triggersWaiting } from '../rules/progress.ts';
import type { State } from '../state.ts';
import { cardName, cardTitle, pieceName } from './names.ts';
import { figureRules, foeRules, thingRules } from './pieces.ts';
import {
  deedWords,
  effectRules,
  goalRule,
  goalsBrought,
  goalTitle,
  placeWords,
  type Reader,
  readerOf,
} from './rules.ts';

type Start = Required<NonNullable<LegendFile['start']>>;
type Part = NonNullable<CardText['parts']>[number];

const USUAL_SHIELDS = { 2: shieldsFor(2), 3: shieldsFor(3), 4: shieldsFor(4) };

export const OVERVIEW = 'overview';

export const pageId = (card: string): string => `card-${card.toLowerCase()}`;

export const titleOf = ({ file }: Book): string => file.title ?? 'A legend of Andor';

function startWords(space: Start['space']): string {
  if (space === 'rank') return 'the space of that hero’s rank';
  if (typeof space === 'number') return placeWords(space);
  return `${Object.entries(space)
    .map(([hero, own]) => `${own} as the ${hero}`)
    .join(', ')}, or else in the castle`;
}

/** Before the first card is read. `more` are further rules. */
export function overview(reader: Reader, more: string[] = []): CardText {
  const { book, heroes } = reader;
  const { story, author, start, shields = USUAL_SHIELDS } = book.file;
  const { space, strength, willpower, gold } = { ...USUAL_START, ...start };
  const goods = Object.entries({ strength, willpower, gold }).map(
    ([good, amount]) => `${amountWords(amount, heroes)} ${good}`,
  );
  return {
    id: OVERVIEW,
    group: 'The legend',
    title: titleOf(book),
    ...(story && { story }),
    rules: [
      `Each hero starts on ${startWords(space)}, with ${listed(goods)}.`,
      `The castle’s shields: ${amountWords(shields, heroes)}.`,
      ...goalsBrought(reader, undefined),
      `The legend is won once every goal is met.${book.goals.some(({ from }) => from) ? ' Cards bring more goals.' : ''}`,
      ...more,
      ...(author ? [`Written by ${author}.`] : []),
    ],
  };
}

function partOf(reader: Reader, title: string, effects: Effects, id?: string): Part {
  const rules = [effects.text ?? [], id ? goalsBrought(reader, id) : [], effectRules(reader, effects)].flat();
  return { title, rules: rules.length > 0 ? rules : ['Nothing happens.'] };
}

/** With the variants that have been drawn. */
export function cardPage(reader: Reader, id: string, drawn: string[]): CardText {
  const { book } = reader;
  const card = cardIn(book, id);
  const { text, variants = {}, roll = {}, choose = [] } = card;
  const shown = Object.entries(variants).filter(([variant]) => drawn.includes(variant));
  return {
    id: pageId(id),
    group: 'The story',
    title: cardTitle(book, id),
    ...(text && { story: text }),
    rules: [
      goalsBrought(reader, id),
      effectRules(reader, card),
      card.variants && shown.length === 0 ? 'Shuffle the cards of its variants, and read one.' : [],
      card.roll ? 'Roll a die.' : [],
      card.choose ? 'Choose one answer that the party can pay for.' : [],
    ].flat(),
    parts: [
      ...shown.map(([variant, effects]) => partOf(reader, `Variant ${cardName(book, variant)}`, effects, variant)),
      ...Object.entries(roll)
        .sort(([one], [other]) => one.localeCompare(other))
        .map(([faces, effects]) => partOf(reader, `On a ${faces.replace('-', ' to ')}`, effects)),
      ...choose.map((effects) => partOf(reader, effects.answer, effects)),
    ],
  };
}

export function piecePages({ book, heroes }: Reader): [id: string, page: CardText][] {
  const page = (id: string, about: string | undefined, rules: string[]): [string, CardText] => [
    id,
    {
      id: `piece-${id}`,
      group: 'Foes, friends and things',
      title: capital(pieceName(book, id)),
      ...(about && { story: about }),
      rules,
    },
  ];
  return [
    ...[...book.foes].map(([id, foe]) => page(id, foe.about, foeRules(foe, heroes))),
    ...[...book.figures].map(([id, figure]) => page(id, figure.about, figureRules(figure, heroes))),
    ...[...book.things].map(([id, thing]) => page(id, thing.about, thingRules(thing))),
  ];
}

/** What would set off a card now, where the heroes can see what it takes. */
const cardsWaiting = (reader: Reader, state: State): string[] =>
  triggersWaiting(reader.book, state)
    .filter(({ deed }) => piecesFor(deed).every((name) => isOnTheBoard(state, name)))
    .map(({ deed }) => `A card is read when the heroes ${deedWords(reader, deed)}.`);

export function pagesInPlay(book: Book, state: State): Page[] {
  const reader = readerOf(book, state);
  const cards = state.read.filter((id) => book.cards.has(id)).reverse();
  const pages: CardText[] = [
    overview(reader, [...new Set(cardsWaiting(reader, state))]),
    ...goalsInPlay(book, state).map((goal) => ({
      id: goal.id,
      group: 'Goals',
      title: goalTitle(reader, goal),
      rules: [goalRule(reader, goal)],
    })),
    ...cards.map((id) => cardPage(reader, id, state.read)),
    ...piecePages(reader).flatMap(([id, page]) => (isOnTheBoard(state, id) ? page : [])),
  ];
  return pages.map((page) => () => page);
}
