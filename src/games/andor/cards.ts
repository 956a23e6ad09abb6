// What a legend's cards do to the game as a whole: they come, are read, go, and end it.
import { sure } from '../../engine/errors.ts';
import { remove } from '../../engine/lists.ts';
import { cardsOf } from './agenda.ts';
import type { Context, LossWords, Page } from './legend.ts';
import type { CreatureKind, Ids, Known } from './pieces.ts';
import type { BaseLossId } from './state.ts';

export function bringIn<Own extends Ids>(context: Context<Own>, id: Known<Own['card']>): void {
  const { state, rules } = context;
  const card = sure(rules.cards.get(id));
  const firstOfTheLast = context.cards.findIndex(({ last }) => last);
  state.cards.splice(card.last || firstOfTheLast < 0 ? state.cards.length : firstOfTheLast, 0, id);
  context.cards = cardsOf(rules, state);
  card.begin?.(context);
}

export function putAway<Own extends Ids>(context: Context<Own>, id: Known<Own['card']>): void {
  remove(context.state.cards, id);
  context.cards = cardsOf(context.rules, context.state);
}

/** Reads out a card's story and its first rule. The table keeps the whole of it at hand. */
export function read(context: Context, page: Page): void {
  if (!context.tell) return;
  const { id, title, story, rules } = page(context.state.order.length);
  const text = [`${title}.`, story, rules[0]].filter(Boolean).join(' ');
  context.tell({ kind: 'story', text, title, card: id, heading: true, reveals: true });
}

/** A turn of the story that has no card of its own. Call it as `context.tell?.(story(…))`. */
export const story = (title: string, text: string) => ({
  kind: 'story',
  text: `${title}. ${text}`,
  title,
  heading: true,
  reveals: true,
});

/** A page with a note on how things stand. */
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
