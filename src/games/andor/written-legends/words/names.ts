// What a legend's own pieces and cards are called within a sentence.
import { capital } from '../../../../engine/words.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import type { ItemKind } from '../../base/pieces.ts';
import { type Book, cardIn, isCreatureKind, isLetter } from '../legend-index.ts';

export const inWords = (id: string): string => id.replaceAll('-', ' ');

/** Without an article. */
export const thingNoun = ({ things }: Book, id: string): string =>
  things.get(id)?.name?.replace(/^(the|an?) /, '') ?? inWords(id);

export const isProper = (noun: string): boolean => /^\p{Lu}/u.test(noun);

/** A piece of the base game, without an article. */
export function baseNoun(id: string): string {
  if (isCreatureKind(id)) return CREATURES[id].name;
  return id === 'creature' ? id : ITEMS[id as ItemKind].name;
}

/** “The chief” and “Gilda” for the legend's own, and “a Gor” for the base's. */
export function pieceName(book: Book, id: string): string {
  const being = book.foes.get(id) ?? book.figures.get(id);
  if (being) return being.name ?? `the ${inWords(id)}`;
  if (book.things.has(id)) return `${isProper(thingNoun(book, id)) ? '' : 'the '}${thingNoun(book, id)}`;
  if (id === 'gold') return '1 gold';
  return `${id === 'hourglass' ? 'an' : 'a'} ${baseNoun(id)}`;
}

/** So many of a piece. An author's noun is not put into the plural, which might come out wrong. */
export function piecesName(book: Book, id: string, count: string): string {
  if (count === '1') return pieceName(book, id);
  if (book.things.has(id)) return `${count} × ${thingNoun(book, id)}`;
  return book.foes.has(id) ? `${count} × ${pieceName(book, id)}` : `${count} ${baseNoun(id)}s`;
}

export function cardTitle(book: Book, id: string): string {
  const { title } = cardIn(book, id);
  if (isLetter(id)) return title ? `${id}: ${title}` : `Card ${id}`;
  return title ?? capital(inWords(id));
}

export const variantTitle = (id: string, variant: { title?: string | undefined } | undefined): string =>
  variant?.title ?? capital(inWords(id));

/** A card or a variant, as another card refers to it. */
export function cardName(book: Book, id: string): string {
  if (book.cards.has(id)) return isLetter(id) ? `card ${id}` : `“${cardTitle(book, id)}”`;
  const variant = [...book.cards.values()].map(({ variants }) => variants?.[id]).find(Boolean);
  return `“${variantTitle(id, variant)}”`;
}
