// What gold buys: from the merchants, the witch and the ship.
import { NONE, withChoices } from '../actions.ts';
import { MINE } from '../board/graph.ts';
import { MERCHANTS } from '../board/spaces.ts';
import { addStrength, mostStrength, nameOf } from '../heroes/heroes.ts';
import type { Action, Context } from '../legend.ts';
import type { Article, Hero, HeroId } from '../pieces.ts';
import { byHeroCount, figureOf, type State } from '../state.ts';
import { spellItem, theItem, WARES } from './item-rules.ts';
import { carriedBy, fromSupply, hasRoom, receive, useUp } from './items.ts';

const SHIP = 9;

export type Ware = Article | 'strength' | '2-strength';

export const atAMerchant = (hero: Hero): boolean => MERCHANTS.includes(hero.space);
const atTheWitch = (state: State, hero: Hero): boolean => figureOf(state, 'witch')?.space === hero.space;

export const priceOfBrew = (heroes: number): number => byHeroCount(heroes, 3, 4, 5);

/** Of a point of strength, and of any article but brew. */
export const USUAL_PRICE = 2;

export const priceOfStrength = (hero: HeroId, space: number): number =>
  hero === 'dwarf' && space === MINE ? 1 : USUAL_PRICE;

export function priceFor({ order }: State, hero: Hero, ware: Ware): number {
  if (ware === 'brew') return priceOfBrew(order.length) - (hero.id === 'archer' ? 1 : 0);
  return ware === 'strength' ? priceOfStrength(hero.id, hero.space) : USUAL_PRICE;
}

/** What is for sale where a hero stands. */
export function offeredTo(state: State, hero: Hero): Ware[] {
  const wares: Ware[] = atAMerchant(hero) ? ['strength', ...WARES] : [];
  if (atTheWitch(state, hero)) wares.push('brew');
  if (hero.space === SHIP && state.waiting.ship) wares.push('2-strength');
  return wares;
}

export function whyNotBuy(context: Context, hero: Hero, ware: Ware): string | undefined {
  const { state } = context;
  if (priceFor(state, hero, ware) > hero.gold) return 'Too little gold.';
  if (ware === 'strength' || ware === '2-strength')
    return hero.strength < mostStrength(hero) ? undefined : 'As strong as can be.';
  if (state.stock[ware] <= 0) return 'Sold out.';
  return hasRoom(context, hero, { kind: ware }) ? undefined : 'No room for it.';
}

const waresFor = (context: Context, hero: Hero): Ware[] =>
  offeredTo(context.state, hero).filter((ware) => !whyNotBuy(context, hero, ware));

export const WARE_WORDS: Partial<Record<Ware, string>> = { strength: '1 strength', '2-strength': '2 strength' };

export const buy: Action = withChoices({
  verb: 'buy',
  choices: (context, hero) => (hero.gold > 0 ? waresFor(context, hero) : NONE),
  subject: (ware) => ware,
  words: ({ state }, hero, ware) => `Buy ${WARE_WORDS[ware] ?? `a ${ware}`} for ${priceFor(state, hero, ware)} gold`,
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
    const gems = carriedBy(context, hero, ({ kind, id }) => kind === 'gem' && !id);
    return gems.length > 0 && (atAMerchant(hero) || atTheWitch(context.state, hero)) ? gems : NONE;
  },
  subject: (gem, context) => spellItem(context, gem),
  words: (context, _, gem) => `Change ${theItem(context, gem)} into gold`,
  effect(context, hero, gem) {
    hero.gold += gem.value ?? 0;
    useUp(context, hero, gem);
    context.tell?.({ kind: 'buy', text: `${nameOf(hero)} changes a gem into ${gem.value} gold.` });
  },
});
