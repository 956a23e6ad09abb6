// A legend's cards to read: at the table those that have come up, and on paper all of them.
import type { CardText } from '../../engine/game.ts';
import { capital, listed } from '../../engine/words.ts';
import type { Page } from '../andor/legend.ts';
import { shieldsFor } from '../andor/set-up.ts';
import { amountWords } from './amounts.ts';
import { type Book, cardIn } from './book.ts';
import { type Effects, USUAL_START } from './file/format.ts';
import { OVERVIEW } from './goals.ts';
import { cardName, cardTitle, pieceName } from './names.ts';
import { figureRules, foeRules, thingRules } from './piece-words.ts';
import { isOnTheBoard } from './progress.ts';
import { hasRead, type State } from './state.ts';
import { effectRules, goalRule, goalsBrought, placeWords, type Reader, triggerRule } from './words.ts';

type Part = NonNullable<CardText['parts']>[number];

const USUAL_SHIELDS = { 2: shieldsFor(2), 3: shieldsFor(3), 4: shieldsFor(4) };

export const pageId = (card: string): string => `card-${card.toLowerCase()}`;

export const titleOf = ({ file }: Book): string => file.title ?? 'A legend of Andor';

/** `isKnown` says which cards' goals may be told. */
function overview(reader: Reader, isKnown: (card: string | undefined) => boolean): CardText {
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
      `Each hero starts on ${space === 'rank' ? 'the space of that hero’s rank' : placeWords(space)}, with ${listed(goods)}.`,
      `The castle’s shields: ${amountWords(shields, heroes)}.`,
      ...book.goals.filter(({ from }) => isKnown(from)).map((goal) => goalRule(reader, goal)),
      'The legend is won once every goal is met. Cards may bring more goals.',
      ...(author ? [`Written by ${author}.`] : []),
    ],
  };
}

function partOf(reader: Reader, title: string, effects: Effects, id?: string): Part {
  const rules = [effects.text ?? [], id ? goalsBrought(reader, id) : [], effectRules(reader, effects)].flat();
  return { title, rules: rules.length > 0 ? rules : ['Nothing happens.'] };
}

function cardPage(reader: Reader, id: string, isKnown: (variant: string) => boolean): CardText {
  const { book } = reader;
  const card = cardIn(book, id);
  const { text, variants = {}, roll = {}, choose = [] } = card;
  const shown = Object.entries(variants).filter(([variant]) => isKnown(variant));
  return {
    id: pageId(id),
    group: 'The story',
    title: cardTitle(book, id),
    ...(text && { story: text }),
    rules: [
      triggerRule(reader, id) ?? [],
      goalsBrought(reader, id),
      effectRules(reader, card),
      shown.length > 1 ? 'Draw one of the variants.' : [],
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

function piecePages({ book, heroes }: Reader): [id: string, page: CardText][] {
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

export function allPages(reader: Reader): CardText[] {
  return [
    overview(reader, (card) => card === undefined),
    ...[...reader.book.cards.keys()].map((id) => cardPage(reader, id, () => true)),
    ...piecePages(reader).map(([, page]) => page),
  ];
}

export function pagesInPlay(book: Book, state: State): Page[] {
  const reader = { book, heroes: state.order.length };
  const isKnown = (card: string | undefined): boolean => hasRead(state, card);
  const pages = [
    overview(reader, isKnown),
    ...state.read
      .filter((id) => book.cards.has(id))
      .map((id) => cardPage(reader, id, isKnown))
      .reverse(),
    ...piecePages(reader).flatMap(([id, page]) => (isOnTheBoard(state, id) ? page : [])),
  ];
  return pages.map((page) => () => page);
}
