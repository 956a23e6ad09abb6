// What a card list allows, and yet probably does not mean.

import type { Phrase } from '../../engine/language/message.ts';
import { total } from '../../engine/lists.ts';
import { attacks, type Card, type CardList, HAND_LIMIT, mayUse, SEATS, TRACK, wounds } from './cards.ts';
import { say } from './messages/index.ts';
import { cardName, fighterName } from './words/names.ts';

interface Warning {
  /** Missing where it is about the whole list. */
  card?: Card;
  message: Phrase;
}

const BOTH_HANDS = 2 * HAND_LIMIT;

export function warningsOn({ cards: listed, track = TRACK }: CardList): Warning[] {
  const cards = listed.filter(({ copies }) => copies > 0);
  const tooFar = cards
    .filter((card) => attacks(card) && card.range >= track.length)
    .map((card) => ({
      card,
      message: say('range-too-long', {
        card: cardName(card),
        range: card.range,
        spaces: track.length,
        apart: track.length - 1,
      }),
    }));
  const helpless = SEATS.flatMap((seat, side) => {
    if (track.every(({ draws }) => draws[side] === 0)) return say('never-draws', { name: fighterName(seat) });
    return cards.some((card) => wounds(card) && mayUse(card, seat))
      ? []
      : say('never-wounds', { name: fighterName(seat) });
  });
  const size = total(cards, ({ copies }) => copies);
  // A weapon that both may use can be played by whoever holds it.
  const canJam =
    size <= BOTH_HANDS && !cards.some((card) => card.kind === 'rout' || (wounds(card) && card.user === 'either'));
  const jam = say('deck-may-jam', { size, least: BOTH_HANDS });
  return [...tooFar, ...[...helpless, ...(canJam ? [jam] : [])].map((message) => ({ message }))];
}
