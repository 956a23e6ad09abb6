// All of a legend's cards, for a real table. Each says at its head when it is read, so that none gives another away.

import { sure } from '../../../../engine/errors.ts';
import type { CardText } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { LETTERS } from '../../base/pieces.ts';
import type { Trigger } from '../file/format.ts';
import { cardIn, goalId, goalIn, isLetter } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { effectRules, present } from './effects.ts';
import { deedWords, goalsBrought, goalTitle } from './goals.ts';
import type { Reader } from './names.ts';
import { cardName, variantTitle } from './names.ts';
import { cardPage, overview, piecePages } from './pages.ts';

export type PrintedCard = CardText & { when: Phrase };

function whenRead(reader: Reader, id: string): Phrase {
  const { book } = reader;
  const { when } = cardIn(book, id);
  if (!when) return isLetter(id) ? say('read-at-letter', { letter: id }) : say('read-by-card');
  return sentences(
    triggerRule(reader, id, when),
    when.from && say('read-only-after', { card: cardName(book, when.from) }),
  );
}

function triggerRule(reader: Reader, id: string, { met, missed, sunrise }: Trigger): Phrase {
  const task = reader.book.triggers.get(id);
  if (task) return deedWords(reader, task.deed, 'read-when');
  const name = met ?? missed;
  const goal = name && goalTitle(reader, goalIn(reader.book, goalId(name)));
  if (goal) return say(met ? 'read-when-met' : 'read-when-missed', { goal });
  return sunrise === 'every' ? say('read-every-sunrise') : say('read-at-sunrise', { day: sure(sunrise) });
}

function withVariants(reader: Reader, id: string): PrintedCard[] {
  const { book } = reader;

  const variants = Object.entries(cardIn(book, id).variants ?? {});
  return [
    { ...cardPage(reader, id, []), when: whenRead(reader, id) },
    ...variants.map(([variant, effects], place) => ({
      id: `variant-${variant}`,
      group: say('group-story'),
      when: say('read-as-variant', { number: place + 1, count: variants.length, card: cardName(book, id) }),
      title: variantTitle(variant, effects),
      ...(effects.text && { story: effects.text }),
      rules: [...goalsBrought(reader, variant), ...effectRules(reader, effects)],
    })),
  ];
}

export function printedCards(reader: Reader): PrintedCard[] {
  const { cards, file } = reader.book;
  const letters = LETTERS.filter((letter) => cards.has(letter));
  const others = [...cards.keys()].filter((id) => !isLetter(id));
  const setUp = present(
    letters.length > 0 && say('mark-letters', { letters }),
    others.length > 0 && say('lay-out-cards'),
  );
  const printed = [
    { ...overview(reader, setUp), when: say('read-first') },
    ...[...letters, ...others].flatMap((id) => withVariants(reader, id)),
    ...piecePages(reader).map(([, page]) => ({ ...page, when: say('read-with-piece') })),
  ];
  if (file.victory) {
    const when = say('read-when-won');
    printed.push({
      id: 'victory',
      group: say('group-story'),
      when,
      title: say('victory'),
      story: file.victory,
      rules: [],
    });
  }
  return printed;
}
