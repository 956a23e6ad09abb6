// What a card does, in words: a sentence for each effect, in the order in which they happen.

import { getOrMake } from '../../../../engine/cache.ts';
import type { Message, Phrase } from '../../../../engine/language/message.ts';
import { GOODS, type Good } from '../../base/step.ts';
import { goodName } from '../../base/words/names.ts';
import type { Amount, Spot } from '../file/fields.ts';
import type { Changes, Effects } from '../file/format.ts';
import { type Book, piecesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { amountWords, counted } from './amounts.ts';
import { cardName, isOwnPiece, pieceName, piecesName, type Reader } from './names.ts';

/** The sentences that apply. */
export const present = (...rules: (Phrase | false | 0 | undefined)[]): Phrase[] =>
  rules.filter((rule): rule is Phrase => Boolean(rule));

export const goodWords = (good: Good, amount: Amount, heroes: number | undefined): Message =>
  say('amount-of-good', { ...counted(amount, heroes), good: goodName(good) });

function spotWords(spot: Spot, heroes: number | undefined): number | Message {
  if (spot === 'here' || spot === 'rolled') return say(`spot-${spot}`);
  if (typeof spot === 'object' && spot.roll) return say('spot-drawn', { spaces: spot.roll });
  return amountWords(spot, heroes);
}

/** Pieces of one kind that come alike: from the same size of party on, and as many `times` onto each spot. */
interface Placing {
  id: string;
  least: number;
  times: number;
  spots: Spot[];
}

function placingsOf(effects: Effects, heroes: number | undefined): Placing[] {
  const pieces = piecesOf(effects, heroes).map(({ id, spot, heroes: least }) => ({
    id,
    spot,
    least: heroes === undefined && least > 2 ? least : 0,
  }));
  const placings = new Map<string, Placing>();
  for (const piece of pieces) {
    const { id, spot, least } = piece;
    const isAlike = (other: typeof piece): boolean => other.id === id && other.spot === spot && other.least === least;
    const alike = typeof spot === 'number' ? pieces.filter(isAlike) : [piece];
    const times = alike.length;
    if (piece === alike[0])
      getOrMake(placings, `${id} ${least} ${times}`, (): Placing => ({ id, least, times, spots: [] })).spots.push(spot);
  }
  return [...placings.values()];
}

const placingRules = (reader: Reader, effects: Effects): Message[] =>
  placingsOf(effects, reader.heroes).map(({ id, least, times, spots }) => {
    const places = spots.map((spot) => spotWords(spot, reader.heroes));
    const facts = { piece: piecesName(reader, id, times), times, spots: places };
    return least ? say('effect-place-for-party', { ...facts, heroes: least }) : say('effect-place', facts);
  });

export function changeRules({ heroes }: Reader, verb: 'give' | 'take', changes: Changes = {}): Phrase[] {
  const { shields, each } = changes;
  const goods = GOODS.flatMap((good) => (changes[good] ? goodWords(good, changes[good], heroes) : []));
  return present(
    goods.length > 0 && say(`effect-${verb}-${each ? 'each' : 'party'}`, { goods }),
    shields && say(`effect-${verb}-shields`, counted(shields, heroes)),
  );
}

const allOf = (book: Book, id: string): Phrase =>
  isOwnPiece(book, id) ? pieceName(book, id) : say('every-piece', { piece: pieceName(book, id) });

export function effectRules(reader: Reader, effects: Effects): Phrase[] {
  const { book } = reader;
  const { remove = [], take, give, read = [], win, lose } = effects;
  const items = give?.items ?? [];
  return present(
    remove.length > 0 && say('effect-remove', { pieces: remove.map((id) => allOf(book, id)) }),
    ...placingRules(reader, effects),
    ...changeRules(reader, 'take', take),
    ...changeRules(reader, 'give', give),
    items.length > 0 && say('effect-give-items', { pieces: items.map((id) => pieceName(book, id)) }),
    read.length > 0 && say('effect-read', { cards: read.map((id) => cardName(book, id)) }),
    win && say('effect-win', { text: win }),
    lose && say('effect-lose', { text: lose }),
  );
}
