// Hours, overtime and turns.
import type { ModelHero, Time } from './pieces.ts';
import { tick } from './story.ts';
import type { World } from './world.ts';

/** The hours of overtime that a hero can pay for, up to so many. */
const affordable = ({ overtimePrice }: World, hero: ModelHero, most: number): number =>
  overtimePrice === 0 ? most : Math.min(most, ((hero.willpower - 1) / overtimePrice) | 0);

/** With shared markers, what a hero can add to the pool by overtime. */
export const ownOvertime = (world: World, hero: ModelHero, overtime: number): number =>
  affordable(world, hero, Math.min(2 * overtime, world.overtimePool));

export function hoursLeft(world: World, hero: ModelHero, overtime: number): number {
  if (world.sharesTime) return Math.max(0, world.pool) + ownOvertime(world, hero, overtime);
  const paidFrom = Math.max(hero.hour, world.lastFreeHour);
  const allowed = Math.min(world.lastHour, world.lastFreeHour + overtime) - paidFrom;
  return paidFrom - hero.hour + affordable(world, hero, Math.max(0, allowed));
}

/** How many of a hero's next hours are overtime. */
export const overtimeIn = (world: World, hero: ModelHero, hours: number): number =>
  Math.max(0, hours - Math.max(0, world.sharesTime ? world.pool : world.lastFreeHour - hero.hour));

export function spendHours(world: World, hero: ModelHero, hours: number): void {
  const overtime = overtimeIn(world, hero, hours);
  hero.willpower = Math.max(1, hero.willpower - overtime * world.overtimePrice);
  world.hoursSpent += hours;
  if (world.sharesTime) {
    const before = world.pool;
    world.pool -= hours - overtime;
    world.overtimePool = Math.max(0, world.overtimePool - overtime);
    for (let rung = alarmsIn(world, before); rung > alarmsIn(world, world.pool); rung--) tick(world, 'alarm');
    return;
  }
  if (hero.hour < world.alarm && hero.hour + hours >= world.alarm) tick(world, 'alarm');
  hero.hour += hours;
}

const MARKERS = 4;

/** How many shared markers are still before the marked hour. They move on together, the earliest first. */
export function alarmsIn(world: World, pool: number): number {
  if (world.alarm === 0) return 0;
  return Math.max(0, Math.min(MARKERS, pool - MARKERS * (world.lastFreeHour - world.alarm)));
}

/** How many of a hero's turns come before a time. */
export const turnsBefore = ({ heroes }: World, hero: ModelHero, time: Time): number =>
  time > hero.nextTurn ? ((time - hero.nextTurn + heroes.length - 1) / heroes.length) | 0 : 0;

/** With shared markers each round of turns costs an hour for every hero, busy or not. It is paid for in advance. */
export function takeTurns(world: World, hero: ModelHero, turns: number): void {
  const party = world.heroes.length;
  hero.nextTurn += turns * party;
  if (!world.sharesTime) return;
  const rounds = Math.floor(hero.nextTurn / party);
  world.pool += turns - party * Math.max(0, rounds - world.roundsPaid);
  world.roundsPaid = Math.max(world.roundsPaid, rounds);
}
