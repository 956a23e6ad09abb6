// What the fighters, cards and places are called. A card list that keeps a printed name gets that name's message.
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { slugOf } from '../../../engine/text.ts';
import { CARDS, type Card, type Place, TRACK } from '../cards.ts';
import type { Fighter } from '../events.ts';
import { type Messages, say } from '../messages/index.ts';

type NameId = Extract<keyof Messages, `card-name-${string}` | `place-name-${string}`>;

/** By the names that a file has for them. */
const printedNames = (kind: 'card' | 'place', things: readonly { name: string }[]): Map<string, Message> =>
  new Map(things.map(({ name }) => [name, say(`${kind}-name-${slugOf(name)}` as NameId)]));

const CARD_NAMES = printedNames('card', CARDS);
const PLACE_NAMES = printedNames('place', TRACK);

export const fighterName = (fighter: Fighter): Message => say(`fighter-${fighter}`);

export const cardName = ({ name }: Card): Phrase => CARD_NAMES.get(name) ?? name;

/** It has the forms `in`, `to` and `from`. */
export const placeName = ({ name }: Place): Message => PLACE_NAMES.get(name) ?? say('own-place', { name });

export const effectOf = ({ kind, amount, range }: Card): Message => say(`effect-${kind}`, { amount, range });
