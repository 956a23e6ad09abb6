// The limits on cards that read one another, so that no file can hang a page or a server.

import { FieldError } from '../../../../engine/files/field-errors.ts';
import { total } from '../../../../engine/lists.ts';
import { type Book, cardIn, partsOf, piecesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { mostPerReading, timesItComes } from '../rules/card-outcomes.ts';
import type { Effects } from './format.ts';

const LONGEST_CHAIN = 10;
/** The cards that one game may read, with all that they place and hand out. */
const MOST_WORK = 500;
/** This many characters of story count as one piece. */
const LETTERS_A_PIECE = 500;
/** In all cards and branches together, read or not. */
const MOST_PIECES = 1000;

function checkLengths(book: Book): void {
  const lengths = new Map<string, number>();
  function lengthFrom(id: string, chain: string[]): number {
    const path = ['cards', chain.at(-1) ?? id];
    if (chain.includes(id)) throw new FieldError(path, say('endless-chain', { chain: [...chain, id].join(' → ') }));
    const next = partsOf(cardIn(book, id)).flatMap(({ read = [] }) => read);
    const length = lengths.get(id) ?? 1 + Math.max(0, ...next.map((one) => lengthFrom(one, [...chain, id])));
    if (length > LONGEST_CHAIN) throw new FieldError(['cards', id], say('long-chain', { most: LONGEST_CHAIN }));
    lengths.set(id, length);
    return length;
  }
  for (const id of book.cards.keys()) lengthFrom(id, []);
}

const workIn = (part: Effects): number =>
  1 + piecesOf(part).length + (part.give?.items?.length ?? 0) + Math.floor((part.text?.length ?? 0) / LETTERS_A_PIECE);

export function checkChains(book: Book): void {
  checkLengths(book);
  const workOf = mostPerReading(book, workIn);
  let [work, pieces] = [0, 0];
  for (const [id, card] of book.cards) {
    const path = ['cards', id];
    pieces += total(partsOf(card), (part) => piecesOf(part).length);
    if (pieces > MOST_PIECES) throw new FieldError(path, say('too-many-pieces', { most: MOST_PIECES }));
    work += timesItComes(book, id) * workOf(id);
    if (work > MOST_WORK) throw new FieldError(path, say('too-much-work', { most: MOST_WORK }));
  }
}
