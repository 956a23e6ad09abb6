// The course of a written legend: what sets its cards off, its deadlines, and its end.

import { queue } from '../../base/agenda.ts';
import { win } from '../../base/cards.ts';
import type { StepRules } from '../../base/legend.ts';
import { creatureOn, heroesOn, heroOf } from '../../base/state.ts';
import type { Trigger } from '../file/format.ts';
import { type Book, type Goal, goalId, goalIn, isLetter } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { type Context, hasRead, type State, type Step, type Written } from '../state.ts';
import { mayLeadTo } from './card-outcomes.ts';
import { moveFoes } from './foes.ts';
import { goalsInPlay } from './goals.ts';
import { loseBy, NO_GOAL } from './losses.ts';
import { isOpen, lookAround, progressOf, stillDue } from './progress.ts';

type Kind = State['agenda'][number]['kind'];

const READING: Kind[] = ['read-card', 'roll-for-card', 'choose', 'change-each', 'hand-out', 'share'];
/** The steps of a sunrise. Its cards are triggered when none of these is left. */
const RISING: Kind[] = ['sunrise', 'hold-back', 'narrator', 'letter', 'letter-reached'];

const isAhead = ({ state, queued }: Context, kinds: Kind[]): boolean =>
  [...state.agenda, ...queued].some((step) => kinds.some((kind) => kind === step.kind));

export const activeSpace = (state: State): number => heroOf(state, state.active).space;

/** One goal may open the next, which may be done already. */
function meetGoals(context: Context, book: Book): void {
  const { state } = context;
  lookAround(context, book);
  const isDone = (goal: Goal): boolean =>
    !state.met.includes(goal.id) && isOpen(state, goal) && stillDue(book, state, goal) === 0;
  const goal = book.goals.find(isDone);
  if (!goal) return;
  state.met.push(goal.id);
  context.tell?.({ kind: 'goal-met', goal: goal.id });
  meetGoals(context, book);
}

/** The space on which a card is set off now, if it is. */
function setOffOn(book: Book, state: State, card: string, when: Trigger, isDawn: boolean): number | undefined {
  if (!hasRead(state, when.from) || (when.sunrise !== 'every' && hasRead(state, card))) return undefined;
  const task = book.triggers.get(card) ?? (when.met ? goalIn(book, goalId(when.met)) : undefined);
  const isDone = task && (when.met ? state.met.includes(task.id) : stillDue(book, state, task) === 0);
  if (isDone) return progressOf(state, task).at(-1) ?? activeSpace(state);
  const hasDawned = isDawn && (when.sunrise === 'every' || state.day >= (when.sunrise ?? Infinity));
  const isMissed = when.missed && state.missed.includes(goalId(when.missed));
  return hasDawned || isMissed ? activeSpace(state) : undefined;
}

function setOffCards(context: Context, book: Book): void {
  const { state } = context;
  const isDawn = state.dawned < state.day && !isAhead(context, RISING);
  if (isDawn) state.dawned = state.day;
  for (const [card, { when }] of book.cards) {
    const here = when && setOffOn(book, state, card, when, isDawn);
    if (here !== undefined) readNext(context, card, here);
  }
}

/** What the card brings about may set off more. */
function readNext(context: Context, card: string, here: number): void {
  queue(context, { kind: 'read-card', card, here });
  queue(context, { kind: 'settle-up' });
}

/** The card of the narrator's letter, if it has one. */
export function readLetter(context: Context, book: Book): void {
  const { state } = context;
  if (book.cards.has(state.narrator)) readNext(context, state.narrator, activeSpace(state));
  else queue(context, { kind: 'settle-up' });
}

export function mindTheFrail(context: Context, { things }: Book): void {
  const { state } = context;
  for (const [id, { frail }] of things) {
    const spaces = frail ? state.tokens.filter((token) => token.id === id).map(({ space }) => space) : [];
    if (spaces.some((space) => creatureOn(state, space) && heroesOn(state, space).length === 0))
      loseBy(context, 'left-alone', id);
  }
}

const openGoals = (book: Book, state: State): Goal[] =>
  goalsInPlay(book, state).filter(({ id }) => !state.met.includes(id));

/** The cards that are sure to come, and may bring a goal that must be met. */
export function cardsAwaited(book: Book, state: State): string[] {
  const goals = book.goals.filter(({ optional, from }) => !optional && !hasRead(state, from));
  const isSure = (id: string, when: Trigger | undefined): boolean =>
    isLetter(id) || (typeof when?.sunrise === 'number' && hasRead(state, when.from));
  const coming = [...book.cards].filter(([id, { when }]) => !hasRead(state, id) && isSure(id, when)).map(([id]) => id);
  return coming.filter((id) => goals.some(({ from }) => mayLeadTo(book, id).has(from ?? '')));
}

const triumph = (context: Context, { file }: Book): void => win(context, file.victory ?? say('won'));

function isWon(book: Book, state: State): boolean {
  const required = goalsInPlay(book, state).filter(({ optional }) => !optional);
  return (
    required.length > 0 && required.every(({ id }) => state.met.includes(id)) && cardsAwaited(book, state).length === 0
  );
}

/** While a card is being read, no other is set off and the legend does not end. */
export function takeStock(context: Context, book: Book): void {
  const isReading = (): boolean => isAhead(context, READING);
  mindTheFrail(context, book);
  meetGoals(context, book);
  if (!isReading()) setOffCards(context, book);
  if (!isReading() && isWon(book, context.state)) triumph(context, book);
}

export function keepDeadlines(context: Context, goals: Goal[]): void {
  const { state } = context;
  for (const goal of goals.filter(({ before, deed }) => before <= state.narrator && deed.kind !== 'hold')) {
    if (goal.optional) {
      state.missed.push(goal.id);
      context.tell?.({ kind: 'goal-missed', goal: goal.id });
    } else loseBy(context, 'late', goal.id);
  }
}

export const storySteps = (
  book: Book,
): StepRules<Extract<Step, { kind: 'letter-reached' | 'last-letter' }>, Written> => ({
  'letter-reached'(context) {
    const { state } = context;
    // Card N is read even if goals are still open, since it may hold the legend's ending.
    if (state.narrator !== 'N') keepDeadlines(context, openGoals(book, state));
    moveFoes(context, book, 'letter');
    readLetter(context, book);
    if (state.narrator === 'N') queue(context, { kind: 'last-letter' });
  },

  'last-letter'(context) {
    const { state } = context;
    const isRequired = ({ optional }: Goal): boolean => !optional;
    const open = openGoals(book, state).find(isRequired);
    if (open) loseBy(context, 'late', open.id);
    if (book.goals.some(isRequired) && !goalsInPlay(book, state).some(isRequired)) loseBy(context, 'late', NO_GOAL);
    triumph(context, book);
  },
});
