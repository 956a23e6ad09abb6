// The golden event cards, by their printed numbers. We have no source for 21 and 30.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { best, total } from '../../../../engine/lists.ts';
import { always, doNothing, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { advance, endOfStep, isFinal } from '../board/creatures.ts';
import { farmersIn } from '../board/farmers.ts';
import { CASTLE, MINE, TAVERN, TREE } from '../board/graph.ts';
import { FOREST, RIVERBANK } from '../board/spaces.ts';
import type { Cause } from '../causes.ts';
import { addGold, addStrength, addWillpower, highestRank, lowestRank } from '../heroes/heroes.ts';
import { backersOf, requestsForGold, share } from '../heroes/sharing.ts';
import { FREE_HOURS, HARD_DAY_PRICE, LAST_HOUR } from '../heroes/time.ts';
import { USUAL_PRICE, WARES } from '../items/item-rules.ts';
import { fromSupply, hasRoom, lay, receive } from '../items/items.ts';
import { SHIP } from '../items/market.ts';
import type { Action, Context } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Creature, Hero, HeroId, Ids } from '../pieces.ts';
import { heroesOn, heroOf, partyOf, type State, type Today } from '../state.ts';
import type { StepOf } from '../step.ts';
import { goodName, itemName, nameOf } from '../words/names.ts';
import { drawCard } from './deck.ts';

interface Event {
  text: Phrase | ((heroes: number) => Phrase);
  /** A shield can cancel it, where it would do anything. */
  threatens?(context: Context): boolean;
  effect?(context: Context, cause: Cause): void;
  /** Whom it asks, and what they may answer. */
  asks?(context: Context): Hero[];
  answers?: Action<StepOf<'event'>>[];
  /** It holds until the next sunrise. */
  lasts?: Today['effects'][number];
  /** It holds until a hero makes use of it. */
  waits?: keyof State['waiting'];
}

const decline: Action = doNothing('decline', say('move-decline'));
const theActive = ({ state }: Context): Hero[] => [heroOf(state, state.active)];

const causeOf = ({ event }: StepOf<'event'>): Cause => ({ kind: 'event', event });

const EVENT_DIE = { name: say('die-event') };

function rollFor(context: Context): number {
  const die = context.table.roll(6, EVENT_DIE);
  context.tell?.({ kind: 'die-rolled', die });
  return die;
}

type Change = number | ((hero: Hero, context: Context) => number);

const changesWillpower =
  (who: (hero: Hero) => boolean, change: Change, sign: 1 | -1): Event['effect'] =>
  (context, cause) => {
    for (const hero of partyOf(context.state).filter(who))
      addWillpower(context, hero, sign * (typeof change === 'number' ? change : change(hero, context)), cause);
  };

const helps = (text: Phrase, who: (hero: Hero) => boolean, gain: Change): Event => ({
  text,
  effect: changesWillpower(who, gain, 1),
});

const harms = (text: Phrase, who: (hero: Hero) => boolean, loss: Change): Event => ({
  text,
  effect: changesWillpower(who, loss, -1),
  threatens: ({ state }) => partyOf(state).some(who),
});

const badAir = (id: 'event-wind' | 'event-vapours', from: number, to: number, loss: number): Event =>
  harms(say(id, { from, to, loss }), ({ space }) => space >= from && space <= to, loss);

const treats = (id: 'event-quiet-hour' | 'event-meal', heroes: HeroId[], gain: number): Event =>
  helps(say(id, { gain }), (hero) => heroes.includes(hero.id), gain);

const raisesTo = (level: number): Event =>
  helps(
    say('event-good-news', { level }),
    ({ willpower }) => willpower < level,
    ({ willpower }) => level - willpower,
  );

const lowersTo = (level: number): Event =>
  harms(
    say('event-weariness', { level }),
    ({ willpower }) => willpower > level,
    ({ willpower }) => willpower - level,
  );

const driesUp = (space: number): Event => ({
  text: say('event-fouled-well', { space }),
  threatens: ({ state }) => state.wells.some((well) => well.space === space),
  effect({ state }) {
    state.wells = state.wells.filter((well) => well.space !== space);
  },
});

interface Ransom<Victim> {
  id: 'event-gor-rushes' | 'event-creature-rushes' | 'event-ill-farmer';
  victim(context: Context): Victim | undefined;
  befalls(context: Context, victim: Victim): void;
  price(heroes: number): number;
  goods: ('gold' | 'willpower')[];
}

/** Something bad befalls a victim, unless the group pays. */
function ransom<Victim>({ id, victim, befalls, price, goods }: Ransom<Victim>): Event {
  const due = ({ order }: State): number => price(order.length);
  const spareWillpower = (state: State): number => total(partyOf(state), ({ willpower }) => willpower - 1);
  const means = (state: State): number =>
    spareWillpower(state) + (goods.includes('gold') ? total(partyOf(state), ({ gold }) => gold) : 0);
  const backers = (state: State, hero: Hero, step: Ids['step']): HeroId[] =>
    backersOf(state, hero, due(state) - spareWillpower(state), 'pay', step);
  return {
    text: (heroes) => say(id, { price: price(heroes), goods: goods.map(goodName) }),
    threatens: (context) => victim(context) !== undefined,
    asks: (context) => (victim(context) === undefined ? [] : theActive(context)),
    answers: [
      single({
        move: 'decline',
        words: say('move-let-it-happen'),
        effect: (context) => befalls(context, sure(victim(context))),
      }),
      single({
        move: 'pay',
        when: ({ state }) => means(state) >= due(state),
        words: ({ state }) => say('move-pay', { price: due(state), goods: goods.map(goodName) }),
        requests: ({ state }, hero, step) =>
          requestsForGold(state, backers(state, hero, step), due(state), (gold) => ({
            kind: 'gold-toward-ransom',
            gold,
          })),
        effect(context, hero, step) {
          const { state } = context;
          share(context, { kind: 'price' }, -due(state), goods, { price: true, agreed: backers(state, hero, step) });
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

const STORM_LOSS = 2;
const PEDLARS_PRICE = 3;
const MINSTREL = { gain: 3, price: 1 };
const BARGAIN = { strength: 2, willpower: 10 };
/** What those who have ended their day gain from a good night, or lose by a bad one. */
const SLEEP = 2;
const HOPELESS_BELOW = 6;
export const MOST_STRENGTH_TO_ENCOURAGE = 6;

const storm = harms(
  say('event-storm', { loss: STORM_LOSS }),
  ({ space }) => ![...FOREST, MINE, TAVERN, CASTLE].includes(space),
  STORM_LOSS,
);

export const drawEventCard = ({ state, table }: Context): number | undefined => drawCard(table, state.events, Number);

const EVENTS: Record<number, Event> = {
  1: {
    text: say('event-pedlar', { price: PEDLARS_PRICE }),
    asks: ({ state }) => partyOf(state),
    answers: [
      decline,
      withChoices({
        verb: 'buy',
        choices: (context, hero) =>
          WARES.filter(
            (kind) =>
              hero.willpower > PEDLARS_PRICE && context.state.stock[kind] > 0 && hasRoom(context, hero, { kind }),
          ),
        subject: (kind) => kind,
        words: (context, _, kind) => say('move-buy-from-pedlar', { item: itemName(context, { kind }) }),
        effect(context, hero, kind, step) {
          addWillpower(context, hero, -PEDLARS_PRICE, causeOf(step));
          receive(context, hero, fromSupply(context, kind), causeOf(step));
        },
      }),
    ],
  },
  2: badAir('event-wind', 0, 20, 3),
  3: { text: say('event-lesson', { space: TREE }), waits: 'lesson' },
  4: {
    text: say('event-flotsam'),
    effect(context, cause) {
      for (const hero of partyOf(context.state))
        if (RIVERBANK.includes(hero.space)) receive(context, hero, fromSupply(context, 'wineskin'), cause);
    },
  },
  5: badAir('event-vapours', 37, 70, 3),
  6: {
    text: say('event-strange-drink'),
    asks: ({ state }) => [lowestRank(partyOf(state))],
    answers: [
      decline,
      single({
        move: 'drink',
        words: say('move-drink'),
        effect(context, hero, step) {
          const die = rollFor(context);
          addWillpower(context, hero, die <= 4 ? -die : die, causeOf(step));
        },
      }),
    ],
  },
  7: {
    text: say('event-sleepless-night'),
    threatens: always,
    effect: (context, cause) => share(context, cause, -rollFor(context), ['willpower']),
  },
  8: { text: say('event-ship', { space: SHIP, price: USUAL_PRICE }), waits: 'ship' },
  9: { text: say('event-short-day', { hour: LAST_HOUR }), threatens: always, lasts: 'short-day' },
  10: {
    text: say('event-minstrel', MINSTREL),
    asks: ({ state }) => partyOf(state).filter(({ gold }) => gold > 0),
    answers: [
      decline,
      single({
        move: 'buy:willpower',
        words: say('move-pay-minstrel', MINSTREL),
        effect(context, hero, step) {
          addGold(context, hero, -MINSTREL.price, causeOf(step));
          addWillpower(context, hero, MINSTREL.gain, causeOf(step));
        },
      }),
    ],
  },
  11: { text: say('event-rage'), threatens: always, lasts: 'rage' },
  12: treats('event-quiet-hour', ['wizard', 'archer'], 3),
  13: raisesTo(10),
  14: treats('event-meal', ['dwarf', 'warrior'], 3),
  15: driesUp(35),
  16: {
    text: say('event-omen'),
    effect(context) {
      const { state } = context;
      const next = drawEventCard(context);
      if (next === undefined) return;
      state.events.top.unshift(next);
      context.tell?.({ kind: 'event-foreseen', event: next, reveals: true });
    },
    asks: ({ state }) => [highestRank(partyOf(state))],
    answers: [
      doNothing('decline', say('move-leave-event')),
      single({
        move: 'remove',
        when: ({ state }) => state.events.top.length > 0,
        words: ({ state }) => say('move-remove-event', { event: sure(state.events.top[0]) }),
        effect: ({ state }) => void state.events.top.shift(),
      }),
    ],
  },
  17: lowersTo(12),
  18: ransom({
    id: 'event-gor-rushes',
    victim(context) {
      const gors = context.state.creatures.filter(({ kind }) => kind === 'gor');
      return named(context, gors, ({ space }) => -space);
    },
    befalls: (context, gor) => advance(context, gor),
    price: (heroes) => 2 * (heroes - 1),
    goods: ['willpower'],
  }),
  19: {
    text: say('event-hard-day', { hours: [LAST_HOUR - 1, LAST_HOUR], price: HARD_DAY_PRICE }),
    threatens: always,
    lasts: 'hard-day',
  },
  20: ransom({
    id: 'event-ill-farmer',
    victim: ({ state }) => farmersIn(state)[0],
    befalls: (context) => queue(context, { kind: 'lose-farmer', hero: context.state.active }),
    price: (heroes) => heroes,
    goods: ['gold', 'willpower'],
  }),
  22: driesUp(45),
  23: {
    text: say('event-master-of-arms', { strength: MOST_STRENGTH_TO_ENCOURAGE }),
    effect: (context) => queue(context, { kind: 'encourage', hero: context.state.active, chosen: [] }),
  },
  24: storm,
  25: helps(
    say('event-hope', { level: HOPELESS_BELOW }),
    ({ willpower }) => willpower < HOPELESS_BELOW,
    (_, context) => rollFor(context),
  ),
  26: { text: say('event-long-day', { hour: FREE_HOURS + 1 }), lasts: 'long-day' },
  27: ransom({
    id: 'event-creature-rushes',
    victim: (context) => named(context, context.state.creatures, ({ space }) => space),
    befalls: (context, creature) => advance(context, creature),
    price: (heroes) => heroes,
    goods: ['gold', 'willpower'],
  }),
  28: helps(say('event-rest', { gain: SLEEP }), ({ asleep }) => asleep, SLEEP),
  29: {
    text: say('event-shield', { space: TREE }),
    effect(context, cause) {
      const there = heroesOn(context.state, TREE);
      if (there.length > 0) receive(context, lowestRank(there), fromSupply(context, 'shield'), cause);
      else lay(context, TREE, fromSupply(context, 'shield'));
    },
  },
  31: storm,
  32: harms(say('event-bad-dreams', { loss: SLEEP }), ({ asleep }) => asleep, SLEEP),
  33: {
    text: say('event-fall'),
    threatens: ({ state }) => partyOf(state).some(({ strength }) => strength > 1),
    effect: (context, cause) => share(context, cause, -1, ['strength']),
  },
  34: {
    text: say('event-bargain', BARGAIN),
    asks: theActive,
    answers: [
      decline,
      withChoices({
        verb: 'trade',
        choices: ({ state }) => partyOf(state).filter(({ strength }) => strength > BARGAIN.strength),
        subject: ({ id }) => id,
        words: (_, __, hero) => say('move-bargain', { hero: nameOf(hero) }),
        effect(context, _, hero, step) {
          addStrength(context, hero, -BARGAIN.strength, causeOf(step));
          addWillpower(context, hero, BARGAIN.willpower, causeOf(step));
        },
      }),
    ],
  },
};

export const EVENT_NUMBERS = Object.keys(EVENTS).map(Number);

export const eventCard = (number: number): Event => sure(EVENTS[number]);

export function eventText(number: number, heroes: number): Phrase {
  const { text } = eventCard(number);
  return typeof text === 'function' ? text(heroes) : text;
}
