// Runs a plan through the model, day by day, and scores it.

import { total } from '../../../../engine/lists.ts';
import { heroesOf, type Job, type Plan } from '../plan.ts';
import { COSTS } from './costs.ts';
import type { Bits } from './entities.ts';
import { buy, fetch, go, type Progress, pool, pursue } from './errands.ts';
import { fight } from './fights.ts';
import type { Act } from './schedule.ts';
import { areMet, LAST_LETTER } from './story.ts';
import { bitOfPart, passTheNight, rise } from './sunrise.ts';
import { NO_HORIZON, reset, type World } from './world.ts';

/** A run continues for this many letters after the end, to measure how late a plan is. */
const LETTERS_OF_GRACE = 6;
const GOLD_ENOUGH = 6;

function work(world: World, job: Job): Progress {
  switch (job.kind) {
    case 'fight':
      return fight(world, job);
    case 'fetch':
      return fetch(world, job);
    case 'pursue':
      return pursue(world, job);
    case 'buy':
      return buy(world, job);
    case 'pool':
      return pool(world, job);
    case 'go':
      return go(world, job);
    case 'skip':
      return 'void';
  }
}

const isWon = (world: World): boolean => world.final !== 0 && areMet(world, world.final);

/** Each hero does jobs in the plan's order, until one must wait for another day. Returns how many are still open. */
function spendTheDay(world: World, open: number, resting: Bits): number {
  const { openJobs, day } = world;
  let busy = 0;
  let kept = 0;
  for (let index = 0; index < open; index++) {
    const job = openJobs[index] as Job;
    const needed = heroesOf(world, job);
    // A guide who has ended the day has no hours to give, but holds nobody up.
    const mayBegin = (needed & busy) === 0 && (job.crew & resting) === 0 && job.day <= day;
    const progress = mayBegin ? work(world, job) : 'later';
    if (progress === 'later') {
      busy |= needed;
      openJobs[kept++] = job;
    } else if (progress === 'void') world.voidJobs[world.voidCount++] = job;
    else if (isWon(world)) break;
  }
  world.jobsOver += open - kept;
  return kept;
}

/** The needs that a run must meet. Under a horizon, those with the first deadline. */
export function needsThatCount({ needs, horizon, atLetter }: World): Bits {
  return horizon === NO_HORIZON ? 2 ** needs.length - 1 : (atLetter.find(({ due }) => due !== 0)?.due ?? 0);
}

function isOver(world: World, open: number): boolean {
  if (world.day >= world.horizon && areMet(world, needsThatCount(world))) return true;
  const hasHope = open > 0 && !areMet(world, world.required);
  return isWon(world) || world.narrator >= LAST_LETTER + (hasHope ? LETTERS_OF_GRACE : 0);
}

function closeAccounts(world: World): void {
  world.score -= COSTS.hour * world.hoursSpent;
  const unmet = needsThatCount(world) & ~world.met;
  for (const need of world.needs) {
    if ((unmet & need.bit) === 0) continue;
    const cost = world.required & need.bit ? COSTS.neverMet : COSTS.optionalNeverMet;
    world.score -= cost * (0.7 + (0.3 * need.amount) / need.startAmount);
  }
  for (const hero of world.heroes) {
    world.score -= COSTS.missingWillpower * (hero.mostWillpower - hero.willpower);
    world.score -= COSTS.missingGold * Math.max(0, GOLD_ENOUGH - hero.gold);
  }
}

/** The log of the plan's chance of winning. A run is given up once it has fallen below `floor`. */
export function scoreOf(world: World, plan: Plan, floor = -Infinity): number {
  reset(world);
  world.score -= COSTS.job * plan.length;
  let open = 0;
  for (const job of plan) if (job.kind !== 'skip') world.openJobs[open++] = job;
  if (world.rising.length > 0) rise(world, plan, total(world.rising, bitOfPart));
  open = spendTheDay(world, open, world.asleep);
  while (!isOver(world, open)) {
    passTheNight(world, plan);
    if (world.score < floor) return -Infinity;
    open = spendTheDay(world, open, 0);
  }
  closeAccounts(world);
  return world.score;
}

export interface Run {
  score: number;
  /** The score without the small costs that only choose among plans. */
  risk: number;
  schedule: Act[];
}

export function runOf(world: World, plan: Plan): Run {
  const schedule: Act[] = [];
  world.schedule = schedule;
  const score = scoreOf(world, plan);
  world.schedule = null;
  return { score, risk: score + COSTS.hour * world.hoursSpent + COSTS.job * plan.length, schedule };
}
