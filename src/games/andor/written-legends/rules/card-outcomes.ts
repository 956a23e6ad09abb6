// What the reading of a card may come to, through all its branches and the cards that it reads.
import { total } from '../../../../engine/lists.ts';
import { LETTERS } from '../../base/pieces.ts';
import type { Effects } from '../file/format.ts';
import { type Book, cardIn, forksOf, isLetter, partsOf } from '../legend-index.ts';

/** The cards and variants that reading this card may come to, itself among them. */
export function mayLeadTo(book: Book, id: string, found = new Set<string>()): Set<string> {
  if (found.has(id)) return found;
  const card = cardIn(book, id);
  for (const one of [id, ...Object.keys(card.variants ?? {})]) found.add(one);
  for (const next of partsOf(card).flatMap(({ read = [] }) => read)) mayLeadTo(book, next, found);
  return found;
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
