// The sunrise, the steps of it that the Star Shield can skip, and the narrator.
import { sure } from '../../../../engine/errors.ts';
import { single, withChoices } from '../actions.ts';
import { queue, trialOf } from '../agenda.ts';
import { march, marchers } from '../board/creatures.ts';
import { holderOf, itemsIn, usable, useUp } from '../items/items.ts';
import type { Context, StepRules } from '../legend.ts';
import { type CreatureKind, LETTERS, type Letter } from '../pieces.ts';
import { freshDay, heroesOn, partyOf, type State } from '../state.ts';
import { type StepOf, SUNRISE_PARTS, type SunrisePart, type SunriseStep } from '../step.ts';

interface Part {
  name: string;
  happen(context: Context): void;
  /** Whether skipping it would change anything. */
  matters(context: Context): boolean;
}

const marchOf = (kind: CreatureKind, name: string): Part => ({
  name,
  happen: (context) => march(context, kind),
  matters: ({ state }) => marchers(state, kind).length > 0,
});

function refillWells(context: Context): void {
  const { state } = context;
  for (const well of state.wells) well.full ||= heroesOn(state, well.space).length === 0;
  for (const card of context.cards) card.wellsRefill?.(context);
}

const PARTS: Record<SunrisePart, Part> = {
  event: {
    name: 'the event',
    happen: (context) => queue(context, { kind: 'draw-event' }),
    matters: ({ state: { events } }) => events.top.length + events.unseen.length > 0,
  },
  gor: marchOf('gor', 'the Gors’ march'),
  skral: marchOf('skral', 'the Skrals’ march'),
  wardrak: marchOf('wardrak', 'the Wardraks’ first march'),
  troll: marchOf('troll', 'the Trolls’ march'),
  'wardrak-again': marchOf('wardrak', 'the Wardraks’ second march'),
  wells: {
    name: 'the wells',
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
    name: 'the narrator’s step',
    happen: (context) => queue(context, { kind: 'narrator', atSunrise: true }),
    matters: () => true,
  },
};

export const nameOfPart = (part: SunrisePart): string => PARTS[part].name;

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
  context.state.narrator = letter;
  context.tell?.({ kind: 'narrator', text: `The narrator moves to ${letter}.` });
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
  if (!state.outcome) context.tell?.({ kind: 'sunrise', text: `Sunrise: day ${state.day} begins.`, heading: true });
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
    ask: (_, __, { part }) =>
      part === 'event'
        ? 'The Star Shield can skip a step of this sunrise. You will be asked again once the event is known.'
        : 'The Star Shield can skip a step of what is left of this sunrise.',
    answers: [
      single({
        move: 'decline',
        words: ({ state }, _, { part }) =>
          part === 'event' && !state.today.skipped.includes(part) ? 'Draw the event' : 'Let the sun rise',
        effect: (context, _, { part }) => proceed(context, part, false),
      }),
      single({
        move: 'next',
        when: (context, hero, { part }) =>
          part !== 'event' && usable(hero, 'star-shield') !== undefined && skippable(context, part).length > 1,
        words: (context, _, { part }) => `Allow ${PARTS[sure(skippable(context, part)[0])].name}, and ask again`,
        effect: (context, _, { part }) => proceed(context, sure(skippable(context, part)[0]), true),
      }),
      withChoices({
        verb: 'skip',
        choices: (context, hero, { part }) => (usable(hero, 'star-shield') ? skippable(context, part) : []),
        subject: (part) => part,
        words: (_, __, part) => `Skip ${PARTS[part].name}`,
        effect(context, hero, part) {
          useUp(context, hero, sure(usable(hero, 'star-shield')));
          context.state.today.skipped.push(part);
          context.tell?.({ kind: 'shield', text: `The Star Shield holds back ${PARTS[part].name}.` });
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
