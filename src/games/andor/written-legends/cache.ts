// The rules of the legends that are being played, found by the text that each state carries.

import { LRUCache } from 'lru-cache';
import { phraseOf, Refusal } from '../../../engine/errors.ts';
import { rulesFor } from '../base/rules.ts';
import type { LegendKnowledge } from '../planner/legend-knowledge.ts';
import { ruleOfThumb } from './bot/choices.ts';
import { outlookOf } from './bot/outlook.ts';
import { compile } from './compile.ts';
import { checkLegend } from './file/check.ts';
import { type Book, bookOf } from './legend-index.ts';
import { say } from './messages/index.ts';
import type { State, Written } from './state.ts';

interface Compiled extends LegendKnowledge<Written> {
  book: Book;
}

const compiled = new LRUCache<string, Compiled>({ max: 100 });

/** A state may come from any record, so its legend is held to the limits of a file. */
function bookIn(text: string): Book {
  try {
    return bookOf(checkLegend(JSON.parse(text)));
  } catch (error) {
    throw new Refusal('bad-record', say('legend-damaged', { fault: phraseOf(error) }));
  }
}

export function legendOf({ legend }: Pick<State, 'legend'>): Compiled {
  const known = compiled.get(legend);
  if (known) return known;
  const book = bookIn(legend);
  const fresh: Compiled = {
    book,
    rules: rulesFor(compile(book)),
    outlook: ({ state }) => outlookOf(book, state),
    ruleOfThumb: ({ state }) => ruleOfThumb(book, state),
    triedOut: ['choose'],
  };
  compiled.set(legend, fresh);
  return fresh;
}
