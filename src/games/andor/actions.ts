// Writing actions, and listing and finding their moves.
import type { Move } from '../../engine/game.ts';
import type { Action, Context } from './legend.ts';
import type { Hero, Ids } from './pieces.ts';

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
  asksAgain: definition.asksAgain ?? false,
});

interface Single<Step, Own extends Ids> {
  move: Move;
  when?(context: Context<Own>, hero: Hero<Own>, step: Step): boolean;
  words: string | ((context: Context<Own>, hero: Hero<Own>, step: Step) => string);
  effect?(context: Context<Own>, hero: Hero<Own>, step: Step): void;
  asksAgain?: true;
}

/** An action with just one move. */
export function single<Step, Own extends Ids>(definition: Single<Step, Own>): Action<Step, Own> {
  const { move, when, words, effect, asksAgain } = definition;
  const [verb, subject] = partsOf(move);
  return withChoices<Step, Own, true>({
    verb,
    choices: when ? (context, hero, step) => (when(context, hero, step) ? ONE : NONE) : () => ONE,
    subject: subject === '' ? undefined : () => subject,
    words: (context, hero, _, step) => (typeof words === 'string' ? words : words(context, hero, step)),
    effect: effect && ((context, hero, _, step) => effect(context, hero, step)),
    asksAgain,
  });
}

/** An answer that changes nothing. */
export const doNothing = <Step, Own extends Ids>(move: Move, words: string): Action<Step, Own> =>
  single({ move, words });

export function partsOf(move: Move): [verb: string, subject: string] {
  const colon = move.indexOf(':');
  return colon < 0 ? [move, ''] : [move.slice(0, colon), move.slice(colon + 1)];
}

const moveOf = (context: Context, { verb, subject }: Action, choice: unknown): Move =>
  subject ? `${verb}:${subject(choice, context)}` : verb;

export function addMoves(moves: Move[], context: Context, hero: Hero, actions: readonly Action[], step: unknown): void {
  for (const action of actions)
    for (const choice of action.choices(context, hero, step)) moves.push(moveOf(context, action, choice));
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
