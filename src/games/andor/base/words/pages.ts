// What there is to read: the legend's cards in play, and the base's heroes, creatures, articles and events.

import type { CardText } from '../../../../engine/game.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { asLabel, sentences } from '../../../../engine/phrases.ts';
import { colourOfDice, FOE_DICE, WOUNDED_BELOW } from '../battle/foes.ts';
import { CREATURES, scaled } from '../board/creatures.ts';
import { FOG_FACES } from '../board/fog.ts';
import { FOG, MERCHANTS, WELLS } from '../board/spaces.ts';
import { goalsOf } from '../cards.ts';
import { HEROES, USUAL_HERO } from '../heroes/heroes.ts';
import { ITEMS, USUAL_PRICE, WARES } from '../items/item-rules.ts';
import { priceOfBrew } from '../items/market.ts';
import type { Context, Page } from '../legend.ts';
import { say } from '../messages/index.ts';
import { HERO_IDS, type HeroId, type ItemKind } from '../pieces.ts';
import { shieldsFor } from '../set-up.ts';
import type { State } from '../state.ts';
import { EVENT_NUMBERS, eventCard, eventText } from '../sunrise/events.ts';
import { creatureName, nameOf } from './names.ts';

export function diceWords(id: HeroId): Phrase {
  const { dice, mostWillpower } = HEROES[id];
  if (dice.length === 1) return say('page-one-die');
  const bands = dice.map(([from, number], index) =>
    say('page-dice-band', { dice: number, from, to: (dice[index + 1]?.[0] ?? mostWillpower + 1) - 1 }),
  );
  return say('page-dice', { bands });
}

const heroPage =
  (id: HeroId): Page =>
  () => {
    const { rank, mostStrength, mostWillpower, abilities } = HEROES[id];
    return {
      id,
      group: say('group-heroes'),
      title: nameOf({ id }),
      rules: [
        ...abilities,
        diceWords(id),
        say('page-rank', { rank, strength: mostStrength, willpower: mostWillpower }),
      ],
    };
  };

const creatures: Page = (heroes) => ({
  id: 'creatures',
  group: say('group-land'),
  title: say('page-creatures'),
  rules: [
    say('page-creatures-castle', { shields: shieldsFor(heroes) }),
    say('page-creatures-march'),
    say('page-creatures-wait'),
    say('page-creatures-battle'),
    say('page-creatures-reward'),
  ],
  parts: keysOf(CREATURES).map((kind) => {
    const { strength, willpower, reward } = CREATURES[kind];
    const colour = colourOfDice(kind);
    const dice = FOE_DICE[colour];
    return {
      title: creatureName(kind),
      rules: [
        say('page-creature', { strength: scaled(heroes, strength), willpower, reward: scaled(heroes, reward) }),
        say('page-creature-dice', { colour, dice, fewer: dice - 1, willpower: WOUNDED_BELOW }),
      ],
    };
  }),
});

export const itemParts = (kinds: ItemKind[]): NonNullable<CardText['parts']> =>
  kinds.map((kind) => {
    const { name, about, slot } = ITEMS[kind];
    return { title: asLabel(name), rules: [sentences(about, say('page-slot', { slot }))] };
  });

const articles: Page = (heroes) => ({
  id: 'articles',
  group: say('group-land'),
  title: say('page-articles'),
  rules: [
    say('page-articles-merchants', {
      spaces: MERCHANTS,
      price: USUAL_PRICE,
      wares: WARES.map((kind) => ITEMS[kind].name),
    }),
    say('page-articles-witch', { price: priceOfBrew(heroes) }),
    say('page-articles-wells', { spaces: WELLS, gain: USUAL_HERO.wellGain }),
    say('page-articles-slots'),
  ],
  parts: itemParts([...WARES, 'brew', 'herb', 'rune-stone']),
});

const fog: Page = () => ({
  id: 'fog',
  group: say('group-land'),
  title: say('page-fog'),
  rules: [
    say('page-fog-rule'),
    say('page-fog-tokens', {
      tokens: FOG.length,
      faces: Object.values(FOG_FACES).map(({ name, tokens }) => say('page-fog-face', { face: name, tokens })),
    }),
  ],
});

const eventPart = (event: number, heroes: number): NonNullable<CardText['parts']>[number] => ({
  title: say('event-title', { event }),
  rules: [sentences(eventText(event, heroes), eventCard(event).threatens && say('page-shield-cancels'))],
});

const events: Page = (heroes) => ({
  id: 'events',
  group: say('group-land'),
  title: say('page-events'),
  rules: [say('page-events-drawn'), say('page-events-never-move')],
  parts: EVENT_NUMBERS.map((number) => eventPart(number, heroes)),
});

/** The events that still hold, and those known to come next. */
function eventsAtHand({ waiting, today, events: { top }, order }: State): CardText[] {
  const holds = (number: number): boolean => {
    const { lasts, waits } = eventCard(number);
    return (lasts !== undefined && today.effects.includes(lasts)) || (waits !== undefined && waiting[waits]);
  };
  const cardOf = (id: 'events-in-force' | 'events-to-come', numbers: number[]): CardText[] =>
    numbers.length === 0
      ? []
      : [
          {
            id,
            group: say('group-events'),
            title: say(`page-${id}`),
            rules: [],
            parts: numbers.map((number) => eventPart(number, order.length)),
          },
        ];
  return [...cardOf('events-in-force', EVENT_NUMBERS.filter(holds)), ...cardOf('events-to-come', top)];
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
    const now = sentences(...progress, card.now);
    return now ? { ...card, now } : card;
  };
  const newestFirst = [...cards.filter(({ last }) => !last).reverse(), ...cards.filter(({ last }) => last)];
  return [
    ...newestFirst.flatMap((card) => card.pages(state)).map(read),
    ...eventsAtHand(state),
    ...[...state.order.map(heroPage), ...LAND_PAGES].map(read),
  ];
}
