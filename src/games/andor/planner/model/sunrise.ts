// The end of a day, and the sunrise. Events are left out.

import { keysOf } from '../../../../engine/lists.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { FREE_HOURS, LAST_HOUR, MARKERS, MOST_OVERTIME, OVERTIME_PRICE } from '../../base/heroes/time.ts';
import { HOURGLASS_HOURS } from '../../base/items/item-rules.ts';
import type { CreatureKind } from '../../base/pieces.ts';
import { SUNRISE_PARTS, type SunrisePart } from '../../base/step.ts';
import { type Job, jobOf, type Plan } from '../plan.ts';
import { COSTS, defeat } from './costs.ts';
import type { Bits, ModelHero, Pack } from './entities.ts';
import { turnsBefore } from './hours.ts';
import { lineUp, march, markFigures, riskAtTheGate } from './marches.ts';
import { slotsForRunes } from './runes.ts';
import { note } from './schedule.ts';
import { areMet, dueNext, moveNarrator, tick, timeMet } from './story.ts';
import type { World } from './world.ts';

/** The order in which the kinds of creature march. */
export const MARCH_RANKS = Object.fromEntries(
  keysOf(CREATURES).map((kind) => [kind, SUNRISE_PARTS.indexOf(kind)]),
) as Record<CreatureKind, number>;
const FAINT_BELOW = 5;
/** What the flute gives its player, less what events take. */
const FLUTE_WILLPOWER = 3;

export const bitOfPart = (part: SunrisePart): Bits => 1 << SUNRISE_PARTS.indexOf(part);

const GORS = bitOfPart('gor');
const SKRALS = bitOfPart('skral');
const WARDRAKS = bitOfPart('wardrak');
const TROLLS = bitOfPart('troll');
const WARDRAKS_AGAIN = bitOfPart('wardrak-again');
const WELLS = bitOfPart('wells');
const NARRATOR = bitOfPart('narrator');

function useSkip(world: World, job: Job | null): void {
  world.skips--;
  world.score -= COSTS.skip;
  if (world.schedule && job) note(world, job.hero, job, { kind: 'work' });
}

/** The parts of this morning's sunrise that the plan skips, as far as the Star Shield lasts. */
function skipped(world: World, plan: Plan, among: Bits): Bits {
  let parts = 0;
  for (const job of plan) {
    if (job.kind !== 'skip' || job.day !== world.day || world.skips === 0) continue;
    const part = bitOfPart(job.target) & among & ~parts;
    if (part === 0) continue;
    parts |= part;
    useSkip(world, job);
  }
  return parts;
}

function refillWells(world: World): void {
  let covered = 0;
  for (const hero of world.heroes) covered |= world.wellBits[hero.space] as number;
  world.refilledWells = ((1 << world.wells.length) - 1) & ~covered & ~world.fullWells;
  world.fullWells |= world.refilledWells;
  tick(world, 'wells');
}

/** A spare use of the Star Shield always skips a narrator's step that would lose the legend, so plans omit it. */
function skipsTheLastStep(world: World): boolean {
  if (world.skips === 0 || areMet(world, dueNext(world))) return false;
  const hero = world.heroes[0] as ModelHero;
  useSkip(world, world.schedule && jobOf({ kind: 'skip', target: 'narrator' }, { hero, day: world.day }));
  return true;
}

/** Lets these parts of a sunrise happen, but for those that the plan skips. */
export function rise(world: World, plan: Plan, due: Bits): void {
  const parts = world.skips > 0 ? due & ~skipped(world, plan, due) : due;
  lineUp(world);
  markFigures(world, 1);
  if (parts & GORS) march(world, MARCH_RANKS.gor);
  if (parts & SKRALS) march(world, MARCH_RANKS.skral);
  if (parts & WARDRAKS) march(world, MARCH_RANKS.wardrak);
  if (parts & TROLLS) march(world, MARCH_RANKS.troll);
  if (parts & WARDRAKS_AGAIN && world.hasWardraks) {
    lineUp(world);
    march(world, MARCH_RANKS.wardrak);
  }
  markFigures(world, -1);
  if (parts & WELLS) refillWells(world);
  if ((parts & NARRATOR) === 0 || skipsTheLastStep(world)) return;
  moveNarrator(world, 0);
  tick(world, 'letter-at-sunrise');
}

/** Nobody walks past the marked hour just to be early. */
function spareHours(world: World, hero: ModelHero): number {
  if (world.day === world.start.day && world.asleep & hero.bit) return 0;
  return Math.max(0, (hero.hour < world.alarm ? world.alarm - 1 : world.lastFreeHour) - hero.hour);
}

/** The turns that were paid for and not used, and an equal share of what is left on the markers. */
function spareSharedHours(world: World, hero: ModelHero): number {
  const share = world.alarm > 0 ? 0 : Math.floor(Math.max(0, world.pool) / world.heroes.length);
  return turnsBefore(world, hero, world.turnsPaid) + share;
}

/** A hero who waits for followers to be free loses an hour a turn. */
function bankForLeading(world: World, pack: Pack | null, hero: ModelHero, spare: number): void {
  if (!pack || !areMet(world, pack.after)) return;
  const freeAt = pack.usedOnDay === world.day ? pack.usedAt : timeMet(world, pack.after);
  const before = freeAt > 0 ? -turnsBefore(world, hero, freeAt) : (pack.hoursSinceUse[hero.seat] as number);
  pack.hoursSinceUse[hero.seat] = Math.max(0, before + spare);
}

function isPartlyBeaten(world: World): boolean {
  const beaten = world.met & world.sameDay;
  return (beaten !== 0 || (world.sameDayIsToday && world.day === world.start.day)) && beaten !== world.sameDay;
}

function firstToRise(world: World): ModelHero {
  if (world.rooster && world.day === world.start.day) return world.rooster;
  let first = world.heroes[0] as ModelHero;
  for (const hero of world.heroes) if (hero.nextTurn < first.nextTurn) first = hero;
  return first;
}

function wake(world: World): void {
  const party = world.heroes.length;
  const first = firstToRise(world);
  for (const hero of world.heroes) {
    const spare = world.sharesTime ? spareSharedHours(world, hero) : spareHours(world, hero);
    hero.banked += spare;
    bankForLeading(world, world.pack, hero, spare);
    bankForLeading(world, world.spirit, hero, spare);
    // A gift is put down when its slot is needed.
    const hasRoom = hero.freeSlots > slotsForRunes(hero.runes);
    hero.passingOn = -1;
    hero.strides = Math.min(hero.strides, hero.lastingStrides);
    hero.hour = hero.hasHourglass && hasRoom ? -HOURGLASS_HOURS : 0;
    hero.nextTurn = (hero.seat - first.seat + party) % party;
    if (hero.willpower < FAINT_BELOW) world.score -= COSTS.faint * (FAINT_BELOW - hero.willpower);
    if (hero.hasFlute && hasRoom) hero.willpower = Math.min(hero.mostWillpower, hero.willpower + FLUTE_WILLPOWER);
  }
  world.lastFreeHour = FREE_HOURS;
  world.lastHour = LAST_HOUR;
  world.overtimePrice = OVERTIME_PRICE;
  world.pool = MARKERS * FREE_HOURS;
  world.overtimePool = MARKERS * MOST_OVERTIME;
  world.turnsPaid = world.metToday = world.narratorMovedAt = 0;
  world.markersBeforeAlarm = MARKERS;
  world.day++;
}

const WHOLE_SUNRISE = (1 << SUNRISE_PARTS.length) - 1;

export function passTheNight(world: World, plan: Plan): void {
  if (isPartlyBeaten(world)) defeat(world);
  wake(world);
  rise(world, plan, WHOLE_SUNRISE);
  world.score -= riskAtTheGate(world);
  for (let overdue = world.late & ~world.met; overdue !== 0; overdue &= overdue - 1) world.score -= COSTS.dayLate;
}
