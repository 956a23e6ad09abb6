import type { Context, Rules } from '../base/legend.ts';
import type { Hero, Ids } from '../base/pieces.ts';
import type { State } from '../base/state.ts';
import type { Worth } from './acting/worth.ts';
import type { Opening } from './openings.ts';
import type { Outlook } from './outlook.ts';

/** What the planner needs to know about a legend. Only `rules` is required. */
export interface LegendKnowledge<Own extends Ids = Ids> {
  rules: Rules;
  outlook?(context: Context<Own>): Outlook;
  /** Those that suit a game which has just been set up. */
  openings?(state: State<Own>): Opening[];
  /** For the questions of the legend's own steps. */
  ruleOfThumb?(context: Context<Own>, hero: Hero<Own>): Worth | undefined;
  /** Those of its steps whose answers are worth trying out. */
  triedOut?: Own['step']['kind'][];
}

/** Finds the knowledge for a state, since one game may play many legends. */
export type KnowledgeOf<Own extends Ids = Ids> = (state: State<Own>) => LegendKnowledge<Own>;
