// What gold buys: from the merchants, the witch and the ship.
import { NONE, withChoices } from './actions.ts';
import { MINE } from './board.ts';
import { addStrength, mostStrength, nameOf } from './heroes.ts';
import { spellItem, theItem, WARES } from './item-rules.ts';
import { distinct, fromSupply, hasRoom, receive, useUp } from './items.ts';
import type { Action, Context } from './legend.ts';
import type { Article, Hero } from './pieces.ts';
import { MERCHANTS } from './spaces.ts';
import { byHeroCount, figureOf, type State } from './state.ts';

const SHIP = 9;

type Ware = Article | 'strength' | '2-strength';

const atAMerchant = (hero: Hero): boolean => MERCHANTS.includes(hero.space);
const atTheWitch = (state: State, hero: Hero): boolean => figureOf(state, 'witch')?.space === hero.space;

export const priceOfBrew = (heroes: number): number => byHeroCount(heroes, 3, 4, 5);

function priceFor({ order }: State, hero: Hero, ware: Ware): number {
  if (ware === 'brew') return priceOfBrew(order.length) - (hero.id === 'archer' ? 1 : 0);
  return ware === 'strength' && hero.id === 'dwarf' && hero.space === MINE ? 1 : 2;
}

function waresFor(context: Context, hero: Hero): Ware[] {
  const { state } = context;
  const inStock = (kind: Article): boolean => state.stock[kind] > 0 && hasRoom(context, hero, { kind });
  const canGrow = hero.strength < mostStrength(hero);
  const wares: Ware[] = [];
  if (atAMerchant(hero) && canGrow) wares.push('strength');
  if (atAMerchant(hero)) wares.push(...WARES.filter(inStock));
  if (atTheWitch(state, hero) && inStock('brew')) wares.push('brew');
  if (hero.space === SHIP && state.waiting.ship && canGrow) wares.push('2-strength');
  return wares.filter((ware) => priceFor(state, hero, ware) <= hero.gold);
}

export const buy: Action = withChoices({
  verb: 'buy',
  choices: (context, hero) => (hero.gold > 0 ? waresFor(context, hero) : NONE),
  subject: (ware) => ware,
  words: ({ state }, hero, ware) => `Buy ${ware.replace('-', ' ')} for ${priceFor(state, hero, ware)} gold`,
  effect(context, hero, ware) {
    const price = priceFor(context.state, hero, ware);
    hero.gold -= price;
    context.tell?.({ kind: 'buy', text: `${nameOf(hero)} pays ${price} gold.` });
    if (ware === 'strength') addStrength(context, hero, 1);
    else if (ware === '2-strength') {
      context.state.waiting.ship = false;
      addStrength(context, hero, 2);
    } else receive(context, hero, fromSupply(context, ware));
  },
});

export const sell: Action = withChoices({
  verb: 'sell',
  choices(context, hero) {
    const gems = hero.items.filter(({ kind, id }) => kind === 'gem' && !id);
    return gems.length > 0 && (atAMerchant(hero) || atTheWitch(context.state, hero)) ? distinct(context, gems) : NONE;
  },
  subject: (gem, context) => spellItem(context, gem),
  words: (context, _, gem) => `Change ${theItem(context, gem)} into gold`,
  effect(context, hero, gem) {
    hero.gold += gem.value ?? 0;
    useUp(context, hero, gem);
    context.tell?.({ kind: 'buy', text: `${nameOf(hero)} changes a gem into ${gem.value} gold.` });
  },
});
