// An event is drawn, perhaps warded off, and happens.

import { sure } from '../../../../engine/errors.ts';
import { doNothing, NONE, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { farmersIn, loseFarmer } from '../board/farmers.ts';
import { addStrength } from '../heroes/heroes.ts';
import { shieldOf, useUp } from '../items/items.ts';
import type { StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import { partyOf } from '../state.ts';
import type { EventStep } from '../step.ts';
import { goodName, itemName, nameOf } from '../words/names.ts';
import { drawEventCard, eventCard, eventText, MOST_STRENGTH_TO_ENCOURAGE } from './events.ts';

export const EVENT_STEPS: StepRules<EventStep> = {
  'draw-event'(context) {
    const { state } = context;
    const event = drawEventCard(context);
    if (event === undefined) return;
    state.lastEvent = event;
    context.tell?.({ kind: 'event-drawn', event, reveals: true });
    queue(context, { kind: 'fend-off', hero: state.active, event });
    for (const card of context.cards) card.eventDrawn?.(context, event);
  },

  'fend-off': {
    ask: ({ state }, _, { event }) => say('ask-fend-off', { event: eventText(event, state.order.length) }),
    answers: [
      single({
        move: 'decline',
        words: say('move-let-it-happen'),
        effect: (context, _, { event }) => queue(context, { kind: 'event-happens', event }),
      }),
      withChoices({
        verb: 'shield',
        choices: (context, _, { event }) =>
          eventCard(event).threatens?.(context) ? partyOf(context.state).filter(shieldOf) : NONE,
        subject: ({ id }) => id,
        words: (context, _, bearer) =>
          say('move-shield-of', { hero: nameOf(bearer), item: itemName(context, sure(shieldOf(bearer))) }),
        requests: (_, __, bearer, { event }) => [
          { owner: bearer.id, favour: { kind: 'shield-against-event', item: { ...sure(shieldOf(bearer)) }, event } },
        ],
        effect(context, _, bearer, { event }) {
          useUp(context, bearer, sure(shieldOf(bearer)));
          context.tell?.({ kind: 'event-warded-off', hero: bearer.id, event });
        },
      }),
    ],
  },

  'event-happens'(context, { event }) {
    const { effect, lasts, waits, asks } = eventCard(event);
    const { today, waiting } = context.state;
    if (lasts && !today.effects.includes(lasts)) today.effects.push(lasts);
    if (waits) waiting[waits] = true;
    effect?.(context, { kind: 'event', event });
    for (const { id } of asks?.(context) ?? NONE) queue(context, { kind: 'event', hero: id, event });
  },

  event: {
    ask: ({ state }, _, { event }) => eventText(event, state.order.length),
    answers: (_, { event }) => eventCard(event).answers ?? NONE,
  },

  'lose-farmer': {
    ask: () => say('ask-lose-farmer'),
    answers: [
      withChoices({
        verb: 'farmer',
        choices: ({ state }) => [...new Map(farmersIn(state).map((one) => [one.space, one])).values()],
        subject: ({ space }) => space,
        words: (_, __, { space }) => say('move-farmer', { space }),
        effect: (context, _, farmer) => loseFarmer(context, farmer, 'ill'),
      }),
    ],
  },

  encourage: {
    ask: () => say('ask-encourage', { strength: MOST_STRENGTH_TO_ENCOURAGE }),
    answers: [
      withChoices({
        verb: 'strength',
        choices: ({ state }, _, { chosen }) =>
          partyOf(state).filter(({ id, strength }) => strength <= MOST_STRENGTH_TO_ENCOURAGE && !chosen.includes(id)),
        subject: ({ id }) => `${id}:1`,
        words: (_, __, hero) => say('move-portion', { hero: nameOf(hero), change: 1, good: goodName('strength') }),
        effect(context, _, hero, step) {
          addStrength(context, hero, 1, { kind: 'event', event: 23 });
          if (step.chosen.length === 0) queue(context, { ...step, chosen: [hero.id] });
        },
      }),
      // A hero may want to stay weak, for a foe that matches its attackers' strength.
      doNothing('decline', say('move-nobody')),
    ],
  },
};
