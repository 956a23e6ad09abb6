// Updates the remembered plan for a position. Most decisions need no search. One runs at each sunrise, and whenever the
// story or the dice do something that the plan did not expect.

import { total } from '../../../engine/lists.ts';
import type { Notebook } from '../../../engine/plans.ts';
import type { Random } from '../../../engine/random.ts';
import { USUAL_PRICE } from '../base/items/item-rules.ts';
import type { Context } from '../base/legend.ts';
import type { HeroId } from '../base/pieces.ts';
import { present, type State } from '../base/state.ts';
import { type Memory, memoryIn } from './memory.ts';
import { type Run, runOf, scoreOf } from './model/run.ts';
import { type Act, takesTime } from './model/schedule.ts';
import { isFinale, type World } from './model/world.ts';
import type { Outlook } from './outlook.ts';
import { changed, heroesOf, type Plan } from './plan.ts';
import { readWorld } from './read-state/index.ts';
import { type Effort, improved, tidied } from './search/anneal.ts';
import { recall, type StoredPlan, store } from './stored-plan.ts';
import { noteHeadings, observe } from './trust.ts';
import { grantWishes } from './wishes.ts';

/** A fall in the plan's score that counts as a surprise. */
const SURPRISE = 0.15;
/** Scores above which a plan is safe, and below which a search has found no hope. */
const [SAFE, HOPELESS] = [-0.8, -18];

/** Each kind of search, with its effort as a multiple of the usual. */
const SEARCHES = {
  fromNothing: { plans: 2, temperature: 0.25, strictness: 0.3 },
  fromAnOpening: { plans: 1.6, temperature: 0.15, strictness: 0.3 },
  inTrouble: { plans: 1.3, temperature: 0.15, strictness: 0.3 },
  usual: { plans: 1, temperature: 0.08, strictness: 0.4 },
  brief: { plans: 0.25, temperature: 0.08, strictness: 0.4 },
  polish: { plans: 0.1, temperature: 0.02, strictness: 1 },
} satisfies Record<string, Effort>;

const effortOf = (search: keyof typeof SEARCHES, usual: number): Effort => ({
  ...SEARCHES[search],
  plans: usual * SEARCHES[search].plans,
});

/** The score for each unspent coin, for each day that is left in which a later plan might spend it. */
const SPARE_GOLD = 0.006;

/** What the planner needs besides the position: the legend's knowledge, the shared notebook and the effort. */
export interface PlannerConfig {
  outlookOf(context: Context): Outlook;
  openingFor(state: State): StoredPlan | undefined;
  notebook: Notebook;
  random: Random;
  /** How many plans a usual search scores. */
  effort: number;
}

export interface SearchResult extends Run {
  outlook: Outlook;
  world: World;
  plan: Plan;
  memory: Memory;
  absent: HeroId[];
  /** The schedule of a second plan that includes the absent heroes. It is used to suggest jobs to them. */
  offer: Act[];
}

/** A hero's next act, or for one who is not counted on, the act that is suggested. */
export const nextAct = (
  { schedule, offer, absent }: Pick<SearchResult, 'schedule' | 'offer' | 'absent'>,
  id: HeroId,
): Act | undefined =>
  (absent.includes(id) ? offer : schedule).find(({ hero, job }) => hero.id === id && job.kind !== 'skip');

function storyOf({ start, needs, foes, available }: World, { granted }: Memory): string {
  const aims = needs.map(({ key, space, startAmount }) => `${key}${space}/${startAmount}`);
  return JSON.stringify([start.day, start.narrator, aims, foes.length, available, granted]);
}

/** The plan without the heroes who are not counted on. */
function withoutAbsent(world: World, plan: Plan): Plan {
  const { available } = world;
  return plan.flatMap((job) => {
    if ((heroesOf(world, job) & ~available) === 0) return job;
    const crew = job.kind === 'fight' && isFinale(world, job.target) ? job.crew : job.crew & available;
    const hero = world.heroes.find(({ bit }) => bit & crew & available);
    if (job.kind !== 'fight' || !hero) return [];
    return changed(job, {
      hero,
      crew,
      guides: job.guides & available,
      withSpirit: false,
      wishOf: job.wishOf & available,
    });
  });
}

function searchDue(world: World, plan: Plan, memory: Memory, effort: number): keyof typeof SEARCHES | undefined {
  if (memory.searchedOn === 0) return 'fromAnOpening';
  const score = scoreOf(world, plan);
  const isNews = score < memory.score - SURPRISE || memory.searchedOn !== world.start.day || memory.effort < effort;
  if (!isNews && memory.searchedFor === storyOf(world, memory)) return undefined;
  if (memory.score < HOPELESS && memory.searchedOn === world.start.day) return 'brief';
  if (world.jobsBeforeDefeat >= 0) return isNews ? 'inTrouble' : 'usual';
  if (!isNews) return 'polish';
  return score > SAFE ? 'brief' : 'usual';
}

/** Builds `offer`: starts from the plan without the absent heroes, and searches for one that uses them too. */
function offerFor(world: World, plan: Plan, memory: Memory, { effort, random }: PlannerConfig, isNews: boolean): Act[] {
  const { available } = world;
  world.available = world.everybody;
  const old = memory.offer && recall(world, memory.offer);
  const offer = old && !isNews ? tidied(world, old) : improved(world, plan, effortOf('usual', effort / 3), random);
  memory.offer = store(world, offer);
  const { schedule } = runOf(world, offer);
  world.available = available;
  return schedule;
}

/** Updates the plan and simulates it. If `searches` is false, it searches only when there is no plan yet. */
export function think(context: Context, config: PlannerConfig, searches = true): SearchResult {
  const { state } = context;
  const { notebook, random, effort } = config;
  const memory = memoryIn(notebook, state);
  const outlook = config.outlookOf(context);
  const world = readWorld(context, outlook);
  const absent = observe(state, notebook, memory);
  world.available = total(world.heroes, ({ id, bit }) => (absent.includes(id) ? 0 : bit));

  memory.plan ??= config.openingFor(state);
  const stored = (absent.length === 0 && memory.offer) || memory.plan;
  let plan = grantWishes(world, withoutAbsent(world, stored ? recall(world, stored) : []), notebook, memory);
  const { kind } = present(state);
  const isPause = searches && (kind === 'turn' || kind === 'hold-back');
  const again = isPause ? searchDue(world, plan, memory, effort) : undefined;
  const due = memory.plan ? again : 'fromNothing';
  plan = due ? improved(world, plan, effortOf(due, effort), random) : tidied(world, plan);
  const isNews = due !== undefined;
  if (isNews) Object.assign(memory, { searchedFor: storyOf(world, memory), searchedOn: state.day, effort });

  const offer = absent.length > 0 ? offerFor(world, plan, memory, config, isNews) : [];
  if (absent.length === 0) memory.offer = undefined;
  const run = runOf(world, plan);
  memory.plan = store(world, plan);
  if (due || (kind === 'turn' && run.score > memory.score)) memory.score = run.score;
  const result = { ...run, outlook, world, plan, memory, absent, offer };
  const timed = { schedule: run.schedule.filter(takesTime), offer: offer.filter(takesTime), absent };
  noteHeadings(state, notebook, memory, (id) => nextAct(timed, id));
  return result;
}

/** The score of the remembered plan in a hypothetical position. */
export function scoreIn(context: Context, { outlookOf }: PlannerConfig, { plan }: Memory): number {
  const world = readWorld(context, outlookOf(context));
  const score = scoreOf(world, plan ? recall(world, plan) : []);
  const spareGold = total(world.heroes, ({ gold, strength, mostStrength }) =>
    Math.min(gold, USUAL_PRICE * (mostStrength - strength)),
  );
  return score + SPARE_GOLD * spareGold * Math.max(0, world.day - world.start.day);
}
