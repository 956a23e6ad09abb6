// A trial (`rollToBeat`): one hero rolls once an hour until a die is high enough. A failed roll costs willpower.

import { WILLPOWER_WHEN_BEATEN } from '../../base/heroes/heroes.ts';
import { MOST_OVERTIME } from '../../base/heroes/time.ts';
import { type Fight, heroesOf } from '../plan.ts';
import { COSTS } from './costs.ts';
import type { ModelHero, Time } from './entities.ts';
import { drinkIfThere, type Progress, workFor } from './errands.ts';
import { gather, hoursTogether, planLead, planStart, planWalk } from './gathering.ts';
import { chanceOfFace, chanceWithWhiteDie } from './hero-dice.ts';
import { hoursLeft } from './hours.ts';
import { overcome, rest } from './outcome.ts';
import { crewOf, type World } from './world.ts';

/** Hours are kept free for further tries until the chance of having failed them all is below this. */
const BAD_LUCK = 0.25;
const MOST_TRIES = 7;

const chanceOfATry = ({ withSpirit }: Fight, hero: ModelHero, willpower: number, face: number): number =>
  withSpirit ? chanceWithWhiteDie(face) : chanceOfFace(hero.dice, willpower, face);

/** The average willpower lost in a failed try. It is less with the white die, whose faces are high. */
const lossInATry = ({ withSpirit }: Fight): number => (withSpirit ? 1.3 : 2.3);

function planLegs(world: World, job: Fight): boolean {
  const { spirit } = world;
  const { space } = job.target;
  for (const hero of crewOf(world, heroesOf(world, job)))
    planWalk(world, hero, hero === job.hero ? space : hero.space, 0, 0);
  return !job.withSpirit || !spirit?.friend || planLead(world, job, spirit, crewOf(world, spirit.friend.bit), space, 0);
}

/** Spends the hours that an unlucky hero would need, and lowers the score by the risk of failing every try today. */
function keepTrying(world: World, job: Fight, face: number): void {
  const { hero, target } = job;
  const isLastChance = target.need?.deadline === world.narrator + 1;
  const most = Math.min(MOST_TRIES, hoursLeft(world, hero, isLastChance ? MOST_OVERTIME : job.overtime));
  let failing = 1;
  let hours = 0;
  let loss = 0;
  for (let tries = 0, left = hero.willpower; tries < most && left >= 1; tries++, left -= lossInATry(job)) {
    if (failing > BAD_LUCK) hours++;
    failing *= 1 - chanceOfATry(job, hero, Math.round(left), face);
    loss += failing * lossInATry(job);
  }
  world.score += (isLastChance ? 1 : COSTS.dayLost) * Math.log(1 - 0.99 * failing);
  workFor(world, job, hours);
  hero.willpower = Math.max(1, hero.willpower - Math.round(loss));
}

/** A hero who is too strong to pass with any roll fails on purpose, is beaten, and so loses a point of strength. */
function hoursToBeBeaten(hero: ModelHero, face: number): number {
  const usualLoss = face - (hero.dice.bare[hero.willpower] as number);
  return Math.ceil(hero.willpower / usualLoss);
}

function beBeaten(world: World, job: Fight, hours: number): void {
  workFor(world, job, hours);
  job.hero.strength--;
  job.hero.willpower = WILLPOWER_WHEN_BEATEN;
  world.score -= COSTS.beaten;
}

export function trial(world: World, job: Fight, multiple: number, ready: Time): Progress {
  const { hero, target: foe } = job;
  if (job.crew !== hero.bit || job.guides !== 0 || job.withPack) return 'void';
  const isTooStrong = (strength: number): boolean => chanceOfATry(job, hero, hero.willpower, multiple * strength) === 0;
  if (isTooStrong(hero.strength - 1)) return 'void';
  const hoursLost = isTooStrong(hero.strength) ? hoursToBeBeaten(hero, multiple * hero.strength) : 0;
  if (!planLegs(world, job)) return 'later';
  const start = planStart(world, job, ready);
  if (hoursTogether(world, job, hoursLost + 1) < hoursLost + 1) return 'later';
  gather(world, job, foe.space);
  drinkIfThere(world, job, hero);
  if (hoursLost > 0) beBeaten(world, job, hoursLost);
  keepTrying(world, job, multiple * hero.strength);
  if (job.withSpirit) rest(world, world.spirit, foe.space, start + 1);
  overcome(world, job, foe.space, hero.nextTurn - world.heroes.length + 1);
  return 'done';
}
