// What a card list allows, and yet probably does not mean.
import { total } from '../../engine/lists.ts';
import { capital } from '../../engine/words.ts';
import { attacks, type Card, type CardList, HAND_LIMIT, mayUse, SEATS, TRACK, wounds } from './cards.ts';

interface Warning {
  /** Missing where it is about the whole list. */
  card?: Card;
  message: string;
}

const BOTH_HANDS = 2 * HAND_LIMIT;

export function warningsOn({ cards: listed, track = TRACK }: CardList): Warning[] {
  const cards = listed.filter(({ copies }) => copies > 0);
  const tooFar = cards
    .filter((card) => attacks(card) && card.range >= track.length)
    .map((card) => ({
      card,
      message: `${card.name} has range ${card.range}, but on ${track.length} spaces the pawns are never more than ${track.length - 1} apart. It can be played only with range=up-to.`,
    }));
  const helpless = SEATS.flatMap((seat, side) => {
    if (track.every(({ draws }) => draws[side] === 0)) return `${capital(seat)} draws no card on any space.`;
    return cards.some((card) => wounds(card) && mayUse(card, seat)) ? [] : `No card lets ${capital(seat)} deal damage.`;
  });
  const size = total(cards, ({ copies }) => copies);
  // A weapon that both may use can be played by whoever holds it.
  const canJam =
    size <= BOTH_HANDS && !cards.some((card) => card.kind === 'rout' || (wounds(card) && card.user === 'either'));
  const jam = `The deck has only ${size} cards, so each player may come to hold all of the other’s weapons and never have to discard one. The game is then a draw. Give it more than ${BOTH_HANDS} cards.`;
  return [...tooFar, ...[...helpless, ...(canJam ? [jam] : [])].map((message) => ({ message }))];
}
