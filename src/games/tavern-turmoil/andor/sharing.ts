// What the group gains or loses together. The hero whose turn it is decides.
import { type Ask, question } from './agenda.ts';
import { addStrength, addWillpower, mostStrength, nameOf } from './heroes.ts';
import { itemName, receive } from './items.ts';
import { type Hero, type HeroId, heroOf, type Item, type Tale, tell } from './state.ts';

type Good = 'gold' | 'strength' | 'willpower';

export interface Share {
  why: string;
  goods: Good[];
  /** Below 0 for a loss. */
  amount: number;
  among: HeroId[];
  /** A price, which may not bring anybody to 0 willpower. */
  price?: true;
}

function roomFor(hero: Hero, good: Good, { amount, price }: Share): number {
  if (amount > 0)
    return good === 'strength' ? mostStrength(hero) - hero.strength : good === 'gold' ? amount : 20 - hero.willpower;
  return hero[good] - (good === 'strength' || (good === 'willpower' && price) ? 1 : 0);
}

const split: Ask<Share> = question('share', {
  ask: (_, __, { why, goods, amount }) =>
    `${why}: who ${amount > 0 ? 'gets' : 'gives up'} ${Math.abs(amount)} ${goods.join(' or ')}?`,
  offers(tale, decider, offer, data) {
    const { amount } = data;
    const sign = Math.sign(amount);
    for (const hero of data.among.map((id) => heroOf(tale.state, id))) {
      for (const good of data.goods) {
        const most = Math.min(Math.abs(amount), roomFor(hero, good, data));
        for (const part of most > 1 && data.among.length * data.goods.length > 1 ? [most, 1] : most > 0 ? [most] : []) {
          offer(`${good}:${hero.id}:${part}`, `${nameOf(hero)}: ${sign > 0 ? '+' : '−'}${part} ${good}`, () => {
            if (good === 'gold') {
              hero.gold += sign * part;
              tell(tale, 'gold', `${nameOf(hero)} ${sign > 0 ? 'gets' : 'pays'} ${part} gold.`);
            } else (good === 'strength' ? addStrength : addWillpower)(tale, hero, sign * part);
            if (part < Math.abs(amount)) split(tale, decider.id, { ...data, amount: amount - sign * part });
          });
        }
      }
    }
  },
});

export function share(tale: Tale, why: string, amount: number, goods: Good[], more: Partial<Share> = {}): void {
  if (amount !== 0) split(tale, tale.state.active, { why, amount, goods, among: [...tale.state.order], ...more });
}

const handOut: Ask<{ item: Item; among: HeroId[] }> = question('hand-out', {
  ask: (_, __, { item }) => `Who gets the ${itemName(item)}?`,
  offers(tale, _, offer, { item, among }) {
    for (const id of among) offer(`to:${id}`, nameOf({ id }), () => receive(tale, heroOf(tale.state, id), item));
  },
});

export function award(tale: Tale, item: Item | undefined, among = tale.state.order): void {
  if (item) handOut(tale, tale.state.active, { item, among: [...among] });
}
