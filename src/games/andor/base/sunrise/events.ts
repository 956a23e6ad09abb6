// The golden event cards, by their printed numbers. We have no source for 21 and 30.
import { sure } from '../../../../engine/errors.ts';
import { best, total } from '../../../../engine/lists.ts';
import { always, doNothing, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { advance, endOfStep, isFinal } from '../board/creatures.ts';
import { farmersIn } from '../board/farmers.ts';
import { CASTLE, MINE, TAVERN, TREE } from '../board/graph.ts';
import { FOREST, RIVERBANK } from '../board/spaces.ts';
import { addStrength, addWillpower, highestRank, lowestRank, nameOf } from '../heroes/heroes.ts';
import { addGold, backersOf, requestsForGold, share } from '../heroes/sharing.ts';
import { WARES } from '../items/item-rules.ts';
import { fromSupply, hasRoom, lay, receive } from '../items/items.ts';
import type { Action, Context } from '../legend.ts';
import type { Creature, Hero, HeroId, Ids } from '../pieces.ts';
import { heroesOn, heroOf, partyOf, type State, type Today } from '../state.ts';
import { drawCard } from './deck.ts';

interface Event {
  text: string | ((heroes: number) => string);
  /** A shield can cancel it, where it would do anything. */
  threatens?(context: Context): boolean;
  effect?(context: Context): void;
  /** Whom it asks, and what they may answer. */
  asks?(context: Context): Hero[];
  answers?: Action<Ids['step']>[];
  /** It holds until the next sunrise. */
  lasts?: Today['effects'][number];
  /** It holds until a hero makes use of it. */
  waits?: keyof State['waiting'];
}

const decline: Action = doNothing('decline', 'Decline');
const theActive = ({ state }: Context): Hero[] => [heroOf(state, state.active)];

const EVENT_DIE = { name: 'the event' };

function rollFor(context: Context): number {
  const die = context.table.roll(6, EVENT_DIE);
  context.tell?.({ kind: 'roll', text: `The die shows ${die}.`, die });
  return die;
}

type Change = number | ((hero: Hero, context: Context) => number);

function changeWillpower(context: Context, who: (hero: Hero) => boolean, change: Change, sign: 1 | -1): void {
  for (const hero of partyOf(context.state).filter(who))
    addWillpower(context, hero, sign * (typeof change === 'number' ? change : change(hero, context)));
}

const helps = (text: string, who: (hero: Hero) => boolean, gain: Change): Event => ({
  text,
  effect: (context) => changeWillpower(context, who, gain, 1),
});

const harms = (text: string, who: (hero: Hero) => boolean, loss: Change): Event => ({
  text,
  effect: (context) => changeWillpower(context, who, loss, -1),
  threatens: ({ state }) => partyOf(state).some(who),
});

const driesUp = (space: number): Event => ({
  text: `The well on ${space} is fouled for good.`,
  threatens: ({ state }) => state.wells.some((well) => well.space === space),
  effect({ state }) {
    state.wells = state.wells.filter((well) => well.space !== space);
  },
});

interface Ransom<Victim> {
  text: string;
  victim(context: Context): Victim | undefined;
  befalls(context: Context, victim: Victim): void;
  price(heroes: number): number;
  goods: ('gold' | 'willpower')[];
}

/** Something bad befalls a victim, unless the group pays. */
function ransom<Victim>({ text, victim, befalls, price, goods }: Ransom<Victim>): Event {
  const due = ({ order }: State): number => price(order.length);
  const spareWillpower = (state: State): number => total(partyOf(state), ({ willpower }) => willpower - 1);
  const means = (state: State): number =>
    spareWillpower(state) + (goods.includes('gold') ? total(partyOf(state), ({ gold }) => gold) : 0);
  const backers = (state: State, hero: Hero, step: Ids['step']): HeroId[] =>
    backersOf(state, hero, due(state) - spareWillpower(state), 'pay', step);
  return {
    text: (heroes) => `${text}, unless the group pays ${price(heroes)} ${goods.join(' or ')}.`,
    threatens: (context) => victim(context) !== undefined,
    asks: (context) => (victim(context) === undefined ? [] : theActive(context)),
    answers: [
      single({ move: 'decline', words: 'Let it happen', effect: (context) => befalls(context, sure(victim(context))) }),
      single({
        move: 'pay',
        when: ({ state }) => means(state) >= due(state),
        words: ({ state }) => `Pay ${due(state)} ${goods.join(' or ')}`,
        requests: ({ state }, hero, step) =>
          requestsForGold(state, backers(state, hero, step), due(state), 'to stop the event'),
        effect(context, hero, step) {
          const { state } = context;
          share(context, 'The price', -due(state), goods, { price: true, agreed: backers(state, hero, step) });
        },
      }),
    ],
  };
}

/** The creature that an event names, unless it is a final enemy, is held still or finds its way blocked. */
function named(context: Context, creatures: Creature[], score: (creature: Creature) => number): Creature | undefined {
  if (creatures.length === 0) return undefined;
  const creature = best(creatures, score);
  const stays = creature.still || isFinal(context, creature) || endOfStep(context, creature) === undefined;
  return stays ? undefined : creature;
}

const storm = harms(
  'A storm: heroes outside forest, mine, tavern and castle lose 2 willpower.',
  ({ space }) => ![...FOREST, MINE, TAVERN, CASTLE].includes(space),
  2,
);

export const drawEventCard = ({ state, table }: Context): number | undefined => drawCard(table, state.events, Number);

const EVENTS: Record<number, Event> = {
  1: {
    text: 'A pedlar: each hero may buy one article for 3 willpower.',
    asks: ({ state }) => partyOf(state),
    answers: [
      decline,
      withChoices({
        verb: 'buy',
        choices: (context, hero) =>
          WARES.filter(
            (kind) => hero.willpower > 3 && context.state.stock[kind] > 0 && hasRoom(context, hero, { kind }),
          ),
        subject: (kind) => kind,
        words: (_, __, kind) => `Buy a ${kind}`,
        effect(context, hero, kind) {
          addWillpower(context, hero, -3);
          receive(context, hero, fromSupply(context, kind));
        },
      }),
    ],
  },
  2: harms('A biting wind: heroes on 0–20 lose 3 willpower.', ({ space }) => space <= 20, 3),
  3: {
    text: 'The keepers teach the first hero on 57: +1 strength.',
    waits: 'lesson',
  },
  4: {
    text: 'Flotsam: each hero on the riverbank finds a wineskin.',
    effect(context) {
      for (const hero of partyOf(context.state))
        if (RIVERBANK.includes(hero.space)) receive(context, hero, fromSupply(context, 'wineskin'));
    },
  },
  5: harms('Foul vapours: heroes on 37–70 lose 3 willpower.', ({ space }) => space >= 37 && space <= 70, 3),
  6: {
    text: 'A strange drink: the lowest rank may roll a die, and lose that much willpower on 1–4, or gain it on 5–6.',
    asks: ({ state }) => [lowestRank(partyOf(state))],
    answers: [
      decline,
      single({
        move: 'drink',
        words: 'Drink it',
        effect(context, hero) {
          const die = rollFor(context);
          addWillpower(context, hero, die <= 4 ? -die : die);
        },
      }),
    ],
  },
  7: {
    text: 'A sleepless night: the group loses a die’s worth of willpower.',
    threatens: always,
    effect: (context) => share(context, 'A sleepless night', -rollFor(context), ['willpower']),
  },
  8: {
    text: 'A ship lands at 9, and waits until one hero there buys 2 strength for 2 gold.',
    waits: 'ship',
  },
  9: { text: 'Dark clouds: there is no 10th hour today.', threatens: always, lasts: 'short-day' },
  10: {
    text: 'A minstrel: each hero may buy 3 willpower for 1 gold.',
    asks: ({ state }) => partyOf(state).filter(({ gold }) => gold > 0),
    answers: [
      decline,
      single({
        move: 'buy:willpower',
        words: 'Pay 1 gold for 3 willpower',
        effect(context, hero) {
          addGold(context, hero, -1);
          addWillpower(context, hero, 3);
        },
      }),
    ],
  },
  11: { text: 'The creatures rage: +1 strength today.', threatens: always, lasts: 'rage' },
  12: helps('A quiet hour: wizard and archer gain 3 willpower.', ({ id }) => id === 'wizard' || id === 'archer', 3),
  13: helps(
    'Good news: heroes below 10 willpower go up to 10.',
    ({ willpower }) => willpower < 10,
    ({ willpower }) => 10 - willpower,
  ),
  14: helps('A hearty meal: dwarf and warrior gain 3 willpower.', ({ id }) => id === 'dwarf' || id === 'warrior', 3),
  15: driesUp(35),
  16: {
    text: 'An omen: the highest rank sees the next event, and may remove it.',
    effect(context) {
      const { state } = context;
      const next = drawEventCard(context);
      if (next === undefined) return;
      state.events.top.unshift(next);
      context.tell?.({
        kind: 'omen',
        text: `The next event would be ${next}. ${eventText(next, state.order.length)}`,
        reveals: true,
      });
    },
    asks: ({ state }) => [highestRank(partyOf(state))],
    answers: [
      doNothing('decline', 'Leave it on top'),
      single({
        move: 'remove',
        when: ({ state }) => state.events.top.length > 0,
        words: ({ state }) => `Remove event ${state.events.top[0]}`,
        effect: ({ state }) => void state.events.top.shift(),
      }),
    ],
  },
  17: harms(
    'Weariness: heroes above 12 willpower drop to 12.',
    ({ willpower }) => willpower > 12,
    ({ willpower }) => willpower - 12,
  ),
  18: ransom({
    text: 'The Gor on the lowest space rushes one arrow on',
    victim(context) {
      const gors = context.state.creatures.filter(({ kind }) => kind === 'gor');
      return named(context, gors, ({ space }) => -space);
    },
    befalls: (context, gor) => advance(context, gor),
    price: (heroes) => 2 * (heroes - 1),
    goods: ['willpower'],
  }),
  19: { text: 'A hard day: hours 9 and 10 cost 3 willpower.', threatens: always, lasts: 'hard-day' },
  20: ransom({
    text: 'A farmer falls ill and is lost',
    victim: ({ state }) => farmersIn(state)[0],
    befalls: (context) => queue(context, { kind: 'lose-farmer', hero: context.state.active }),
    price: (heroes) => heroes,
    goods: ['gold', 'willpower'],
  }),
  22: driesUp(45),
  23: {
    text: 'A master of arms: up to two heroes with at most 6 strength gain 1.',
    effect: (context) => queue(context, { kind: 'encourage', hero: context.state.active, chosen: [] }),
  },
  24: storm,
  25: helps(
    'Fresh hope: each hero below 6 willpower gains a die’s worth.',
    ({ willpower }) => willpower < 6,
    (_, context) => rollFor(context),
  ),
  26: { text: 'A long evening: hour 8 is free today.', lasts: 'long-day' },
  27: ransom({
    text: 'The creature on the highest space rushes one arrow on',
    victim: (context) => named(context, context.state.creatures, ({ space }) => space),
    befalls: (context, creature) => advance(context, creature),
    price: (heroes) => heroes,
    goods: ['gold', 'willpower'],
  }),
  28: helps('A good night’s rest: heroes who have ended their day gain 2 willpower.', ({ asleep }) => asleep, 2),
  29: {
    text: 'The keepers put out a shield on 57.',
    effect(context) {
      const there = heroesOn(context.state, TREE);
      if (there.length > 0) receive(context, lowestRank(there), fromSupply(context, 'shield'));
      else lay(context, TREE, fromSupply(context, 'shield'));
    },
  },
  31: storm,
  32: harms('Bad dreams: heroes who have ended their day lose 2 willpower.', ({ asleep }) => asleep, 2),
  33: {
    text: 'A fall: one hero loses 1 strength.',
    threatens: ({ state }) => partyOf(state).some(({ strength }) => strength > 1),
    effect: (context) => share(context, 'A fall', -1, ['strength']),
  },
  34: {
    text: 'A dark bargain: one hero may trade 2 strength for 10 willpower.',
    asks: theActive,
    answers: [
      decline,
      withChoices({
        verb: 'trade',
        choices: ({ state }) => partyOf(state).filter(({ strength }) => strength > 2),
        subject: ({ id }) => id,
        words: (_, __, hero) => `${nameOf(hero)} trades`,
        effect(context, _, hero) {
          addStrength(context, hero, -2);
          addWillpower(context, hero, 10);
        },
      }),
    ],
  },
};

export const EVENT_NUMBERS = Object.keys(EVENTS).map(Number);

export const eventOf = (number: number): Event => sure(EVENTS[number]);

export function eventText(number: number, heroes: number): string {
  const { text } = eventOf(number);
  return typeof text === 'string' ? text : text(heroes);
}
