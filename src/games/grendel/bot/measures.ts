// What the bots need to know of a card list as a whole.
import { total } from '../../../engine/lists.ts';
import { type Kit, perList } from '../card-lookup.ts';
import { attacks, CARDS, type Card, defends, mayUse, SEATS } from '../cards.ts';

type BySide = [grendel: number, beowulf: number];

interface Measures {
  /** No blow is heavier, so a defence is worth no more. */
  heaviestBlow: number;
  /** For each side and card, the hits that it deals or stops. */
  deals: Float64Array[];
  stops: Float64Array[];
  /** What a side's average card deals and stops, where 1 is the printed deck's. */
  might: BySide;
  /** How many spaces of its own lands a side has before the open ground, as far as it must go to come within range. */
  homeLands: BySide;
  /** The shortest range at which a side has a weapon. */
  closestRange: number[];
}

const heaviestOf = (cards: readonly Card[]): number =>
  Math.max(...cards.filter((card) => attacks(card) && card.copies > 0).map(({ amount }) => amount));

function hitsBy(cards: readonly Card[], isFit: (card: Card) => boolean): Float64Array[] {
  const most = heaviestOf(cards);
  return SEATS.map((seat) =>
    Float64Array.from(cards, (card) => (mayUse(card, seat) && isFit(card) ? Math.min(card.amount, most) : 0)),
  );
}

function averageHits(cards: readonly Card[], side: number): number {
  const [deals, stops] = [attacks, defends].map((isFit) => hitsBy(cards, isFit)[side]);
  const hits = cards.map(({ copies }, card) => copies * ((deals?.[card] ?? 0) + (stops?.[card] ?? 0)));
  return total(hits) / total(cards, ({ copies }) => copies);
}

function homeLandsOf({ track, cards }: Kit, side: 0 | 1): number {
  const fromHome = side === 0 ? track.toReversed() : track;
  const firstOpen = fromHome.findIndex(({ draws }) => (draws[side] ?? 0) <= (draws[1 - side] ?? 0));
  const halfway = Math.max(0, track.length - closestRangeOf(cards, SEATS[side])) >> 1;
  return firstOpen < 0 ? halfway : Math.min(firstOpen, halfway);
}

function closestRangeOf(cards: readonly Card[], seat: string): number {
  const weapons = cards.filter(
    (card) => attacks(card) && card.kind !== 'rout' && card.copies > 0 && mayUse(card, seat),
  );
  return weapons.length > 0 ? Math.min(...weapons.map(({ range }) => range)) : 0;
}

export const measuresOf = perList((kit): Measures => {
  const { cards } = kit;
  return {
    heaviestBlow: heaviestOf(cards),
    deals: hitsBy(cards, attacks),
    stops: hitsBy(cards, defends),
    might: [averageHits(cards, 0) / averageHits(CARDS, 0), averageHits(cards, 1) / averageHits(CARDS, 1)],
    homeLands: [homeLandsOf(kit, 0), homeLandsOf(kit, 1)],
    closestRange: SEATS.map((seat) => closestRangeOf(cards, seat)),
  };
});
