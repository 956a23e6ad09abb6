// The sunrise, the steps of it that the Star Shield can skip, and the narrator.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { single, withChoices } from '../actions.ts';
import { queue, trialOf } from '../agenda.ts';
import { march, marchers } from '../board/creatures.ts';
import { holderOf, itemsIn, usable, useUp } from '../items/items.ts';
import type { Context, StepRules } from '../legend.ts';
import { say } from '../messages/index.ts';
import { type CreatureKind, LETTERS, type Letter } from '../pieces.ts';
import { freshDay, heroesOn, partyOf, type State } from '../state.ts';
import { type StepOf, SUNRISE_PARTS, type SunrisePart, type SunriseStep } from '../step.ts';

interface Part {
  happen(context: Context): void;
  /** Whether skipping it would change anything. */
  matters(context: Context): boolean;
}

const marchOf = (kind: CreatureKind): Part => ({
  happen: (context) => march(context, kind),
  matters: ({ state }) => marchers(state, kind).length > 0,
});

function refillWells(context: Context): void {
  const { state } = context;
  const refilled = state.wells.filter(({ full, space }) => !full && heroesOn(state, space).length === 0);
  for (const well of refilled) well.full = true;
  if (refilled.length > 0) context.tell?.({ kind: 'wells-refilled', spaces: refilled.map(({ space }) => space) });
  for (const card of context.cards) card.wellsRefill?.(context);
}

const PARTS: Record<SunrisePart, Part> = {
  event: {
    happen: (context) => queue(context, { kind: 'draw-event' }),
    matters: ({ state: { events } }) => events.top.length + events.unseen.length > 0,
  },
  gor: marchOf('gor'),
  skral: marchOf('skral'),
  wardrak: marchOf('wardrak'),
  troll: marchOf('troll'),
  'wardrak-again': marchOf('wardrak'),
  wells: {
    happen: refillWells,
    // Cards may move with the wells, so the only way to know is to try.
    matters(context) {
      const trial = trialOf(context);
      const before = JSON.stringify(trial.state);
      refillWells(trial);
      return JSON.stringify(trial.state) !== before;
    },
  },
  narrator: {
    happen: (context) => queue(context, { kind: 'narrator', atSunrise: true }),
    matters: () => true,
  },
};

export const nameOfPart = (part: SunrisePart): Phrase => say(`part-${part}`);

/** The step that stands for the rest of a sunrise that is under way. */
export const sunriseIn = ({ agenda }: State): StepOf<'sunrise' | 'hold-back'> | undefined =>
  agenda.find((step): step is StepOf<'sunrise' | 'hold-back'> => step.kind === 'sunrise' || step.kind === 'hold-back');

/** This part and those after it, without the skipped ones. */
export const partsFrom = ({ today }: State, from: SunrisePart): SunrisePart[] =>
  SUNRISE_PARTS.slice(SUNRISE_PARTS.indexOf(from)).filter((part) => !today.skipped.includes(part));

const partAfter = (part: SunrisePart): SunrisePart | undefined => SUNRISE_PARTS[SUNRISE_PARTS.indexOf(part) + 1];

/** The parts still to come that are worth skipping. */
const skippable = (context: Context, from: SunrisePart): SunrisePart[] =>
  partsFrom(context.state, from).filter((part) => PARTS[part].matters(context));

/** Lets one part happen, and queues the rest. */
function proceed(context: Context, part: SunrisePart, asksNext: boolean): void {
  if (!context.state.today.skipped.includes(part)) PARTS[part].happen(context);
  const next = partAfter(part);
  // The event is the one part that cannot be foreseen, so the bearer is always asked after it.
  if (next) queue(context, { kind: 'sunrise', part: next, asks: asksNext || part === 'event' });
}

const nextLetter = ({ narrator }: State): Letter => LETTERS[LETTERS.indexOf(narrator) + 1] ?? narrator;

export function putNarrator(context: Context, letter: Letter, atSunrise = false): void {
  context.tell?.({ kind: 'narrator-moved', from: context.state.narrator, to: letter, atSunrise });
  context.state.narrator = letter;
  for (const card of context.state.cards) queue(context, { kind: 'letter', card, letter, atSunrise });
}

export function sunrise(context: Context): void {
  const { state } = context;
  for (const card of context.cards) card.dayEnds?.(context);
  state.active = state.rooster ?? state.active;
  state.rooster = null;
  state.today = freshDay();
  state.markers.fill(0);
  state.day++;
  for (const item of itemsIn(state)) if (item.usedToday) delete item.usedToday;
  if (!state.outcome) context.tell?.({ kind: 'sunrise', day: state.day, heading: true });
  queue(context, { kind: 'sunrise', part: 'event', asks: true });
  queue(context, { kind: 'wake' });
}

export const SUNRISE_STEPS: StepRules<SunriseStep> = {
  sunrise(context, { part, asks }) {
    const bearer = asks && holderOf(context.state, ({ kind }) => kind === 'star-shield');
    if (bearer) queue(context, { kind: 'hold-back', hero: bearer.id, part });
    else proceed(context, part, false);
  },

  'hold-back': {
    ask: (_, __, { part }) => say(part === 'event' ? 'ask-hold-back' : 'ask-hold-back-rest'),
    answers: [
      single({
        move: 'decline',
        words: ({ state }, _, { part }) =>
          say(part === 'event' && !state.today.skipped.includes(part) ? 'move-draw-event' : 'move-let-sun-rise'),
        effect: (context, _, { part }) => proceed(context, part, false),
      }),
      single({
        move: 'next',
        when: (context, hero, { part }) =>
          part !== 'event' && usable(hero, 'star-shield') !== undefined && skippable(context, part).length > 1,
        words: (context, _, { part }) =>
          say('move-allow-part', { part: nameOfPart(sure(skippable(context, part)[0])) }),
        effect: (context, _, { part }) => proceed(context, sure(skippable(context, part)[0]), true),
      }),
      withChoices({
        verb: 'skip',
        choices: (context, hero, { part }) => (usable(hero, 'star-shield') ? skippable(context, part) : []),
        subject: (part) => part,
        words: (_, __, part) => say('move-skip-part', { part: nameOfPart(part) }),
        effect(context, hero, part) {
          useUp(context, hero, sure(usable(hero, 'star-shield')));
          context.state.today.skipped.push(part);
          context.tell?.({ kind: 'part-skipped', hero: hero.id, part });
        },
        asksAgain: true,
      }),
    ],
  },

  narrator: (context, { atSunrise }) => putNarrator(context, nextLetter(context.state), atSunrise),

  letter: (context, { card, letter, atSunrise }) =>
    sure(context.rules.cards.get(card)).narratorMoved?.(context, letter, atSunrise),

  wake({ state }) {
    for (const hero of partyOf(state)) hero.asleep = false;
  },
};
