// Items in hands, on the board and in the supply.

import { remove } from '../../../../engine/lists.ts';
import type { Cause } from '../causes.ts';
import { HEROES, load } from '../heroes/heroes.ts';
import type { Context } from '../legend.ts';
import type { Article, Hero, HeroId, Ids, Item, ItemKind, NumberedKind, Token } from '../pieces.ts';
import { heroOf, partyOf, type State } from '../state.ts';
import { ITEMS, rulesOfItem } from './item-rules.ts';

type ItemIn<Some extends State> = Omit<Some['tokens'][number], 'space'>;

/** An item as the base makes it, which fits into any legend. */
export type Plain = Omit<Item, 'id' | 'owner'>;

export const fresh = (kind: ItemKind): Plain => (ITEMS[kind].uses ? { kind, uses: ITEMS[kind].uses } : { kind });

const areAlike = (context: Context, a: Item, b: Item): boolean =>
  a.kind === b.kind &&
  a.id === b.id &&
  a.uses === b.uses &&
  (a.value === b.value || (a.id !== undefined && !rulesOfItem(context, a).numbered));

/** Drops the items that a move would name in the same way as an earlier one. */
export const distinct = <Some extends Item>(context: Context, items: readonly Some[]): readonly Some[] =>
  items.length < 2
    ? items
    : items.filter((item, index) => items.findIndex((other) => areAlike(context, item, other)) === index);

/** The wanted items that a hero carries, one of each. */
export const carriedBy = (context: Context, { items }: Hero, wanted: (item: Item) => unknown): readonly Item[] =>
  items.length === 0 ? items : distinct(context, items.filter(wanted));

export function hasRoom(context: Context, hero: Hero, item: Item): boolean {
  if (item.kind === 'log') return load(hero) + (item.value ?? 0) < hero.strength;
  const { slot } = rulesOfItem(context, item);
  let free = HEROES[hero.id].slots[slot];
  for (const held of hero.items) if (rulesOfItem(context, held).slot === slot) free--;
  return free > 0;
}

/** An item of this kind that the hero can use as such, a half-used one first. */
export function usable(hero: Hero, kind: ItemKind): Item | undefined {
  let found: Item | undefined;
  for (const item of hero.items) if (item.kind === kind && !item.id && (!found || item.uses === 1)) found = item;
  return found;
}

/** The same, of an item that works once a day and has not yet. */
export function unusedToday(hero: Hero, kind: ItemKind): Item | undefined {
  const item = usable(hero, kind);
  return item?.usedToday ? undefined : item;
}

/** One that no legend has made its own. */
export const isPlainFarmer = ({ kind, id }: Item): boolean => kind === 'farmer' && !id;

export const shieldOf = (hero: Hero): Item | undefined => usable(hero, 'shield') ?? usable(hero, 'star-shield');

/** A hero's ordinary herbs, one of each value. */
export const herbsOf = (context: Context, hero: Hero): readonly Item[] =>
  carriedBy(context, hero, ({ kind, id }) => kind === 'herb' && !id);

export function holderOf<Some extends State>(
  state: Some,
  wanted: (item: ItemIn<Some>) => boolean,
): ReturnType<typeof heroOf<Some>> | undefined {
  for (const id of state.order) {
    const hero = heroOf(state, id);
    if ((hero.items as ItemIn<Some>[]).some(wanted)) return hero;
  }
  return undefined;
}

/** Where an item is, carried or not. */
export const whereIs = <Some extends State>(state: Some, wanted: (item: ItemIn<Some>) => boolean): number | undefined =>
  holderOf(state, wanted)?.space ?? (state.tokens as Some['tokens'][number][]).find(wanted)?.space;

/** Whether any item of a kind lies on the board or is carried. */
export function isInPlay({ tokens, heroes }: State, kind: ItemKind): boolean {
  for (const token of tokens) if (token.kind === kind) return true;
  for (const id in heroes) for (const item of (heroes[id as HeroId] as Hero).items) if (item.kind === kind) return true;
  return false;
}

/** All that lies on a space, or is carried by heroes there. */
export function gathered<Some extends State>(state: Some, space: number): ItemIn<Some>[] {
  const items: Item[] = state.tokens.filter((token) => token.space === space);
  for (const id of state.order) {
    const hero = heroOf(state, id);
    if (hero.space === space) for (const item of hero.items) items.push(item);
  }
  return items as ItemIn<Some>[];
}

/** All that lies anywhere, or is carried. */
export const itemsIn = <Some extends State>(state: Some): ItemIn<Some>[] =>
  (state.tokens as Item[]).concat(...partyOf(state).map((hero) => hero.items)) as ItemIn<Some>[];

const BAGGED: ReadonlySet<ItemKind> = new Set(['herb', 'parchment', 'light', 'gem']);

export function restock(context: Context, item: Item): void {
  const { stock, bags } = context.state;
  if (rulesOfItem(context, item).extra) return;
  if (item.kind in stock) stock[item.kind as Article]++;
  else if (item.value !== undefined && BAGGED.has(item.kind)) bags[item.kind as NumberedKind].push(item.value);
}

/** Takes items off the board and the heroes, back to the supply. */
export function clearAway<Own extends Ids>(context: Context<Own>, doomed: (item: Item<Own>) => boolean): void {
  const { state } = context;
  for (const items of [state.tokens, ...partyOf(state).map((hero) => hero.items)] as Item<Own>[][]) {
    for (const item of items.filter(doomed)) {
      remove(items, item);
      restock(context, item);
    }
  }
}

export function useUp(context: Context, hero: Hero, item: Item): void {
  if (item.uses === 2) item.uses = 1;
  else {
    remove(hero.items, item);
    restock(context, item);
  }
}

/** An article or a herb from the supply, if one is left. */
export function fromSupply({ state, table }: Context, kind: Article | 'herb'): Plain | undefined {
  if (kind === 'herb') return state.bags.herb.length > 0 ? { kind, value: table.draw(state.bags.herb) } : undefined;
  if (state.stock[kind] === 0) return undefined;
  state.stock[kind]--;
  return fresh(kind);
}

export function lay<Own extends Ids>(
  { state }: Context<Own>,
  space: number,
  item: NoInfer<Item<Own>> | undefined,
): void {
  if (item) state.tokens.push({ ...item, space });
}

/** Gives a hero an item without logging it. The hero must have room. */
export function stow(hero: Hero, item: Item): void {
  if (item.kind === 'gold') hero.gold++;
  else hero.items.push(item);
}

/** Gives a hero an item, or puts it on the hero's space if there is no room. */
export function receive<Own extends Ids>(
  context: Context<Own>,
  hero: Hero,
  item: NoInfer<Item<Own>> | undefined,
  cause: NoInfer<Cause<Own>>,
): void {
  if (!item) return;
  const room = hasRoom(context, hero, item);
  context.tell?.({
    kind: 'item-received',
    hero: hero.id,
    item: { ...item },
    cause,
    ...(!room && { leftOn: hero.space }),
  });
  if (room) stow(hero, item);
  else lay(context, hero.space, item);
}

/** A copy of what a token is, without its space. */
const itemOf = <Own extends Ids>({ space: _, ...item }: Token<Own>): Item<Own> => item;

export function lift<Own extends Ids>({ state }: Context<Own>, token: Token<Own>): Item<Own> {
  remove(state.tokens, token);
  return itemOf(token);
}

export function turnUp(context: Context, token: Token): void {
  if (!token.faceDown) return;
  delete token.faceDown;
  token.value = context.table.draw(context.state.bags[token.kind as NumberedKind]);
  context.tell?.({ kind: 'token-turned', item: itemOf(token), space: token.space });
}
