// Hours, overtime and turns.

import { MARKERS } from '../../base/heroes/time.ts';
import { COSTS } from './costs.ts';
import type { Bits, ModelHero, Time } from './entities.ts';
import { tick } from './story.ts';
import type { World } from './world.ts';

/** The hours of overtime that a hero can pay for, up to so many. */
const affordable = ({ overtimePrice }: World, hero: ModelHero, most: number): number =>
  overtimePrice === 0 ? most : Math.min(most, ((hero.willpower - 1) / overtimePrice) | 0);

/** With shared markers, what a hero can add to the pool by overtime. */
export const ownOvertime = (world: World, hero: ModelHero, overtime: number): number =>
  affordable(world, hero, Math.min(2 * overtime, world.overtimePool));

/** With shared markers, a card may end one hero's day while the others go on. */
export const isAnyAsleep = (world: World, heroes: Bits): boolean =>
  (world.asleep & heroes) !== 0 && world.day === world.start.day;

export function hoursLeft(world: World, hero: ModelHero, overtime: number): number {
  if (world.sharesTime)
    return isAnyAsleep(world, hero.bit) ? 0 : Math.max(0, world.pool) + ownOvertime(world, hero, overtime);
  const paidFrom = Math.max(hero.hour, world.lastFreeHour);
  const allowed = Math.min(world.lastHour, world.lastFreeHour + overtime) - paidFrom;
  return paidFrom - hero.hour + affordable(world, hero, Math.max(0, allowed));
}

/** How many of a hero's next hours are overtime. */
export const overtimeIn = (world: World, hero: ModelHero, hours: number): number =>
  Math.max(0, hours - Math.max(0, world.sharesTime ? world.pool : world.lastFreeHour - hero.hour));

function drawOnPool(world: World, hours: number, overtime: number): void {
  const before = alarmsIn(world, world.pool);
  world.pool -= hours;
  world.overtimePool = Math.max(0, world.overtimePool - overtime);
  if (world.alarm === 0) return;
  world.markersBeforeAlarm = Math.min(world.markersBeforeAlarm, before);
  for (; world.markersBeforeAlarm > alarmsIn(world, world.pool); world.markersBeforeAlarm--) tick(world, 'alarm');
}

export function spendHours(world: World, hero: ModelHero, hours: number): void {
  const overtime = overtimeIn(world, hero, hours);
  hero.willpower = Math.max(1, hero.willpower - overtime * world.overtimePrice);
  world.hoursSpent += hours;
  if (world.sharesTime) {
    drawOnPool(world, hours - overtime, overtime);
    return;
  }
  if (hero.hour < world.alarm && hero.hour + hours >= world.alarm) tick(world, 'alarm');
  hero.hour += hours;
}

/** How many shared markers are still before the marked hour. They move on together, the earliest first. */
export function alarmsIn(world: World, pool: number): number {
  if (world.alarm === 0) return 0;
  return Math.max(0, Math.min(MARKERS, pool - MARKERS * (world.lastFreeHour - world.alarm)));
}

/** How many of a hero's turns come before a time. */
export const turnsBefore = ({ heroes }: World, hero: ModelHero, time: Time): number =>
  time > hero.nextTurn ? ((time - hero.nextTurn + heroes.length - 1) / heroes.length) | 0 : 0;

/**
 * With shared markers every turn costs an hour, even an idle one. So a hero's turns also cost the other heroes' turns
 * in between. Turns that another job has already paid for are free.
 */
export function idleHoursIn(world: World, hero: ModelHero, turns: number): number {
  if (!world.sharesTime || turns === 0) return 0;
  return Math.max(0, endOfTurns(world, hero, turns) - world.turnsPaid) - turns;
}

const endOfTurns = ({ heroes }: World, hero: ModelHero, turns: number): Time =>
  hero.nextTurn + (turns - 1) * heroes.length + 1;

export function takeTurns(world: World, hero: ModelHero, turns: number): void {
  if (world.sharesTime && turns > 0) {
    const idle = idleHoursIn(world, hero, turns);
    const overtime = Math.max(0, idle - Math.max(0, world.pool));
    drawOnPool(world, idle - overtime, overtime);
    world.score -= COSTS.idleOvertime * overtime;
    world.turnsPaid = Math.max(world.turnsPaid, endOfTurns(world, hero, turns));
  }
  hero.nextTurn += turns * world.heroes.length;
}

/** Gives a hero the last turn again, for a move that goes on, or with −1 takes it back. */
export function reopenTurn(world: World, hero: ModelHero, sign: 1 | -1): void {
  hero.nextTurn -= sign * world.heroes.length;
  if (world.sharesTime) world.pool -= sign;
}
