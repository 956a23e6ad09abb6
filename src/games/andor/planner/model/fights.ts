// A battle, by its usual course and its odds.
import { arrowFrom, CASTLE } from '../../base/board/graph.ts';
import { MARKERS } from '../../base/heroes/time.ts';
import { type Fight, heroesOf } from '../plan.ts';
import { COSTS } from './costs.ts';
import { toward } from './distances.ts';
import type { Bits, ModelFoe, ModelHero, Time } from './entities.ts';
import { drinkIfThere, type Progress } from './errands.ts';
import { gather, hoursTogether, planLead, planStart, planWalk, roadsOf } from './gathering.ts';
import { WHITE_DIE_WORTH } from './hero-dice.ts';
import { alarmsIn, overtimeIn, spendHours, takeTurns } from './hours.ts';
import { chanceIn, MOST_ROUNDS, MOST_STAMINA, oddsOf } from './odds.ts';
import { overcome, rest } from './outcome.ts';
import { trial } from './roll-to-beat.ts';
import { rollWithRunes } from './runes.ts';
import { note } from './schedule.ts';
import { areMet, daysLeft, dueNext, timeMet } from './story.ts';
import { crewOf, isFinale, type World } from './world.ts';

/** Brew and herbs are kept for the last battle, which takes about so many rounds. */
const ROUNDS_OF_A_FINALE = 4;
/** How much faster a battle goes where any round that is won ends it. */
const WILLPOWER_IN_A_QUIET_KILL = 1;
/** Added to the usual rounds of a battle, before they are rounded. */
const CAUTION = 0.25;

export function rollOf(world: World, hero: ModelHero, willpower: number): number {
  const roll = (hero.helm ? hero.dice.helmed : hero.dice.bare)[willpower] as number;
  return hero.runes > 0 ? rollWithRunes(world, hero, roll) : roll;
}

const willpowerAfter = (world: World, hero: ModelHero, hours: number): number =>
  Math.max(1, hero.willpower - overtimeIn(world, hero, hours) * world.overtimePrice);

/**
 * The needs that must be met before this fight. The last battle waits for all others. A kill moves the narrator, so it
 * waits for those that are due by the next letter.
 */
function awaited(world: World, job: Fight): Bits {
  const { need, traits, movesNarrator } = job.target;
  const own = need ? need.bit : 0;
  const due = movesNarrator && job.prize !== 'quiet' ? dueNext(world) & ~own : 0;
  if (!need) return due;
  const endsIt = (world.final & ~world.met) === own || (traits.sameDay && world.final & own);
  return due | need.after | (endsIt ? world.required & ~world.final : 0);
}

/** A foe that moves by the alarm is met only when every marker of the crew is past it. */
function placeOf(world: World, { crew, target: foe }: Fight): number {
  const { way } = foe.traits;
  if (way?.by !== 'alarm') return foe.space;
  let leaps = world.sharesTime ? alarmsIn(world, world.pool) : 0;
  if (!world.sharesTime) for (const hero of crewOf(world, crew)) if (hero.hour < world.alarm) leaps++;
  return leaps === 0 ? foe.space : (way.spaces[foe.steps + leaps - 1] ?? foe.space);
}

/** The last space on the way, unless the foe's own is safer. */
function shootingPlace(world: World, hero: ModelHero, space: number): number {
  const before = toward(roadsOf(world, hero), space, hero.space, 1);
  return before !== hero.space && (world.hazards[before] as number) > (world.hazards[space] as number) ? space : before;
}

function planLegs(world: World, job: Fight, space: number, spread: number, known: Time): boolean {
  const { pack, spirit } = world;
  for (const hero of crewOf(world, heroesOf(world, job))) {
    const shoots = hero.shoots && job.target.canBeShot && hero.escorting === 0 && hero.space !== space;
    if ((job.crew & hero.bit) === 0) planWalk(world, hero, hero.space, 0, 0);
    else planWalk(world, hero, shoots ? shootingPlace(world, hero, space) : space, spread, known);
  }
  if (job.withPack && pack && !planLead(world, job, pack, crewOf(world, job.guides), space, spread)) return false;
  return (
    !job.withSpirit || !spirit?.friend || planLead(world, job, spirit, crewOf(world, spirit.friend.bit), space, spread)
  );
}

function waitForTheAlarm(world: World, job: Fight): void {
  if (job.target.traits.way?.by !== 'alarm') return;
  if (world.sharesTime) {
    const beforeAlarm = world.pool - MARKERS * (world.lastFreeHour - world.alarm);
    let planned = 0;
    for (const { leg } of crewOf(world, job.crew)) planned += leg.hours;
    job.hero.leg.hours += Math.max(0, beforeAlarm - planned);
    return;
  }
  for (const { leg, hour } of crewOf(world, job.crew)) {
    const waits = Math.max(0, world.alarm - hour - leg.hours);
    leg.hours += waits;
    leg.turns += waits;
  }
}

/** Early in a search the taurean gets credit for willpower, or no plan would gather enough for a well's strength. */
function promiseOf({ heroes }: World): number {
  for (const { willpower, mostWillpower, wellStrengthFrom } of heroes)
    if (wellStrengthFrom <= mostWillpower) return Math.min(willpower, wellStrengthFrom) / 5;
  return 0;
}

/** The heroes' strength, support and usual dice. */
function powerOf(world: World, job: Fight, space: number): number {
  const { target: foe } = job;
  const isLast = isFinale(world, foe);
  let power = world.battleValue;
  let weakestRoll = WHITE_DIE_WORTH;
  for (const hero of crewOf(world, job.crew)) {
    if (foe.traits.takesRunes) hero.runes = 0;
    const roll = rollOf(world, hero, willpowerAfter(world, hero, hero.leg.hours - hero.leg.strides + 1));
    power += roll + (foe.traits.mirrors ? 0 : hero.strength) + (isLast ? hero.reserves / ROUNDS_OF_A_FINALE : 0);
    if (hero.leg.to === space) weakestRoll = Math.min(weakestRoll, roll);
  }
  if (job.withPack && world.pack) power += world.pack.strength * world.pack.size;
  if (isLast) power += (1 - world.strictness) * promiseOf(world);
  return job.withSpirit ? power + WHITE_DIE_WORTH - weakestRoll : power;
}

function strengthOf(world: World, foe: ModelFoe, attackers: number): number {
  const { drawsOn } = foe.traits;
  let strength = foe.strength[attackers] as number;
  if (drawsOn)
    for (const other of world.foes)
      if (other.kind === drawsOn.kind && other.status === 'there') strength += drawsOn.strength;
  return strength;
}

/** The willpower that the crew can lose in so many hours of battle. Once the first has fallen, little is left of it. */
function staminaOf(world: World, crew: ModelHero[], hours: number): number {
  let least = MOST_STAMINA;
  let sum = 0;
  for (const hero of crew) {
    const willpower = willpowerAfter(world, hero, hero.leg.hours - hero.leg.strides + hours);
    least = Math.min(least, willpower);
    sum += willpower;
  }
  return Math.round(0.75 * least + (0.15 * sum) / crew.length);
}

/** A hopeless battle is scored by how much the heroes lack, so that the search can see which change helps. */
const scoreOf = (chance: number, lack: number): number =>
  Math.log(Math.min(1, chance + COSTS.faintHope * Math.exp(-COSTS.pointLacking * Math.max(0, lack))));

function battle(world: World, job: Fight, space: number, start: Time): Progress {
  const { target: foe } = job;
  const { traits } = foe;
  const crew = crewOf(world, job.crew);
  const power = powerOf(world, job, space);
  const margin = power - strengthOf(world, foe, crew.length);
  const isQuiet = job.prize === 'quiet' && foe.movesNarrator;
  const odds = oddsOf(foe.dice, isQuiet ? WILLPOWER_IN_A_QUIET_KILL : foe.willpower, crew.length, margin);
  const pace = traits.hoursPerRound ?? 1;
  const mostRounds = traits.mostRounds ?? MOST_ROUNDS;
  const usualRounds = Math.min(mostRounds, Math.max(1, Math.round(odds.rounds + CAUTION)));
  const hours = hoursTogether(world, job, usualRounds * pace + 1);
  if (hours < 1) return 'later';
  const rounds = Math.min(mostRounds, Math.ceil(hours / pace));
  const usualHours = Math.min(hours, (usualRounds - 1) * pace + 1);
  const stamina = staminaOf(world, crew, Math.min(hours, usualHours + 1));

  let chance = chanceIn(odds, rounds, stamina);
  if (daysLeft(world) > 0 && chance < 0.5 * chanceIn(odds, mostRounds, stamina)) return 'later';
  if (traits.chance) {
    const [days, letters] = [world.day - foe.cameOnDay, world.narrator - foe.cameAtLetter];
    chance = traits.chance({ heroes: crew.length, power, rounds, stamina, days, letters, daysLeft: daysLeft(world) });
  }
  const mustWin = isFinale(world, foe) || arrowFrom(space) === CASTLE;
  const lack = foe.dice.usual + foe.willpower / rounds - margin;
  world.score += scoreOf(mustWin ? chance : chance * (1 + (1 - chance) * COSTS.madeGood), lack);

  gather(world, job, space);
  for (const hero of crew) {
    drinkIfThere(world, job, hero);
    if (world.schedule) note(world, hero, job, { kind: 'work' }, space);
    if (hero.nextTurn === start) takeTurns(world, hero, 1);
    spendHours(world, hero, usualHours);
    hero.willpower = Math.max(1, hero.willpower - Math.round(odds.loss));
  }
  if (job.withPack) rest(world, world.pack, space, start + 1);
  if (job.withSpirit) rest(world, world.spirit, space, start + 1);
  overcome(world, job, space, start + 1);
  return 'done';
}

export function fight(world: World, job: Fight): Progress {
  const { target: foe } = job;
  if (foe.status === 'gone' || !foe.canBeFought) return 'void';
  const first = awaited(world, job) | (job.withPack && world.pack ? world.pack.after : 0);
  if (foe.status === 'coming' || !areMet(world, first) || (job.prize === 'quiet' && world.quietKills === 0))
    return 'later';
  const cameToday = foe.cameOnDay === world.day && foe.letter === world.narrator;
  const ready = Math.max(timeMet(world, first), cameToday ? world.narratorMovedAt : 0);
  if (foe.traits.rollToBeat) return trial(world, job, foe.traits.rollToBeat, ready);

  const space = placeOf(world, job);
  // Since the day on which it appeared, there has been some time to close in.
  const spread = foe.cameOnDay < world.day ? Math.ceil(foe.spread / 2) : foe.spread;
  if (!planLegs(world, job, space, spread, timeMet(world, foe.after))) return 'later';
  waitForTheAlarm(world, job);
  return battle(world, job, space, planStart(world, job, ready));
}
