// Every job but a fight.

import { MOST_OVERTIME } from '../../base/heroes/time.ts';
import { USUAL_PRICE } from '../../base/items/item-rules.ts';
import { priceOfStrength } from '../../base/items/market.ts';
import type { Job, JobOf } from '../plan.ts';
import { COSTS } from './costs.ts';
import type { ModelHero, Need, Thing, Time } from './entities.ts';
import { gather, goAlone, hoursTogether, planStart, planWalk, pressOn } from './gathering.ts';
import { chanceOfFace } from './hero-dice.ts';
import { hoursLeft, reopenTurn, spendHours, takeTurns } from './hours.ts';
import { isRuneStone, runesIn, slotsForRunes, takeStone } from './runes.ts';
import { note } from './schedule.ts';
import { areMet, daysLeft, meet, spaceAfter, timeMet } from './story.ts';
import { crewOf, type World } from './world.ts';

/** A job is `void` where it can never be done, or there is nothing left to do. */
export type Progress = 'done' | 'later' | 'void';

const CANNOT = -1;

export function drinkIfThere(world: World, job: Job, hero: ModelHero): void {
  const well = world.wellBits[hero.space] as number;
  if ((world.fullWells & well) === 0) return;
  if (hero.willpower >= hero.wellStrengthFrom && hero.strength < hero.mostStrength) hero.strength++;
  else if (hero.willpower >= hero.mostWillpower) return;
  else hero.willpower = Math.min(hero.mostWillpower, hero.willpower + hero.wellGain);
  world.fullWells ^= well;
  if (world.schedule) note(world, hero, job, { kind: 'drink' });
}

/** Takes the job's hero to a space, with `hours` left to work there. Returns the turn on which that can begin. */
function travel(world: World, job: Job, to: number, spread: number, ready: Time, hours: number): Time {
  if (!goAlone(world, job, to, spread, ready, hours)) return CANNOT;
  drinkIfThere(world, job, job.hero);
  return job.hero.nextTurn;
}

/** Spends hours on the spot, each a turn of its own. */
export function workFor(world: World, job: Job, hours: number): void {
  if (world.schedule) for (const hero of crewOf(world, job.crew)) note(world, hero, job, { kind: 'work' });
  if (hours === 0) return;
  takeTurns(world, job.hero, hours);
  spendHours(world, job.hero, hours);
}

/** The hours that it usually takes to roll a face, an attempt an hour. */
const hoursToRoll = (hero: ModelHero, face: number): number =>
  Math.round(0.2 + 1 / Math.max(0.04, chanceOfFace(hero.dice, hero.willpower, face)));

export function carry(hero: ModelHero, thing: Thing, sign: 1 | -1): void {
  hero.freeSlots -= sign * thing.slots;
  hero.load += sign * thing.weight;
  hero.slowed += sign * thing.slows;
  hero.wary += sign * thing.wary;
  hero.escorting += sign * thing.escorted;
  thing.holder = sign > 0 ? hero : null;
}

function mayFetch(hero: ModelHero, thing: Thing): boolean {
  if (isRuneStone(thing))
    return runesIn(hero, thing) > 0 && hero.freeSlots >= slotsForRunes(hero.runes + runesIn(hero, thing));
  if (hero.freeSlots < thing.slots) return false;
  const { bearer } = thing;
  if (!bearer || (thing.moved && !thing.follows)) return true;
  return hero === ('metBy' in bearer ? bearer.metBy : bearer);
}

function pickUp(hero: ModelHero, thing: Thing): void {
  if (thing.need) carry(hero, thing, 1);
  else if (isRuneStone(thing)) takeStone(hero, thing);
  else hero.gold += thing.worth;
  thing.delivered = thing.need === null;
  // When slots are short, a goal's item is kept before rune stones, and those before brew and herbs.
  if (hero.runes > 0 && hero.freeSlots < slotsForRunes(hero.runes)) hero.runes = hero.runeColours = 0;
  if (hero.freeSlots < slotsForRunes(hero.runes) + hero.reserveSlots) hero.reserves = 0;
}

/** If a hero holds the thing, it is fetched from where that hero is by then. */
export function fetch(world: World, job: JobOf<'fetch'>): Progress {
  const { hero, target: thing } = job;
  const { holder } = thing;
  if (thing.delivered || holder === hero || (thing.need && world.met & thing.need.bit)) return 'void';
  if (!areMet(world, thing.after)) return 'later';
  if (!mayFetch(hero, thing) || (holder && (world.available & holder.bit) === 0)) return 'void';
  if (holder && world.day === world.start.day && world.asleep & holder.bit) return 'later';

  const space = holder ? holder.space : spaceAfter(world, thing.space, thing.after);
  const isLeftOvernight = holder && holder.banked > 0 && thing.escorted === 0;
  const ready = holder && !isLeftOvernight ? holder.nextTurn : timeMet(world, thing.after);
  const hours = thing.rubble && !holder ? hoursToRoll(hero, thing.rubble.size - hero.strength) : 0;
  // Today, a load that is too heavy cannot be taken. On a later day it is only a penalty, since buying strength may fix
  // the plan.
  const excess = thing.weight > 0 ? hero.load + thing.weight + 1 - hero.strength : 0;
  if (excess > 0 && world.day === world.start.day) return 'later';
  if (travel(world, job, space, holder ? 0 : thing.spread, ready, hours) === CANNOT) return 'later';
  if (holder) {
    if (world.schedule) note(world, holder, job, { kind: 'drop', thing });
    carry(holder, thing, -1);
  }
  workFor(world, job, hours);
  if (excess > 0) world.score -= COSTS.tooHeavy * (2 + excess);
  thing.moved = true;
  pickUp(hero, thing);
  return 'done';
}

/** Something that is done by a step counts from the turn of that step. */
const timeOfArrival = ({ heroes }: World, { leg }: ModelHero, start: Time): Time =>
  leg.turns > 0 ? start - heroes.length + 1 : start;

function meetHere(world: World, need: Need, hero: ModelHero, time: Time): void {
  meet(world, need, hero, time, hero.space, hoursLeft(world, hero, MOST_OVERTIME));
}

function deliver(world: World, job: JobOf<'pursue'>, ready: Time): Progress {
  const { hero, target: need } = job;
  let holdsAny = false;
  for (const thing of need.things) holdsAny ||= thing.holder === hero;
  if (!holdsAny) return 'void';
  const start = travel(world, job, need.space, 0, ready, 0);
  if (start === CANNOT) {
    pressOn(world, job, need.space);
    return 'later';
  }
  workFor(world, job, 0);
  for (const thing of need.things) {
    if (thing.holder !== hero) continue;
    carry(hero, thing, -1);
    thing.delivered = true;
    need.amount -= thing.worth;
  }
  if (need.amount <= 0) meetHere(world, need, hero, timeOfArrival(world, hero, start));
  return 'done';
}

function visit(world: World, job: JobOf<'pursue'>, ready: Time): Progress {
  const { hero, target: need } = job;
  const { aim, tomorrow, chance } = need.prospect;
  if (aim.kind !== 'visit') return 'void';
  const index = aim.spaces.indexOf(job.space);
  if (index < 0 || need.visited & (1 << index) || (need.carrying && need.carrying.holder !== hero)) return 'void';
  const moved = world.day > world.start.day ? tomorrow : undefined;
  if (!moved && hero.strength < (aim.strength ?? 0)) return 'later';

  const space = moved ? moved.space : job.space;
  const spread = moved ? moved.spread : need.spread;
  const mustWait = aim.stop && hero.space === space && spread === 0 && hero !== world.walker;
  const hours = mustWait ? 1 : 0;
  // What is visited in passing does not end the move, so the next visit needs no turn of its own.
  const goesOn = !aim.stop && hero.passingOn === hero.nextTurn;
  if (goesOn) reopenTurn(world, hero, 1);
  const start = travel(world, job, space, spread, ready, hours + (moved || spread > 0 ? need.hours : 0));
  if (start === CANNOT) {
    if (goesOn) reopenTurn(world, hero, -1);
    if (need.carrying) pressOn(world, job, space);
    return 'later';
  }
  if (!aim.stop && hero.leg.turns > 0) hero.passingOn = hero.nextTurn;
  workFor(world, job, hours);
  const spare = hoursLeft(world, hero, MOST_OVERTIME);
  if (chance) world.score += Math.log(chance(hero.strength, spare, !moved, daysLeft(world)));
  if (need.hours > 0) workFor(world, job, Math.min(need.hours, spare));
  need.visited |= 1 << index;
  if (--need.amount === 0) meetHere(world, need, hero, hero.nextTurn - world.heroes.length);
  return 'done';
}

function pay(world: World, job: JobOf<'pursue'>, ready: Time): Progress {
  const { hero, target: need } = job;
  if (hero.gold < need.amount) return 'void';
  const start = travel(world, job, spaceAfter(world, need.space, need.after), need.spread, ready, 0);
  if (start === CANNOT) return 'later';
  workFor(world, job, 0);
  hero.gold -= need.amount;
  meetHere(world, need, hero, start);
  return 'done';
}

function lead(world: World, job: JobOf<'pursue'>, ready: Time): Progress {
  const { hero, target: need } = job;
  if (travel(world, job, hero.space, 0, ready, need.hours) === CANNOT) return 'later';
  workFor(world, job, need.hours);
  meetHere(world, need, hero, hero.nextTurn - world.heroes.length + 1);
  return 'done';
}

export function pursue(world: World, job: JobOf<'pursue'>): Progress {
  const need = job.target;
  if (world.met & need.bit) return 'void';
  if (!areMet(world, need.after) || world.narrator < need.from) return 'later';
  const ready = Math.max(timeMet(world, need.after), world.narrator === need.from ? world.narratorMovedAt : 0);
  switch (need.kind) {
    case 'deliver':
    case 'escort':
      return deliver(world, job, ready);
    case 'visit':
      return visit(world, job, ready);
    case 'pay':
      return pay(world, job, ready);
    case 'lead':
      return lead(world, job, ready);
    case 'defeat':
    case 'defend':
      return 'void';
  }
}

/** All of the hero's gold goes on strength, after a helm if that is the job. */
export function buy(world: World, job: JobOf<'buy'>): Progress {
  const { hero, space } = job;
  const price = priceOfStrength(hero.id, space);
  const takesHelm = job.target === 'helm' && hero.wearsHelm && !hero.helm && hero.gold >= USUAL_PRICE;
  if (!takesHelm && (hero.gold < price || hero.strength >= hero.mostStrength)) return 'void';
  if (travel(world, job, space, 0, 0, 0) === CANNOT) return 'later';
  workFor(world, job, 0);
  if (takesHelm) {
    hero.helm = true;
    hero.gold -= USUAL_PRICE;
  }
  const points = Math.min(Math.floor(hero.gold / price), hero.mostStrength - hero.strength);
  hero.strength += points;
  hero.gold -= points * price;
  return 'done';
}

/** The crew meets, and its leader gets all their gold. */
export function pool(world: World, job: Job): Progress {
  const crew = crewOf(world, job.crew);
  let gold = 0;
  for (const hero of crew) gold += hero.gold;
  if (gold === job.hero.gold) return 'void';
  for (const hero of crew) planWalk(world, hero, job.space, 0, 0);
  // A gift is made on the giver's turn, after all have come.
  let giversTurn = 0;
  for (const hero of crew)
    if (hero !== job.hero) giversTurn = Math.max(giversTurn, hero.nextTurn + hero.leg.turns * world.heroes.length);
  planStart(world, job, giversTurn);
  if (hoursTogether(world, job, 0) < 0) return 'later';
  gather(world, job, job.space);
  workFor(world, job, 0);
  for (const hero of crew) hero.gold = hero === job.hero ? gold : 0;
  return 'done';
}

export const go = (world: World, job: Job): Progress =>
  travel(world, job, job.space, 0, 0, 0) === CANNOT ? 'later' : 'done';
