// The chance to win a battle, from trial battles under the rules.

import type { Move } from '../../../engine/game.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import { partsOf } from '../base/actions.ts';
import { askedIn, contextOf } from '../base/agenda.ts';
import type { Chance, Context } from '../base/legend.ts';
import type { HeroId } from '../base/pieces.ts';
import { answersOf, apply } from '../base/rules.ts';
import type { State } from '../base/state.ts';
import { copyOfState } from '../base/state.ts';
import { thumbAnswer } from './advice.ts';
import type { LegendKnowledge } from './legend-knowledge.ts';

/** All fight on for as long as they can pay the hours. A quiet kill, which forfeits the reward, is never tried. */
export interface BattlePlan {
  /** The move that begins the battle, unless it has begun. */
  fight?: Move;
  /** Who is invited, and joins. */
  helpers?: readonly HeroId[];
  /** Whether brew, herbs and shields are used up on it. */
  spends?: boolean;
}

export const SUPPLIES = ['brew', 'herb', 'shield'];
/** A lower die is not worth a brew, while another round may bring a better. */
const WORTH_A_BREW = 3;

function isWorthSpending({ battle }: State, move: Move): boolean {
  return move !== 'brew' || battle?.round.isLast || Math.max(...(battle?.rolls.at(-1)?.dice ?? [])) >= WORTH_A_BREW;
}

function answerBy(knowledge: LegendKnowledge, { helpers = [], spends }: BattlePlan, context: Context): Move {
  const moves = answersOf(context, askedIn(context.state));
  const isSupply = (move: Move): boolean => SUPPLIES.includes(partsOf(move)[0]);
  const wanted = [...helpers.map((id) => `invite:${id}`), 'join', 'begin', 'fight-on'];
  const others = moves.filter((move) => !isSupply(move));
  return (
    wanted.find((move) => moves.includes(move)) ??
    moves.find((move) => spends && isSupply(move) && isWorthSpending(context.state, move)) ??
    thumbAnswer(knowledge, context, others)
  );
}

function winsTrial(knowledge: LegendKnowledge, state: State, plan: BattlePlan, random: Random): boolean {
  const world = copyOfState(state);
  let { battle } = world;
  // One move may both begin and end a battle, so the battle is read when its first die is rolled.
  const table: Chance = {
    draw: (bag) => random.draw(bag),
    roll(sides) {
      battle ??= world.battle;
      return random.roll(sides);
    },
  };
  const context = contextOf(knowledge.rules, world, table);
  if (plan.fight) apply(context, askedIn(world), plan.fight);
  while (world.battle && !world.outcome) apply(context, askedIn(world), answerBy(knowledge, plan, context));
  return battle?.willpower === 0;
}

/** The share of so many trial battles that the heroes win. */
export function battleOdds(
  knowledge: LegendKnowledge,
  state: State,
  plan: BattlePlan,
  trials: number,
  random = seeded(1),
): number {
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) wins += Number(winsTrial(knowledge, state, plan, random));
  return wins / trials;
}
