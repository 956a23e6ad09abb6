// What a small departure from the plan would cost, by the model.
import { sure } from '../../../../engine/errors.ts';
import type { HeroId } from '../../base/pieces.ts';
import type { HeroState } from '../model/pieces.ts';
import { scoreOf } from '../model/run.ts';
import type { Thought } from '../thinking.ts';

function lossIf({ world, plan, score }: Thought, id: HeroId, change: Partial<HeroState>): number {
  const { start } = sure(world.heroes.find((hero) => hero.id === id));
  const before = { ...start };
  Object.assign(start, change);
  const after = scoreOf(world, plan);
  Object.assign(start, before);
  return score - after;
}

/** The cost of ending the move here, and going on in the next turn. */
export const costOfAPause = (thought: Thought, id: HeroId): number =>
  lossIf(thought, id, { nextTurn: thought.world.heroes.length });

/** The cost of leaving the rest of today's free hours unused. */
export const costOfStaying = (thought: Thought, id: HeroId): number =>
  lossIf(thought, id, { hour: thought.world.start.lastFreeHour });
