// The 16 cards "When Trolls think…". A state holds one by its place in the list.
import { type Ask, type Deed, deed, nothing, question } from '../andor/agenda.ts';
import { neighbours, TAVERN } from '../andor/board.ts';
import { EVENTS, happen } from '../andor/events.ts';
import { black } from '../andor/foes.ts';
import { addWillpower, nameOf } from '../andor/heroes.ts';
import { lay } from '../andor/items.ts';
import {
  type Deck,
  drawCard,
  type Hero,
  type HeroId,
  heroOf,
  partyOf,
  story,
  type Tale,
  tell,
} from '../andor/state.ts';
import { canSpend, endDay, priceOfHours, spend } from '../andor/time.ts';
import { darkIntentions } from '../enemies/index.ts';
import { armWrestle, drinkingGame } from './contests.ts';
import { sendTroll, shove, trollOf } from './troll.ts';

type Effect = (tale: Tale, hero: Hero) => void;

interface Thought {
  opening: string;
  effect: Effect;
  /** Once it has gone wrong it leaves the game, and does not go under the deck. */
  once?: true;
}

export const talks: Effect = (tale) => {
  tell(tale, 'troll', 'The Troll gives in, and tells who is behind it all.');
  darkIntentions(tale);
};

export const slipsAway: Effect = (tale) =>
  sendTroll(tale, Math.max(...neighbours(trollOf(tale.state).space).filter((space) => space !== TAVERN)));
const runs =
  (far: (hero: Hero, tale: Tale) => number): Effect =>
  (tale, hero) =>
    sendTroll(tale, trollOf(tale.state).space + far(hero, tale));
const triesAgain: Effect = (tale, hero) => dressDown(tale, hero.id);

const both =
  (...effects: Effect[]): Effect =>
  (tale, hero) => {
    for (const effect of effects) effect(tale, hero);
  };
const hurts = (loss: number): Effect => both((tale, hero) => addWillpower(tale, hero, -loss), triesAgain);
const when =
  (holds: (hero: Hero) => boolean, otherwise: Effect): Effect =>
  (tale, hero) =>
    (holds(hero) ? talks : otherwise)(tale, hero);

/** The faces of a die, shared evenly among the effects. */
const byDie =
  (...effects: Effect[]): Effect =>
  (tale, hero) => {
    const die = tale.table.roll(6, { name: 'the Troll' });
    tell(tale, 'roll', `${nameOf(hero)} rolls a ${die}.`, { die });
    effects[Math.ceil((die * effects.length) / 6) - 1]?.(tale, hero);
  };

const fetchMead: Ask = question('fetch-mead', {
  ask: () => 'Finding mead takes an hour of overtime.',
  offers(tale, hero, offer) {
    if (canSpend(tale.state, hero))
      offer('pay', 'Spend the hour', () => both((now) => spend(now, hero), triesAgain)(tale, hero));
    if (priceOfHours(tale.state, hero, 1) > 0) offer('end-day', 'End the day', () => endDay(tale, hero));
  },
});

const repeatEvent: Ask = question('repeat-event', {
  ask: ({ lastEvent }) => `The last event strikes again, unless 1 gold is paid. ${EVENTS[lastEvent]?.text}`,
  offers(tale, _, offer) {
    const { lastEvent } = tale.state;
    offer('decline', 'Let it happen', lastEvent ? () => happen(tale, lastEvent) : nothing);
    for (const payer of partyOf(tale.state))
      if (lastEvent && payer.gold > 0) offer(`gold:${payer.id}:1`, `${nameOf(payer)} pays`, () => payer.gold--);
  },
});

const muddies: Effect = ({ state }, { id }) => void Object.assign(state.marks, { [`muddy:${id}`]: 1 });

const wallsIn: Effect = (tale, { space }) => {
  const { rubble } = tale.state.bags;
  for (let stone = 0; stone < 2 && rubble.length > 0; stone++)
    lay(tale, space, { kind: 'rubble', value: tale.table.draw(rubble), fixed: true });
  tell(tale, 'rubble', `Boulders wall in space ${space}.`);
};

const THOUGHTS: Thought[] = [
  { opening: 'He hurls a barrel and runs. On 1–3 the hero leaps it.', effect: byDie(talks, slipsAway) },
  { opening: 'He throws his whole weight at the hero. On 1–3 he hits a tree instead.', effect: byDie(talks, hurts(2)) },
  {
    opening: 'He leans on the hero and begs for mead. On 4–6 there is some left.',
    effect: byDie((tale, hero) => fetchMead(tale, hero.id), talks),
  },
  {
    opening: 'Thinking is too much for him, and he topples. On 4–6 cold water wakes him.',
    effect: byDie(
      both((tale, hero) => repeatEvent(tale, hero.id), triesAgain),
      talks,
    ),
  },
  {
    opening: 'He charges, and Doro flings a deck of cards in his way. On 4–6 he trips.',
    effect: byDie(slipsAway, talks),
    once: true,
  },
  {
    opening: 'He proposes a drinking game: the best of three rounds.',
    effect: (tale, hero) => drinkingGame(tale, hero.id),
  },
  { opening: 'He sets up a barrel for arm wrestling.', effect: armWrestle },
  {
    opening: 'He asks which of his barrels is still full. On 1–3 the guess is right.',
    effect: byDie(
      talks,
      runs(() => 10),
    ),
  },
  { opening: 'He roars and kicks. On 5–6 he misses and falls.', effect: byDie(shove, hurts(3), talks) },
  {
    opening: 'He throws a tree. It takes 12 willpower to dodge.',
    effect: when(
      ({ willpower }) => willpower >= 12,
      runs(({ willpower }) => willpower),
    ),
  },
  {
    opening: 'He bolts. It takes 10 strength to catch him.',
    effect: when(
      ({ strength }) => strength >= 10,
      runs(({ strength }) => strength),
    ),
  },
  {
    opening: 'He nimbly lobs a barrel. It takes as much willpower as strength to duck.',
    effect: when(
      ({ willpower, strength }) => willpower >= strength,
      runs((_, tale) => black(tale, 1)[0] ?? 0),
    ),
  },
  {
    opening: 'He tries a tackle. On 5–6 the hero trips him.',
    effect: byDie(both(endDay, slipsAway), triesAgain, talks),
  },
  {
    opening: 'He eyes his barrels, and suddenly runs. On 4–6 a thrown one fells him.',
    effect: byDie(slipsAway, talks),
    once: true,
  },
  { opening: 'A barrel bursts at the hero’s feet. The next turn goes on washing.', effect: both(muddies, slipsAway) },
  {
    opening: 'He throws a boulder. On 1–3 the hero dodges, and catches his foot.',
    effect: byDie(
      talks,
      both(
        wallsIn,
        runs(() => 10),
      ),
    ),
  },
];

export const freshThoughts = (): Deck => ({ top: [], unseen: [...THOUGHTS.keys()], bottom: [] });

export const dressDown: Deed<HeroId> = deed('dressing-down', (tale, id) => {
  const { state } = tale;
  const hero = heroOf(state, id);
  const number =
    state.marks.told || hero.asleep || hero.space !== trollOf(state).space ? undefined : drawCard(tale, 'thoughts');
  const thought = THOUGHTS[number ?? -1];
  if (number === undefined || !thought) return;
  if (!thought.once) state.decks.thoughts?.bottom.push(number);
  story(tale, `${nameOf(hero)} confronts the Troll`, thought.opening);
  thought.effect(tale, hero);
});
