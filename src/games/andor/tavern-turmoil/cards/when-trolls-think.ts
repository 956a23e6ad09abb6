// The 16 cards "When Trolls think…".

import { sure } from '../../../../engine/errors.ts';
import { keysOf } from '../../../../engine/lists.ts';
import { capital, listed } from '../../../../engine/words.ts';
import { NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { black } from '../../base/battle/dice.ts';
import { tellStory } from '../../base/cards.ts';
import { addWillpower, nameOf } from '../../base/heroes/heroes.ts';
import { addGold } from '../../base/heroes/sharing.ts';
import { canSpend, endDay, priceOfHours, putToSleep, spend } from '../../base/heroes/time.ts';
import { lay } from '../../base/items/items.ts';
import { heroOf, partyOf } from '../../base/state.ts';
import { drawCard } from '../../base/sunrise/deck.ts';
import { eventText } from '../../base/sunrise/events.ts';
import { THOUGHT_NUMBERS, type ThoughtId } from '../ids.ts';
import type { Context, Hero, Page, State, StepRules, ThoughtStep } from '../state.ts';
import { armWrestle, drinkingGame } from './contests.ts';
import { LEGEND } from './letters.ts';
import { sendTroll, shove, slipAway, talk, trollOf } from './troll-moves.ts';

/** What comes of a card, with its rule in words. */
interface Result {
  rule: string;
  happen(context: Context, hero: Hero): void;
}

interface Thought {
  title: string;
  story: string;
  result: Result;
  /** Once it has gone wrong it leaves the game, and does not go under the deck. */
  once?: true;
}

const both = (first: Result, second: Result): Result => ({
  rule: `${first.rule}, and ${second.rule}`,
  happen(context, hero) {
    first.happen(context, hero);
    second.happen(context, hero);
  },
});

const talks: Result = { rule: 'he talks', happen: talk };
const slipsAway: Result = { rule: 'he slips away', happen: slipAway };
const triesAgain: Result = {
  rule: 'a new card is drawn',
  happen: (context, { id }) => queue(context, { kind: 'dressing-down', who: id }),
};

const runs = (howFar: string, far: (hero: Hero, context: Context) => number): Result => ({
  rule: `he runs to the space that is higher by ${howFar}`,
  happen: (context, hero) => sendTroll(context, trollOf(context.state).space + far(hero, context)),
});
const runsTen = runs('10', () => 10);

const hurts = (loss: number): Result =>
  both(
    { rule: `the hero loses ${loss} willpower`, happen: (context, hero) => addWillpower(context, hero, -loss) },
    triesAgain,
  );

const takes = (what: string, holds: (hero: Hero) => boolean, otherwise: Result): Result => ({
  rule: `With ${what}, he talks. Otherwise ${otherwise.rule}`,
  happen: (context, hero) => (holds(hero) ? talks : otherwise).happen(context, hero),
});

const TROLL_DIE = { name: 'the Troll' };

/** The faces of a die, shared evenly among the results. */
function byDie(...results: Result[]): Result {
  const faces = 6 / results.length;
  return {
    rule: results.map(({ rule }, index) => `On ${index * faces + 1}–${(index + 1) * faces} ${rule}`).join('. '),
    happen(context, hero) {
      const die = context.table.roll(6, TROLL_DIE);
      context.tell?.({ kind: 'roll', text: `${nameOf(hero)} rolls ${die}.`, die });
      sure(results[Math.ceil(die / faces) - 1]).happen(context, hero);
    },
  };
}

const fetchesMead: Result = {
  rule: 'the hero loses an hour and a new card is drawn; instead of paying overtime, the hero may end the day',
  happen: (context, { id }) => queue(context, { kind: 'fetch-mead', hero: id }),
};

const repeatsEvent: Result = {
  rule: 'the last event happens again without moving him (1 gold stops it, but no shield does)',
  happen: (context, { id }) => queue(context, { kind: 'repeat-event', hero: id }),
};

const muddies: Result = {
  rule: 'the hero must wait out the next turn, or may end the day instead of paying overtime for it',
  happen({ state }, { id }) {
    if (!state.muddied.includes(id)) state.muddied.push(id);
  },
};

const wallsIn: Result = {
  rule: 'two boulders wall the hero in until somebody clears them',
  happen(context, { space }) {
    const { rubble } = context.state.bags;
    for (let stone = 0; stone < 2 && rubble.length > 0; stone++)
      lay(context, space, { kind: 'rubble', value: context.table.draw(rubble), fixed: true });
    context.tell?.({ kind: 'rubble', text: `Boulders wall in space ${space}.` });
  },
};

const THOUGHTS: Record<ThoughtId, Thought> = {
  'hurled-barrel': {
    title: 'The hurled barrel',
    story: 'He considers the question carefully, answers it with a barrel, and runs.',
    result: byDie(talks, slipsAway),
  },
  'body-blow': {
    title: 'The body blow',
    story: 'He lowers his head and comes on like a landslide. There is an oak just behind the hero.',
    result: byDie(talks, hurts(2)),
  },
  begging: {
    title: 'One more drop',
    story:
      'A head like a haystack sinks onto the hero’s shoulder. He would talk, he sighs, if only he were not so dry.',
    result: byDie(fetchesMead, talks),
  },
  toppling: {
    title: 'Too much thinking',
    story: 'He frowns. He frowns harder. Then the effort fells him, and somebody goes for a bucket.',
    result: byDie(both(repeatsEvent, triesAgain), talks),
  },
  charge: {
    title: 'Doro’s cards',
    story: 'He charges, and out of nowhere Doro flings a whole deck of cards under his feet.',
    result: byDie(slipsAway, talks),
    once: true,
  },
  'drinking-game': {
    title: 'The drinking game',
    story: 'Suddenly he speaks quite clearly. Two barrels, he proposes, and no breathing.',
    result: {
      rule: 'Each rolls 3 dice, and adds the highest, or the sum of equal ones, to their willpower; his is 10. The hero may add a herb. Ties are rolled again, and it takes no time. If the hero wins two rounds first, he talks; if not, he slips away',
      happen: drinkingGame,
    },
  },
  'arm-wrestling': {
    title: 'Arm wrestling',
    story: 'He upends a barrel, plants an elbow on it, and holds out a hand the size of a saddle.',
    result: {
      rule: 'A battle of this hero alone, at an hour a round; herbs and brew help. He has 4 strength, 6 willpower and 2 red dice. If he is beaten, he talks. If the hero is beaten, or gives up before any round, he slips away',
      happen: armWrestle,
    },
  },
  riddle: {
    title: 'The full barrel',
    story: 'One of his barrels still has mead in it. Guess which, he says, looking hard at one of them.',
    result: byDie(talks, runsTen),
  },
  kick: {
    title: 'The kick',
    story: 'He roars and draws back a leg, forgetting that he needs both to stand on.',
    result: byDie({ rule: 'the hero flies to the lowest neighbouring space', happen: shove }, hurts(3), talks),
  },
  tree: {
    title: 'The tree',
    story: 'He plucks a fir as if it were a daisy, and tosses it over.',
    result: takes(
      '12 willpower or more',
      ({ willpower }) => willpower >= 12,
      runs('the hero’s willpower', ({ willpower }) => willpower),
    ),
  },
  chase: {
    title: 'The chase',
    story: 'He bolts through the brambles. Drunk or not, each of his strides is three of anybody else’s.',
    result: takes(
      '10 strength or more',
      ({ strength }) => strength >= 10,
      runs('the hero’s strength', ({ strength }) => strength),
    ),
  },
  'nimble-throw': {
    title: 'The nimble throw',
    story: 'With a flick of the wrist that nobody expected of him, he lobs his last full barrel.',
    result: takes(
      'at least as much willpower as strength',
      ({ willpower, strength }) => willpower >= strength,
      runs('the roll of a black die', (_, context) => sure(black(context, 1)[0])),
    ),
  },
  tackle: {
    title: 'The tackle',
    story: 'He spreads his arms wide. It is not a hug.',
    result: byDie(both({ rule: 'the hero’s day ends', happen: putToSleep }, slipsAway), triesAgain, talks),
  },
  feint: {
    title: 'The feint',
    story: 'He gazes fondly at his barrels, leans on a rock, and is off. An empty keg lies handy.',
    result: byDie(slipsAway, talks),
    once: true,
  },
  mud: {
    title: 'Mud and mead',
    story:
      'The barrel misses, and bursts. The hero stands to the shins in sweet black mud, and the wasps have noticed.',
    result: both(slipsAway, muddies),
  },
  boulder: {
    title: 'The boulder',
    story: 'He sets his barrels down very gently, and picks up a piece of the hillside instead.',
    result: byDie(talks, both(wallsIn, runsTen)),
  },
};

const rulesOf = ({ result, once }: Thought): string =>
  `${capital(result.rule)}.${once ? ' This card then leaves the game.' : ''}`;

export const thoughtsPage: Page = () => ({
  id: 'thoughts',
  group: LEGEND,
  title: 'When Trolls think…',
  rules: [
    'The hero who questions the Troll draws one of these 16 cards. It then goes under the deck.',
    'When he talks, the final enemy appears. When he slips away, he goes to the highest open neighbouring space, never the tavern. Unless he talks or a new card is drawn, he must be found again.',
  ],
  parts: Object.values(THOUGHTS).map((thought) => ({ title: thought.title, rules: [rulesOf(thought)] })),
});

export function thoughtsDrawn({ thoughts }: State): string | undefined {
  const drawn = keysOf(THOUGHTS).filter((id) => !thoughts.unseen.includes(id));
  return drawn.length > 0 ? `Already drawn: ${listed(drawn.map((id) => `“${THOUGHTS[id].title}”`))}.` : undefined;
}

export const THOUGHT_STEPS: StepRules<ThoughtStep> = {
  'dressing-down'(context, { who }) {
    const { state, table } = context;
    const hero = heroOf(state, who);
    if (state.told || hero.asleep || hero.space !== trollOf(state).space) return;
    const id = sure(drawCard(table, state.thoughts, (one) => THOUGHT_NUMBERS[one]));
    const thought = THOUGHTS[id];
    if (!thought.once) state.thoughts.bottom.push(id);
    tellStory(context, {
      title: `${nameOf(hero)} questions the Troll`,
      story: thought.story,
      rule: rulesOf(thought),
      card: 'thoughts',
    });
    thought.result.happen(context, hero);
  },

  'fetch-mead': {
    ask: () => 'Finding mead takes an hour of overtime.',
    answers: [
      single({
        move: 'pay',
        when: ({ state }, hero) => canSpend(state, hero),
        words: 'Spend the hour',
        effect(context, hero) {
          context.tell?.({ kind: 'pass', text: `${nameOf(hero)} spends an hour finding mead.` });
          spend(context, hero);
          triesAgain.happen(context, hero);
        },
      }),
      single({
        move: 'end-day',
        when: ({ state }, hero) => priceOfHours(state, hero, 1) > 0,
        words: 'End the day',
        effect: (context, hero) => endDay(context, hero),
      }),
    ],
  },

  'repeat-event': {
    ask: ({ state: { lastEvent, order } }) =>
      `The last event strikes again, unless 1 gold is paid. ${eventText(sure(lastEvent), order.length)}`,
    answers: [
      single({
        move: 'decline',
        when: ({ state }) => state.lastEvent !== null,
        words: 'Let it happen',
        effect(context) {
          const event = sure(context.state.lastEvent);
          context.tell?.({
            kind: 'event',
            title: `Event ${event}, again`,
            text: `Event ${event}, again. ${eventText(event, context.state.order.length)}`,
            event,
          });
          queue(context, { kind: 'event-happens', event });
        },
      }),
      withChoices({
        verb: 'gold',
        choices: ({ state }) => (state.lastEvent === null ? NONE : partyOf(state).filter(({ gold }) => gold > 0)),
        subject: ({ id }) => `${id}:1`,
        words: (_, __, payer) => `${nameOf(payer)} pays 1 gold`,
        requests: (_, __, payer) => [{ owner: payer.id, what: '1 gold, to stop the event' }],
        effect: (context, _, payer) => addGold(context, payer, -1),
      }),
    ],
  },
};
