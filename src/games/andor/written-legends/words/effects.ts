// What a card does, in words: a sentence for each effect, in the order in which they happen.
import type { Message, Phrase } from '../../../../engine/language/message.ts';
import { GOODS, type Good } from '../../base/step.ts';
import { goodName } from '../../base/words/names.ts';
import type { Amount, Spot } from '../file/fields.ts';
import type { Changes, Effects } from '../file/format.ts';
import { type Book, piecesOf } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { amountWords, counted } from './amounts.ts';
import { cardName, isOwnPiece, pieceName, type Reader } from './names.ts';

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

function placingRules({ book, heroes }: Reader, effects: Effects): Message[] {
  const groups = new Map<string, { id: string; least: number; spots: Spot[] }>();
  for (const { id, spot, ...piece } of piecesOf(effects, heroes)) {
    const least = heroes === undefined && piece.heroes > 2 ? piece.heroes : 0;
    const key = `${id} ${least}`;
    groups.set(key, { id, least, spots: [...(groups.get(key)?.spots ?? []), spot] });
  }
  return [...groups.values()].map(({ id, least, spots }) => {
    const facts = { piece: pieceName(book, id), spots: spots.map((spot) => spotWords(spot, heroes)) };
    return least ? say('effect-place-for-party', { ...facts, heroes: least }) : say('effect-place', facts);
  });
}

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
