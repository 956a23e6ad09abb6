// What a legend's cards do to the game as a whole: they come, are read, go, and end it.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { OwnEvent } from './events.ts';
import type { Goal } from './goals.ts';
import type { Context, Duty, LossWords, Page } from './legend.ts';
import type { CreatureKind, Hero, Ids, Known } from './pieces.ts';
import type { BaseLossId } from './state.ts';

export function bringIn<Own extends Ids>(context: Context<Own>, id: Known<Own['card']>): void {
  const { state, rules } = context;
  const card = sure(rules.cards.get(id));
  const firstOfTheLast = context.cards.findIndex(({ last }) => last);
  state.cards = state.cards.toSpliced(card.last || firstOfTheLast < 0 ? state.cards.length : firstOfTheLast, 0, id);
  context.cards = rules.cardsOf(state.cards);
  card.begin?.(context);
}

export function putAway<Own extends Ids>(context: Context<Own>, id: Known<Own['card']>): void {
  const { state, rules } = context;
  state.cards = state.cards.filter((other) => other !== id);
  context.cards = rules.cardsOf(state.cards);
}

/** The goals of all cards in play. */
export const goalsOf = (context: Context): Goal[] => context.cards.flatMap((card) => card.goals?.(context) ?? []);

/** What a card compels a hero to do, if any does. */
export function dutyOf({ state, cards }: Context, hero: Hero): Duty | undefined {
  for (const card of cards) {
    const duty = card.compels?.(state, hero);
    if (duty) return duty;
  }
  return undefined;
}

const STORY = { isStory: true, heading: true, reveals: true } as const;

/** Tells one of a legend's own events as a turn of the story, which the table shows as a card. Word it with `passage`. */
export function tellStory<Own extends Ids>(
  context: Context<Own>,
  event: NoInfer<OwnEvent<Own> & { card?: Own['page'] }>,
): void {
  context.tell?.({ ...event, ...STORY });
}

/** Reads out the story and the first rule of one of `Legend.pages`. The table keeps the whole of it at hand. */
export function read<Own extends Ids>(context: Context<Own>, card: Known<Own['page']>): void {
  context.tell?.({ kind: 'card-read', card, ...STORY });
}

/** Adds to a card's page a note on its present state. */
export const noted =
  (page: Page, now: Phrase | undefined): Page =>
  (heroes) => ({ ...page(heroes), ...(now && { now }) });

export const lossWords = (reason: Phrase, warning: Phrase): LossWords => ({
  reason: () => reason,
  warning: () => warning,
});

export function lose<Own extends Ids>(
  { state, rules }: Context<Own>,
  kind: BaseLossId | Known<Own['loss']>,
  creature?: CreatureKind,
): void {
  if (state.outcome) return;
  state.loss = creature ? { kind, creature } : { kind };
  state.outcome = { winners: [], reason: sure(rules.losses.get(kind)).reason(state) };
}

export function win({ state }: Context, reason: Phrase): void {
  state.outcome ??= { winners: [...state.order], reason };
}
