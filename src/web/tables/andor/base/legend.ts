// What the table knows of the legend that is played on it.
import type { Game } from '../../../../engine/game.ts';
import { contextOf } from '../../../../games/andor/base/agenda.ts';
import type { AndorGame } from '../../../../games/andor/base/game.ts';
import type { Context } from '../../../../games/andor/base/legend.ts';
import type { Ids } from '../../../../games/andor/base/pieces.ts';
import type { State } from '../../../../games/andor/base/state.ts';
import type { BaseStep } from '../../../../games/andor/base/step.ts';
import type { View as ViewOf } from '../../../../games/andor/base/view.ts';
import type { LegendKnowledge } from '../../../../games/andor/planner/legend-knowledge.ts';

/** What a scene points out on the map. */
export interface Spotlight {
  spaces: number[];
  ways: [from: number, to: number][];
  isDawn: boolean;
}

/** The table looks into the steps of the base alone. A legend's own are shown by their words. */
export type View = ViewOf<Omit<Ids, 'step'> & { step: BaseStep }> & { spotlight?: Spotlight };

export const knowledgeFor = (game: Game, state: State): LegendKnowledge => (game as AndorGame).knowledgeOf(state);

export const contextFor = (game: Game, state: State): Context => contextOf(knowledgeFor(game, state).rules, state);
