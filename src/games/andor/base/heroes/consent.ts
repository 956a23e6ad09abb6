// Nobody uses another hero's gold or items unasked. A move that would do so waits until each owner has agreed.

import type { Move } from '../../../../engine/game.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { doNothing, refusalsIn, single } from '../actions.ts';
import { queue } from '../agenda.ts';
import type { Context, Question, Request } from '../legend.ts';
import { say } from '../messages/index.ts';
import type { Hero, HeroId, Ids } from '../pieces.ts';
import { present } from '../state.ts';
import type { StepOf } from '../step.ts';
import { eventText } from '../sunrise/events.ts';
import { favourName } from '../words/favours.ts';
import { nameOf } from '../words/names.ts';

export function askOwners(context: Context, asker: HeroId, move: Move, requests: readonly Request[]): void {
  for (const { owner, favour } of requests) queue(context, { kind: 'consent', hero: owner, asker, favour });
  queue(context, { kind: 'agreed', who: asker, move });
}

/** Cancels the move, without asking the other owners. The move is not offered again until the question changes. */
function refuse(context: Context, owner: Hero, { asker, favour }: StepOf<'consent'>): void {
  const { state } = context;
  const [waiting] = state.agenda.splice(state.agenda.findLastIndex(({ kind }) => kind === 'agreed'));
  const question: Ids['step'] = present(state);
  question.refusals = [...refusalsIn(state), { owner: owner.id, move: (waiting as StepOf<'agreed'>).move }];
  context.tell?.({ kind: 'favour-refused', asker, owner: owner.id, favour });
}

export const consent: Question<StepOf<'consent'>> = {
  ask: (context, owner, { asker, favour }) =>
    sentences(
      say('ask-consent', { asker: nameOf({ id: asker }), owner: nameOf(owner), favour: favourName(context, favour) }),
      favour.kind === 'shield-against-event' && eventText(favour.event, context.state.order.length),
    ),
  answers: [
    doNothing('agree', say('move-agree')),
    single({ move: 'refuse', words: say('move-refuse'), effect: refuse }),
  ],
};
