// What a legend's own pieces and cards are called.

import type { Phrase } from '../../../../engine/language/message.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import type { ItemKind } from '../../base/pieces.ts';
import { creatureName } from '../../base/words/names.ts';
import type { Amount } from '../file/fields.ts';
import { asTitle, inWords } from '../file/own-names.ts';
import { type Book, cardIn, isCreatureKind, isLetter } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { counted } from './amounts.ts';

/** Without `heroes`, the words are for a party of any size. */
export interface Reader {
  book: Book;
  heroes: number | undefined;
}

export const readerOf = (book: Book, { order }: Pick<State, 'order'>): Reader => ({ book, heroes: order.length });

export const titleOf = ({ file }: Book): Phrase => file.title ?? say('untitled-legend');

export const isOwnPiece = ({ foes, things, figures }: Book, id: string): boolean =>
  foes.has(id) || things.has(id) || figures.has(id);

/**
 * An author's name is shown as it is. Only a piece that is called by its key gets an article from the catalogue.
 * The form `a` is the one for a rule: “the chief”, “Gilda” and “the bell” for the legend's own, “a Gor” for the base's.
 */
export function pieceName(book: Book, id: string): Phrase {
  const [being, thing] = [book.foes.get(id) ?? book.figures.get(id), book.things.get(id)];
  if (being) return being.name ?? say('own-being', { noun: inWords(id) });
  if (thing) return thing.name ?? say('own-thing', { noun: inWords(id) });
  if (id === 'creature') return say('any-creature');
  return isCreatureKind(id) ? creatureName(id) : ITEMS[id as ItemKind].name;
}

/** So many of a piece. */
export function piecesName({ book, heroes }: Reader, id: string, amount: Amount): Phrase {
  const [piece, number] = [pieceName(book, id), counted(amount, heroes)];
  if (number.count === 1) return piece;
  return say(isOwnPiece(book, id) ? 'counted-own-pieces' : 'counted-pieces', { ...number, piece });
}

export function cardTitle(book: Book, id: string): Phrase {
  const { title } = cardIn(book, id);
  if (!isLetter(id)) return title ?? asTitle(inWords(id));
  return title ? say('title-with-letter', { letter: id, title }) : say('title-of-letter', { letter: id });
}

/** With the title of the variant that was drawn, if that has one. */
export function titleAsRead(book: Book, id: string, variant: string | undefined): Phrase {
  const title = variant && cardIn(book, id).variants?.[variant]?.title;
  return title ? say('title-with-variant', { card: cardTitle(book, id), variant: title }) : cardTitle(book, id);
}

export const variantTitle = (id: string, variant: { title?: string | undefined } | undefined): string =>
  variant?.title ?? asTitle(inWords(id));

/** A card or a variant, as another card refers to it. */
export function cardName(book: Book, id: string): Phrase {
  if (isLetter(id)) return say('card-of-letter', { letter: id });
  const variant = [...book.cards.values()].map(({ variants }) => variants?.[id]).find(Boolean);
  return say('quoted-title', { title: book.cards.has(id) ? cardTitle(book, id) : variantTitle(id, variant) });
}

/** An author's sentence, to stand within one of ours. */
export const withoutStop = (text: string): string => text.replace(/\.$/, '');
