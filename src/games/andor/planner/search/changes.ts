// The small changes by which the search moves from plan to plan. A change that does not apply returns undefined.
import { neighbours } from '../../base/board/graph.ts';
import { MERCHANTS } from '../../base/board/spaces.ts';
import { MOST_OVERTIME } from '../../base/heroes/time.ts';
import type { SunrisePart } from '../../base/step.ts';
import type { Bits, ModelHero } from '../model/entities.ts';
import { needsThatCount } from '../model/run.ts';
import { isRuneStone } from '../model/runes.ts';
import { crewOf } from '../model/world.ts';
import { changed, type Job, jobOf, needOf, type Plan } from '../plan.ts';
import { anyHero, anyOvertime, buyJob, fightJob, oneIn, redrafted, runeHunt, type SearchContext } from './draft.ts';

type Change = (context: SearchContext, plan: Plan) => Plan | undefined;

const DAYS_AHEAD = 10;
const WORTH_SKIPPING: SunrisePart[] = ['narrator', 'narrator', 'narrator', 'gor', 'skral', 'troll', 'wells'];

const anyPlace = ({ random, reach }: SearchContext, plan: Plan): number =>
  random.below(Math.min(reach, plan.length) + 1);
const anyDay = ({ world, random }: SearchContext): number =>
  world.start.day + random.below(random.below(DAYS_AHEAD) + 2);

/** A change to one job, which is picked among those that it suits. */
const toOneJob =
  (
    suits: (job: Job) => boolean,
    change: (context: SearchContext, plan: Plan, at: number, job: Job) => Plan | undefined,
  ): Change =>
  (context, plan) => {
    for (let tries = 0; tries < 8 && plan.length > 0; tries++) {
      const at = context.random.below(Math.min(context.reach, plan.length));
      const job = plan[at] as Job;
      if (suits(job)) return change(context, plan, at, job);
    }
    return undefined;
  };

const editing = (suits: (job: Job) => boolean, edit: (context: SearchContext, job: Job) => Job | undefined): Change =>
  toOneJob(suits, (context, plan, at, job) => {
    const edited = edit(context, job);
    return edited && plan.with(at, edited);
  });

const isUnwished = ({ wishOf }: Job): boolean => wishOf === 0;
const hasCrew = ({ kind }: Job): boolean => kind !== 'skip';
const isFight = ({ kind }: Job): boolean => kind === 'fight';
const isOptional = (job: Job): boolean => job.kind !== 'pursue' || job.target.kind === 'deliver';

const drop = toOneJob(isOptional, (_, plan, at) => plan.toSpliced(at, 1));

/** A job mostly moves only a few places, since the list is roughly in order of time. */
function placeNear(context: SearchContext, plan: Plan, at: number): number {
  if (oneIn(context, 3)) return anyPlace(context, plan);
  return Math.max(0, Math.min(plan.length, at + context.random.below(13) - 6));
}

const move = toOneJob(hasCrew, (context, plan, at, job) => {
  const rest = plan.toSpliced(at, 1);
  return rest.toSpliced(placeNear(context, rest, at), 0, job);
});

/** A job and the next few of its hero, and the plan without them. */
function stintFrom({ random }: SearchContext, plan: Plan, at: number, { hero }: Job): [stint: Job[], rest: Job[]] {
  const length = 2 + random.below(3);
  const stint: Job[] = [];
  const rest: Job[] = [];
  for (const [index, job] of plan.entries())
    (index >= at && job.crew & hero.bit && stint.length < length ? stint : rest).push(job);
  return [stint, rest];
}

const moveStint = toOneJob(hasCrew, (context, plan, at, job) => {
  const [stint, rest] = stintFrom(context, plan, at, job);
  return rest.toSpliced(placeNear(context, rest, at), 0, ...stint);
});

function swapped(job: Job, one: ModelHero, other: ModelHero): Job {
  const both = one.bit | other.bit;
  if (((job.crew | job.guides) & both) === 0) return job;
  const swap = (heroes: Bits): Bits => ((heroes & both) === 0 || (heroes & both) === both ? heroes : heroes ^ both);
  const hero = (job.hero.bit & both) === 0 ? job.hero : job.hero === one ? other : one;
  return changed(job, { hero, crew: swap(job.crew), guides: swap(job.guides) });
}

const handOverStint = toOneJob(hasCrew, (context, plan, at, job) => {
  const other = anyHero(context);
  if (other === job.hero) return undefined;
  const [stint, rest] = stintFrom(context, plan, at, job);
  const place = oneIn(context, 2) ? at : placeNear(context, rest, at);
  return rest.toSpliced(place, 0, ...stint.map((each) => swapped(each, job.hero, other)));
});

const swapHeroes = toOneJob(hasCrew, (context, plan, at, { hero }) => {
  const other = anyHero(context);
  const end = oneIn(context, 2) ? plan.length : at + 1 + context.random.below(10);
  if (other === hero) return undefined;
  return plan.map((job, index) => (index >= at && index < end ? swapped(job, hero, other) : job));
});

const replaceHero = editing(hasCrew, (context, job) => {
  const other = anyHero(context);
  const one = context.random.pick(crewOf(context.world, job.crew));
  return one === other ? undefined : swapped(job, one, other);
});

const changeCrew = editing(isFight, (context, job) => {
  const crew = job.crew ^ context.random.pick(context.world.heroes).bit;
  if (crew === 0) return undefined;
  return changed(job, {
    crew,
    hero: crew & job.hero.bit ? job.hero : context.random.pick(crewOf(context.world, crew)),
  });
});

const changeFollowers = editing(isFight, (context, job) => {
  const { pack, spirit } = context.world;
  if (spirit && oneIn(context, 3)) return changed(job, { withSpirit: !job.withSpirit });
  if (!pack) return undefined;
  if (job.withPack && oneIn(context, 4)) return changed(job, { withPack: false, guides: 0 });
  return changed(job, { withPack: true, guides: (oneIn(context, 2) ? job.guides : 0) ^ anyHero(context).bit });
});

const changePrize = toOneJob(isFight, (context, plan, at, job) => {
  const hero = context.random.pick(crewOf(context.world, job.crew));
  const prize = context.random.pick(['gold', 'gold', 'willpower', 'quiet'] as const);
  const purchase = prize === 'gold' && oneIn(context, 2) ? [buyJob(context, hero)] : [];
  return plan.with(at, changed(job, { hero, prize })).toSpliced(at + 1 + context.random.below(6), 0, ...purchase);
});

const changeOvertime = editing(hasCrew, (context, job) => {
  const overtime = context.random.below(MOST_OVERTIME + 1);
  return overtime === job.overtime ? undefined : changed(job, { overtime });
});

const changeDay = editing(
  ({ kind, wishOf }) => wishOf === 0 && (kind === 'fight' || kind === 'skip' || kind === 'go'),
  (context, job) =>
    changed(job, { day: job.day > 0 && job.kind !== 'skip' && oneIn(context, 2) ? 0 : anyDay(context) }),
);

const changeTarget = editing(isUnwished, (context, job) => {
  const { world, random } = context;
  switch (job.kind) {
    case 'fight':
      return jobOf({ kind: 'fight', target: random.pick(world.foes) }, job);
    case 'fetch':
      return jobOf({ kind: 'fetch', target: random.pick(job.target.need?.things ?? world.things) ?? job.target }, job);
    case 'pursue': {
      const { aim } = job.target.prospect;
      return aim.kind === 'visit' ? changed(job, { space: random.pick(aim.spaces) }) : undefined;
    }
    case 'buy':
      return buyJob(context, job.hero);
    case 'pool':
    case 'go':
      return changed(job, { space: random.pick(oneIn(context, 2) ? neighbours(job.space) : world.wells) ?? job.space });
    case 'skip':
      return jobOf({ kind: 'skip', target: random.pick(WORTH_SKIPPING) }, job);
  }
});

/** Adds a kill of the creature that makes the plan lose, and perhaps a purchase with its reward. */
const addKill: Change = (context, plan) => {
  const { world, random, intruder } = context;
  const foe = intruder && oneIn(context, 2) ? intruder : random.pick(world.foes);
  if (!foe) return undefined;
  const fight = fightJob(context, foe);
  // Each kill moves the narrator, so the new one may have to replace another.
  const other = oneIn(context, 2)
    ? random.pick(plan.filter((job) => job.kind === 'fight' && !job.target.need))
    : undefined;
  const rest = plan.filter((job) => job.target !== foe && job !== other);
  const at = anyPlace(context, rest);
  const withKill = rest.toSpliced(at, 0, oneIn(context, 4) ? changed(fight, { day: anyDay(context) }) : fight);
  return oneIn(context, 2) ? withKill : withKill.toSpliced(at + 1 + random.below(6), 0, buyJob(context, fight.hero));
};

const addErrand: Change = (context, plan) => {
  const { world, random } = context;
  const hero = anyHero(context);
  const taurean = crewOf(world, world.available).find(({ id }) => id === 'taurean');
  const drinker = taurean && oneIn(context, 2) ? taurean : hero;
  const well = (): Job[] => [
    jobOf({ kind: 'go', target: null }, { hero: drinker, space: random.pick(world.wells) ?? 0 }),
  ];
  const errands = [
    well,
    well,
    () => [buyJob(context, hero)],
    () => {
      const space = random.pick(oneIn(context, 2) ? MERCHANTS : world.heroes.map(({ start }) => start.space));
      const meeting = jobOf({ kind: 'pool', target: null }, { hero, crew: anyHero(context).bit, space });
      return [meeting, buyJob(context, hero)];
    },
    () => {
      const target = random.pick(world.things.filter(({ need }) => !need));
      const collector = plan.find((job) => job.kind === 'fetch' && job.target.key === target?.key)?.hero ?? hero;
      return target ? [jobOf({ kind: 'fetch', target }, { hero: collector })] : [];
    },
  ];
  const jobs = random.pick(errands)();
  return jobs.length > 0 ? plan.toSpliced(anyPlace(context, plan), 0, ...jobs) : undefined;
};

/** The hunter's other errands may go to another hero. */
const huntRunes: Change = (context, plan) => {
  const [hunter, other] = [anyHero(context), anyHero(context)];
  const jobs = runeHunt(context, hunter);
  const rest = plan.filter((job) => job.kind !== 'fetch' || !isRuneStone(job.target));
  if (jobs.length === 0) return rest.length < plan.length ? rest : undefined;
  const relieved = rest.map((job) =>
    job.hero === hunter && job.kind !== 'fight' && other !== hunter ? swapped(job, hunter, other) : job,
  );
  const base = oneIn(context, 2) ? relieved : rest;
  return base.toSpliced(anyPlace(context, base), 0, ...jobs);
};

const addSkip: Change = (context, plan) => {
  const { world, random } = context;
  const day = world.start.day + random.below(DAYS_AHEAD);
  const skip = jobOf({ kind: 'skip', target: random.pick(WORTH_SKIPPING) }, { hero: anyHero(context), day });
  const old = plan.findIndex(({ kind }) => kind === 'skip' && oneIn(context, 2));
  return [...(old < 0 ? plan : plan.toSpliced(old, 1)), skip];
};

/** Another hero takes over what is carried, from wherever its bearer has got to, and does what was to follow. */
const addRelay = toOneJob(
  ({ kind }) => kind === 'pursue',
  (context, plan, at, job) => {
    const need = needOf(job);
    const hero = anyHero(context);
    if (!need || hero === job.hero) return undefined;
    const isCarried = (thing: (typeof need.things)[number]): boolean =>
      (plan.findLast(({ target }, index) => index < at && target === thing)?.hero ?? thing.startHolder) === job.hero;
    const things = need.carrying ? [need.carrying] : need.things.filter(isCarried);
    const overtime = anyOvertime(context);
    const fetches = things.map((target) => jobOf({ kind: 'fetch', target }, { hero, overtime }));
    const takesTheRest = need.carrying !== null || oneIn(context, 2);
    const rest = plan.slice(at + 1).map((later) => (takesTheRest ? swapped(later, job.hero, hero) : later));
    const kept = oneIn(context, 4) ? at : at + 1;
    return [...plan.slice(0, kept), ...fetches, changed(job, { hero, crew: 0, overtime }), ...rest];
  },
);

const redraft: Change = (context, plan) => {
  const counting = needsThatCount(context.world);
  const need = context.random.pick(context.world.needs.filter(({ bit }) => bit & counting));
  return need && redrafted(context, plan, need);
};

/** Each with how often it is tried. */
const CHANGES: [Change, number][] = [
  [drop, 6],
  [move, 14],
  [moveStint, 6],
  [handOverStint, 6],
  [swapHeroes, 5],
  [replaceHero, 6],
  [changeCrew, 8],
  [changeFollowers, 5],
  [changePrize, 4],
  [changeOvertime, 5],
  [changeDay, 3],
  [changeTarget, 6],
  [addKill, 12],
  [addErrand, 10],
  [huntRunes, 2],
  [addSkip, 3],
  [addRelay, 2],
  [redraft, 5],
];

const LOTS = CHANGES.flatMap(([change, often]) => Array<Change>(often).fill(change));

export const anyChange = (context: SearchContext, plan: Plan): Plan | undefined =>
  context.random.pick(LOTS)(context, plan);
