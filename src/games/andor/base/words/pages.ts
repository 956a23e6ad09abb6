// What there is to read: the legend's cards in play, and the base's heroes, creatures, articles and events.
import type { CardText } from '../../../../engine/game.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { capital, count, listed } from '../../../../engine/words.ts';
import { CREATURES, scaled } from '../board/creatures.ts';
import { FOG_FACES } from '../board/fog.ts';
import { MERCHANTS, WELLS } from '../board/spaces.ts';
import { goalsOf } from '../cards.ts';
import { HEROES } from '../heroes/heroes.ts';
import { ITEMS, WARES } from '../items/item-rules.ts';
import { priceOfBrew } from '../items/market.ts';
import type { Context, Page } from '../legend.ts';
import { HERO_IDS, type HeroId, type ItemKind } from '../pieces.ts';
import { shieldsFor } from '../set-up.ts';
import type { State } from '../state.ts';
import { EVENT_NUMBERS, eventOf, eventText } from '../sunrise/events.ts';

export function diceWords(id: HeroId): string {
  const { dice, mostWillpower } = HEROES[id];
  if (dice.length === 1) return 'Rolls 1 die at any willpower.';
  const bands = dice.map(([from, number], index) => {
    const to = (dice[index + 1]?.[0] ?? mostWillpower + 1) - 1;
    return `${count(number, 'die', 'dice')} at ${from}–${to}`;
  });
  return `Rolls ${listed(bands)} willpower.`;
}

const heroPage =
  (id: HeroId): Page =>
  () => {
    const { name, rank, mostStrength, mostWillpower, abilities } = HEROES[id];
    return {
      id,
      group: 'Heroes',
      title: name,
      rules: [
        ...abilities,
        diceWords(id),
        `Rank ${rank}. At most ${mostStrength} strength and ${mostWillpower} willpower.`,
      ],
    };
  };

const creatures: Page = (heroes) => ({
  id: 'creatures',
  group: 'The land',
  title: 'Creatures',
  rules: [
    `The castle starts with ${count(shieldsFor(heroes), 'shield')}. A creature that enters takes one; with none free, the legend is lost.`,
    'At sunrise the Gors march one arrow, then the Skrals, the Wardraks, the Trolls and the Wardraks again, each kind from the lowest space up. One that comes to an occupied space leaps on along the arrows.',
    'A creature waits where boulders or a blocked bridge are in its way. It ignores gems, unless a card says that they lure.',
    'A creature adds its highest die to its strength, or the sum of equal dice if that is more. One that survives a battle recovers wholly.',
    'The reward is taken as gold and willpower in any mix. Each kill moves the narrator one letter.',
  ],
  parts: Object.entries(CREATURES).map(([kind, { name, strength, willpower, reward }]) => ({
    title: name,
    rules: [
      `Strength ${scaled(heroes, strength)}, willpower ${willpower}, reward ${scaled(heroes, reward)}.`,
      kind === 'wardrak' ? 'Rolls 2 black dice, or 1 below 7 willpower.' : 'Rolls 3 red dice, or 2 below 7 willpower.',
    ],
  })),
});

const SLOT_WORDS = { small: 'A small slot.', large: 'The large slot.', helm: 'The helm’s slot.', free: 'No slot.' };

export const itemParts = (kinds: ItemKind[]): NonNullable<CardText['parts']> =>
  kinds.map((kind) => ({
    title: capital(ITEMS[kind].name),
    rules: [`${ITEMS[kind].about} ${SLOT_WORDS[ITEMS[kind].slot]}`],
  }));

const articles: Page = (heroes) => ({
  id: 'articles',
  group: 'The land',
  title: 'Merchants, wells and articles',
  rules: [
    `The merchants on ${listed(MERCHANTS)} ask 2 gold for a point of strength, or for a ${listed(WARES, 'or')}.`,
    `The witch hides in the fog. Whoever finds her gets a brew, and from then on she asks ${priceOfBrew(heroes)} gold for one.`,
    `The wells on ${listed(WELLS)} give 3 willpower. They refill at sunrise, except under a hero.`,
    'A hero has three small slots, one large, and one for a helm. What does not fit is put on the hero’s space.',
  ],
  parts: itemParts([...WARES, 'brew', 'herb', 'rune-stone']),
});

const fog: Page = () => ({
  id: 'fog',
  group: 'The land',
  title: 'Fog',
  rules: [
    'A move that ends on fog turns the token up, and it takes effect. Passing through does nothing.',
    `The 15 tokens hold: ${listed(keysOf(FOG_FACES).map((face) => `${FOG_FACES[face].name} (${FOG_FACES[face].tokens})`))}.`,
  ],
});

const eventPart = (number: number, heroes: number): NonNullable<CardText['parts']>[number] => ({
  title: `Event ${number}`,
  rules: [`${eventText(number, heroes)}${eventOf(number).threatens ? ' A shield cancels it.' : ''}`],
});

const events: Page = (heroes) => ({
  id: 'events',
  group: 'The land',
  title: 'All events',
  rules: [
    'One is drawn at each sunrise, and for some of the fog.',
    'An event never moves a final enemy, nor a creature that a card holds still.',
  ],
  parts: EVENT_NUMBERS.map((number) => eventPart(number, heroes)),
});

/** The events that still hold, and those known to come next. */
function eventsAtHand({ waiting, today, events: { top }, order }: State): CardText[] {
  const holds = (number: number): boolean => {
    const { lasts, waits } = eventOf(number);
    return (lasts !== undefined && today.effects.includes(lasts)) || (waits !== undefined && waiting[waits]);
  };
  const cardOf = (id: string, title: string, numbers: number[]): CardText[] =>
    numbers.length === 0
      ? []
      : [{ id, group: 'Events', title, rules: [], parts: numbers.map((number) => eventPart(number, order.length)) }];
  return [
    ...cardOf('events-in-force', 'Events in force', EVENT_NUMBERS.filter(holds)),
    ...cardOf('events-to-come', 'The next events', top),
  ];
}

const LAND_PAGES = [creatures, articles, fog, events];

export const BASE_PAGES: Page[] = [...HERO_IDS.map(heroPage), ...LAND_PAGES];

/** The legend's newest cards come first. Each says how its goals stand. */
export function cardsInPlay(context: Context): CardText[] {
  const { state, cards } = context;
  const goals = goalsOf(context);
  const read = (page: Page): CardText => {
    const card = page(state.order.length);
    const progress = goals.filter((goal) => goal.card === card.id).map((goal) => goal.progress);
    const now = [...progress, card.now ?? []].flat().join(' ');
    return now ? { ...card, now } : card;
  };
  const newestFirst = [...cards.filter(({ last }) => !last).reverse(), ...cards.filter(({ last }) => last)];
  return [
    ...newestFirst.flatMap((card) => card.pages(state)).map(read),
    ...eventsAtHand(state),
    ...[...state.order.map(heroPage), ...LAND_PAGES].map(read),
  ];
}
