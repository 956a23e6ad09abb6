// What the players and the cards are called, and what the cards say.

import { lazy } from '../../../engine/cache.ts';
import { sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { keysOf } from '../../../engine/lists.ts';
import { slugOf } from '../../../engine/text.ts';
import { readCards } from '../card-reader.ts';
import { type Card, type Face, FENRIR, GIANTS } from '../cards.ts';
import { type Messages, say } from '../messages/index.ts';
import { OUR_CARDS } from '../our-cards.ts';
import { cardOf, playerOf, SEATS, type State } from '../state.ts';

type InPlay = Pick<State, 'options'>;
type NameId = Extract<keyof Messages, `card-name-${string}`>;

/** By the names that a file has for them. So a card list that keeps one of our names gets that name's message. */
const ourNames = lazy(
  () => new Map(readCards(OUR_CARDS).map(({ name }) => [name, say(`card-name-${slugOf(name)}` as NameId)])),
);

const OUR_CLANS = new Map([
  ['bear', say('clan-bear')],
  ['wolf', say('clan-wolf')],
  ['raven', say('clan-raven')],
  ['boar', say('clan-boar')],
  [GIANTS, say('clan-giants')],
]);

const PLAYER_NAMES = SEATS.map((seat, player): Message => ({ ...say('player', { number: player + 1 }), seat }));

export const playerName = (seat: Seat): Message => sure(PLAYER_NAMES[playerOf(seat)]);

export const nameOfCard = ({ name }: Card): Phrase => ourNames().get(name) ?? name;

export const cardName = (inPlay: InPlay, id: string): Phrase =>
  id === FENRIR ? say('fenrir') : nameOfCard(cardOf(inPlay, id));

export const cardNames = (inPlay: InPlay, ids: string[]): Phrase[] => ids.map((id) => cardName(inPlay, id));

export const clanName = (clan: string): Phrase => OUR_CLANS.get(clan) ?? clan;

export const faceName = (face: Face): Message => say(`face-${face}`);

export const effectsOf = ({ effects }: Card): Message[] =>
  keysOf(effects).map((effect) => say(`effect-${effect}`, { amount: effects[effect] ?? 0 }));

/** All that a card says, but for its name and its clan. */
export function rulesOf(card: Card): Message {
  const { kind, strength, glory, weapons, cost } = card;
  const effects = effectsOf(card);
  if (kind === 'warrior') return say('warrior-rules', { strength, glory, weapons: weapons.map(faceName), effects });
  return kind === 'monster' ? say('monster-rules', { effects, cost }) : say('other-rules', { effects });
}
