// What gold buys: from the merchants, the witch and the ship.

import type { Phrase } from '../../../../engine/language/message.ts';
import { NONE, withChoices } from '../actions.ts';
import { MINE } from '../board/graph.ts';
import { MERCHANTS } from '../board/spaces.ts';
import type { Cause } from '../causes.ts';
import { ARCHERS_DISCOUNT, addStrength, DWARFS_PRICE, mostStrength } from '../heroes/heroes.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, HeroId, Ware } from '../pieces.ts';
import { byHeroCount, figureOf, type State } from '../state.ts';
import { itemName } from '../words/names.ts';
import { BREW_PRICES, ITEMS, spellItem, USUAL_PRICE, WARES } from './item-rules.ts';
import { carriedBy, fromSupply, hasRoom, receive, useUp } from './items.ts';

/** Where the ship lands. */
export const SHIP = 9;

const PURCHASE: Cause = { kind: 'purchase' };

export const atAMerchant = (hero: Hero): boolean => MERCHANTS.includes(hero.space);
const atTheWitch = (state: State, hero: Hero): boolean => figureOf(state, 'witch')?.space === hero.space;

export const priceOfBrew = (heroes: number): number =>
  byHeroCount(heroes, BREW_PRICES.two, BREW_PRICES.three, BREW_PRICES.more);

export const priceOfStrength = (hero: HeroId, space: number): number =>
  hero === 'dwarf' && space === MINE ? DWARFS_PRICE : USUAL_PRICE;

export function priceFor({ order }: State, hero: Hero, ware: Ware): number {
  if (ware === 'brew') return priceOfBrew(order.length) - (hero.id === 'archer' ? ARCHERS_DISCOUNT : 0);
  return ware === 'strength' ? priceOfStrength(hero.id, hero.space) : USUAL_PRICE;
}

/** What is for sale where a hero stands. */
export function offeredTo(state: State, hero: Hero): Ware[] {
  const wares: Ware[] = atAMerchant(hero) ? ['strength', ...WARES] : [];
  if (atTheWitch(state, hero)) wares.push('brew');
  if (hero.space === SHIP && state.waiting.ship) wares.push('2-strength');
  return wares;
}

export function whyNotBuy(
  context: Context,
  hero: Hero,
  ware: Ware,
): 'gold' | 'strength' | 'stock' | 'room' | undefined {
  const { state } = context;
  if (priceFor(state, hero, ware) > hero.gold) return 'gold';
  if (ware === 'strength' || ware === '2-strength') return hero.strength < mostStrength(hero) ? undefined : 'strength';
  if (state.stock[ware] <= 0) return 'stock';
  return hasRoom(context, hero, { kind: ware }) ? undefined : 'room';
}

const waresFor = (context: Context, hero: Hero): Ware[] =>
  offeredTo(context.state, hero).filter((ware) => !whyNotBuy(context, hero, ware));

export const wareName = (ware: Ware): Phrase =>
  ware === 'strength' || ware === '2-strength'
    ? say('ware-strength', { amount: ware === 'strength' ? 1 : 2 })
    : ITEMS[ware].name;

export const buy: Action = withChoices({
  verb: 'buy',
  choices: (context, hero) => (hero.gold > 0 ? waresFor(context, hero) : NONE),
  subject: (ware) => ware,
  words: ({ state }, hero, ware) => say('move-buy', { ware: wareName(ware), price: priceFor(state, hero, ware) }),
  effect(context, hero, ware) {
    const price = priceFor(context.state, hero, ware);
    hero.gold -= price;
    context.tell?.({ kind: 'ware-bought', hero: hero.id, ware, price, gold: hero.gold });
    if (ware === 'strength') addStrength(context, hero, 1, PURCHASE);
    else if (ware === '2-strength') {
      context.state.waiting.ship = false;
      addStrength(context, hero, 2, PURCHASE);
    } else receive(context, hero, fromSupply(context, ware), PURCHASE);
  },
});

export const sell: Action = withChoices({
  verb: 'sell',
  choices(context, hero) {
    const gems = carriedBy(context, hero, ({ kind, id }) => kind === 'gem' && !id);
    return gems.length > 0 && (atAMerchant(hero) || atTheWitch(context.state, hero)) ? gems : NONE;
  },
  subject: (gem, context) => spellItem(context, gem),
  words: (context, _, gem) => say('move-sell', { item: itemName(context, gem) }),
  effect(context, hero, gem) {
    hero.gold += gem.value ?? 0;
    useUp(context, hero, gem);
    context.tell?.({ kind: 'gem-sold', hero: hero.id, price: gem.value ?? 0, gold: hero.gold });
  },
});
