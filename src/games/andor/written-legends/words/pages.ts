// A legend's cards to read: at the table, those that have come up.

import { sure } from '../../../../engine/errors.ts';
import type { CardText } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import type { Page } from '../../base/legend.ts';
import { shieldsFor } from '../../base/set-up.ts';
import { nameOf, placeName } from '../../base/words/names.ts';
import { type Effects, USUAL_START } from '../file/format.ts';
import { type Book, cardIn, facesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { isSameDeed, piecesFor } from '../rules/deeds.ts';
import { goalsInPlay } from '../rules/goals.ts';
import { isOnTheBoard, triggersWaiting } from '../rules/progress.ts';
import type { State } from '../state.ts';
import { counted } from './amounts.ts';
import { effectRules, goodWords, present } from './effects.ts';
import { deedWords, goalRule, goalsBrought, goalTitle } from './goals.ts';
import type { Reader } from './names.ts';
import { cardName, cardTitle, pieceName, readerOf, titleOf } from './names.ts';
import { figureRules, foeRules, thingRules } from './pieces.ts';

type Part = NonNullable<CardText['parts']>[number];

const USUAL_SHIELDS = { 2: shieldsFor(2), 3: shieldsFor(3), 4: shieldsFor(4) };

export const OVERVIEW = 'overview';

export const pageId = (card: string): string => `card-${card.toLowerCase()}`;

function startRules({ book, heroes }: Reader): Phrase[] {
  const { space, strength, willpower, gold } = { ...USUAL_START, ...book.file.start };
  const amounts = { strength, willpower, gold };
  const goods = keysOf(amounts).map((good) => goodWords(good, amounts[good], heroes));
  if (space === 'rank') return [say('start-on-rank', { goods })];
  if (typeof space === 'number') return [say('start-on-space', { place: placeName(space), goods })];
  const own = keysOf(space).map((id) =>
    say('start-of-hero', { hero: nameOf({ id }), place: placeName(sure(space[id])) }),
  );
  return [sentences(...own, say('start-of-others')), say('start-with-goods', { goods })];
}

/** Before the first card is read. `more` are further rules. */
export function overview(reader: Reader, more: Phrase[] = []): CardText {
  const { book, heroes } = reader;
  const { story, author, shields = USUAL_SHIELDS } = book.file;
  return {
    id: OVERVIEW,
    group: say('group-legend'),
    title: titleOf(book),
    ...(story && { story }),
    rules: present(
      ...startRules(reader),
      say('castle-shields', counted(shields, heroes)),
      ...goalsBrought(reader, undefined),
      sentences(say('how-to-win'), book.goals.some(({ from }) => from) && say('more-goals-to-come')),
      ...more,
      author && say('written-by', { author }),
    ),
  };
}

function partOf(reader: Reader, title: Phrase, effects: Effects, id?: string): Part {
  const rules = [effects.text ?? [], id ? goalsBrought(reader, id) : [], effectRules(reader, effects)].flat();
  return { title, rules: rules.length > 0 ? rules : [say('effect-none')] };
}

function facesTitle(key: string): Phrase {
  const [low, high] = facesOf(key);
  return low === high ? say('branch-face', { low }) : say('branch-faces', { low, high });
}

/** With the variants that have been drawn. */
export function cardPage(reader: Reader, id: string, drawn: string[]): CardText {
  const { book } = reader;
  const card = cardIn(book, id);
  const { text, variants = {}, roll = {}, choose = [] } = card;
  const shown = Object.entries(variants).filter(([variant]) => drawn.includes(variant));
  return {
    id: pageId(id),
    group: say('group-story'),
    title: cardTitle(book, id),
    ...(text && { story: text }),
    rules: present(
      ...goalsBrought(reader, id),
      ...effectRules(reader, card),
      card.variants && shown.length === 0 && say('draw-a-variant'),
      card.roll && say('roll-a-die'),
      card.choose && say('choose-an-answer'),
    ),
    parts: [
      ...shown.map(([variant, effects]) =>
        partOf(reader, say('branch-variant', { variant: cardName(book, variant) }), effects, variant),
      ),
      ...Object.entries(roll)
        .sort(([one], [other]) => one.localeCompare(other))
        .map(([faces, effects]) => partOf(reader, facesTitle(faces), effects)),
      ...choose.map((effects) => partOf(reader, effects.answer, effects)),
    ],
  };
}

export function piecePages({ book, heroes }: Reader): [id: string, page: CardText][] {
  const page = (id: string, about: string | undefined, rules: Phrase[]): [string, CardText] => [
    id,
    {
      id: `piece-${id}`,
      group: say('group-pieces'),
      title: say('piece-title', { piece: pieceName(book, id) }),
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
function cardsWaiting(reader: Reader, state: State): Phrase[] {
  const deeds = triggersWaiting(reader.book, state)
    .map(({ deed }) => deed)
    .filter((deed) => piecesFor(deed).every((name) => isOnTheBoard(state, name)));
  return deeds
    .filter((deed, place) => deeds.findIndex((other) => isSameDeed(deed, other)) === place)
    .map((deed) => deedWords(reader, deed, 'waiting'));
}

export function pagesInPlay(book: Book, state: State): Page[] {
  const reader = readerOf(book, state);
  const cards = state.read.filter((id) => book.cards.has(id)).reverse();
  const pages: CardText[] = [
    overview(reader, cardsWaiting(reader, state)),
    ...goalsInPlay(book, state).map((goal) => ({
      id: goal.id,
      group: say('group-goals'),
      title: goalTitle(reader, goal),
      rules: [goalRule(reader, goal)],
    })),
    ...cards.map((id) => cardPage(reader, id, state.read)),
    ...piecePages(reader).flatMap(([id, page]) => (isOnTheBoard(state, id) ? page : [])),
  ];
  return pages.map((page) => () => page);
}
