// The limits on cards that read one another, so that no file can hang a page or a server.
import { total } from '../../../engine/lists.ts';
import { FieldError } from '../../../engine/tidy.ts';
import { LETTERS } from '../../andor/pieces.ts';
import { type Book, cardIn, forksOf, isLetter, partsOf, piecesOf } from '../book.ts';
import type { Effects } from './format.ts';

const LONGEST_CHAIN = 10;
/** The cards that one game may read, with all that they place and hand out. */
const MOST_WORK = 1000;

function checkLengths(book: Book): void {
  const lengths = new Map<string, number>();
  function lengthFrom(id: string, chain: string[]): number {
    const path = ['cards', chain.at(-1) ?? id];
    if (chain.includes(id))
      throw new FieldError(path, `These cards read one another for ever: ${[...chain, id].join(' → ')}.`);
    const next = partsOf(cardIn(book, id)).flatMap(({ read = [] }) => read);
    const length = lengths.get(id) ?? 1 + Math.max(0, ...next.map((one) => lengthFrom(one, [...chain, id])));
    if (length > LONGEST_CHAIN)
      throw new FieldError(['cards', id], `More than ${LONGEST_CHAIN} cards read one another in a row from here.`);
    lengths.set(id, length);
    return length;
  }
  for (const id of book.cards.keys()) lengthFrom(id, []);
}

/** The most that something adds up to in one reading of a card, with all that it leads to. */
export function mostPerReading(book: Book, measure: (effects: Effects) => number): (id: string) => number {
  const known = new Map<string, number>();
  const ofPart = (part: Effects): number => measure(part) + total(part.read ?? [], ofCard);
  function ofCard(id: string): number {
    const card = cardIn(book, id);
    const most = known.get(id) ?? ofPart(card) + total(forksOf(card), (fork) => Math.max(0, ...fork.map(ofPart)));
    known.set(id, most);
    return most;
  }
  return ofCard;
}

/** How often a card can come up by itself, and not because another reads it. */
export function timesItComes(book: Book, id: string): number {
  const { when } = cardIn(book, id);
  return when?.sunrise === 'every' ? LETTERS.length : Number(isLetter(id) || when !== undefined);
}

export function checkChains(book: Book): void {
  checkLengths(book);
  const workOf = mostPerReading(book, (part) => 1 + piecesOf(part).length + (part.give?.items?.length ?? 0));
  let work = 0;
  for (const id of book.cards.keys()) {
    work += timesItComes(book, id) * workOf(id);
    if (work > MOST_WORK)
      throw new FieldError(
        ['cards', id],
        `With this, one game could read and place more than ${MOST_WORK} cards and pieces.`,
      );
  }
}
