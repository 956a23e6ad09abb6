// The numbers of a card list that the lab can sweep.
import type { FileNumber } from '../../engine/game.ts';
import { capital } from '../../engine/words.ts';
import { LIMITS, type Limits } from './card-reader.ts';
import { type Card, type CardList, PRINTED_HITS, SEATS, TRACK } from './cards.ts';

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
  const ofCards = cards.flatMap((card, place) => {
    const number = (name: string, key: 'amount' | 'range' | 'copies', [min, max]: Limits): FileNumber<CardList> => ({
      name: `${card.name}.${name}`,
      value: card[key],
      min,
      max,
      set: (value) => ({ ...list, cards: cards.with(place, { ...card, [key]: value }) }),
    });
    const [least, most] = LIMITS.amount;
    const amount = AMOUNTS[card.kind];
    return [
      ...(amount
        ? [number(amount, 'amount', card.kind === 'hindrance' ? [-most, -least] : [amount === 'dam' ? 0 : least, most])]
        : []),
      ...(['attack', 'ally', 'rout'].includes(card.kind) ? [number('range', 'range', LIMITS.range)] : []),
      number('copies', 'copies', LIMITS.copies),
    ];
  });
  const ofTrack = track.flatMap((space, place) =>
    ['gd', 'bd'].map(
      (name, side): FileNumber<CardList> => ({
        name: `${space.name}.${name}`,
        value: space.draws[side] ?? 0,
        min: LIMITS.draws[0],
        max: LIMITS.draws[1],
        set: (value) => ({
          ...list,
          track: track.with(place, { ...space, draws: space.draws.with(side, value) as [number, number] }),
        }),
      }),
    ),
  );
  const ofHits = SEATS.map(
    (seat): FileNumber<CardList> => ({
      name: `${capital(seat)}.hits`,
      value: hits[seat] ?? usualHits,
      min: LIMITS.hits[0],
      max: LIMITS.hits[1],
      set: (value) => ({ ...list, hits: { ...hits, [seat]: value } }),
    }),
  );
  return [...ofHits, ...ofCards, ...ofTrack];
}
