// Companions for any legend of Andor. They search over plans for the whole game: see docs/companions.md.

import { sure } from '../../../engine/errors.ts';
import type { BotKnowledge } from '../../../engine/game.ts';
import type { Notebook } from '../../../engine/plans.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import { contextOf } from '../base/agenda.ts';
import type { Context } from '../base/legend.ts';
import type { Ids } from '../base/pieces.ts';
import { heroOf, type State } from '../base/state.ts';
import type { View } from '../base/view.ts';
import { outOfTurn } from './acting/free-actions.ts';
import { advise, thumbAnswer } from './advice.ts';
import { briefingOf } from './briefing.ts';
import { estimateOf } from './estimate.ts';
import type { KnowledgeOf } from './legend-knowledge.ts';
import { planFrom } from './openings.ts';
import { presentProspects } from './outlook.ts';
import { isSurprise } from './surprises.ts';
import { type PlannerConfig, think } from './thinking.ts';

/** The plans that a usual search scores. */
const EFFORTS = { casual: 1200, estimate: 6000, strong: 23_000 };

export function companions<Own extends Ids>(
  own: KnowledgeOf<Own>,
  efforts = EFFORTS,
): BotKnowledge<State<Own>, View<Own>> {
  // The planner calls a legend only with that legend's own states, so it can forget their types.
  const knowledgeOf = own as unknown as KnowledgeOf;
  const lookAt = (state: State): Context => contextOf(knowledgeOf(state).rules, state);
  const configFor = (effort: number, random: Random, notebook: Notebook): PlannerConfig => ({
    effort,
    random,
    notebook,
    openingFor: (state) =>
      state.day === 1 ? planFrom(knowledgeOf(state).openings?.(state) ?? [], state.order) : undefined,
    outlookOf: (context) => knowledgeOf(context.state).outlook?.(context) ?? { prospects: presentProspects(context) },
  });
  const estimate = (state: State, random: Random, notebook: Notebook): number | undefined => {
    if (state.outcome) return Number(state.outcome.winners.length > 0);
    // The estimate is of the position and not of the players, so it assumes that every hero follows the plan.
    notebook.people = [];
    const [context, config] = [lookAt(state), configFor(efforts.estimate, random, notebook)];
    return estimateOf(context, config, (trial, moves) => thumbAnswer(knowledgeOf(state), trial, moves));
  };
  return {
    casual: (view, moves, random, notebook) =>
      advise(knowledgeOf(view), view, moves, configFor(efforts.casual, random, notebook), false).move,
    strong: {
      kind: 'planner',
      advise: (view, moves, random, notebook) =>
        advise(knowledgeOf(view), view, moves, configFor(efforts.strong, random, notebook), true),
    },
    plans: {
      isSurprise,
      brief(view, random, notebook) {
        if (view.outcome)
          return { chance: Number(view.outcome.winners.length > 0), jobs: [], next: [], notCountedOn: [] };
        const context = lookAt(view);
        return briefingOf(context, think(context, configFor(efforts.strong, random, notebook)));
      },
      estimate,
    },
    outOfTurn: (view, moves) => outOfTurn(lookAt(view), heroOf(view, sure(view.seat)), moves),
    evaluate: (state) => sure(estimate(state, seeded(0), {})),
  };
}
