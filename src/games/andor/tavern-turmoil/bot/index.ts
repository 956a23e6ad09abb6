// The companions of this legend: Andor's planner, with what a player who knows the cards could tell it.
import { companions } from '../../planner/index.ts';
import type { LegendKnowledge } from '../../planner/legend-knowledge.ts';
import { RULES } from '../rules.ts';
import type { Tavern } from '../state.ts';
import { ruleOfThumb } from './answers.ts';
import { OPENINGS } from './openings.ts';
import { outlook } from './outlook.ts';

export const knowledge: LegendKnowledge<Tavern> = {
  rules: RULES,
  outlook,
  ruleOfThumb,
  triedOut: ['first-mead', 'wings', 'mjolnir'],
  openings: ({ task }) => OPENINGS[task] ?? [],
};

export const bot = companions(() => knowledge);
