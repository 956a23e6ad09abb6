// The numbers of a card list that the lab can sweep.

import { type Limits, numbersIn } from '../../engine/files/numbers.ts';
import type { FileNumber } from '../../engine/game.ts';
import { LIMITS } from './card-reader.ts';
import { type Card, type CardList, PRINTED_HITS, SEAT_NOTATION, SEATS, TRACK } from './cards.ts';

const AMOUNTS: Partial<Record<Card['kind'], string>> = {
  attack: 'dam',
  defence: 'dam',
  ally: 'dam',
  rout: 'discards',
  bonus: 'tr',
  hindrance: 'tr',
  draw: 'draw',
  heal: 'regain',
};

export function numbersOf(
  list: CardList,
  { hits: usualHits = PRINTED_HITS }: { hits?: number },
): FileNumber<CardList>[] {
  const { cards, track = TRACK, hits = {} } = list;
  const number = numbersIn(list);
  const numberOfTrack = numbersIn<CardList>({ ...list, track });
  const ofHits = SEATS.flatMap((seat) =>
    number(`${SEAT_NOTATION[seat]}.hits`, ['hits', seat], hits[seat] ?? usualHits, LIMITS.hits),
  );
  const ofCards = cards.flatMap((card, place) => {
    const ofCard = (name: string, key: 'amount' | 'range' | 'copies', limits: Limits): FileNumber<CardList>[] =>
      number(`${card.name}.${name}`, ['cards', place, key], card[key], limits);
    const [least, most] = LIMITS.amount;
    const amount = AMOUNTS[card.kind];
    const amountLimits: Limits = card.kind === 'hindrance' ? [-most, -least] : [amount === 'dam' ? 0 : least, most];
    return [
      ...(amount ? ofCard(amount, 'amount', amountLimits) : []),
      ...(['attack', 'ally', 'rout'].includes(card.kind) ? ofCard('range', 'range', LIMITS.range) : []),
      ...ofCard('copies', 'copies', LIMITS.copies),
    ];
  });
  const ofTrack = track.flatMap(({ name, draws }, place) =>
    ['gd', 'bd'].flatMap((key, side) =>
      numberOfTrack(`${name}.${key}`, ['track', place, 'draws', side], draws[side], LIMITS.draws),
    ),
  );
  return [...ofHits, ...ofCards, ...ofTrack];
}
