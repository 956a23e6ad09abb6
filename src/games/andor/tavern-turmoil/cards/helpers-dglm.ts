// The Tavern Heroes who come at D, G, L and M.
import { sure } from '../../../../engine/errors.ts';
import { range, remove } from '../../../../engine/lists.ts';
import { always, doNothing, NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { noted } from '../../base/cards.ts';
import { addStrength, addWillpower, mostStrength, nameOf } from '../../base/heroes/heroes.ts';
import { spellItem, theItem } from '../../base/items/item-rules.ts';
import { distinct, fromSupply, receive, restock } from '../../base/items/items.ts';
import { atAMerchant } from '../../base/items/market.ts';
import { battleOf, partyOf } from '../../base/state.ts';
import { drawEventCard, eventText } from '../../base/sunrise/events.ts';
import type { Action, Context, DglmStep, Hero, Part, State, StepRules } from '../state.ts';
import { type Helpers, helpersPage, introduce } from './helpers.ts';

const HELPERS: Helpers = {
  D: {
    name: 'Doro',
    story: 'Doro picks up the deck of fate, riffles it once, and asks how you would like it.',
    rule: 'See the next five events and put them back in any order; or remove five events of your choice, and shuffle the rest.',
  },
  G: {
    name: 'Gecko',
    story: 'Gecko has eaten worse things than Gors, and has kept a little of what made them worse.',
    rule: 'The party gets two doses of poison. Use one after the heroes’ dice and before the creature’s: if the heroes win that round, it dies outright, for no reward and no step of the narrator. Not against a final enemy.',
  },
  L: {
    name: 'Lucy-von-Andor',
    story: 'Lucy sits down among the heroes and says nothing at all. Somehow there is plenty of time.',
    rule: 'Today overtime costs no willpower, whatever an event says.',
  },
  M: {
    name: 'Mjölnir',
    story: 'Mjölnir tells of the old heroes until everybody stands a little taller.',
    rule: 'Either each hero may from now on, once, give a merchant one item for 1 strength; or one hero may now give 5 willpower for a witch’s brew.',
  },
};

export const dglmPage = helpersPage('dglm', HELPERS);

const poison: Action = single({
  move: 'poison',
  when: ({ state }) => (state.marks.gecko?.doses ?? 0) > 0 && !battleOf(state).round.lethal,
  words: ({ state }) => `Use the poison (${sure(state.marks.gecko).doses} left)`,
  effect(context) {
    sure(context.state.marks.gecko).doses--;
    battleOf(context.state).round.lethal = true;
    context.tell?.({ kind: 'poison', text: 'The heroes use the poison.' });
  },
  asksAgain: true,
});

const eventWords = ({ state }: Context, event: number): string => `${event}: ${eventText(event, state.order.length)}`;

/** One item for 1 strength, once for each hero. */
const bartering = (isOpenTo: (state: State, hero: Hero) => boolean): Action =>
  withChoices({
    verb: 'barter',
    choices: (context, hero) =>
      isOpenTo(context.state, hero) && hero.strength < mostStrength(hero)
        ? distinct(context, hero.items).filter(({ id }) => !id)
        : NONE,
    subject: (item, context) => spellItem(context, item),
    words: (context, _, item) => `Give ${theItem(context, item)} for 1 strength`,
    effect(context, hero, item) {
      remove(context.state.marks.mjolnir?.mayBarter ?? [], hero.id);
      remove(hero.items, item);
      restock(context, item);
      context.tell?.({ kind: 'use', text: `${nameOf(hero)} gives up ${theItem(context, item)}.` });
      addStrength(context, hero, 1);
    },
  });

const mayBarterHere = ({ marks }: State, hero: Hero): boolean =>
  marks.mjolnir?.mayBarter.includes(hero.id) === true && atAMerchant(hero);

const STEPS: StepRules<DglmStep> = {
  doro: {
    ask: () => 'Doro rules the cards.',
    answers: [
      single({
        move: 'sort',
        words: 'See and sort the next five events',
        effect(context, hero) {
          const events = range(1, 5).flatMap(() => drawEventCard(context) ?? []);
          queue(context, { kind: 'sort-events', hero: hero.id, events });
        },
      }),
      single({
        move: 'cull',
        words: 'Remove five events of your choice',
        effect(context, hero) {
          const { top, unseen } = context.state.events;
          unseen.push(...top.splice(0));
          queue(context, { kind: 'cull-events', hero: hero.id, left: 5 });
        },
      }),
    ],
  },

  'sort-events': {
    ask: () => 'Which of these events comes next?',
    answers: [
      withChoices({
        verb: 'next',
        choices: (_, __, { events }) => events,
        subject: (event) => event,
        words: (context, _, event) => eventWords(context, event),
        effect(context, _, event, step) {
          context.state.events.top.push(event);
          queue(context, { ...step, events: step.events.filter((other) => other !== event) });
        },
      }),
    ],
  },

  'cull-events': {
    ask: (_, __, { left }) => `Remove ${left} more from the events.`,
    answers: [
      withChoices({
        verb: 'remove',
        choices: ({ state }) => state.events.unseen.toSorted((a, b) => a - b),
        subject: (event) => event,
        words: (context, _, event) => eventWords(context, event),
        effect(context, _, event, step) {
          remove(context.state.events.unseen, event);
          context.tell?.({ kind: 'use', text: `Doro removes event ${event}.` });
          if (step.left > 1) queue(context, { ...step, left: step.left - 1 });
        },
      }),
    ],
  },

  mjolnir: {
    ask: () => 'Mjölnir’s tales are worth strength for all, or a brew for one.',
    answers: [
      single({
        move: 'barter',
        words: 'Each hero may trade an item for 1 strength, at a merchant',
        effect(context) {
          const { state } = context;
          state.marks.mjolnir = { mayBarter: [...state.order] };
          for (const { id } of partyOf(state).filter(atAMerchant)) queue(context, { kind: 'barter', hero: id });
        },
      }),
      withChoices({
        verb: 'brew',
        choices: ({ state }) => (state.stock.brew > 0 ? partyOf(state).filter(({ willpower }) => willpower > 5) : NONE),
        subject: ({ id }) => id,
        words: (_, __, hero) => `${nameOf(hero)} gives 5 willpower for a brew`,
        effect(context, _, hero) {
          addWillpower(context, hero, -5);
          receive(context, hero, fromSupply(context, 'brew'));
        },
      }),
    ],
  },

  barter: {
    ask: (_, hero) => `${nameOf(hero)} may give one item for 1 strength.`,
    answers: [doNothing('decline', 'Not now'), bartering(always)],
  },
};

export const dglm = {
  card: {
    last: true,
    pages: ({ marks: { gecko } }) => [noted(dglmPage, gecko && `Doses of poison left: ${gecko.doses}.`)],
    narratorMoved(context, letter) {
      const { state } = context;
      introduce(context, 'dglm', HELPERS[letter]);
      if (letter === 'D') queue(context, { kind: 'doro', hero: state.active });
      else if (letter === 'G') state.marks.gecko = { doses: 2 };
      else if (letter === 'L') state.today.freeOvertime = true;
      else if (letter === 'M') queue(context, { kind: 'mjolnir', hero: state.active });
    },
    freeActions: [bartering(mayBarterHere)],
    beforeFoeRolls: [poison],
  },
  steps: STEPS,
} satisfies Part;
