// Walking by the real rules.
import { best } from '../../../../engine/lists.ts';
import { waysFrom, wayTo } from '../../base/board/graph.ts';
import { stepsFrom } from '../../base/board/movement.ts';
import type { Context } from '../../base/legend.ts';
import type { Hero } from '../../base/pieces.ts';
import type { State } from '../../base/state.ts';
import { apart } from '../model/distances.ts';
import type { SearchResult } from '../thinking.ts';

/** The steps to a space, or to the nearest one that the hero can reach. */
export function wayFor(
  context: Context,
  { outlook: { shunned }, world }: SearchResult,
  hero: Hero,
  goal: number,
): number[] {
  const keptOff = shunned && hero.items.some(shunned.by) ? shunned.spaces : [];
  const ways = waysFrom(hero.space, (from) => stepsFrom(context, hero, from).filter((to) => !keptOff.includes(to)));
  const nearest = best([...ways.keys()], (space) => -apart(world.roads, space, goal));
  return wayTo(ways, nearest);
}

/** Fog may hide a Gor or an event, so nobody stops on it without a reason. */
export const isSafeToStop = ({ fog }: State, { outlook }: SearchResult, space: number): boolean =>
  !fog.some((one) => one.space === space) && !outlook.perils?.includes(space);
