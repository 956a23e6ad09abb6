// Where one rule breaks into another, it queues a step. The agenda runs until somebody must decide.

import { quote } from '../../../engine/errors.ts';
import type { Table } from '../../../engine/game.ts';
import { seeded } from '../../../engine/random.ts';
import { type Chosen, openChoices } from './actions.ts';
import type { AndorEvent } from './events.ts';
import type { Action, Chance, Context, Effect, Question, Rules } from './legend.ts';
import type { Hero, Ids, Known } from './pieces.ts';
import { copyOfState, heroOf, present, type State } from './state.ts';
import type { BaseStep } from './step.ts';

type Step = Ids['step'];

/** The source of chance for queries that never roll. */
const IDLE: Chance = seeded(0);

export const contextOf = <Own extends Ids>(
  rules: Rules,
  state: State<Own>,
  table: Table<AndorEvent<Own>> = IDLE,
): Context<Own> => ({
  state,
  rules,
  table,
  tell: table.tell,
  cards: rules.cardsOf(state.cards),
  queued: [],
  isForecast: false,
});

/** A copy with an empty agenda and no log, on which to try something out. */
export const trialOf = <Own extends Ids>({ rules, state }: Context<Own>): Context<Own> => ({
  ...contextOf<Own>(rules, { ...copyOfState(state), agenda: [] }, seeded(0)),
  isForecast: true,
});

/** Steps happen in the order in which they were queued, before all that is on the agenda. */
export function queue<Own extends Ids>(
  context: Context<Own>,
  step: BaseStep | (Own['step'] & { kind: Known<Own['step']['kind']> }),
): void {
  context.queued.push(step);
}

function ruleOf({ rules }: Context, step: Step): Effect<Step> | Question<Step> {
  const rule = rules.steps.get(step.kind);
  if (!rule) throw new Error(`The agenda holds a step of the unknown kind ${quote(step.kind)}.`);
  return rule;
}

/** Between two moves of a game that is not over, the present step is always a question. */
export const questionOf = (context: Context): Question<Step> =>
  ruleOf(context, present(context.state)) as Question<Step>;

export const answersTo = (context: Context, { answers }: Question<Step>, step: Step): readonly Action[] =>
  typeof answers === 'function' ? answers(context, step) : answers;

/** The first answers to the present question, up to so many. */
export function firstAnswers(context: Context, hero: Hero, most: number): Chosen[] {
  const step = present(context.state);
  const found: Chosen[] = [];
  for (const action of answersTo(context, questionOf(context), step)) {
    for (const choice of openChoices(context, hero, action, step))
      if (found.push({ action, choice }) === most) return found;
  }
  return found;
}

export function answer(context: Context, hero: Hero, { action, choice }: Chosen): void {
  const step = present(context.state);
  if (!action.asksAgain) context.state.agenda.pop();
  action.effect?.(context, hero, choice, step);
}

export function run(context: Context): void {
  const { state, queued } = context;
  for (;;) {
    while (queued.length > 0) state.agenda.push(queued.pop() as Step);
    if (state.outcome || state.agenda.length === 0) return;
    const step = present(state);
    const rule = ruleOf(context, step);
    if (typeof rule === 'function') {
      state.agenda.pop();
      rule(context, step);
      continue;
    }
    const hero = heroOf(state, askedIn(state));
    if (rule.waits?.(context, hero)) return;
    const [first, second] = firstAnswers(context, hero, 2);
    if (second) return;
    if (first) answer(context, hero, first);
    else state.agenda.pop();
  }
}

/** The hero whom the present question is for. */
export const askedIn = (state: State): Hero['id'] => (present(state) as Required<Step>).hero;
