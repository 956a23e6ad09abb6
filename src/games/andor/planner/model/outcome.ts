// What comes of a battle that is won.

import { MOST_OVERTIME } from '../../base/heroes/time.ts';
import type { Fight } from '../plan.ts';
import { COSTS } from './costs.ts';
import type { Pack, Time } from './entities.ts';
import { hoursLeft } from './hours.ts';
import { takeOff } from './marches.ts';
import { meet, moveNarrator } from './story.ts';
import type { World } from './world.ts';

export function rest(world: World, pack: Pack | null, space: number, time: Time): void {
  if (!pack) return;
  pack.space = space;
  pack.usedOnDay = world.day;
  pack.usedAt = time;
}

function takeThePrize(world: World, job: Fight, time: Time): void {
  const { hero, target: foe, prize } = job;
  if (!foe.movesNarrator) return;
  if (prize === 'quiet') {
    world.quietKills--;
    world.score -= COSTS.quietKills;
    return;
  }
  if (prize === 'gold') hero.gold += foe.reward;
  else hero.willpower = Math.min(hero.mostWillpower, hero.willpower + foe.reward);
  moveNarrator(world, time);
}

export function overcome(world: World, job: Fight, space: number, time: Time): void {
  const { hero, target: foe, crew } = job;
  const { need } = foe;
  takeOff(world, foe);
  const witness = need?.carrying?.holder;
  const counts = need && (world.met & need.bit) === 0 && (!need.carrying || (witness && witness.bit & crew));
  if (counts) meet(world, need, hero, time, space, hoursLeft(world, hero, MOST_OVERTIME));
  takeThePrize(world, job, time);
}
