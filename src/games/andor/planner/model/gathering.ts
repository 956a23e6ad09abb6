// Getting a crew to a space: walking, leading followers, and waiting for each other's turns. A hero who cannot finish a
// job today does not move in the model, but saves ("banks") the hours. On the day of the job they count as walking. So
// the model need not guess where a creature will be by then.

import { SLOW_STEP_HOURS } from '../../base/board/movement.ts';
import { heroesOf, type Job, needOf } from '../plan.ts';
import { COSTS } from './costs.ts';
import { apart, type Distances, toward } from './distances.ts';
import type { ModelHero, Pack, Time } from './entities.ts';
import { hoursLeft, idleHoursIn, isAnyAsleep, ownOvertime, spendHours, takeTurns, turnsBefore } from './hours.ts';
import { note } from './schedule.ts';
import { crewOf, type World } from './world.ts';

/** The hours that a hero who both leads and fights keeps for the battle. */
const KEPT_FOR_BATTLE = 1;
const MORE_THAN_A_DAY = 99;

export const roadsOf = (world: World, hero: ModelHero): Distances => (hero.wary > 0 ? world.waryRoads : world.roads);
const paceOf = (hero: ModelHero): number => (hero.slowed > 0 ? SLOW_STEP_HOURS : 1);

/** The last `spread` steps can only be taken from the time `known` on. */
export function planWalk(world: World, hero: ModelHero, to: number, spread: number, known: Time): void {
  const { leg } = hero;
  const pace = paceOf(hero);
  const way = apart(roadsOf(world, hero), hero.space, to) * pace;
  const { banked } = hero;
  leg.to = to;
  // The last step onto a well that was refilled overnight cannot have been taken the day before.
  const keptBack = way > 0 && (world.wellBits[to] as number) & world.refilledWells ? pace : 0;
  leg.walkedEarly = Math.min(way - keptBack, banked - (banked % pace));
  leg.spareBank = banked - leg.walkedEarly;
  leg.walked = leg.hours = way - leg.walkedEarly;
  leg.walkTurns = leg.turns = leg.walked > 0 ? 1 : 0;
  leg.strides = 0;
  if (spread === 0) return;
  const waits = turnsBefore(world, hero, known);
  leg.hours = Math.max(leg.walked, waits) + spread * pace;
  leg.walkTurns = leg.turns = waits + 1;
}

const rangeOf = (pack: Pack, hero: ModelHero): number => (hero === pack.friend ? pack.friendsRange : pack.othersRange);

function stepsFor(world: World, pack: Pack, to: number): number {
  if (pack.space >= 0) return apart(world.roads, pack.space, to);
  let steps = 0;
  for (const space of pack.startSpaces) steps = Math.max(steps, apart(world.roads, space, to));
  return steps;
}

/** Leads with banked hours, and returns the steps that are left. */
function leadEarly(world: World, pack: Pack, guides: ModelHero[], steps: number): number {
  let left = steps;
  if (pack.usedOnDay === world.day || (pack.after & world.metToday) !== 0) return left;
  for (const guide of guides) {
    const bank = Math.min(guide.leg.spareBank, pack.hoursSinceUse[guide.seat] as number);
    const hours = Math.max(0, Math.min(bank, Math.ceil(left / rangeOf(pack, guide))));
    pack.ledEarly[guide.seat] = hours;
    guide.leg.spareBank -= hours;
    left -= hours * rangeOf(pack, guide);
  }
  return left;
}

/** The guide whose spare hours reach furthest. */
function nextGuide(world: World, job: Job, pack: Pack, guides: ModelHero[]): ModelHero | null {
  let chosen: ModelHero | null = null;
  let furthest = 0;
  for (const guide of guides) {
    const kept = job.crew & guide.bit ? KEPT_FOR_BATTLE : 0;
    const reach = (hoursLeft(world, guide, job.overtime) - guide.leg.hours - kept) * rangeOf(pack, guide);
    if (reach <= furthest) continue;
    furthest = reach;
    chosen = guide;
  }
  return chosen;
}

/** Adds the leading to the guides' legs. False where their hours do not reach. */
export function planLead(world: World, job: Job, pack: Pack, guides: ModelHero[], to: number, spread: number): boolean {
  for (const { seat } of world.heroes) pack.led[seat] = pack.ledEarly[seat] = 0;
  let left = Math.max(0, leadEarly(world, pack, guides, stepsFor(world, pack, to))) + spread;
  const free = pack.usedOnDay === world.day ? pack.usedAt : 0;
  while (left > 0) {
    const guide = nextGuide(world, job, pack, guides);
    if (!guide) return false;
    const { leg } = guide;
    const waits = turnsBefore(world, guide, free);
    if (waits > leg.turns) {
      leg.walkTurns = leg.turns = waits;
      leg.hours = Math.max(leg.hours, waits);
    }
    pack.led[guide.seat] = (pack.led[guide.seat] as number) + 1;
    leg.turns++;
    leg.hours++;
    left -= rangeOf(pack, guide);
  }
  return true;
}

/** The first turn of one of the crew after all have come, and not before `ready`. Adds the waits to their legs. */
export function planStart(world: World, job: Job, ready: Time): Time {
  const party = world.heroes.length;
  const crew = crewOf(world, job.crew);
  let allThere = ready;
  for (const { leg, nextTurn } of crewOf(world, heroesOf(world, job)))
    allThere = Math.max(allThere, nextTurn + (leg.turns - 1) * party + 1);
  let start = allThere + party;
  for (const hero of crew) start = Math.min(start, hero.nextTurn + turnsBefore(world, hero, allThere) * party);
  for (const hero of crew) {
    const { leg } = hero;
    const turns = turnsBefore(world, hero, start);
    // A walk can be spread over as many turns as it has steps, so waiting on the way is free.
    if (leg.walkTurns === leg.turns) leg.walkTurns = turns;
    leg.turns = turns;
    leg.hours = Math.max(leg.hours, turns);
  }
  return start;
}

const mostStrides = ({ strides, leg }: ModelHero): number => Math.min(strides, leg.walked, leg.hours - leg.turns + 1);

/** The hours that the whole crew can spend together after their legs. Wineskins are used to reach `wanted`. */
export function hoursTogether(world: World, job: Job, wanted: number): number {
  const crew = crewOf(world, job.crew);
  let least = MORE_THAN_A_DAY;
  let pool = world.pool;
  for (const hero of crew) {
    const { leg } = hero;
    const left = hoursLeft(world, hero, job.overtime) - leg.hours;
    leg.strides = Math.max(0, Math.min(wanted - left, mostStrides(hero)));
    least = Math.min(least, left + leg.strides);
    if (world.sharesTime) pool += ownOvertime(world, hero, job.overtime) + leg.strides;
  }
  if (!world.sharesTime || isAnyAsleep(world, job.crew)) return least;
  let hours = Math.min(pool, world.pool + world.overtimePool);
  let idle = 0;
  for (const hero of crewOf(world, heroesOf(world, job))) {
    hours -= hero.leg.hours - hero.leg.turns;
    idle = Math.max(idle, idleHoursIn(world, hero, hero.leg.turns) + hero.leg.turns);
  }
  return Math.floor((hours - idle) / crew.length);
}

function noteLeg(world: World, job: Job, hero: ModelHero, packs: (Pack | null)[], to: number): void {
  const { leg, seat } = hero;
  let turns = leg.walked > 0 ? 1 : 0;
  if (leg.to !== hero.space)
    note(world, hero, job, { kind: 'walk', turns: leg.walkTurns, strides: leg.strides }, leg.to, leg.walkedEarly);
  for (const pack of packs) {
    const [early, today] = [pack?.ledEarly[seat] ?? 0, pack?.led[seat] ?? 0];
    if (!pack || early + today === 0) continue;
    if (early === 0 && leg.walkTurns > turns) note(world, hero, job, { kind: 'wait' });
    note(world, hero, job, { kind: 'lead', pack }, to, early);
    turns += today;
  }
  if (leg.turns > turns || leg.hours > leg.walked + turns) note(world, hero, job, { kind: 'wait' }, leg.to);
}

/** The fog may well be gone by a later day. */
function hazardOf(world: World, space: number): number {
  const fog = world.hazards[space] as number;
  if (world.day > world.start.day) return fog / 2;
  return world.perils.length > 0 && world.perils.includes(space) ? COSTS.dayLost : fog;
}

/** The hours of today that are spent on anything but the need with the next deadline. */
function hoursAstray(world: World, job: Job, { leg }: ModelHero): number {
  if (needOf(job)?.deadline === world.start.narrator + 1) return 0;
  return world.day === world.start.day ? leg.hours : 0;
}

function takeLeg(world: World, job: Job, hero: ModelHero, to: number): void {
  const { leg } = hero;
  if (world.schedule)
    noteLeg(world, job, hero, [job.withPack ? world.pack : null, job.withSpirit ? world.spirit : null], to);
  world.hoursSpent += leg.walkedEarly;
  if (world.staysReady) world.score -= COSTS.unready * hoursAstray(world, job, hero);
  if (leg.to !== hero.space && job.kind !== 'pursue') world.score -= hazardOf(world, leg.to);
  hero.space = leg.to;
  hero.banked = 0;
  hero.strides -= leg.strides;
  takeTurns(world, hero, leg.turns);
  spendHours(world, hero, leg.hours - leg.strides);
}

/** Lets the planned legs happen. `to` is where any followers go. */
export function gather(world: World, job: Job, to: number): void {
  for (const hero of crewOf(world, heroesOf(world, job))) takeLeg(world, job, hero, to);
}

/** All of the above for a hero alone, which is most jobs. False where it would not leave `hours` for the work. */
export function goAlone(world: World, job: Job, to: number, spread: number, ready: Time, hours: number): boolean {
  const { hero } = job;
  const { leg } = hero;
  planWalk(world, hero, to, spread, ready);
  leg.walkTurns = leg.turns = Math.max(leg.turns, turnsBefore(world, hero, ready));
  leg.hours = Math.max(leg.hours, leg.turns);
  const lacking = leg.hours + hours + idleHoursIn(world, hero, leg.turns) - hoursLeft(world, hero, job.overtime);
  if (lacking > 0) {
    if (lacking > mostStrides(hero)) return false;
    leg.strides = lacking;
  }
  takeLeg(world, job, hero, to);
  return true;
}

/** A bearer who cannot get there today goes as far as the hours allow, so that another hero may take over. */
export function pressOn(world: World, job: Job, to: number): void {
  const { hero } = job;
  const pace = paceOf(hero);
  planWalk(world, hero, to, 0, 0);
  const hours = Math.min(hoursLeft(world, hero, job.overtime), hero.leg.walked - 1) + hero.leg.walkedEarly;
  const steps = Math.floor(hours / pace);
  if (steps <= 0) return;
  planWalk(world, hero, toward(roadsOf(world, hero), hero.space, to, steps), 0, 0);
  world.score -= hazardOf(world, hero.leg.to);
  gather(world, job, to);
}
