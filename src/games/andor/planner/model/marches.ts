// The creatures' march, with its leaps. Gems that lure are left out.
import { range } from '../../../../engine/lists.ts';
import { arrowFrom, CASTLE } from '../../base/board/graph.ts';
import { COSTS, defeat } from './costs.ts';
import { SPACE_COUNT } from './distances.ts';
import type { ModelFoe } from './entities.ts';
import type { World } from './world.ts';

const ARROWS = Uint8Array.from(range(0, SPACE_COUNT - 1), arrowFrom);

/** How many sunrises a creature alone on the board needs from a space to the castle. */
export const marchesFrom = (space: number): number => (space === CASTLE ? 0 : 1 + marchesFrom(arrowFrom(space)));

const NEARNESS = Float64Array.from(range(0, SPACE_COUNT - 1), (space) =>
  marchesFrom(space) <= 2 ? COSTS.furtherOff ** (marchesFrom(space) - 1) : 0,
);

export function takeOff(world: World, foe: ModelFoe): void {
  foe.status = 'gone';
  if (foe.kind) world.occupied[foe.space] = 0;
}

function enterCastle(world: World, creature: ModelFoe): void {
  creature.status = 'gone';
  if (world.shields > 0 && !creature.traits.fatal) {
    world.shields--;
    world.score -= COSTS.shieldLost;
    return;
  }
  defeat(world);
  world.intruder ??= creature;
}

/** Puts a creature on a space, or on the first free one along the arrows. */
export function put(world: World, creature: ModelFoe, wanted: number): void {
  const { occupied } = world;
  let space = wanted;
  while (space !== CASTLE && occupied[space]) space = ARROWS[space] as number;
  creature.space = space;
  if (space === CASTLE) enterCastle(world, creature);
  else occupied[space] = 1;
}

const placeInLine = ({ marchRank, space }: ModelFoe): number => marchRank * SPACE_COUNT + space;

/** Drops those that are gone, and sorts the rest by kind and space. They are nearly in order already. */
export function lineUp({ marchers }: World): void {
  let length = 0;
  for (const creature of marchers) {
    if (creature.status === 'gone') continue;
    let at = length++;
    for (; at > 0 && placeInLine(marchers[at - 1] as ModelFoe) > placeInLine(creature); at--)
      marchers[at] = marchers[at - 1] as ModelFoe;
    marchers[at] = creature;
  }
  while (marchers.length > length) marchers.pop();
}

/** Counts the solid figures onto their spaces before a march, and off again after it. */
export function markFigures(world: World, sign: 1 | -1): void {
  const { occupied, obstacle } = world;
  for (const { status, space } of world.solidFoes)
    if (status === 'there') occupied[space] = (occupied[space] as number) + sign;
  if (!obstacle) return;
  const { space, until } = obstacle;
  const stays = until === 'today' ? world.day === world.start.day : (until & ~world.met) !== 0;
  if (stays) occupied[space] = (occupied[space] as number) + sign;
}

/** Whether the creature's step or leap would cross a closed arrow. */
function isHeldUp({ closedUntil, narrator, occupied }: World, creature: ModelFoe): boolean {
  let { space } = creature;
  do {
    if (narrator <= (closedUntil[space] as number)) return true;
    space = ARROWS[space] as number;
  } while (space !== CASTLE && occupied[space]);
  return false;
}

/** One kind marches, in the order of `lineUp`. */
export function march(world: World, rank: number): void {
  for (const creature of world.marchers) {
    if (creature.marchRank !== rank || creature.status === 'gone' || isHeldUp(world, creature)) continue;
    world.occupied[creature.space] = (world.occupied[creature.space] as number) - 1;
    put(world, creature, ARROWS[creature.space] as number);
  }
}

export function riskAtTheGate(world: World): number {
  let nearness = 0;
  for (const { status, space } of world.marchers) if (status !== 'gone') nearness += NEARNESS[space] as number;
  return COSTS.atTheGate * nearness * (world.shields > 0 ? COSTS.furtherOff : 1);
}
