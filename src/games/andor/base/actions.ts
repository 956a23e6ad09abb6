// Writing actions, and listing and finding their moves.

import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { Action, Context, Request } from './legend.ts';
import type { Hero, Ids, Refusal } from './pieces.ts';
import { present, type State } from './state.ts';

export const NONE: readonly never[] = [];
const ONE: readonly true[] = [true];

export const always = (): boolean => true;

/** An action with one move for each of its choices. All actions get the same fields, which keeps their listing fast. */
export const withChoices = <Step, Own extends Ids, Choice>(
  definition: Action<Step, Own, Choice>,
): Action<Step, Own> => ({
  verb: definition.verb,
  choices: definition.choices,
  subject: definition.subject,
  choiceOf: definition.choiceOf,
  words: definition.words,
  effect: definition.effect,
  requests: definition.requests,
  asksAgain: definition.asksAgain ?? false,
});

interface Single<Step, Own extends Ids> {
  move: Move;
  when?(context: Context<Own>, hero: Hero<Own>, step: Step): boolean;
  words: Phrase | ((context: Context<Own>, hero: Hero<Own>, step: Step) => Phrase);
  effect?(context: Context<Own>, hero: Hero<Own>, step: Step): void;
  requests?(context: Context<Own>, hero: Hero<Own>, step: Step): readonly Request<Own>[];
  asksAgain?: true;
}

/** An action with just one move. */
export function single<Step, Own extends Ids>(definition: Single<Step, Own>): Action<Step, Own> {
  const { move, when, words, effect, requests, asksAgain } = definition;
  const [verb, subject] = partsOf(move);
  return withChoices<Step, Own, true>({
    verb,
    choices: when ? (context, hero, step) => (when(context, hero, step) ? ONE : NONE) : () => ONE,
    subject: subject === '' ? undefined : () => subject,
    words: (context, hero, _, step) => (typeof words === 'function' ? words(context, hero, step) : words),
    effect: effect && ((context, hero, _, step) => effect(context, hero, step)),
    requests: requests && ((context, hero, _, step) => requests(context, hero, step)),
    asksAgain,
  });
}

/** An answer that changes nothing. */
export const doNothing = <Step, Own extends Ids>(move: Move, words: Phrase): Action<Step, Own> =>
  single({ move, words });

export function partsOf(move: Move): [verb: string, subject: string] {
  const colon = move.indexOf(':');
  return colon < 0 ? [move, ''] : [move.slice(0, colon), move.slice(colon + 1)];
}

const moveOf = (context: Context, { verb, subject }: Action, choice: unknown): Move =>
  subject ? `${verb}:${subject(choice, context)}` : verb;

/** What a move asks of others. Nobody needs to ask for what is their own. */
export const requestsFor = (context: Context, hero: Hero, { action, choice }: Chosen, step: unknown): Request[] =>
  action.requests?.(context, hero, choice, step).filter(({ owner }) => owner !== hero.id) ?? [];

export const refusalsIn = (state: State): readonly Refusal[] => (present(state) as Ids['step']).refusals ?? NONE;

/** An action's choices, without those that an owner has refused. */
export function openChoices(context: Context, hero: Hero, action: Action, step: unknown): readonly unknown[] {
  const choices = action.choices(context, hero, step);
  const refusals = action.requests ? refusalsIn(context.state) : NONE;
  if (refusals.length === 0) return choices;
  const isRefused = (choice: unknown): boolean =>
    requestsFor(context, hero, { action, choice }, step).some((request) =>
      refusals.some(({ owner, move }) => owner === request.owner && move === moveOf(context, action, choice)),
    );
  return choices.filter((choice) => !isRefused(choice));
}

export function addMoves(moves: Move[], context: Context, hero: Hero, actions: readonly Action[], step: unknown): void {
  for (const action of actions)
    for (const choice of openChoices(context, hero, action, step)) moves.push(moveOf(context, action, choice));
}

export interface Chosen {
  action: Action;
  choice: unknown;
}

/** Looks only at the actions with the move's verb. */
export function findMove(
  context: Context,
  hero: Hero,
  actions: readonly Action[],
  step: unknown,
  move: Move,
): Chosen | undefined {
  const [verb, subject] = partsOf(move);
  for (const action of actions) {
    if (action.verb !== verb) continue;
    if (action.choiceOf) return { action, choice: action.choiceOf(subject) };
    for (const choice of action.choices(context, hero, step))
      if (String(action.subject?.(choice, context) ?? '') === subject) return { action, choice };
  }
  return undefined;
}

/** What the cards in play add at one point of the rules. */
export function cardActions(context: Context, point: 'actions' | 'freeActions' | 'beforeFoeRolls'): readonly Action[] {
  let actions: readonly Action[] = NONE;
  for (const card of context.cards) {
    const more = card[point];
    if (more) actions = actions.length === 0 ? more : [...actions, ...more];
  }
  return actions;
}
