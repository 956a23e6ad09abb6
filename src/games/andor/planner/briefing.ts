// The plan as people are told it.

import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import type { Briefing, PlannedJob } from '../../../engine/plans.ts';
import { partsOf } from '../base/actions.ts';
import { goalsOf } from '../base/cards.ts';
import { priceOfHours } from '../base/heroes/time.ts';
import type { Context } from '../base/legend.ts';
import type { HeroId } from '../base/pieces.ts';
import { heroOf } from '../base/state.ts';
import { nameOf } from '../base/words/names.ts';
import { wayFor } from './acting/walking.ts';
import { chanceOf } from './estimate.ts';
import { say } from './messages/index.ts';
import { scoreOf } from './model/run.ts';
import type { Act } from './model/schedule.ts';
import { crewOf } from './model/world.ts';
import { goalIn } from './outlook.ts';
import { type Job, needOf } from './plan.ts';
import { nextAct, type SearchResult } from './thinking.ts';
import { claimOf } from './wishes.ts';
import { jobReason, jobWords } from './words.ts';

/** Whether the castle would fall without a kill. */
function isThreat({ world, plan }: SearchResult, job: Job): boolean {
  if (job.kind !== 'fight') return false;
  const without = plan.filter((other) => other !== job);
  scoreOf(world, without);
  return world.intruder !== null;
}

/** The companions know all the cards, but do not give away those that have not been read. */
function isUntold(context: Context, { world }: SearchResult, job: Job): boolean {
  const told = goalsOf(context).map(({ id }) => id);
  const untold = world.needs.filter(({ key }) => !told.includes(goalIn(key)));
  const need = needOf(job);
  if (job.withPack && untold.some(({ bit }) => bit & (world.pack?.after ?? 0)) && world.pack?.startFriend === null)
    return true;
  if (need) return untold.includes(need);
  return job.kind === 'skip' ? world.start.skips === 0 : job.kind === 'fight' && !job.target.target;
}

const UNTOLD = {
  why: say('reason-untold'),
  text: ({ hero }: Job, space: number) => say(hero.start.space === space ? 'job-be-ready' : 'job-head-for', { space }),
};

function plannedJob(context: Context, result: SearchResult, schedule: Act[], job: Job): PlannedJob {
  const { world, memory } = result;
  const acts = schedule.filter((act) => act.job === job && act.kind !== 'drop');
  const last =
    acts.findLast(({ kind }) => kind === 'work') ?? acts.findLast(({ kind }) => kind === 'walk') ?? acts.at(-1);
  const space = last?.space ?? job.space;
  const claim = memory.granted.find(({ seat }) => world.heroes.some(({ id, bit }) => id === seat && bit & job.wishOf));
  const untold = isUntold(context, result, job);
  // To take a thing over from its bearer is not to fetch it from where it lies.
  const isRelay = job.kind === 'fetch' && schedule.some((act) => act.job === job && act.kind === 'drop');
  const name = isRelay ? undefined : claimOf(job);
  const isAnywhere = job.kind === 'skip' || (job.kind === 'pursue' && job.target.kind === 'lead');
  return {
    id: (claim?.kind === 'claim' ? claim.job : name) ?? `${job.kind}:${schedule.indexOf(last as Act)}`,
    text: untold ? UNTOLD.text(job, space) : jobWords(context, world, job, space),
    why: untold ? UNTOLD.why : jobReason(world, job, isThreat(result, job)),
    seats: crewOf(world, job.crew).map(({ id }) => id),
    inDays: Math.max(0, (last?.day ?? job.day) - context.state.day),
    space: isAnywhere ? null : space,
    claimable: !untold && name !== undefined,
    wished: job.wishOf !== 0,
  };
}

function nextFor(context: Context, result: SearchResult, id: HeroId): Briefing['next'][number] | undefined {
  const schedule = result.absent.includes(id) ? result.offer : result.schedule;
  const wish = result.plan.find(({ wishOf }) => crewOf(result.world, wishOf).some((hero) => hero.id === id));
  const act = schedule.find(({ hero, job, kind }) => hero.id === id && job.kind !== 'skip' && kind !== 'drop');
  const job = wish ?? act?.job;
  if (!job) return undefined;
  const walk = schedule.find((one) => one.job === job && one.hero.id === id && one.kind === 'walk');
  const way = walk ? wayFor(context, result, heroOf(context.state, id), walk.space) : [];
  const planned = plannedJob(context, result, schedule, job);
  const leading = schedule.find((one) => one.job === job && one.hero.id === id && one.kind === 'lead');
  if (leading?.kind !== 'lead' || planned.seats.includes(id) || isUntold(context, result, job))
    return { seat: id, job: planned, way };
  const fighters = planned.seats.map((seat) => nameOf({ id: seat as HeroId }));
  const text = say('job-send-pack', { pack: leading.pack.name, space: leading.space, fighters });
  return { seat: id, job: { ...planned, text }, way };
}

export function briefingOf(context: Context, result: SearchResult): Briefing {
  const { schedule, plan, risk, absent } = result;
  const inOrder = new Set([...plan.filter(({ wishOf }) => wishOf !== 0), ...schedule.map(({ job }) => job)]);
  return {
    chance: chanceOf(risk),
    jobs: [...inOrder]
      .filter((job) => !isUntold(context, result, job))
      .map((job) => plannedJob(context, result, schedule, job))
      .sort((a, b) => a.inDays - b.inDays),
    next: context.state.order.flatMap((id) => nextFor(context, result, id) ?? []),
    notCountedOn: absent,
  };
}

function nowWords(context: Context, act: Act, move: string, way: number[]): Phrase {
  if (move === 'end-day') return say('now-end-day');
  if (act.kind === 'lead' && move === act.pack.move)
    return act.job.crew & act.hero.bit ? say('now-send-pack', { pack: act.pack.name, space: act.space }) : '';
  if (move === 'pass' && act.kind !== 'work') return say('now-wait');
  if (move === 'stop' && way.length > 0) return say('now-stop');
  if (act.kind !== 'walk') return '';
  return sentences(act.day > context.state.day && say('now-set-out'), way.length > 1 && say('now-way', { way }));
}

const TAKE_AN_HOUR = ['go', 'pass', 'fight', 'lead'];

function priceWords({ state }: Context, id: HeroId, move: string): Phrase {
  const hero = heroOf(state, id);
  const price = TAKE_AN_HOUR.includes(partsOf(move)[0]) && hero.freeHours === 0 ? priceOfHours(state, hero, 1) : 0;
  return price > 0 ? say('now-overtime', { price }) : '';
}

/** It stays the same while a hero keeps at one job, however the plan around it changes. */
export function nextJobId(result: SearchResult, id: HeroId): string {
  const job = nextAct(result, id)?.job;
  if (!job) return 'none';
  return job.target instanceof Object ? `${job.kind}:${job.target.key}` : job.kind;
}

/** Why the plan has a hero make this move. */
export function reasonFor(context: Context, result: SearchResult, id: HeroId, move: string): Phrase {
  const act = nextAct(result, id);
  if (act?.kind === 'drop' && move.startsWith('drop')) return say('now-hand-over', { hero: nameOf(act.job.hero) });
  const next = nextFor(context, result, id);
  if (!act || !next) return say('now-no-job', { hero: nameOf({ id }) });
  const { text, why, seats, inDays } = next.job;
  const others = seats.includes(id) ? seats.filter((seat) => seat !== id) : [];
  const heroes = [id, ...others].map((seat) => nameOf({ id: seat as HeroId }));
  const plan = say('next-job', { heroes, days: inDays, job: text });
  return sentences(plan, why, nowWords(context, act, move, next.way), priceWords(context, id, move));
}
