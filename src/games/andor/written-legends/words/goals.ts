// Deeds and goals in words, made from the same data that they run on.
import type { Message, Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { placeName } from '../../base/words/names.ts';
import { type Goal, goalIn } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import type { Deed, DeedOf } from '../rules/deeds.ts';
import { counted } from './amounts.ts';
import { pieceName, piecesName, type Reader, withoutStop } from './names.ts';

/** As an order, at the head of a printed card, or as a note on a card that is still to be read. */
type Wording = 'deed' | 'read-when' | 'waiting';

function visitWords({ book, heroes }: Reader, deed: DeedOf<'visit'>, wording: Wording): Message {
  const { spaces, along } = deed;
  const { amount, count } = counted(deed.count, heroes);
  const id = `${wording}-enter-${amount === 1 ? 'one' : amount === spaces.length ? 'all' : 'some'}` as const;
  const facts = { amount, count, places: amount === 1 ? spaces.map(placeName) : spaces };
  return along ? say(`${id}-with`, { ...facts, thing: pieceName(book, along) }) : say(id, facts);
}

export function deedWords(reader: Reader, deed: Deed, wording: Wording = 'deed'): Message {
  const { book, heroes } = reader;
  switch (deed.kind) {
    case 'deliver':
      return say(`${wording}-deliver`, {
        pieces: piecesName(reader, deed.item, deed.count),
        place: placeName(deed.to),
      });
    case 'defeat': {
      const pieces = piecesName(reader, deed.foe, deed.count ?? 1);
      return deed.along
        ? say(`${wording}-defeat-with`, { pieces, thing: pieceName(book, deed.along) })
        : say(`${wording}-defeat`, { pieces });
    }
    case 'visit':
      return visitWords(reader, deed, wording);
    case 'pay':
      return say(`${wording}-pay`, { ...counted(deed.gold, heroes), place: placeName(deed.at) });
    case 'lead':
      return say(`${wording}-lead`, { figure: pieceName(book, deed.figure), place: placeName(deed.to) });
    // Only a goal can ask for this.
    case 'hold':
      return say('deed-hold', { letter: deed.until });
  }
}

export const goalTitle = (reader: Reader, { text, deed }: Goal): Phrase =>
  text ? withoutStop(text) : deedWords(reader, deed);

/** The titles of the goals with these ids, each in quotation marks. */
export const quotedGoals = (reader: Reader, ids: string[]): Phrase[] =>
  ids.map((id) => say('quoted-title', { title: goalTitle(reader, goalIn(reader.book, id)) }));

export function goalRule(reader: Reader, { deed, after, before, optional, text }: Goal): Phrase {
  const facts = { optional, deed: deedWords(reader, deed) };
  return sentences(
    text ? say('goal-with-text', { ...facts, text: withoutStop(text) }) : say('goal', facts),
    deed.kind !== 'hold' && say('goal-deadline', { letter: before }),
    after.length > 0 && say('goal-after', { goals: quotedGoals(reader, after) }),
  );
}

/** The goals that a card or a variant brings into play. Without an id, those that the legend begins with. */
export const goalsBrought = (reader: Reader, id: string | undefined): Phrase[] =>
  reader.book.goals.filter(({ from }) => from === id).map((goal) => goalRule(reader, goal));
