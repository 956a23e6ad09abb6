// The golden event cards.
import { best, range, total } from '../../../engine/lists.ts';
import { type Ask, type Deed, deed, nothing, type Offer, question } from './agenda.ts';
import { CASTLE, MINE, TAVERN, TREE } from './board.ts';
import { inPlay } from './cards.ts';
import { advance } from './creatures.ts';
import { addStrength, addWillpower, highestRank, lowestRank, nameOf } from './heroes.ts';
import { fromSupply, hasRoom, lay, lift, receive, usable, useUp } from './items.ts';
import { share } from './sharing.ts';
import { FOREST, RIVERBANK } from './spaces.ts';
import {
  type Article,
  type Creature,
  type Deck,
  drawCard,
  type Hero,
  heroesOn,
  type Item,
  partyOf,
  type State,
  type Tale,
  type Token,
  tell,
} from './state.ts';

export const WARES: Article[] = ['wineskin', 'telescope', 'helm', 'shield', 'bow', 'falcon'];

interface Event {
  text: string;
  /** A shield can cancel it, where it would do anything. */
  threatens?(state: State): boolean;
  effect?(tale: Tale): void;
  /** Whom it asks, and what they may do beside declining. */
  asks?(state: State): Hero[];
  offers?(tale: Tale, hero: Hero, offer: Offer): void;
  declined?(tale: Tale): void;
}

const always = (): boolean => true;
const active = (state: State): Hero[] => partyOf(state).filter(({ id }) => id === state.active);
const eventDie = (tale: Tale): number => tale.table.roll(6, { name: 'the event' });

function touches(
  text: string,
  who: (hero: Hero) => boolean,
  change: number | ((hero: Hero, tale: Tale) => number),
  harms = typeof change === 'number' && change < 0,
): Event {
  return {
    text,
    ...(harms && { threatens: (state: State) => partyOf(state).some(who) }),
    effect(tale) {
      for (const hero of partyOf(tale.state).filter(who))
        addWillpower(tale, hero, typeof change === 'number' ? change : change(hero, tale));
    },
  };
}

const forToday = (text: string, flag: string, harms = true): Event => ({
  text,
  ...(harms && { threatens: always }),
  effect: ({ state }) => void state.today.push(flag),
});

const driesUp = (space: number): Event => ({
  text: `The well on ${space} is fouled for good.`,
  threatens: (state) => state.wells.some((well) => well.space === space),
  effect({ state }) {
    state.wells = state.wells.filter((well) => well.space !== space);
  },
});

/** Something bad befalls a victim, unless the group pays. */
function ransom<Victim>(
  text: string,
  victimIn: (state: State) => Victim | undefined,
  befalls: (tale: Tale, victim: Victim) => void,
  price: (heroes: number) => number,
  goods: ('gold' | 'willpower')[],
): Event {
  return {
    text,
    threatens: (state) => victimIn(state) !== undefined,
    asks: (state) => (victimIn(state) === undefined ? [] : active(state)),
    offers(tale, _, offer) {
      const due = price(tale.state.order.length);
      if (total(partyOf(tale.state), (hero) => hero.willpower - 1 + (goods.includes('gold') ? hero.gold : 0)) >= due)
        offer('pay', `Pay ${due} ${goods.join(' or ')}`, () => share(tale, 'The price', -due, goods, { price: true }));
    },
    declined: (tale) => befalls(tale, victimIn(tale.state) as Victim),
  };
}

/** The creature that an event would move. One that a card holds still is not moved. */
function outermost(creatures: Creature[], sign: number): Creature | undefined {
  const creature = creatures.length > 0 ? best(creatures, ({ space }) => sign * space) : undefined;
  return creature?.still ? undefined : creature;
}

const isFarmer = ({ kind, name }: Item): boolean => kind === 'farmer' && !name;
const exposed = touches(
  'A storm: heroes outside forest, mine, tavern and castle lose 2 willpower.',
  ({ space }) => ![...FOREST, MINE, TAVERN, CASTLE].includes(space),
  -2,
);

const encourage: Ask<string[]> = question('encourage', {
  ask: () => 'Which hero with at most 6 strength gains 1?',
  offers(tale, decider, offer, chosen) {
    for (const hero of partyOf(tale.state).filter(({ id, strength }) => strength <= 6 && !chosen.includes(id))) {
      offer(`strength:${hero.id}:1`, `${nameOf(hero)}: +1 strength`, () => {
        addStrength(tale, hero, 1);
        if (chosen.length === 0) encourage(tale, decider.id, [hero.id]);
      });
    }
  },
});

export const EVENTS: Record<number, Event> = {
  1: {
    text: 'A pedlar: each hero may buy one article for 3 willpower.',
    asks: partyOf,
    offers(tale, hero, offer) {
      for (const kind of WARES.filter(
        (ware) => hero.willpower > 3 && tale.state.stock[ware] > 0 && hasRoom(hero, { kind: ware }),
      )) {
        offer(`buy:${kind}`, `Buy a ${kind}`, () => {
          addWillpower(tale, hero, -3);
          receive(tale, hero, fromSupply(tale, kind));
        });
      }
    },
  },
  2: touches('A biting wind: heroes on 0–20 lose 3 willpower.', ({ space }) => space <= 20, -3),
  3: {
    text: 'The keepers teach the first hero on 57: +1 strength.',
    effect: ({ state }) => void Object.assign(state.marks, { teaching: 1 }),
  },
  4: {
    text: 'Flotsam: each hero on the riverbank finds a wineskin.',
    effect(tale) {
      for (const hero of partyOf(tale.state))
        if (RIVERBANK.includes(hero.space)) receive(tale, hero, fromSupply(tale, 'wineskin'));
    },
  },
  5: touches('Foul vapours: heroes on 37–70 lose 3 willpower.', ({ space }) => space >= 37 && space <= 70, -3),
  6: {
    text: 'A strange drink: the lowest rank may roll a die, and lose that much willpower on 1–4, or gain it on 5–6.',
    asks: (state) => [lowestRank(partyOf(state))],
    offers: (tale, hero, offer) =>
      offer('drink', 'Drink it', () => {
        const die = eventDie(tale);
        addWillpower(tale, hero, die <= 4 ? -die : die);
      }),
  },
  7: {
    text: 'A sleepless night: the group loses a die’s worth of willpower.',
    threatens: always,
    effect: (tale) => share(tale, 'A sleepless night', -eventDie(tale), ['willpower']),
  },
  8: {
    text: 'A ship lands at 9: one hero there may buy 2 strength for 2 gold.',
    effect: ({ state }) => void Object.assign(state.marks, { ship: 1 }),
  },
  9: forToday('Dark clouds: there is no 10th hour today.', 'short-day'),
  10: {
    text: 'A minstrel: each hero may buy 3 willpower for 1 gold.',
    asks: (state) => partyOf(state).filter(({ gold }) => gold > 0),
    offers: (tale, hero, offer) =>
      offer('buy:willpower', 'Pay 1 gold for 3 willpower', () => {
        hero.gold--;
        addWillpower(tale, hero, 3);
      }),
  },
  11: forToday('The creatures rage: +1 strength today.', 'rage'),
  12: touches('A quiet hour: wizard and archer gain 3 willpower.', ({ id }) => id === 'wizard' || id === 'archer', 3),
  13: touches(
    'Good news: heroes below 10 willpower go up to 10.',
    ({ willpower }) => willpower < 10,
    ({ willpower }) => 10 - willpower,
  ),
  14: touches('A hearty meal: dwarf and warrior gain 3 willpower.', ({ id }) => id === 'dwarf' || id === 'warrior', 3),
  15: driesUp(35),
  16: {
    text: 'An omen: the highest rank sees the next event, and may remove it.',
    effect(tale) {
      const next = drawCard(tale, 'events');
      if (next === undefined) return;
      eventsOf(tale.state).top.unshift(next);
      tell(tale, 'omen', `The next event would be ${next}. ${EVENTS[next]?.text}`, { reveals: true });
    },
    asks: (state) => [highestRank(partyOf(state))],
    offers: ({ state }, _, offer) =>
      offer('remove', `Remove event ${eventsOf(state).top[0] ?? ''}`, () => void eventsOf(state).top.shift()),
  },
  17: touches(
    'Weariness: heroes above 12 willpower drop to 12.',
    ({ willpower }) => willpower > 12,
    ({ willpower }) => 12 - willpower,
    true,
  ),
  18: ransom(
    'The Gor on the lowest space rushes one arrow on, unless the group pays willpower.',
    (state) =>
      outermost(
        state.creatures.filter(({ kind }) => kind === 'gor'),
        -1,
      ),
    (tale, gor) => advance(tale, gor),
    (heroes) => 2 * (heroes - 1),
    ['willpower'],
  ),
  19: forToday('A hard day: hours 9 and 10 cost 3 willpower.', 'hard-day'),
  20: ransom<Token>(
    'A farmer falls ill and is lost, unless the group pays.',
    (state) => state.tokens.find(isFarmer),
    (tale, farmer) => void lift(tale, farmer),
    (heroes) => heroes,
    ['gold', 'willpower'],
  ),
  22: driesUp(45),
  23: {
    text: 'A master of arms: up to two heroes with at most 6 strength gain 1.',
    effect: (tale) => encourage(tale, tale.state.active, []),
  },
  24: exposed,
  25: touches(
    'Fresh hope: each hero below 6 willpower gains a die’s worth.',
    ({ willpower }) => willpower < 6,
    (_, tale) => eventDie(tale),
  ),
  26: forToday('A long evening: hour 8 is free today.', 'long-day', false),
  27: ransom(
    'The creature on the highest space rushes one arrow on, unless the group pays.',
    (state) => outermost(state.creatures, 1),
    (tale, creature) => advance(tale, creature),
    (heroes) => heroes,
    ['gold', 'willpower'],
  ),
  28: touches('A good night’s rest: heroes who have ended their day gain 2 willpower.', ({ asleep }) => asleep, 2),
  29: {
    text: 'The keepers put out a shield on 57.',
    effect(tale) {
      const there = heroesOn(tale.state, TREE);
      if (there.length > 0) receive(tale, lowestRank(there), fromSupply(tale, 'shield'));
      else lay(tale, TREE, fromSupply(tale, 'shield'));
    },
  },
  31: exposed,
  32: touches('Bad dreams: heroes who have ended their day lose 2 willpower.', ({ asleep }) => asleep, -2),
  33: {
    text: 'A fall: one hero loses 1 strength.',
    threatens: (state) => partyOf(state).some(({ strength }) => strength > 1),
    effect: (tale) => share(tale, 'A fall', -1, ['strength']),
  },
  34: {
    text: 'A dark bargain: one hero may trade 2 strength for 10 willpower.',
    asks: active,
    offers(tale, _, offer) {
      for (const hero of partyOf(tale.state).filter(({ strength }) => strength > 2)) {
        offer(`trade:${hero.id}`, `${nameOf(hero)} trades`, () => {
          addStrength(tale, hero, -2);
          addWillpower(tale, hero, 10);
        });
      }
    },
  },
};

export const eventsOf = (state: State): Deck => state.decks.events as Deck;
export const eventNumbers = (): number[] => range(1, 34).filter((number) => number in EVENTS);
const eventOf = (number: number): Event => EVENTS[number] as Event;

const choose: Ask<number> = question('event', {
  ask: (_, __, number) => eventOf(number).text,
  offers(tale, hero, offer, number) {
    const { offers, declined } = eventOf(number);
    offer('decline', 'Decline', declined ? () => declined(tale) : nothing);
    offers?.(tale, hero, offer);
  },
});

export const happen: Deed<number> = deed('event-happens', (tale, number) => {
  const { effect, asks } = eventOf(number);
  effect?.(tale);
  for (const { id } of asks?.(tale.state) ?? []) choose(tale, id, number);
});

export const shieldOf = (hero: Hero): Item | undefined => usable(hero, 'shield') ?? usable(hero, 'star-shield');

const fendOff: Ask<number> = question('fend-off', {
  ask: (_, __, number) => `${eventOf(number).text} A shield can cancel this.`,
  offers(tale, _, offer, number) {
    offer('decline', 'Let it happen', () => happen(tale, number));
    for (const hero of eventOf(number).threatens?.(tale.state) ? partyOf(tale.state) : []) {
      const shield = shieldOf(hero);
      if (!shield) continue;
      offer(`shield:${hero.id}`, `Use ${nameOf(hero)}’s shield`, () => {
        useUp(tale, hero, shield);
        tell(tale, 'shield', `${nameOf(hero)}’s shield wards it off.`);
      });
    }
  },
});

export const drawEvent: Deed = deed('draw-event', (tale) => {
  const { state } = tale;
  const number = drawCard(tale, 'events');
  if (number === undefined) return;
  state.lastEvent = number;
  tell(tale, 'event', `Event ${number}. ${eventOf(number).text}`, { reveals: true, event: number });
  fendOff(tale, state.active, number);
  for (const card of inPlay(state)) card.eventDrawn?.(tale, number);
});
