// What each kind of item is, and how it is named and spelled.
import { capital } from '../../../../engine/words.ts';
import type { Context, ItemRules } from '../legend.ts';
import type { Article, Item, ItemKind } from '../pieces.ts';

/** What a merchant sells, beside strength. */
export const WARES: Article[] = ['wineskin', 'telescope', 'helm', 'shield', 'bow', 'falcon'];

export const ITEMS: Record<ItemKind, ItemRules> = {
  wineskin: {
    name: 'wineskin',
    slot: 'small',
    uses: 2,
    paysHours: true,
    about: 'Two uses. Each pays for one hour of a move.',
  },
  telescope: {
    name: 'telescope',
    slot: 'small',
    about: 'Standing still, turn up the tokens on neighbouring spaces without setting them off.',
  },
  helm: { name: 'helm', slot: 'helm', about: 'Equal dice add up; not with brew, nor when rolling one at a time.' },
  shield: {
    name: 'shield',
    slot: 'large',
    uses: 2,
    about:
      'Two uses. Each cancels your own loss in a round, or a harmful event for all, even after your day has ended.',
  },
  bow: { name: 'bow', slot: 'large', about: 'Fight from a neighbouring space, there rolling one die at a time.' },
  falcon: {
    name: 'falcon',
    slot: 'large',
    about: 'Once a day, outside battle: trade small things, helms, gold and gems with a hero anywhere.',
  },
  brew: {
    name: 'brew',
    slot: 'small',
    uses: 2,
    about: 'Two uses, one a round. Each doubles your die, straight after the roll.',
  },
  herb: {
    name: 'herb',
    numbered: true,
    slot: 'small',
    paysHours: true,
    about: 'One use: its value in free spaces, in willpower, or in battle points straight after a roll.',
  },
  'rune-stone': {
    name: 'rune stone',
    slot: 'small',
    about: 'With one of each of the three colours, roll a black die in battle: 6, 6, 8, 10, 10 or 12.',
  },
  gem: {
    name: 'gem',
    numbered: true,
    slot: 'free',
    about: 'Worth its value in gold at a merchant.',
  },
  gold: { name: 'gold', slot: 'free', about: 'A merchant asks 2 for a point of strength or an article.' },
  parchment: { name: 'parchment', numbered: true, slot: 'small', about: 'A numbered page.' },
  light: { name: 'light', numbered: true, slot: 'free', about: 'A numbered light.' },
  log: {
    name: 'log',
    numbered: true,
    slot: 'free',
    about: 'Takes no slot, but the logs that you carry must add up to less than your strength.',
  },
  boulder: {
    name: 'boulder',
    slot: 'small',
    heavy: true,
    about: 'A boulder that has been broken loose. No falcon carries it.',
  },
  rubble: {
    name: 'boulder',
    numbered: true,
    slot: 'free',
    about:
      'No hero enters or leaves its space, and creatures wait before it. Fight it from there or next door: a battle value of at least its number clears it, and what is left over may clear more.',
  },
  farmer: {
    name: 'farmer',
    slot: 'free',
    about: 'Picked up and left in passing. Dies on a creature’s space, and adds a shield in the castle.',
  },
  star: { name: 'star', slot: 'free', about: 'Marks a place of the legend.' },
  key: { name: 'key', slot: 'small', about: 'Opens a door.' },
  mushroom: { name: 'mushroom', slot: 'small', about: 'An ingredient.' },
  flute: {
    name: 'flute',
    slot: 'small',
    about: 'Once a day: roll a die. Every hero on or next to your space gains that much willpower.',
  },
  'horned-falcon': {
    name: 'horned falcon',
    slot: 'large',
    about:
      'Once a day: it trades as a falcon does, or makes a creature anywhere roll one die for a round. Not against a final enemy.',
  },
  torch: {
    name: 'torch',
    slot: 'large',
    about: 'Once a day, outside battle: drive a creature from your space to a free neighbour. Not a final enemy.',
  },
  hourglass: { name: 'hourglass', slot: 'small', about: 'Once a day: one hero’s time goes back exactly 3 hours.' },
  'star-shield': {
    name: 'Star Shield',
    slot: 'large',
    uses: 2,
    about:
      'Two uses. Each works as a shield, or skips one step of a sunrise: the event, one kind’s march, the wells or the narrator.',
  },
  companion: { name: 'companion', slot: 'free', about: 'Goes along with a hero.' },
};

const RUNE_COLOURS: Record<number, string> = { 6: 'yellow', 7: 'green', 8: 'blue' };

type Reader = Pick<Context, 'rules'>;

export const rulesOfItem = ({ rules }: Reader, { kind, id }: Item): ItemRules =>
  id === undefined ? ITEMS[kind] : (rules.items.get(id) as ItemRules);

/** Joins the parts of an item's name, with spaces for a sentence or hyphens for a move. */
function nameWith(gap: ' ' | '-', noun: string, { numbered }: ItemRules, { kind, value, uses }: Item): string {
  if (kind === 'rune-stone' && value) return `${RUNE_COLOURS[value]}${gap}${noun}`;
  if (uses === 1) return `half-used${gap}${noun}`;
  return numbered && value ? `${noun}${gap}${value}` : noun;
}

/** How a move names an item. */
export function spellItem(context: Reader, item: Item): string {
  const rules = rulesOfItem(context, item);
  return nameWith('-', rules.spelling ?? item.id ?? item.kind, rules, item);
}

export function itemName(context: Reader, item: Item): string {
  const rules = rulesOfItem(context, item);
  return item.faceDown ? `face-down ${rules.name}` : nameWith(' ', rules.name, rules, item);
}

/** An item within a sentence: "the helm", "a herb of 3", "1 gold", or a proper name. */
export function theItem(context: Reader, item: Item): string {
  const { name, proper, numbered } = rulesOfItem(context, item);
  if (item.kind === 'gold') return '1 gold';
  if (numbered && item.value) return `the ${name} of ${item.value}`;
  return proper ? name : `the ${itemName(context, item)}`;
}

export function aboutItem(context: Reader, item: Item): string {
  const { about } = rulesOfItem(context, item);
  if (item.faceDown && !item.id) return `A move that ends here turns it up. ${about}`;
  return item.usedToday ? `${about} It has been used today.` : about;
}

export const itemTitle = (context: Reader, item: Item): string => capital(itemName(context, item));
