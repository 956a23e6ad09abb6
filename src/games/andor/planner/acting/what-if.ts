// What a small departure from the plan would cost, by the model.
import { sure } from '../../../../engine/errors.ts';
import type { HeroId } from '../../base/pieces.ts';
import type { HeroState } from '../model/entities.ts';
import { scoreOf } from '../model/run.ts';
import type { SearchResult } from '../thinking.ts';

function lossIf({ world, plan, score }: SearchResult, id: HeroId, change: Partial<HeroState>): number {
  const { start } = sure(world.heroes.find((hero) => hero.id === id));
  const before = { ...start };
  Object.assign(start, change);
  const after = scoreOf(world, plan);
  Object.assign(start, before);
  return score - after;
}

/** The cost of ending the move here, and going on in the next turn. */
export const costOfAPause = (result: SearchResult, id: HeroId): number =>
  lossIf(result, id, { nextTurn: result.world.heroes.length });

/** The cost of leaving the rest of today's free hours unused. */
export const costOfStaying = (result: SearchResult, id: HeroId): number =>
  lossIf(result, id, { hour: result.world.start.lastFreeHour });
