// The party's chance of winning, for people to see.
import { askedIn } from '../base/agenda.ts';
import type { Context } from '../base/legend.ts';
import { answersOf } from '../base/rules.ts';
import { present } from '../base/state.ts';
import { type Answerer, afterwards } from './acting/try-out.ts';
import { memoryIn } from './memory.ts';
import { type PlannerConfig, think } from './thinking.ts';

/**
 * Turns a plan's score into the chance to win. Scores are pessimistic, since a plan that foresees a defeat is often
 * improved later. So the chance is a mix of two curves, fitted to the companions' real results: a steep one for risks,
 * and a flat one for foreseen defeats.
 */
const STEEP = { share: 0.55, power: 1 };
const FLAT = { share: 0.4, power: 0.085 };

export const chanceOf = (score: number): number =>
  STEEP.share * Math.exp(STEEP.power * score) + FLAT.share * Math.exp(FLAT.power * score);

/** A fall in the chance of this size is checked with further searches before it is reported. */
const SHARP_FALL = 0.1;
const SECOND_LOOKS = 2;

/**
 * For the chart of a replay. After the first position, there is no estimate in the middle of a turn, since the model
 * cannot represent a half-done move or battle.
 */
export function estimateOf(context: Context, config: PlannerConfig, answer: Answerer): number | undefined {
  const { state } = context;
  const memory = memoryIn(config.notebook, state);
  const isTurn = present(state).kind === 'turn';
  if (!isTurn && memory.chance !== undefined) return undefined;
  const asked = askedIn(state);
  const turn = isTurn ? context : afterwards(context, asked, answer(context, answersOf(context, asked)), answer);
  if (turn.state.outcome) return Number(turn.state.outcome.winners.length > 0);
  let chance = chanceOf(think(turn, config).risk);
  for (let look = 0; look < SECOND_LOOKS && chance < (memory.chance ?? 1) - SHARP_FALL; look++) {
    memory.effort = 0;
    chance = chanceOf(think(turn, config).risk);
  }
  memory.chance = chance;
  return chance;
}
