// The companions of this legend: Andor's planner, with what a player who knows the cards could tell it.
import { copy } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { askedIn } from '../../andor/agenda.ts';
import { thumbAnswer } from '../../andor/planner/advice.ts';
import { companions } from '../../andor/planner/index.ts';
import type { Lore } from '../../andor/planner/lore.ts';
import { answersOf, apply } from '../../andor/rules.ts';
import { contextFor, RULES } from '../rules.ts';
import type { State, Tavern } from '../state.ts';
import { ruleOfThumb } from './answers.ts';
import { OPENINGS } from './openings.ts';
import { outlook } from './outlook.ts';

export const lore: Lore<Tavern> = {
  rules: RULES,
  outlook,
  ruleOfThumb,
  triedOut: ['first-mead', 'wings', 'mjolnir'],
  openings: ({ task }) => OPENINGS[task] ?? [],
};

export const bot = companions(lore);

/** The share of battles that the heroes now in it win, when played out by the companions' rules of thumb. */
export function battleOdds(state: State, trials = 200): number {
  const random = seeded(1);
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const world = copy(state);
    const context = contextFor(world, random);
    const { battle } = world;
    while (world.battle && !world.outcome) {
      const asked = askedIn(world);
      const moves = answersOf(context, asked);
      const toTheEnd = moves.find((move) => move === 'begin' || move === 'fight-on');
      apply(context, asked, toTheEnd ?? thumbAnswer(lore, context, moves));
    }
    wins += Number(battle?.willpower === 0);
  }
  return wins / trials;
}
