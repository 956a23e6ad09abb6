// The game as the model sees it. A search runs some ten thousand plans on one world, so each piece is a
// flat object that keeps its `start`, and a run changes the pieces in place and allocates nothing.

import { MARKERS } from '../../base/heroes/time.ts';
import type { SunrisePart } from '../../base/step.ts';
import type { Boon } from '../outlook.ts';
import type { Job } from '../plan.ts';
import type { Distances } from './distances.ts';
import type { Bits, ModelFoe, ModelHero, Need, Pack, Thing, Time } from './entities.ts';
import type { Act } from './schedule.ts';

/** The hours of a day, and the price of overtime. */
export interface Day {
  lastFreeHour: number;
  lastHour: number;
  overtimePrice: number;
  /** With shared markers: the hours left on all of them, and the turns that have been paid for. */
  pool: number;
  overtimePool: number;
  turnsPaid: number;
}

export interface Standing extends Day {
  day: number;
  narrator: number;
  shields: number;
  skips: number;
  quietKills: number;
  battleValue: number;
  /** One bit for each well, in the order of `wells`. */
  fullWells: Bits;
}

/** The foes and boons that a letter or a met need brings. Each waits until the needs in its `after` are met. */
interface Sequel {
  foes: ModelFoe[];
  boons: { after: Bits; boon: Boon }[];
}

export interface World extends Standing {
  heroes: ModelHero[];
  /** The members of each set of heroes, indexed by the set's bits. */
  crews: ModelHero[][];
  everybody: Bits;
  /** The heroes that a plan may use. The others are expected only for the last battle. */
  available: Bits;
  /** The heroes who have ended the present day. */
  asleep: Bits;
  /** The hero who ended the day first, and so takes the first turn of the next day. */
  rooster: ModelHero | null;
  sharesTime: boolean;
  /** The hero who is in the middle of a move. */
  walker: ModelHero | null;
  /** The parts of a sunrise that are still to come, where one is under way. */
  rising: SunrisePart[];
  needs: Need[];
  things: Thing[];
  foes: ModelFoe[];
  /** What each letter brings, and each need by its order. */
  atLetter: (Sequel & { due: Bits; heldOut: Need[] })[];
  atNeed: Sequel[];
  pack: Pack | null;
  spirit: Pack | null;
  roads: Distances;
  waryRoads: Distances;
  wells: number[];
  /** By space: the bit of its well in `fullWells`, or 0. */
  wellBits: Uint8Array;
  /** By space: the cost of ending a move there, for what the fog may hold. */
  hazards: Float64Array;
  /** Spaces on which only the job that belongs there may end today. */
  perils: number[];
  staysReady: boolean;
  /** The foes that make creatures leap, and another such figure with the needs that end its stay. */
  solidFoes: ModelFoe[];
  obstacle: { space: number; until: Bits | 'today' } | null;
  /** By space: the last letter, as an index, up to which creatures cannot follow its arrow; −1 where they can. */
  closedUntil: Int8Array;
  alarm: number;
  /** The needs that must be met, and those among them whose meeting ends the legend. */
  required: Bits;
  final: Bits;
  /** The needs that must all be met on one day. */
  sameDay: Bits;
  sameDayIsToday: boolean;
  hasWardraks: boolean;
  start: Standing;

  met: Bits;
  metToday: Bits;
  late: Bits;
  /** The wells that the last sunrise refilled. No hero can have stood on one overnight, since that keeps a well dry. */
  refilledWells: Bits;
  markersBeforeAlarm: number;
  narratorMovedAt: Time;
  marchers: ModelFoe[];
  occupied: Uint8Array;
  /** The foes that follow a path of their own (`traits.way`). */
  movers: ModelFoe[];
  openJobs: Job[];
  /** The first `voidCount` are the jobs that came to nothing in this run. */
  voidJobs: Job[];
  voidCount: number;
  /** From 0 to 1: how much a distant defeat counts. A search starts low, to reach better plans through losing ones. */
  strictness: number;
  /** A run may be cut short at the end of this day. Only the needs that are due by then count. */
  horizon: number;
  /** How many jobs were over before the first defeat, or −1. */
  jobsBeforeDefeat: number;
  jobsOver: number;
  /** The hours spent by all heroes together. */
  hoursSpent: number;
  /** The log of the chance of winning, so far. */
  score: number;
  /** The first creature that entered the castle when no shield was left. */
  intruder: ModelFoe | null;
  /** Records the heroes' acts during a run. It is null during a search, which needs only the score. */
  schedule: Act[] | null;
}

export const NO_HORIZON = 99;

function resetHero(hero: ModelHero): void {
  const { start } = hero;
  hero.space = start.space;
  hero.strength = start.strength;
  hero.willpower = start.willpower;
  hero.gold = start.gold;
  hero.hour = start.hour;
  hero.nextTurn = start.nextTurn;
  hero.banked = start.banked;
  hero.strides = start.strides;
  hero.freeSlots = start.freeSlots;
  hero.reserves = start.reserves;
  hero.load = start.load;
  hero.helm = start.helm;
  hero.passingOn = -1;
  hero.runes = start.runes;
  hero.runeColours = start.runeColours;
  hero.slowed = start.slowed;
  hero.wary = start.wary;
  hero.escorting = start.escorting;
}

function resetPack(pack: Pack | null): void {
  if (!pack) return;
  pack.space = -1;
  pack.size = pack.startSpaces.length;
  pack.strength = pack.startStrength;
  pack.friend = pack.startFriend;
  pack.usedOnDay = -1;
  pack.usedAt = 0;
  for (let seat = 0; seat < pack.hoursSinceUse.length; seat++) pack.hoursSinceUse[seat] = 0;
}

function resetStanding(world: World): void {
  const { start } = world;
  world.day = start.day;
  world.narrator = start.narrator;
  world.shields = start.shields;
  world.skips = start.skips;
  world.quietKills = start.quietKills;
  world.battleValue = start.battleValue;
  world.fullWells = start.fullWells;
  world.lastFreeHour = start.lastFreeHour;
  world.lastHour = start.lastHour;
  world.overtimePrice = start.overtimePrice;
  world.pool = start.pool;
  world.overtimePool = start.overtimePool;
  world.turnsPaid = start.turnsPaid;
  world.voidCount = world.met = world.metToday = world.late = world.refilledWells = 0;
  world.narratorMovedAt = world.score = 0;
  world.intruder = null;
  world.markersBeforeAlarm = MARKERS;
  world.jobsBeforeDefeat = -1;
  world.jobsOver = world.hoursSpent = 0;
}

function resetFoes(world: World): void {
  const { marchers, occupied } = world;
  while (marchers.length > 0) marchers.pop();
  occupied.fill(0);
  for (const foe of world.foes) {
    foe.status = foe.target ? 'there' : 'coming';
    foe.space = foe.startSpace;
    foe.willpower = foe.startWillpower;
    foe.steps = 0;
    foe.cameOnDay = world.day;
    foe.cameAtLetter = world.narrator;
    if (!foe.target || !foe.kind) continue;
    occupied[foe.space] = 1;
    if (foe.marchRank >= 0) marchers.push(foe);
  }
}

export function reset(world: World): void {
  resetStanding(world);
  resetFoes(world);
  resetPack(world.pack);
  resetPack(world.spirit);
  for (const hero of world.heroes) resetHero(hero);
  for (const need of world.needs) {
    need.amount = need.startAmount;
    need.visited = 0;
    need.metBy = null;
  }
  for (const thing of world.things) {
    thing.space = thing.startSpace;
    thing.holder = thing.startHolder;
    thing.moved = thing.delivered = false;
  }
}

/** Whether beating this foe ends the legend. */
export const isFinale = ({ final }: World, { need }: ModelFoe): boolean => need !== null && (final & need.bit) !== 0;

export const crewOf = ({ crews }: World, heroes: Bits): ModelHero[] => crews[heroes] as ModelHero[];
