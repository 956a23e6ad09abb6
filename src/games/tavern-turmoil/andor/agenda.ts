// Steps are data on the agenda; what each kind does is defined once, beside the rule that needs it.
// A question lists its answers through `offer`, which gives the move, its words and its effect together.
import type { Move } from '../../../engine/game.ts';
import { type Hero, type HeroId, heroOf, type State, type Step, type Tale } from './state.ts';

export type Offer = (move: Move, words: string, effect: () => void) => void;

interface Question<Data> {
  ask(state: State, hero: Hero, data: Data): string;
  offers(tale: Tale, hero: Hero, offer: Offer, data: Data): void;
  /** It is asked even with one answer. Any other is answered by itself, and dropped with none. */
  always?: true;
}

export type Deed<Data = void> = (tale: Tale, data: Data) => void;
export type Ask<Data = void> = (tale: Tale, hero: HeroId, data: Data) => void;

const DEEDS = new Map<string, Deed<never>>();
const QUESTIONS = new Map<string, Question<never>>();

/** Defines a step that needs no decision. Calling the result queues it. */
export function deed<Data = void>(kind: string, effect: Deed<Data>): Deed<Data> {
  DEEDS.set(kind, effect);
  return (tale, data) => void tale.queued.push(data === undefined ? { kind } : { kind, data });
}

/** Defines a question. Calling the result queues it for a hero. */
export function question<Data = void>(kind: string, definition: Question<Data>): Ask<Data> {
  QUESTIONS.set(kind, definition);
  return (tale, hero, data) => void tale.queued.push(data === undefined ? { kind, hero } : { kind, hero, data });
}

/** Offers the same, with something more to be done after each effect. */
export const followedBy =
  (offer: Offer, more: () => void): Offer =>
  (move, words, effect) =>
    offer(move, words, () => {
      effect();
      more();
    });

export const nothing = (): void => undefined;

export const present = ({ agenda }: State): Step => agenda[agenda.length - 1] as Step;

export function offersOf(tale: Tale, { kind, hero, data }: Step, offer: Offer): void {
  if (hero) QUESTIONS.get(kind)?.offers(tale, heroOf(tale.state, hero), offer, data as never);
}

export function asked(state: State): string {
  const { kind, hero, data } = present(state);
  return (hero && QUESTIONS.get(kind)?.ask(state, heroOf(state, hero), data as never)) ?? '';
}

/** Runs the agenda until somebody must decide. */
export function run(tale: Tale): void {
  const { state, queued } = tale;
  for (;;) {
    while (queued.length > 0) state.agenda.push(queued.pop() as Step);
    const step = present(state);
    if (state.outcome || !step) return;
    if (!step.hero) {
      state.agenda.pop();
      DEEDS.get(step.kind)?.(tale, step.data as never);
      continue;
    }
    if (QUESTIONS.get(step.kind)?.always) return;
    const effects: (() => void)[] = [];
    offersOf(tale, step, (_, __, effect) => effects.push(effect));
    if (effects.length > 1) return;
    state.agenda.pop();
    effects[0]?.();
  }
}
