// Drafts new jobs, choosing at random among the sensible ones.
import { sure } from '../../../../engine/errors.ts';
import { best, remove } from '../../../../engine/lists.ts';
import type { Random } from '../../../../engine/random.ts';
import { MINE } from '../../base/board/graph.ts';
import { MERCHANTS } from '../../base/board/spaces.ts';
import { MOST_OVERTIME } from '../../base/heroes/time.ts';
import { apart } from '../model/distances.ts';
import type { Bits, ModelFoe, ModelHero, Need, Thing } from '../model/entities.ts';
import { ALL_RUNES, isRuneStone, WHOLE_STONE } from '../model/runes.ts';
import { crewOf, isFinale, type World } from '../model/world.ts';
import { type Job, jobOf, needOf, type Plan } from '../plan.ts';

/** What a change to a plan has to work with. */
export interface SearchContext {
  world: World;
  random: Random;
  /** The creature that loses the legend under the present plan. */
  intruder: ModelFoe | null;
  /** Changes are made only within this many jobs from the start of the plan. */
  reach: number;
}

export const oneIn = ({ random }: SearchContext, times: number): boolean => random.below(times) === 0;
export const anyHero = ({ world, random }: SearchContext): ModelHero => random.pick(crewOf(world, world.available));
export const anyOvertime = (context: SearchContext): number =>
  oneIn(context, 2) ? MOST_OVERTIME : context.random.below(MOST_OVERTIME);

/** A hero's usual dice, and what followers or purchases may add. */
const USUAL_DICE = 5;
const MOST_HELP = 12;

/** A crew of about the size that it takes to beat the foe. */
function crewAgainst(context: SearchContext, foe: ModelFoe, hero: ModelHero): Bits {
  const others = crewOf(context.world, context.world.available & ~hero.bit).slice();
  let lack = (foe.strength[1] as number) + foe.dice.usual + foe.startWillpower / 2 - context.random.below(MOST_HELP);
  let crew = hero.bit;
  lack -= hero.start.strength + USUAL_DICE;
  while (lack > 0 && others.length > 0) {
    const next = context.random.draw(others);
    crew |= next.bit;
    lack -= next.start.strength + USUAL_DICE;
  }
  return crew;
}

export function fightJob(context: SearchContext, foe: ModelFoe, hero = anyHero(context)): Job {
  const { world } = context;
  const work = { kind: 'fight', target: foe } as const;
  if (foe.traits.rollToBeat)
    return jobOf(work, { hero, withSpirit: world.spirit !== null, overtime: anyOvertime(context) });
  const crew = isFinale(world, foe) && !oneIn(context, 5) ? world.everybody : crewAgainst(context, foe, hero);
  const withPack = world.pack !== null && !oneIn(context, foe.kind === 'gor' ? 2 : 6);
  const friend = world.pack?.friend && oneIn(context, 2) ? world.pack.friend.bit : 0;
  const guides = withPack ? (crew | friend | (oneIn(context, 3) ? anyHero(context).bit : 0)) & world.available : 0;
  const withSpirit = world.spirit !== null && oneIn(context, 2);
  const prize = world.quietKills > 0 && oneIn(context, 2) ? 'quiet' : 'gold';
  return jobOf(work, { hero, crew, guides, withPack, withSpirit, prize, overtime: anyOvertime(context) });
}

export function buyJob(context: SearchContext, hero: ModelHero): Job {
  const space = hero.id === 'dwarf' && !oneIn(context, 4) ? MINE : context.random.pick(MERCHANTS);
  return jobOf({ kind: 'buy', target: oneIn(context, 4) ? 'helm' : 'strength' }, { hero, space });
}

/** Jobs that fetch enough rune stones for the black die, each going to roughly the nearest one left. */
export function runeHunt({ world, random }: SearchContext, hero: ModelHero): Job[] {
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

function fetcherOf(context: SearchContext, before: Plan, { bearer }: Thing, usual: ModelHero): ModelHero {
  if (!bearer) return oneIn(context, 2) ? usual : anyHero(context);
  return 'metBy' in bearer ? (before.findLast((job) => needOf(job) === bearer)?.hero ?? usual) : bearer;
}

/** Picks the hero to carry a thing: usually its holder, or else a hero who gets a job to fetch it. */
function withThing(
  context: SearchContext,
  before: Plan,
  thing: Thing,
  usual: ModelHero,
): { hero: ModelHero; jobs: Job[] } {
  const holder = holderAfter(before, thing);
  if (holder && !oneIn(context, 5)) return { hero: holder, jobs: [] };
  const hero = fetcherOf(context, before, thing, usual);
  return { hero, jobs: [jobOf({ kind: 'fetch', target: thing }, { hero, overtime: anyOvertime(context) })] };
}

const pursuit = (context: SearchContext, need: Need, hero: ModelHero, space = 0): Job =>
  jobOf({ kind: 'pursue', target: need }, { hero, space, overtime: anyOvertime(context) });

function deliveries(context: SearchContext, before: Plan, need: Need): Job[] {
  const left = [...need.things];
  const fetches: Job[] = [];
  const bearers = new Set<ModelHero>();
  let last = anyHero(context);
  for (let due = need.startAmount; due > 0 && left.length > 0; ) {
    const thing = context.random.draw(left);
    const { hero, jobs } = withThing(context, before, thing, last);
    fetches.push(...jobs);
    bearers.add(hero);
    last = hero;
    due -= thing.worth;
  }
  return [...fetches, ...[...bearers].map((hero) => pursuit(context, need, hero))];
}

/** Jobs that visit the need's spaces, each going to roughly the nearest one left. */
function visits(context: SearchContext, need: Need, spaces: number[], escort: ModelHero | undefined): Job[] {
  const jobs: Job[] = [];
  let hero = escort ?? anyHero(context);
  let from = hero.start.space;
  for (let left = spaces; jobs.length < need.startAmount && left.length > 0; ) {
    if (!escort && oneIn(context, 3)) {
      hero = anyHero(context);
      from = hero.start.space;
    }
    const next = best(left, (space) => context.random.below(4) - apart(context.world.roads, from, space));
    jobs.push(pursuit(context, need, hero, next));
    left = left.filter((space) => space !== next);
    from = next;
  }
  return jobs;
}

function payment(context: SearchContext, need: Need): Job[] {
  const { heroes, things } = context.world;
  const hero = oneIn(context, 3) ? anyHero(context) : best(heroes, ({ start }) => start.gold);
  const coins = things.filter(({ item }) => item.kind === 'gold');
  const jobs: Job[] = [];
  for (let gold = hero.start.gold; gold < need.startAmount && coins.length > 0; gold++)
    jobs.push(jobOf({ kind: 'fetch', target: context.random.draw(coins) }, { hero }));
  if (need.prospect.pools && hero.start.gold + jobs.length < need.startAmount) {
    const space = context.random.pick([need.space, hero.start.space]);
    const crew = anyHero(context).bit | anyHero(context).bit;
    jobs.push(jobOf({ kind: 'pool', target: null }, { hero, crew, space }));
  }
  return [...jobs, pursuit(context, need, hero)];
}

/** All the jobs that meet a need, to follow the jobs `before`. */
function jobsFor(context: SearchContext, before: Plan, need: Need): Job[] {
  const { aim } = need.prospect;
  const escort = need.carrying ? withThing(context, before, need.carrying, anyHero(context)) : undefined;
  const first = escort?.jobs ?? [];
  switch (aim.kind) {
    case 'deliver':
    case 'escort':
      return deliveries(context, before, need);
    case 'visit':
      return [...first, ...visits(context, need, aim.spaces, escort?.hero)];
    case 'defeat': {
      const foes = context.world.foes.filter((foe) => foe.need === need);
      return foes.length > 0 ? [...first, fightJob(context, sure(context.random.pick(foes)), escort?.hero)] : [];
    }
    case 'pay':
      return payment(context, need);
    case 'lead':
      return [pursuit(context, need, anyHero(context))];
    case 'defend':
      return [];
  }
}

/** Whether the job fetches a thing that a need requires its hero to carry. Other needs may require it too. */
const isEscort = (job: Job): boolean => job.kind === 'fetch' && job.target.escorted > 0;

/** The plan with new jobs for a need, placed after its prerequisites and before the jobs that depend on it. */
export function redrafted(context: SearchContext, plan: Plan, need: Need): Plan {
  const { world, random } = context;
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
  const at = oneIn(context, 3) ? earliest : earliest + random.below(latest - earliest + 1);
  return rest.toSpliced(at, 0, ...jobsFor(context, rest.slice(0, at), need));
}
