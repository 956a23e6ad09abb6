// Fresh jobs, with chance choosing among the sensible ones.
import { sure } from '../../../../engine/errors.ts';
import { best, remove } from '../../../../engine/lists.ts';
import type { Random } from '../../../../engine/random.ts';
import { MINE } from '../../base/board/graph.ts';
import { MERCHANTS } from '../../base/board/spaces.ts';
import { apart } from '../model/distances.ts';
import { MOST_OVERTIME } from '../model/errands.ts';
import type { Bits, ModelFoe, ModelHero, Need, Thing } from '../model/pieces.ts';
import { ALL_RUNES, isRuneStone, WHOLE_STONE } from '../model/runes.ts';
import { crewOf, type World } from '../model/world.ts';
import { type Job, jobOf, needOf, type Plan } from '../plan.ts';

/** What a change to a plan has to work with. */
export interface Workshop {
  world: World;
  random: Random;
  /** The creature that dooms the present plan. */
  intruder: ModelFoe | null;
  /** Changes keep to so many jobs at the head of the plan. */
  reach: number;
}

export const oneIn = ({ random }: Workshop, times: number): boolean => random.below(times) === 0;
export const anyHero = ({ world, random }: Workshop): ModelHero => random.pick(crewOf(world, world.available));
export const anyOvertime = (shop: Workshop): number =>
  oneIn(shop, 2) ? MOST_OVERTIME : shop.random.below(MOST_OVERTIME);

/** A hero's usual dice, and what followers or purchases may add. */
const USUAL_DICE = 5;
const MOST_HELP = 12;

/** About as many as it takes. */
function crewAgainst(shop: Workshop, foe: ModelFoe, hero: ModelHero): Bits {
  const others = crewOf(shop.world, shop.world.available & ~hero.bit).slice();
  let lack = (foe.strength[1] as number) + foe.dice.usual + foe.startWillpower / 2 - shop.random.below(MOST_HELP);
  let crew = 0;
  for (
    let next: ModelHero | undefined = hero;
    next;
    next = lack > 0 && others.length > 0 ? shop.random.draw(others) : undefined
  ) {
    crew |= next.bit;
    lack -= next.start.strength + USUAL_DICE;
  }
  return crew;
}

export const isFinale = (world: World, { need }: ModelFoe): boolean => need !== null && (world.final & need.bit) !== 0;

export function fightJob(shop: Workshop, foe: ModelFoe, hero = anyHero(shop)): Job {
  const { world } = shop;
  const work = { kind: 'fight', target: foe } as const;
  if (foe.traits.rollToBeat)
    return jobOf(work, { hero, withSpirit: world.spirit !== null, overtime: anyOvertime(shop) });
  const crew = isFinale(world, foe) && !oneIn(shop, 5) ? world.everybody : crewAgainst(shop, foe, hero);
  const withPack = world.pack !== null && !oneIn(shop, foe.kind === 'gor' ? 2 : 6);
  const friend = world.pack?.friend && oneIn(shop, 2) ? world.pack.friend.bit : 0;
  const guides = withPack ? (crew | friend | (oneIn(shop, 3) ? anyHero(shop).bit : 0)) & world.available : 0;
  const withSpirit = world.spirit !== null && oneIn(shop, 2);
  const prize = world.quietKills > 0 && oneIn(shop, 2) ? 'quiet' : 'gold';
  return jobOf(work, { hero, crew, guides, withPack, withSpirit, prize, overtime: anyOvertime(shop) });
}

export function buyJob(shop: Workshop, hero: ModelHero): Job {
  const space = hero.id === 'dwarf' && !oneIn(shop, 4) ? MINE : shop.random.pick(MERCHANTS);
  return jobOf({ kind: 'buy', target: oneIn(shop, 4) ? 'helm' : 'strength' }, { hero, space });
}

/** Enough rune stones for the black die, each about the nearest to the one before. */
export function runeHunt({ world, random }: Workshop, hero: ModelHero): Job[] {
  const left = world.things.filter(isRuneStone);
  const jobs: Job[] = [];
  let from = random.pick(left)?.startSpace ?? 0;
  for (let runes = hero.start.runes; runes < ALL_RUNES && left.length > 0; ) {
    const stone = best(left, ({ startSpace }) => random.below(3) - apart(world.roads, from, startSpace));
    remove(left, stone);
    jobs.push(jobOf({ kind: 'fetch', target: stone }, { hero }));
    runes += WHOLE_STONE - Number(stone.item.faceDown === true);
    from = stone.startSpace;
  }
  return jobs;
}

/** Who has a thing after these jobs. */
const holderAfter = (jobs: Plan, thing: Thing): ModelHero | null =>
  jobs.findLast(({ target }) => target === thing)?.hero ?? thing.startHolder;

function fetcherOf(shop: Workshop, before: Plan, { bearer }: Thing, usual: ModelHero): ModelHero {
  if (!bearer) return oneIn(shop, 2) ? usual : anyHero(shop);
  return 'metBy' in bearer ? (before.findLast((job) => needOf(job) === bearer)?.hero ?? usual) : bearer;
}

/** Its holder goes on with it, or another hero fetches it. */
function withThing(shop: Workshop, before: Plan, thing: Thing, usual: ModelHero): { hero: ModelHero; jobs: Job[] } {
  const holder = holderAfter(before, thing);
  if (holder && !oneIn(shop, 5)) return { hero: holder, jobs: [] };
  const hero = fetcherOf(shop, before, thing, usual);
  return { hero, jobs: [jobOf({ kind: 'fetch', target: thing }, { hero, overtime: anyOvertime(shop) })] };
}

const pursuit = (shop: Workshop, need: Need, hero: ModelHero, space = 0): Job =>
  jobOf({ kind: 'pursue', target: need }, { hero, space, overtime: anyOvertime(shop) });

function deliveries(shop: Workshop, before: Plan, need: Need): Job[] {
  const left = [...need.things];
  const fetches: Job[] = [];
  const bearers = new Set<ModelHero>();
  let last = anyHero(shop);
  for (let due = need.startAmount; due > 0 && left.length > 0; ) {
    const thing = shop.random.draw(left);
    const { hero, jobs } = withThing(shop, before, thing, last);
    fetches.push(...jobs);
    bearers.add(hero);
    last = hero;
    due -= thing.worth;
  }
  return [...fetches, ...[...bearers].map((hero) => pursuit(shop, need, hero))];
}

/** Each is about the nearest to the one before. */
function visits(shop: Workshop, need: Need, spaces: number[], escort: ModelHero | undefined): Job[] {
  const jobs: Job[] = [];
  let hero = escort ?? anyHero(shop);
  let from = hero.start.space;
  for (let left = spaces; jobs.length < need.startAmount && left.length > 0; ) {
    if (!escort && oneIn(shop, 3)) {
      hero = anyHero(shop);
      from = hero.start.space;
    }
    const next = best(left, (space) => shop.random.below(4) - apart(shop.world.roads, from, space));
    jobs.push(pursuit(shop, need, hero, next));
    left = left.filter((space) => space !== next);
    from = next;
  }
  return jobs;
}

function payment(shop: Workshop, need: Need): Job[] {
  const { heroes, things } = shop.world;
  const hero = oneIn(shop, 3) ? anyHero(shop) : best(heroes, ({ start }) => start.gold);
  const coins = things.filter(({ item }) => item.kind === 'gold');
  const jobs: Job[] = [];
  for (let gold = hero.start.gold; gold < need.startAmount && coins.length > 0; gold++)
    jobs.push(jobOf({ kind: 'fetch', target: shop.random.draw(coins) }, { hero }));
  if (need.prospect.pools && hero.start.gold + jobs.length < need.startAmount) {
    const space = shop.random.pick([need.space, hero.start.space]);
    jobs.push(jobOf({ kind: 'pool', target: null }, { hero, crew: anyHero(shop).bit | anyHero(shop).bit, space }));
  }
  return [...jobs, pursuit(shop, need, hero)];
}

/** All the jobs that meet a need, to follow the jobs `before`. */
function jobsFor(shop: Workshop, before: Plan, need: Need): Job[] {
  const { aim } = need.prospect;
  const escort = need.carrying ? withThing(shop, before, need.carrying, anyHero(shop)) : undefined;
  const first = escort?.jobs ?? [];
  switch (aim.kind) {
    case 'deliver':
    case 'escort':
      return deliveries(shop, before, need);
    case 'visit':
      return [...first, ...visits(shop, need, aim.spaces, escort?.hero)];
    case 'defeat': {
      const foes = shop.world.foes.filter((foe) => foe.need === need);
      return foes.length > 0 ? [...first, fightJob(shop, sure(shop.random.pick(foes)), escort?.hero)] : [];
    }
    case 'pay':
      return payment(shop, need);
    case 'lead':
      return [pursuit(shop, need, anyHero(shop))];
    case 'defend':
      return [];
  }
}

/** What must be along serves several needs. */
const isEscort = (job: Job): boolean => job.kind === 'fetch' && job.target.escorted > 0;

/** The plan with a need's jobs drafted anew, somewhere after its causes and before what waits for it. */
export function redrafted(shop: Workshop, plan: Plan, need: Need): Plan {
  const { world, random } = shop;
  const rest = plan.filter((job) => needOf(job) !== need || job.wishOf !== 0 || isEscort(job));
  const causes = world.final & need.bit ? need.after | (world.required & ~world.final) : need.after;
  const isCause = (job: Job): boolean => ((needOf(job)?.bit ?? 0) & causes) !== 0;
  const waitsForIt = (job: Job): boolean => {
    const other = needOf(job);
    return other !== null && ((other.after & need.bit) !== 0 || (world.final & other.bit) !== 0);
  };
  const earliest = rest.findLastIndex(isCause) + 1;
  const waiting = rest.findIndex((job, index) => index >= earliest && waitsForIt(job));
  const latest = waiting < 0 ? rest.length : waiting;
  const at = oneIn(shop, 3) ? earliest : earliest + random.below(latest - earliest + 1);
  return rest.toSpliced(at, 0, ...jobsFor(shop, rest.slice(0, at), need));
}
