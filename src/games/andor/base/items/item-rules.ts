// What each kind of item is, and how a move spells it.

import { keysOf } from '../../../../engine/lists.ts';
import { FACES } from '../battle/dice.ts';
import type { ItemRules, Reader } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Article, Item, ItemKind } from '../pieces.ts';

/** What a merchant sells, beside strength. */
export const WARES: Article[] = ['wineskin', 'telescope', 'helm', 'shield', 'bow', 'falcon'];

/** Of a point of strength, and of any article but brew. */
export const USUAL_PRICE = 2;

/** By the number of heroes. */
export const BREW_PRICES = { two: 3, three: 4, more: 5 };

export const HOURGLASS_HOURS = 3;

export const ITEMS: Record<ItemKind, ItemRules> = {
  wineskin: { name: say('item-wineskin'), slot: 'small', uses: 2, paysHours: true, about: say('about-wineskin') },
  telescope: { name: say('item-telescope'), slot: 'small', about: say('about-telescope') },
  helm: { name: say('item-helm'), slot: 'helm', about: say('about-helm') },
  shield: { name: say('item-shield'), slot: 'large', uses: 2, about: say('about-shield') },
  bow: { name: say('item-bow'), slot: 'large', about: say('about-bow') },
  falcon: { name: say('item-falcon'), slot: 'large', about: say('about-falcon') },
  brew: { name: say('item-brew'), slot: 'small', uses: 2, about: say('about-brew') },
  herb: { name: say('item-herb'), numbered: true, slot: 'small', paysHours: true, about: say('about-herb') },
  'rune-stone': { name: say('item-rune-stone'), slot: 'small', about: say('about-rune-stone', { faces: FACES.black }) },
  gem: { name: say('item-gem'), numbered: true, slot: 'free', about: say('about-gem') },
  gold: { name: say('item-gold'), slot: 'free', about: say('about-gold', { price: USUAL_PRICE }) },
  parchment: { name: say('item-parchment'), numbered: true, slot: 'small', about: say('about-parchment') },
  light: { name: say('item-light'), numbered: true, slot: 'free', about: say('about-light') },
  log: { name: say('item-log'), numbered: true, slot: 'free', about: say('about-log') },
  boulder: { name: say('item-boulder'), slot: 'small', heavy: true, about: say('about-boulder') },
  rubble: { name: say('item-rubble'), numbered: true, slot: 'free', about: say('about-rubble') },
  farmer: { name: say('item-farmer'), slot: 'free', about: say('about-farmer') },
  star: { name: say('item-star'), slot: 'free', about: say('about-star') },
  key: { name: say('item-key'), slot: 'small', about: say('about-key') },
  mushroom: { name: say('item-mushroom'), slot: 'small', about: say('about-mushroom') },
  flute: { name: say('item-flute'), slot: 'small', about: say('about-flute') },
  'horned-falcon': { name: say('item-horned-falcon'), slot: 'large', about: say('about-horned-falcon') },
  torch: { name: say('item-torch'), slot: 'large', about: say('about-torch') },
  hourglass: { name: say('item-hourglass'), slot: 'small', about: say('about-hourglass', { hours: HOURGLASS_HOURS }) },
  'star-shield': { name: say('item-star-shield'), slot: 'large', uses: 2, about: say('about-star-shield') },
  companion: { name: say('item-companion'), slot: 'free', about: say('about-companion') },
};

export const RUNE_VALUES = { yellow: 6, green: 7, blue: 8 };
export const RUNE_COLOURS: Record<number, keyof typeof RUNE_VALUES> = Object.fromEntries(
  keysOf(RUNE_VALUES).map((colour) => [RUNE_VALUES[colour], colour]),
);

export const rulesOfItem = ({ rules }: Reader, { kind, id }: Item): ItemRules =>
  id === undefined ? ITEMS[kind] : (rules.items.get(id) as ItemRules);

/** How a move names an item. */
export function spellItem(context: Reader, item: Item): string {
  const { spelling, numbered } = rulesOfItem(context, item);
  const { kind, id, value, uses } = item;
  const noun = spelling ?? id ?? kind;
  if (kind === 'rune-stone' && value) return `${RUNE_COLOURS[value]}-${noun}`;
  if (uses === 1) return `half-used-${noun}`;
  return numbered && value ? `${noun}-${value}` : noun;
}
