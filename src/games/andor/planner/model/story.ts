// The narrator's steps, the meeting of needs, and all that follows from them.
import { LETTERS } from '../../base/pieces.ts';
import { type Boon, type Clock, THERE } from '../outlook.ts';
import { COSTS, defeat, lateness } from './costs.ts';
import type { Bits, ModelFoe, ModelHero, Need, Time } from './entities.ts';
import { put, takeOff } from './marches.ts';
import type { World } from './world.ts';

export const LAST_LETTER = LETTERS.length - 1;
/** The hours that a day of slack is taken to be worth. */
const HOURS_IN_A_LETTER = 8;

/** How many more sunrises the legend allows, if nothing else moves the narrator. */
export const daysLeft = ({ narrator, skips }: World): number => LAST_LETTER - 1 - narrator + skips;

export const areMet = (world: World, needs: Bits): boolean => (world.met & needs) === needs;

const lastOf = ({ needs }: World, some: Bits): Need => needs[31 - Math.clz32(some)] as Need;

/** When the last of these needs was met today; 0 where all were met before. */
export function timeMet(world: World, needs: Bits): Time {
  let time = 0;
  for (let left = needs & world.metToday; left !== 0; left ^= lastOf(world, left).bit)
    time = Math.max(time, lastOf(world, left).metAt);
  return time;
}

/** A space, once the needs that it may depend on are met. */
export const spaceAfter = (world: World, space: number, needs: Bits): number =>
  space === THERE ? lastOf(world, needs).metOn : space;

function bringOn(world: World, foe: ModelFoe): void {
  foe.status = 'there';
  foe.space = spaceAfter(world, foe.startSpace, foe.after);
  foe.cameOnDay = world.day;
  foe.cameAtLetter = world.narrator;
  if (!foe.kind) return;
  put(world, foe, foe.space);
  if (foe.marchRank >= 0) world.marchers.push(foe);
}

function grant(world: World, boon: Boon, hero: ModelHero | null): void {
  if (hero?.carriesLarge !== false) world.skips += boon.skips ?? 0;
  world.quietKills += boon.quietKills ?? 0;
  world.battleValue += boon.battleValue ?? 0;
  if (boon.freeOvertime) world.overtimePrice = 0;
  if (boon.strides) for (const each of world.heroes) each.strides += boon.strides;
  if (!hero) return;
  hero.strength = Math.min(hero.mostStrength, hero.strength + (boon.strength ?? 0));
  if (boon.befriendsPack && world.pack) {
    world.pack.friend = hero;
    world.pack.strength = hero.strength;
    for (const letter of world.pack.leaveAt)
      if (letter > world.start.narrator && letter <= world.narrator) world.pack.size--;
  }
}

function absorb(world: World, foe: ModelFoe, gain: number): void {
  for (const other of world.foes) {
    if (other.status !== 'there' || other.space !== foe.space || !other.kind || other.marchRank >= 0) continue;
    takeOff(world, other);
    foe.willpower += gain;
  }
}

/** Moves the foes that go by this clock. */
export function tick(world: World, clock: Clock): void {
  for (const foe of world.movers) {
    if (foe.status !== 'there' || foe.traits.way?.by !== clock) continue;
    const next = foe.traits.way?.spaces[foe.steps++];
    if (next === undefined) defeat(world);
    else foe.space = next;
    if (foe.traits.absorbs) absorb(world, foe, foe.traits.absorbs);
  }
}

/** The needs that are lost if they are not met before the narrator's next step. */
export const dueNext = ({ atLetter, narrator }: World): Bits => atLetter[narrator + 1]?.due ?? 0;

export function moveNarrator(world: World, time: Time): void {
  const missed = dueNext(world) & ~world.met;
  if (missed !== 0) defeat(world);
  world.late |= missed;
  world.narrator++;
  world.narratorMovedAt = time;
  tick(world, 'letter');
  const sequel = world.atLetter[world.narrator];
  if (!sequel) return;
  for (const foe of sequel.foes) bringOn(world, foe);
  for (const { boon } of sequel.boons) grant(world, boon, null);
  for (const need of sequel.heldOut) meet(world, need, world.heroes[0] as ModelHero, time, need.space, 0);
}

/** `spareHours` is what the hero could still have spent on it today. */
export function meet(world: World, need: Need, hero: ModelHero, time: Time, space: number, spareHours: number): void {
  world.met |= need.bit;
  world.metToday |= need.bit;
  need.metBy = hero;
  need.metAt = time;
  need.metOn = space;
  const slack = HOURS_IN_A_LETTER * (need.deadline - world.narrator - 1) + spareHours;
  if (need.deadline <= world.narrator)
    world.score -= COSTS.noSlack * need.doubt + lateness(world, need.deadline, hero.hour);
  else if (slack < 8 * need.doubt) world.score -= COSTS.noSlack * need.doubt * Math.exp(-slack / (1.5 * need.doubt));
  const sequel = world.atNeed[31 - Math.clz32(need.bit)];
  if (!sequel) return;
  for (const foe of sequel.foes) if (areMet(world, foe.after)) bringOn(world, foe);
  for (const { after, boon } of sequel.boons) if (areMet(world, after)) grant(world, boon, hero);
}
