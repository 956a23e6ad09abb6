// A written legend's own events, causes and purposes in words.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { passage, sentences } from '../../../../engine/phrases.ts';
import type { EventWords, Legend } from '../../base/legend.ts';
import { itemName, spaceName } from '../../base/words/names.ts';
import { ANY_CARD, causeOf, PURSE, purposeOf, readingsIn } from '../causes.ts';
import type { WrittenEvent } from '../events.ts';
import { answersOn, type Book, cardIn, goalIn } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import type { Written } from '../state.ts';
import { goalRule, goalsBrought } from './goals.ts';
import { cardTitle, pieceName, titleAsRead, titleOf, withoutStop } from './names.ts';

export const eventWords = (book: Book): EventWords<WrittenEvent> => ({
  'legend-began': (_, { heroes }) =>
    passage(titleOf(book), sentences(book.file.story, ...goalsBrought({ book, heroes }, undefined))),
  'level-applied': ({ level, shields, gold }) =>
    passage(say(`level-${level}`), '', say('level-rule', { shields, gold })),
  'story-read'({ source, variant, goals }, { heroes }) {
    const { text, variants } = cardIn(book, source);
    const rules = goals.map((id) => goalRule({ book, heroes }, goalIn(book, id)));
    return passage(titleAsRead(book, source, variant), sentences(text, variant && variants?.[variant]?.text, ...rules));
  },
  'card-rolled': ({ die, faces }) => say(faces ? 'card-rolled' : 'card-rolled-blank', { die }),
  'roll-read': ({ source, faces }) => passage(cardTitle(book, source), sure(cardIn(book, source).roll?.[faces]?.text)),
  'answer-chosen': ({ source, answer }) =>
    say('answer-chosen', { answer: withoutStop(sure(answersOn(book, source)[answer]).answer) }),
  'answer-read': ({ source, answer }) => passage(cardTitle(book, source), sure(answersOn(book, source)[answer]?.text)),
  'foe-named': ({ foe }) => say('foe-named', { foe: pieceName(book, foe) }),
  'item-delivered': ({ item, space }, reader) =>
    say('item-delivered', { item: itemName(reader, item), space: spaceName(space) }),
});

export const causeNames = (book: Book): Record<string, Phrase> => ({
  [ANY_CARD]: say('group-story'),
  [PURSE]: say('cause-purse'),
  ...Object.fromEntries(
    readingsIn(book).map(([card, variant]) => [causeOf(book, card, variant), titleAsRead(book, card, variant)]),
  ),
});

export const purposeWords = (book: Book): Legend<Written>['purposes'] =>
  Object.fromEntries(
    [...book.cards.keys()].flatMap((card) =>
      answersOn(book, card).map(({ answer }, place) => [
        purposeOf(card, place),
        (gold: number) => say('purpose-answer', { gold, answer: withoutStop(answer) }),
      ]),
    ),
  );
