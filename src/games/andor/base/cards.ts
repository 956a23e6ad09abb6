// What a legend's cards do to the game as a whole: they come, are read, go, and end it.
import { sure } from '../../../engine/errors.ts';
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

interface Story<Own extends Ids> {
  title: string;
  story?: string;
  /** What follows from it, which the table sets apart. */
  rule?: string;
  /** The card that has all its rules. */
  card?: Own['page'];
}

/** Logs a turn of the story. */
export function tellStory<Own extends Ids>(
  context: Context<Own>,
  { title, story, rule, card }: NoInfer<Story<Own>>,
): void {
  context.tell?.({
    kind: 'story',
    text: [`${title}.`, story, rule].filter(Boolean).join(' '),
    title,
    rule,
    card,
    heading: true,
    reveals: true,
  });
}

/** Reads out a card's story and its first rule. The table keeps the whole of it at hand. */
export function read(context: Context, page: Page): void {
  if (!context.tell) return;
  const { id, title, story, rules } = page(context.state.order.length);
  tellStory(context, { title, story, rule: rules[0], card: id });
}

/** Adds to a card's page a note on its present state. */
export const noted =
  (page: Page, now: string | undefined): Page =>
  (heroes) => ({ ...page(heroes), ...(now && { now }) });

export const lossWords = (reason: string, warning: string): LossWords => ({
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

export function win({ state }: Context, reason: string): void {
  state.outcome ??= { winners: [...state.order], reason };
}
