// A state that an earlier release stored, as today's.

import { checkStored } from '../base/rules.ts';
import { withCauses, withPresentLights } from '../base/upgrade.ts';
import { legendOf } from './cache.ts';
import { ANY_CARD, causeOf, PURSE, readingsIn } from './causes.ts';
import { asTitle, inWords } from './file/own-names.ts';
import { type Book, cardIn, isLetter } from './legend-index.ts';
import type { State } from './state.ts';

/** Releases stored this heading with a card's gain or loss. */
function releasedHeading(book: Book, id: string, variant?: string): string {
  const { title, variants } = cardIn(book, id);
  const own = isLetter(id) ? (title ? `${id}: ${title}` : `Card ${id}`) : (title ?? asTitle(inWords(id)));
  return [own, variant && variants?.[variant]?.title].filter(Boolean).join(': ');
}

function causeHeaded(book: Book, heading: string): string {
  if (heading === 'The king’s purse') return PURSE;
  const reading = readingsIn(book).find((one) => releasedHeading(book, ...one) === heading);
  return reading ? causeOf(book, ...reading) : ANY_CARD;
}

export function upgrade(stored: unknown): State {
  const { book, rules } = legendOf(stored as State);
  const state = withCauses(withPresentLights(stored as State), (heading) => causeHeaded(book, heading));
  checkStored(rules, state);
  return state;
}
