import { remove } from '../../../engine/lists.ts';
import { load, nameOf } from './heroes.ts';
import {
  type Article,
  type Hero,
  type Item,
  type ItemKind,
  partyOf,
  type State,
  type Tale,
  type Token,
  tell,
} from './state.ts';

export type Slot = 'small' | 'large' | 'helm' | 'free';

export const SLOTS: Record<Slot, number> = { small: 3, large: 1, helm: 1, free: Infinity };

export const ITEMS: Record<ItemKind, { slot: Slot; uses?: number; does: string }> = {
  wineskin: { slot: 'small', uses: 2, does: 'Each use pays one hour of a move.' },
  telescope: { slot: 'small', does: 'Turns up the tokens on neighbouring spaces.' },
  helm: { slot: 'helm', does: 'Equal dice add up; not with brew, nor when rolling one at a time.' },
  shield: { slot: 'large', uses: 2, does: 'Each use cancels your loss in a round, or a harmful event.' },
  bow: { slot: 'large', does: 'Fight from a neighbouring space, one die at a time.' },
  falcon: { slot: 'large', does: 'Once a day, trade small things with a hero anywhere.' },
  brew: { slot: 'small', uses: 2, does: 'Each use doubles your die.' },
  herb: { slot: 'small', does: 'Once: its value in free spaces, willpower or battle points.' },
  'rune-stone': { slot: 'small', does: 'With three colours, roll a black die in battle.' },
  gem: { slot: 'free', does: 'Worth its value in gold at a merchant.' },
  gold: { slot: 'free', does: 'Buys strength and articles.' },
  parchment: { slot: 'small', does: 'A numbered page.' },
  light: { slot: 'free', does: 'A light that leads on.' },
  log: { slot: 'free', does: 'The logs that you carry must add up to less than your strength.' },
  boulder: { slot: 'small', does: 'Building stone.' },
  rubble: {
    slot: 'free',
    does: 'Nobody enters or leaves its space. Clear it with a battle value of at least its number.',
  },
  farmer: { slot: 'free', does: 'Picked up and left in passing. Dies on a creature’s space.' },
  star: { slot: 'free', does: 'Marks a place of the legend.' },
  key: { slot: 'small', does: 'Opens a door.' },
  mushroom: { slot: 'small', does: 'An ingredient.' },
  flute: { slot: 'small', does: 'Once a day: a die’s worth of willpower for all on or next to your space.' },
  'horned-falcon': { slot: 'large', does: 'Once a day: a falcon, or a creature rolls only one die for a round.' },
  torch: { slot: 'large', does: 'Once a day: drive a creature from your space to a free neighbour.' },
  hourglass: { slot: 'small', does: 'Once a day: one time marker goes back 3 hours.' },
  'star-shield': { slot: 'large', uses: 2, does: 'Each use works as a shield, or skips one step of a sunrise.' },
  mead: { slot: 'free', uses: 2, does: 'A wineskin that spoils at sunrise, and cannot change hands.' },
  companion: { slot: 'free', does: 'Goes along with a hero.' },
};

const RUNE_COLOURS: Record<number, string> = { 6: 'yellow', 7: 'green', 8: 'blue' };

export const fresh = (kind: ItemKind): Item => (ITEMS[kind].uses ? { kind, uses: ITEMS[kind].uses } : { kind });

export function itemName({ kind, name, value, uses, faceDown }: Item): string {
  if (faceDown) return `face-down ${kind.replace('-', ' ')}`;
  if (kind === 'rune-stone') return `${RUNE_COLOURS[value ?? 0]} rune stone`;
  return name ?? `${uses === 1 ? 'half-used ' : ''}${kind.replace('-', ' ')}${value ? ` ${value}` : ''}`;
}

/** How a move names an item. */
export const idOf = (item: Item): string => itemName(item).toLowerCase().replace(/[’]/g, '').replaceAll(' ', '-');

/** One of each that a move can tell apart. */
export const distinct = <Some extends Item>(items: Some[]): Some[] =>
  items.length < 2
    ? items
    : items.filter((item, index) => items.findIndex((other) => idOf(other) === idOf(item)) === index);

export function hasRoom(hero: Hero, { kind, value = 0 }: Item): boolean {
  if (kind === 'log') return load(hero) + value < hero.strength;
  const { slot } = ITEMS[kind];
  return hero.items.filter((item) => ITEMS[item.kind].slot === slot).length < SLOTS[slot];
}

/** An item of this kind that the hero can use, a half-used one first. */
export const usable = (hero: Hero, kind: ItemKind): Item | undefined =>
  hero.items.find((item) => item.kind === kind && item.uses === 1) ??
  hero.items.find((item) => item.kind === kind && !item.name);

export const holderOf = (state: State, wanted: (item: Item) => boolean): Hero | undefined =>
  partyOf(state).find((hero) => hero.items.some(wanted));

/** Where an item is, carried or not. */
export const whereIs = (state: State, wanted: (item: Item) => boolean): number | undefined =>
  holderOf(state, wanted)?.space ?? state.tokens.find(wanted)?.space;

export const named =
  (name: string) =>
  (item: Item): boolean =>
    item.name === name;

/** All that lies on a space, or is carried by heroes there. */
export const gathered = (state: State, space: number): Item[] => [
  ...state.tokens.filter((token) => token.space === space),
  ...partyOf(state).flatMap((hero) => (hero.space === space ? hero.items : [])),
];

export function restock({ stock, bags }: State, { kind, value }: Item): void {
  if (kind in stock) stock[kind as Article]++;
  else if (value !== undefined && (kind === 'herb' || kind === 'parchment' || kind === 'light' || kind === 'gem'))
    bags[kind].push(value);
}

/** Takes items off the board and the heroes, back to the supply. */
export function clearAway(state: State, doomed: (item: Item) => boolean): void {
  for (const items of [state.tokens, ...partyOf(state).map((hero) => hero.items)] as Item[][]) {
    for (const item of items.filter(doomed)) {
      remove(items, item);
      restock(state, item);
    }
  }
}

export function useUp({ state }: Tale, hero: Hero, item: Item): void {
  if (item.uses === 2) item.uses = 1;
  else {
    remove(hero.items, item);
    restock(state, item);
  }
}

/** An article or a herb from the supply, if one is left. */
export function fromSupply({ state, table }: Tale, kind: Article | 'herb'): Item | undefined {
  if (kind === 'herb') return state.bags.herb.length > 0 ? { kind, value: table.draw(state.bags.herb) } : undefined;
  if (state.stock[kind] === 0) return undefined;
  state.stock[kind]--;
  return fresh(kind);
}

export function lay({ state }: Tale, space: number, item: Item | undefined): void {
  if (item) state.tokens.push({ ...item, space });
}

/** What a hero has no room for lands at its feet. */
export function receive(tale: Tale, hero: Hero, item: Item | undefined): void {
  if (!item) return;
  const room = hasRoom(hero, item);
  tell(
    tale,
    'item',
    `${nameOf(hero)} gets the ${itemName(item)}${room ? '' : ', and leaves it on the ground for want of room'}.`,
  );
  if (item.kind === 'gold') hero.gold++;
  else if (room) hero.items.push(item);
  else lay(tale, hero.space, item);
}

export function lift({ state }: Tale, token: Token): Item {
  const { space: _, ...item } = token;
  remove(state.tokens, token);
  return item;
}

export function turnUp(tale: Tale, token: Token): void {
  if (!token.faceDown) return;
  delete token.faceDown;
  token.value = tale.table.draw(tale.state.bags[token.kind as 'parchment']);
  tell(tale, 'reveal', `On ${token.space} lies the ${itemName(token)}.`);
}

/** A hero's ordinary herbs, one of each sort. */
export const herbsOf = (hero: Hero): Item[] =>
  distinct(hero.items.filter(({ kind, name }) => kind === 'herb' && !name));
