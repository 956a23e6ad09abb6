// The 16 cards "When Trolls think…".

import { sure } from '../../../../engine/errors.ts';
import type { Message, Phrase } from '../../../../engine/language/message.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { black } from '../../base/battle/dice.ts';
import { tellStory } from '../../base/cards.ts';
import { addGold, addWillpower } from '../../base/heroes/heroes.ts';
import { canSpend, endDay, priceOfHours, putToSleep, spend } from '../../base/heroes/time.ts';
import { lay } from '../../base/items/items.ts';
import { heroOf, partyOf } from '../../base/state.ts';
import { drawCard } from '../../base/sunrise/deck.ts';
import { eventText } from '../../base/sunrise/events.ts';
import { nameOf } from '../../base/words/names.ts';
import { THOUGHT_NUMBERS, type ThoughtId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Context, Hero, Page, State, StepRules, ThoughtStep } from '../state.ts';
import { because } from '../state.ts';
import { armWrestle, DRINKER, drinkingGame, WRESTLER } from './contests.ts';
import { LEGEND } from './letters.ts';
import { sendTroll, shove, slipAway, talk, trollOf } from './troll-moves.ts';

/** What comes of a card. */
type Result = (context: Context, hero: Hero) => void;

interface Thought {
  rule: Message;
  happen: Result;
  /** Once it has gone wrong it leaves the game, and does not go under the deck. */
  once?: true;
}

/** How many spaces higher he runs, where a card names a number. */
const RUN = 10;
const BLOW_LOSS = 2;
const KICK_LOSS = 3;
const TREE_WILLPOWER = 12;
const CHASE_STRENGTH = 10;

const both =
  (first: Result, second: Result): Result =>
  (context, hero) => {
    first(context, hero);
    second(context, hero);
  };

const drawAgain: Result = (context, { id }) => queue(context, { kind: 'dressing-down', who: id });

const run =
  (far: (hero: Hero, context: Context) => number): Result =>
  (context, hero) =>
    sendTroll(context, trollOf(context.state).space + far(hero, context));

const runFar = run(() => RUN);

const hurt = (loss: number): Result =>
  both((context, hero) => addWillpower(context, hero, -loss, because('troll')), drawAgain);

const talkIf =
  (holds: (hero: Hero) => boolean, otherwise: Result): Result =>
  (context, hero) =>
    holds(hero) ? talk(context) : otherwise(context, hero);

const TROLL_DIE = { name: say('figure-drunken-troll') };

/** The faces of a die, shared evenly among the results. */
const byDie =
  (...results: Result[]): Result =>
  (context, hero) => {
    const die = context.table.roll(6, TROLL_DIE);
    context.tell?.({ kind: 'die-rolled', hero: hero.id, die });
    sure(results[Math.ceil((die * results.length) / 6) - 1])(context, hero);
  };

const fetchMead: Result = (context, { id }) => queue(context, { kind: 'fetch-mead', hero: id });

const repeatEvent: Result = (context, { id }) => queue(context, { kind: 'repeat-event', hero: id });

const muddy: Result = ({ state }, { id }) => {
  if (!state.muddied.includes(id)) state.muddied.push(id);
};

const wallIn: Result = (context, { id, space }) => {
  const { rubble } = context.state.bags;
  for (let stone = 0; stone < 2 && rubble.length > 0; stone++)
    lay(context, space, { kind: 'rubble', value: context.table.draw(rubble), fixed: true });
  context.tell?.({ kind: 'walled-in', hero: id, space });
};

const THOUGHTS: Record<ThoughtId, Thought> = {
  'hurled-barrel': { rule: say('thought-hurled-barrel-rule'), happen: byDie(talk, slipAway) },
  'body-blow': { rule: say('thought-body-blow-rule', { loss: BLOW_LOSS }), happen: byDie(talk, hurt(BLOW_LOSS)) },
  begging: { rule: say('thought-begging-rule'), happen: byDie(fetchMead, talk) },
  toppling: { rule: say('thought-toppling-rule'), happen: byDie(both(repeatEvent, drawAgain), talk) },
  charge: { rule: say('thought-charge-rule'), happen: byDie(slipAway, talk), once: true },
  'drinking-game': { rule: say('thought-drinking-game-rule', DRINKER), happen: drinkingGame },
  'arm-wrestling': { rule: say('thought-arm-wrestling-rule', WRESTLER), happen: armWrestle },
  riddle: { rule: say('thought-riddle-rule', { run: RUN }), happen: byDie(talk, runFar) },
  kick: { rule: say('thought-kick-rule', { loss: KICK_LOSS }), happen: byDie(shove, hurt(KICK_LOSS), talk) },
  tree: {
    rule: say('thought-tree-rule', { willpower: TREE_WILLPOWER }),
    happen: talkIf(
      ({ willpower }) => willpower >= TREE_WILLPOWER,
      run(({ willpower }) => willpower),
    ),
  },
  chase: {
    rule: say('thought-chase-rule', { strength: CHASE_STRENGTH }),
    happen: talkIf(
      ({ strength }) => strength >= CHASE_STRENGTH,
      run(({ strength }) => strength),
    ),
  },
  'nimble-throw': {
    rule: say('thought-nimble-throw-rule'),
    happen: talkIf(
      ({ willpower, strength }) => willpower >= strength,
      run((_, context) => sure(black(context, 1)[0])),
    ),
  },
  tackle: { rule: say('thought-tackle-rule'), happen: byDie(both(putToSleep, slipAway), drawAgain, talk) },
  feint: { rule: say('thought-feint-rule'), happen: byDie(slipAway, talk), once: true },
  mud: { rule: say('thought-mud-rule'), happen: both(slipAway, muddy) },
  boulder: { rule: say('thought-boulder-rule', { run: RUN }), happen: byDie(talk, both(wallIn, runFar)) },
};

export const thoughtRule = (id: ThoughtId): Phrase =>
  sentences(THOUGHTS[id].rule, THOUGHTS[id].once && say('thought-once'));

export const thoughtsPage: Page = () => ({
  id: 'thoughts',
  group: LEGEND,
  title: say('thoughts'),
  rules: [say('thoughts-drawing', { cards: keysOf(THOUGHTS).length }), say('thoughts-results')],
  parts: keysOf(THOUGHTS).map((id) => ({ title: say(`thought-${id}`), rules: [thoughtRule(id)] })),
});

export function thoughtsDrawn({ thoughts }: State): Phrase | undefined {
  const drawn = keysOf(THOUGHTS).filter((id) => !thoughts.unseen.includes(id));
  const titles = drawn.map((id) => say('card-title', { title: say(`thought-${id}`) }));
  return drawn.length > 0 ? say('thoughts-drawn', { titles }) : undefined;
}

export const THOUGHT_STEPS: StepRules<ThoughtStep> = {
  'dressing-down'(context, { who }) {
    const { state, table } = context;
    const hero = heroOf(state, who);
    if (state.told || hero.asleep || hero.space !== trollOf(state).space) return;
    const id = sure(drawCard(table, state.thoughts, (one) => THOUGHT_NUMBERS[one]));
    const thought = THOUGHTS[id];
    if (!thought.once) state.thoughts.bottom.push(id);
    tellStory(context, { kind: 'troll-questioned', hero: who, thought: id, card: 'thoughts' });
    thought.happen(context, hero);
  },

  'fetch-mead': {
    ask: () => say('ask-fetch-mead'),
    answers: [
      single({
        move: 'pay',
        when: ({ state }, hero) => canSpend(state, hero),
        words: say('move-fetch-mead'),
        effect(context, hero) {
          context.tell?.({ kind: 'mead-fetched', hero: hero.id });
          spend(context, hero);
          drawAgain(context, hero);
        },
      }),
      single({
        move: 'end-day',
        when: ({ state }, hero) => priceOfHours(state, hero, 1) > 0,
        words: say('move-end-day'),
        effect: (context, hero) => endDay(context, hero),
      }),
    ],
  },

  'repeat-event': {
    ask: ({ state: { lastEvent, order } }) =>
      sentences(say('ask-repeat-event'), eventText(sure(lastEvent), order.length)),
    answers: [
      single({
        move: 'decline',
        when: ({ state }) => state.lastEvent !== null,
        words: say('move-let-it-happen'),
        effect(context) {
          const event = sure(context.state.lastEvent);
          context.tell?.({ kind: 'event-repeated', event, isStory: true });
          queue(context, { kind: 'event-happens', event });
        },
      }),
      withChoices({
        verb: 'gold',
        choices: ({ state }) => (state.lastEvent === null ? NONE : partyOf(state).filter(({ gold }) => gold > 0)),
        subject: ({ id }) => `${id}:1`,
        words: (_, __, payer) => say('move-stop-event', { hero: nameOf(payer) }),
        requests: (_, __, payer) => [{ owner: payer.id, favour: { kind: 'legend', id: 'stop-event', gold: 1 } }],
        effect: (context, _, payer) => addGold(context, payer, -1, because('troll')),
      }),
    ],
  },
};
