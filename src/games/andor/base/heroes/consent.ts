// Nobody uses another hero's gold or items unasked. A move that would do so waits until each owner has agreed.
import type { Move } from '../../../../engine/game.ts';
import { doNothing, refusalsIn, single } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Context, Question, Request } from '../legend.ts';
import type { Hero, HeroId, Ids } from '../pieces.ts';
import { present } from '../state.ts';
import type { StepOf } from '../step.ts';
import { nameOf } from './heroes.ts';

export function askOwners(context: Context, asker: HeroId, move: Move, requests: readonly Request[]): void {
  for (const { owner, what } of requests) queue(context, { kind: 'consent', hero: owner, asker, what });
  queue(context, { kind: 'agreed', who: asker, move });
}

/** Cancels the move, without asking the other owners. The move is not offered again until the question changes. */
function refuse(context: Context, owner: Hero, { asker, what }: StepOf<'consent'>): void {
  const { state } = context;
  const [waiting] = state.agenda.splice(state.agenda.findLastIndex(({ kind }) => kind === 'agreed'));
  const question: Ids['step'] = present(state);
  question.refusals = [...refusalsIn(state), { owner: owner.id, move: (waiting as StepOf<'agreed'>).move }];
  context.tell?.({ kind: 'refusal', text: `${nameOf({ id: asker })} asks for ${what}. ${nameOf(owner)} refuses.` });
}

export const consent: Question<StepOf<'consent'>> = {
  ask: (_, owner, { asker, what }) => `${nameOf({ id: asker })} asks ${nameOf(owner)} for ${what}.`,
  answers: [doNothing('agree', 'Agree'), single({ move: 'refuse', words: 'Refuse', effect: refuse })],
};
