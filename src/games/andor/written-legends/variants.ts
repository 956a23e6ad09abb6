import type { Phrase } from '../../../engine/language/message.ts';
import { type Book, isLetter } from './legend-index.ts';
import { hasRead, type State } from './state.ts';
import { cardTitle, variantTitle } from './words/names.ts';

/** The variants that have been drawn, each with the letter or the title of its card. */
export const variantsDrawn = (book: Book, state: State): { card: Phrase; title: string }[] =>
  [...book.cards].flatMap(([id, { variants = {} }]) =>
    Object.entries(variants)
      .filter(([variant]) => hasRead(state, variant))
      .map(([variant, entry]) => ({
        card: isLetter(id) ? id : cardTitle(book, id),
        title: variantTitle(variant, entry),
      })),
  );
