// What people ask for. A wish becomes its hero's first job, which the search may not take away.
import type { Notebook, Wish } from '../../../engine/plans.ts';
import { SPACES } from '../base/board/graph.ts';
import type { Memory } from './memory.ts';
import type { ModelHero } from './model/entities.ts';
import { runOf } from './model/run.ts';
import type { World } from './model/world.ts';
import { ANY_DAY, changed, type Job, jobOf, type Plan, wishesIn } from './plan.ts';

/** What a claim names, for a job that can be begun now. */
export function claimOf(job: Job): string | undefined {
  switch (job.kind) {
    case 'fight':
      return job.target.target ? `fight:${job.target.key}:${job.target.startSpace}` : undefined;
    case 'fetch':
      return job.target.after === 0 ? `fetch:${job.target.key}:${job.target.startSpace}` : undefined;
    case 'pursue': {
      const { after, from, kind, key, carrying } = job.target;
      const needsNothingInHand = kind !== 'deliver' && kind !== 'escort' && !carrying;
      return after === 0 && from < 0 && needsNothingInHand ? `pursue:${key}:${job.space}` : undefined;
    }
    case 'buy':
    case 'pool':
    case 'go':
    case 'skip':
      return undefined;
  }
}

/** All that could be claimed, also where the plan has other ideas. */
const openJobs = ({ foes, things, needs }: World, hero: ModelHero): Job[] => [
  ...foes.map((target) => jobOf({ kind: 'fight', target }, { hero })),
  ...things.map((target) => jobOf({ kind: 'fetch', target }, { hero })),
  ...needs.flatMap((target) => {
    const { aim } = target.prospect;
    return (aim.kind === 'visit' ? aim.spaces : [0]).map((space) => jobOf({ kind: 'pursue', target }, { hero, space }));
  }),
];

function withWish(world: World, plan: Plan, wish: Wish, hero: ModelHero): Plan | undefined {
  if (wish.kind === 'send') {
    const walk = jobOf({ kind: 'go', target: null }, { hero, space: wish.space, wishOf: hero.bit });
    return SPACES.includes(wish.space) ? [walk, ...plan] : undefined;
  }
  const claimed = [...plan, ...openJobs(world, hero)].find((job) => claimOf(job) === wish.job);
  if (!claimed) return undefined;
  const isShared = claimed.kind === 'fight' && !claimed.target.traits.rollToBeat;
  const terms = isShared
    ? { crew: claimed.crew | hero.bit, wishOf: claimed.wishOf | hero.bit }
    : { hero, crew: 0, wishOf: hero.bit };
  // What others have wished for stays in front of it, and so it cannot take them.
  const rest = plan.filter((job) => job !== claimed);
  const job = changed(claimed, { ...terms, day: ANY_DAY, guides: 0, withPack: false, withSpirit: false });
  job.crew &= ~wishesIn(rest);
  if ((job.crew & job.hero.bit) === 0) job.hero = hero;
  return [job, ...rest];
}

/** A companion who was sent somewhere stays for the rest of the day. */
function afterArrival(world: World, job: Job): Job | undefined {
  if (job.kind !== 'go' || job.wishOf === 0 || job.hero.start.space !== job.space) return job;
  const hasJustArrived = job.day === ANY_DAY;
  if (hasJustArrived) return changed(job, { day: world.start.day + 1 });
  return job.day > world.start.day ? job : undefined;
}

/** A fetch is over once its hero has the thing. */
const isFetched = (job: Job): boolean =>
  job.kind === 'fetch' && job.wishOf !== 0 && job.target.startHolder === job.hero;

const isSame = (one: Wish, other: Wish): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The plan with a job for each of the notebook's wishes. Those that are over, or that cannot be had, are struck out. */
export function grantWishes(world: World, start: Plan, notebook: Notebook, memory: Memory): Plan {
  const wishes = notebook.wishes ?? [];
  if (wishes.length === 0 && memory.granted.length === 0) return start;
  const heroOf = ({ seat }: Wish): ModelHero | undefined => world.heroes.find(({ id }) => id === seat);
  const standing = memory.granted.filter((old) => wishes.some((wish) => isSame(wish, old)));
  const stillWished = standing.reduce((heroes, wish) => heroes | (heroOf(wish)?.bit ?? 0), 0);
  let plan: Plan = start
    .flatMap((job) => afterArrival(world, job) ?? [])
    .filter((job) => !isFetched(job) && !(job.kind === 'go' && job.wishOf & ~stillWished))
    .map((job) => changed(job, { wishOf: job.wishOf & stillWished }));
  for (const wish of wishes.filter((one) => !standing.some((old) => isSame(one, old)))) {
    const hero = heroOf(wish);
    plan = (hero && withWish(world, plan, wish, hero)) ?? plan;
  }
  // A visit that has been made leaves a job in which nothing happens.
  const { schedule } = runOf(world, plan);
  plan = plan.filter((job) => job.wishOf === 0 || job.kind !== 'pursue' || schedule.some((act) => act.job === job));
  memory.granted = wishes.filter((wish) => plan.some(({ wishOf }) => wishOf & (heroOf(wish)?.bit ?? 0)));
  notebook.wishes = [...memory.granted];
  return plan;
}
