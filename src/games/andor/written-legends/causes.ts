// The ids by which a state says why the heroes gain or lose something, and what a hero's gold is asked for.
import { type Book, cardIn } from './legend-index.ts';

/** The gold of a gentler level. */
export const PURSE = 'purse';

/** Where the state does not say which card it was. */
export const ANY_CARD = 'card';

/** A variant is a cause of its own only if it has a title. */
export const causeOf = (book: Book, card: string, variant?: string): string =>
  variant && cardIn(book, card).variants?.[variant]?.title ? `card:${card}:${variant}` : `card:${card}`;

export const purposeOf = (card: string, answer: number): string => `answer:${card}:${answer}`;

/** Each card by itself, and with each of its variants. */
export const readingsIn = ({ cards }: Book): [card: string, variant?: string][] =>
  [...cards].flatMap(([id, { variants = {} }]): [string, string?][] => [
    [id],
    ...Object.keys(variants).map((variant): [string, string] => [id, variant]),
  ]);
