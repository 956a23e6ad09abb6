// The names of what a state or a view holds by its id or number.
import type { Message, Phrase } from '../../../engine/language/message.ts';
import { cardsById, type InPlay } from '../card-lookup.ts';
import type { GrendelSeat } from '../cards.ts';
import type { State } from '../state.ts';
import { placeAt } from '../track.ts';
import { cardName, fighterName, placeName } from './names.ts';

export const nameIn = ({ monster }: Pick<State, 'monster'>, seat: GrendelSeat): Message =>
  fighterName(seat === 'grendel' ? monster : seat);

export const cardNames = (inPlay: InPlay, ids: string[]): Phrase[] => cardsById(inPlay, ids).map(cardName);

export const spaceName = (inPlay: InPlay, space: number): Message => placeName(placeAt(inPlay, space));
