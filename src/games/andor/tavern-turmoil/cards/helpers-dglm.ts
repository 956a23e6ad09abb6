// The Tavern Heroes who come at D, G, L and M.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { range, remove } from '../../../../engine/lists.ts';
import { always, doNothing, NONE, single, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { noted } from '../../base/cards.ts';
import { addStrength, addWillpower, mostStrength } from '../../base/heroes/heroes.ts';
import { spellItem } from '../../base/items/item-rules.ts';
import { distinct, fromSupply, receive, restock } from '../../base/items/items.ts';
import { atAMerchant } from '../../base/items/market.ts';
import { battleOf, partyOf } from '../../base/state.ts';
import { drawEventCard, eventText } from '../../base/sunrise/events.ts';
import { itemName, nameOf } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { Action, Context, DglmStep, Hero, Part, State, StepRules } from '../state.ts';
import { because } from '../state.ts';
import { BREW_PRICE, DOROS_EVENTS, type Helpers, helpersPage, introduce, POISON_DOSES } from './helpers.ts';

const HELPERS: Helpers = { D: 'doro', G: 'gecko', L: 'lucy', M: 'mjolnir' };

export const dglmPage = helpersPage('dglm', HELPERS);

const poison: Action = single({
  move: 'poison',
  when: ({ state }) => (state.marks.gecko?.doses ?? 0) > 0 && !battleOf(state).round.lethal,
  words: ({ state }) => say('move-poison', { doses: sure(state.marks.gecko).doses }),
  effect(context) {
    const dosesLeft = --sure(context.state.marks.gecko).doses;
    battleOf(context.state).round.lethal = true;
    context.tell?.({ kind: 'poison-used', dosesLeft });
  },
  asksAgain: true,
});

const eventWords = ({ state }: Context, event: number): Phrase =>
  say('move-choose-event', { event, text: eventText(event, state.order.length) });

/** One item for 1 strength, once for each hero. */
const bartering = (isOpenTo: (state: State, hero: Hero) => boolean): Action =>
  withChoices({
    verb: 'barter',
    choices: (context, hero) =>
      isOpenTo(context.state, hero) && hero.strength < mostStrength(hero)
        ? distinct(context, hero.items).filter(({ id }) => !id)
        : NONE,
    subject: (item, context) => spellItem(context, item),
    words: (context, _, item) => say('move-barter', { item: itemName(context, item) }),
    effect(context, hero, item) {
      remove(context.state.marks.mjolnir?.mayBarter ?? [], hero.id);
      remove(hero.items, item);
      restock(context, item);
      context.tell?.({ kind: 'item-bartered', hero: hero.id, item: { ...item } });
      addStrength(context, hero, 1, because('mjolnir'));
    },
  });

const mayBarterHere = ({ marks }: State, hero: Hero): boolean =>
  marks.mjolnir?.mayBarter.includes(hero.id) === true && atAMerchant(hero);

const STEPS: StepRules<DglmStep> = {
  doro: {
    ask: () => say('ask-doro'),
    answers: [
      single({
        move: 'sort',
        words: say('move-sort-events', { events: DOROS_EVENTS }),
        effect(context, hero) {
          const events = range(1, DOROS_EVENTS).flatMap(() => drawEventCard(context) ?? []);
          queue(context, { kind: 'sort-events', hero: hero.id, events });
        },
      }),
      single({
        move: 'cull',
        words: say('move-cull-events', { events: DOROS_EVENTS }),
        effect(context, hero) {
          const { top, unseen } = context.state.events;
          unseen.push(...top.splice(0));
          queue(context, { kind: 'cull-events', hero: hero.id, left: DOROS_EVENTS });
        },
      }),
    ],
  },

  'sort-events': {
    ask: () => say('ask-sort-events'),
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
    ask: (_, __, { left }) => say('ask-cull-events', { left }),
    answers: [
      withChoices({
        verb: 'remove',
        choices: ({ state }) => state.events.unseen.toSorted((a, b) => a - b),
        subject: (event) => event,
        words: (context, _, event) => eventWords(context, event),
        effect(context, _, event, step) {
          remove(context.state.events.unseen, event);
          context.tell?.({ kind: 'event-removed', event });
          if (step.left > 1) queue(context, { ...step, left: step.left - 1 });
        },
      }),
    ],
  },

  mjolnir: {
    ask: () => say('ask-mjolnir'),
    answers: [
      single({
        move: 'barter',
        words: say('move-open-bartering'),
        effect(context) {
          const { state } = context;
          state.marks.mjolnir = { mayBarter: [...state.order] };
          for (const { id } of partyOf(state).filter(atAMerchant)) queue(context, { kind: 'barter', hero: id });
        },
      }),
      withChoices({
        verb: 'brew',
        choices: ({ state }) =>
          state.stock.brew > 0 ? partyOf(state).filter(({ willpower }) => willpower > BREW_PRICE) : NONE,
        subject: ({ id }) => id,
        words: (_, __, hero) => say('move-buy-brew', { price: BREW_PRICE, hero: nameOf(hero) }),
        effect(context, _, hero) {
          addWillpower(context, hero, -BREW_PRICE, because('mjolnir'));
          receive(context, hero, fromSupply(context, 'brew'), because('mjolnir'));
        },
      }),
    ],
  },

  barter: {
    ask: (_, hero) => say('ask-barter', { hero: nameOf(hero) }),
    answers: [doNothing('decline', say('move-not-now')), bartering(always)],
  },
};

export const dglm = {
  card: {
    last: true,
    pages: ({ marks: { gecko } }) => [noted(dglmPage, gecko && say('poison-now', { doses: gecko.doses }))],
    narratorMoved(context, letter) {
      const { state } = context;
      introduce(context, 'dglm', HELPERS[letter]);
      if (letter === 'D') queue(context, { kind: 'doro', hero: state.active });
      else if (letter === 'G') state.marks.gecko = { doses: POISON_DOSES };
      else if (letter === 'L') state.today.freeOvertime = true;
      else if (letter === 'M') queue(context, { kind: 'mjolnir', hero: state.active });
    },
    freeActions: [bartering(mayBarterHere)],
    beforeFoeRolls: [poison],
  },
  steps: STEPS,
} satisfies Part;
