// Simulated annealing over plans. Its effort is the number of plans that it scores.
import type { Random } from '../../../../engine/random.ts';
import type { Bits } from '../model/entities.ts';
import { needsThatCount, runOf, scoreOf } from '../model/run.ts';
import { LAST_LETTER } from '../model/story.ts';
import { isFinale, NO_HORIZON, type World } from '../model/world.ts';
import { heroesOf, needOf, type Plan, wishesIn } from '../plan.ts';
import { anyChange } from './changes.ts';
import { oneIn, redrafted, type SearchContext } from './draft.ts';

export interface Effort {
  plans: number;
  /** The temperature at the start: the fall in score that is accepted about one time in three. */
  temperature: number;
  /** How much a defeat counts at the start, from 0 to 1. */
  strictness: number;
}

const LAST_TEMPERATURE = 0.015;
const STAGES = 12;
/** A deadline counts as near if it is at most this many letters away. */
const NEAR_DEADLINE = 3;
const DOUBLE = 5;
const DRAFTS_FOR_A_NEED = 24;
/**
 * At a high temperature the search would fill the heroes' days with useless errands. So each job and each hour costs
 * this share of the temperature.
 */
const CLUTTER = 0.5;
const THRIFT = 0.4;
const LONGEST_PLAN = 70;

/** Whether the plan uses only heroes who are counted on, and has each wish as its hero's next job. */
function isAllowed(world: World, plan: Plan, wished: Bits): boolean {
  if (plan.length > LONGEST_PLAN) return false;
  if (wished === 0 && world.available === world.everybody) return true;
  let waiting = wished;
  for (const job of plan) {
    const needed = heroesOf(world, job);
    const expected = job.kind === 'fight' && isFinale(world, job.target) ? job.crew : 0;
    const usesTheAbsent = (needed & ~world.available & ~expected) !== 0;
    const comesBeforeAWish = (needed & waiting & ~(job.wishOf & job.crew)) !== 0;
    if (usesTheAbsent || comesBeforeAWish) return false;
    waiting &= ~needed;
  }
  return waiting === 0;
}

/** Drafts jobs for each need that the plan does not meet. */
function completed(context: SearchContext, start: Plan): Plan {
  const { world } = context;
  const wished = wishesIn(start);
  let plan = start;
  for (const need of world.needs) {
    let top = scoreOf(world, plan);
    if (world.met & need.bit || (needsThatCount(world) & need.bit) === 0) continue;
    const without = plan;
    for (let draft = 0; draft < DRAFTS_FOR_A_NEED; draft++) {
      const other = redrafted(context, without, need);
      const score = isAllowed(world, other, wished) ? scoreOf(world, other) : -Infinity;
      if (score > top) [plan, top] = [other, score];
    }
  }
  return plan;
}

/**
 * Removes the jobs in which nobody does anything, unless that lowers the score: such a job may usefully delay a hero.
 */
export function tidied(world: World, plan: Plan): Plan {
  const { score, schedule } = runOf(world, plan);
  const isIdle = (job: Plan[number]): boolean => job.wishOf === 0 && !schedule.some((act) => act.job === job);
  let tidy = plan;
  for (const job of plan.filter(isIdle)) {
    const without = tidy.filter((other) => other !== job);
    if (scoreOf(world, without) >= score) tidy = without;
  }
  return tidy;
}

function withoutVoid({ voidJobs, voidCount }: World, plan: Plan): Plan {
  if (voidCount === 0) return plan;
  const voided = voidJobs.slice(0, voidCount);
  return plan.filter((job) => job.wishOf !== 0 || !voided.includes(job));
}

/** Anneals at one temperature. Returns the last plan, and the best one on the way. */
function wander(context: SearchContext, start: Plan, plans: number, temperature: number): [last: Plan, best: Plan] {
  const { world, random } = context;
  const wished = wishesIn(start);
  let plan = start;
  let score = scoreOf(world, plan);
  let [top, topScore] = [plan, score];
  let { jobsBeforeDefeat, hoursSpent } = world;
  context.intruder = world.intruder;
  for (let tried = 0; tried < plans; tried++) {
    context.reach = jobsBeforeDefeat >= 0 && oneIn(context, 2) ? jobsBeforeDefeat + 2 : LONGEST_PLAN;
    let other = anyChange(context, plan) ?? anyChange(context, plan);
    if (other && oneIn(context, DOUBLE)) other = anyChange(context, other) ?? other;
    if (!other || !isAllowed(world, other, wished)) continue;
    const luck = Math.log((1 + random.below(1024)) / 1024);
    const floor = score + temperature * (luck + CLUTTER * (other.length - plan.length));
    const otherScore = scoreOf(world, other, floor - temperature);
    if (otherScore < floor + temperature * THRIFT * (world.hoursSpent - hoursSpent)) continue;
    plan = withoutVoid(world, other);
    score = otherScore;
    ({ jobsBeforeDefeat, hoursSpent } = world);
    context.intruder = world.intruder;
    if (score > topScore) [top, topScore] = [plan, score];
  }
  return [plan, top];
}

/** Sorts the jobs by when they end, if that scores no worse. Neighbours in the list are then close in time. */
function inOrderOfTime(world: World, plan: Plan): Plan {
  const { score, schedule } = runOf(world, plan);
  const ends = new Map(schedule.map(({ job }, index) => [job, index]));
  let end = 0;
  const timed = plan.map((job) => {
    end = ends.get(job) ?? end;
    return { job, end };
  });
  const sorted = timed.sort((a, b) => a.end - b.end).map(({ job }) => job);
  return scoreOf(world, sorted) >= score - 1e-9 && isAllowed(world, sorted, wishesIn(plan)) ? sorted : plan;
}

function annealed(context: SearchContext, start: Plan, { plans, temperature, strictness }: Effort): Plan {
  const { world } = context;
  let plan = completed(context, start);
  let [top, topScore] = [plan, scoreOf(world, plan)];
  const stages = Math.max(2, Math.min(STAGES, Math.round(plans / 200)));
  for (let stage = 0; stage < stages; stage++) {
    const progress = stage / (stages - 1);
    world.strictness = strictness ** Math.max(0, 1 - 1.3 * progress);
    const cooled = temperature * (LAST_TEMPERATURE / temperature) ** progress;
    const [last, best] = wander(context, inOrderOfTime(world, plan), plans / stages, cooled);
    world.strictness = 1;
    const score = scoreOf(world, best);
    if (score > topScore) [top, topScore] = [best, score];
    plan = stage === stages - 3 ? top : last;
  }
  return top;
}

/**
 * A plan that fails in its first days is hard to mend, because every change there also upsets its later days.
 * So those days are searched by themselves, up to just after the first deadline.
 */
function withSoundStart(context: SearchContext, plan: Plan, effort: Effort): Plan | undefined {
  const { world } = context;
  const letters = world.atLetter.findIndex(({ due }) => due !== 0) - world.start.narrator;
  if (letters > NEAR_DEADLINE || letters < 0 || world.start.narrator + letters === LAST_LETTER) return undefined;
  const { schedule } = runOf(world, plan);
  world.horizon = world.start.day + letters;
  const early = needsThatCount(world);
  scoreOf(world, plan);
  const isSound = world.jobsBeforeDefeat < 0 && (early & ~world.met) === 0;
  const isEarly = (job: Plan[number]): boolean => {
    const need = needOf(job);
    if (need || job.wishOf !== 0) return job.wishOf !== 0 || ((need?.bit ?? 0) & early) !== 0;
    return !job.withPack && schedule.some((act) => act.job === job && act.day < world.horizon);
  };
  const start = isSound ? undefined : annealed(context, plan.filter(isEarly), effort);
  world.horizon = NO_HORIZON;
  return start && [...start, ...plan.filter((job) => !isEarly(job))];
}

export function improved(world: World, start: Plan, effort: Effort, random: Random): Plan {
  const context: SearchContext = { world, random, intruder: null, reach: LONGEST_PLAN };
  const mended =
    effort.strictness < 1
      ? withSoundStart(context, start, { ...effort, temperature: 0.3, plans: effort.plans / 2 })
      : undefined;
  const plan = annealed(context, mended ?? start, mended ? { ...effort, plans: 0.8 * effort.plans } : effort);
  return tidied(world, mended && scoreOf(world, start) > scoreOf(world, plan) ? start : plan);
}
