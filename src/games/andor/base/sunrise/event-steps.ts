// An event is drawn, perhaps warded off, and happens.
import { sure } from '../../../../engine/errors.ts';
import { doNothing, NONE, single, withChoices } from '../actions.ts';
import { queue } from '../agenda.ts';
import { farmersIn, loseFarmer } from '../board/farmers.ts';
import { addStrength, nameOf } from '../heroes/heroes.ts';
import { theItem } from '../items/item-rules.ts';
import { shieldOf, useUp } from '../items/items.ts';
import type { StepRules } from '../legend.ts';
import { partyOf } from '../state.ts';
import type { EventStep } from '../step.ts';
import { drawEventCard, eventOf, eventText } from './events.ts';

export const EVENT_STEPS: StepRules<EventStep> = {
  'draw-event'(context) {
    const { state } = context;
    const event = drawEventCard(context);
    if (event === undefined) return;
    state.lastEvent = event;
    context.tell?.({
      kind: 'event',
      text: `Event ${event}. ${eventText(event, state.order.length)}`,
      title: `Event ${event}`,
      reveals: true,
      event,
    });
    queue(context, { kind: 'fend-off', hero: state.active, event });
    for (const card of context.cards) card.eventDrawn?.(context, event);
  },

  'fend-off': {
    ask: ({ state }, _, { event }) => `${eventText(event, state.order.length)} A shield can cancel this.`,
    answers: [
      single({
        move: 'decline',
        words: 'Let it happen',
        effect: (context, _, { event }) => queue(context, { kind: 'event-happens', event }),
      }),
      withChoices({
        verb: 'shield',
        choices: (context, _, { event }) =>
          eventOf(event).threatens?.(context) ? partyOf(context.state).filter(shieldOf) : NONE,
        subject: ({ id }) => id,
        words: (context, _, bearer) => `${nameOf(bearer)} uses ${theItem(context, sure(shieldOf(bearer)))}`,
        requests(context, _, bearer, { event }) {
          const threat = eventText(event, context.state.order.length).replace(/\.$/, '');
          return [{ owner: bearer.id, what: `${theItem(context, sure(shieldOf(bearer)))}, to cancel “${threat}”` }];
        },
        effect(context, _, bearer) {
          useUp(context, bearer, sure(shieldOf(bearer)));
          context.tell?.({ kind: 'shield', text: `${nameOf(bearer)}’s shield wards it off.` });
        },
      }),
    ],
  },

  'event-happens'(context, { event }) {
    const { effect, lasts, waits, asks } = eventOf(event);
    const { today, waiting } = context.state;
    if (lasts && !today.effects.includes(lasts)) today.effects.push(lasts);
    if (waits) waiting[waits] = true;
    effect?.(context);
    for (const { id } of asks?.(context) ?? NONE) queue(context, { kind: 'event', hero: id, event });
  },

  event: {
    ask: ({ state }, _, { event }) => eventText(event, state.order.length),
    answers: (_, { event }) => eventOf(event).answers ?? NONE,
  },

  'lose-farmer': {
    ask: () => 'Which farmer falls ill?',
    answers: [
      withChoices({
        verb: 'farmer',
        choices: ({ state }) => [...new Map(farmersIn(state).map((one) => [one.space, one])).values()],
        subject: ({ space }) => space,
        words: (_, __, { space }) => `The one on ${space}`,
        effect: (context, _, { farmer, space }) =>
          loseFarmer(context, farmer, `The farmer on ${space} falls ill, and is lost.`),
      }),
    ],
  },

  encourage: {
    ask: () => 'Which hero with at most 6 strength gains 1?',
    answers: [
      withChoices({
        verb: 'strength',
        choices: ({ state }, _, { chosen }) =>
          partyOf(state).filter(({ id, strength }) => strength <= 6 && !chosen.includes(id)),
        subject: ({ id }) => `${id}:1`,
        words: (_, __, hero) => `${nameOf(hero)}: +1 strength`,
        effect(context, _, hero, step) {
          addStrength(context, hero, 1);
          if (step.chosen.length === 0) queue(context, { ...step, chosen: [hero.id] });
        },
      }),
      // A hero may want to stay weak, for a foe that matches its attackers' strength.
      doNothing('decline', 'Nobody'),
    ],
  },
};
