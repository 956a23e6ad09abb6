// A plan is one list of jobs for the rest of the game. Each hero does the jobs that name it, in that order.
import type { SunrisePart } from '../base/step.ts';
import type { Bits, ModelFoe, ModelHero, Need, Pack, Thing } from './model/entities.ts';

export type Work =
  | { kind: 'fight'; target: ModelFoe }
  | { kind: 'fetch'; target: Thing }
  /** Delivers what the hero carries, visits `space`, pays or leads, as the need's aim asks. */
  | { kind: 'pursue'; target: Need }
  | { kind: 'buy'; target: 'strength' | 'helm' }
  /** The crew meets, and hands its gold to `hero`. */
  | { kind: 'pool'; target: null }
  /** Whoever comes to a full well drinks, so this is also how one is visited. */
  | { kind: 'go'; target: null }
  /** The Star Shield skips this part of the sunrise that begins `day`. It takes no crew. */
  | { kind: 'skip'; target: SunrisePart };

export interface Terms {
  /** Who does it. In a fight, who gets the prize. */
  hero: ModelHero;
  crew: Bits;
  /** Who leads the pack to a fight. They need not be of its crew. */
  guides: Bits;
  withPack: boolean;
  withSpirit: boolean;
  /** What a kill is taken for. A quiet one brings nothing, but spares the narrator's step. */
  prize: 'gold' | 'willpower' | 'quiet';
  space: number;
  /** Up to so many hours. */
  overtime: number;
  /** Not before this day. */
  day: number;
  /** Those for whom a person has asked that this be their next job. */
  wishOf: Bits;
}

/** As a job's `day`. */
export const ANY_DAY = 0;

export type Job = Work & Terms;
export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;
export type Fight = JobOf<'fight'>;
export type Plan = readonly Job[];

/** All jobs are made here, so that they have one shape, which V8 reads several times faster. */
export function jobOf(work: Work, terms: Partial<Terms> & Pick<Terms, 'hero'>): Job {
  return {
    kind: work.kind,
    target: work.target,
    hero: terms.hero,
    crew: work.kind === 'skip' ? 0 : (terms.crew ?? 0) | terms.hero.bit,
    guides: terms.guides ?? 0,
    withPack: terms.withPack ?? false,
    withSpirit: terms.withSpirit ?? false,
    prize: terms.prize ?? 'gold',
    space: terms.space ?? 0,
    overtime: terms.overtime ?? 0,
    day: terms.day ?? ANY_DAY,
    wishOf: terms.wishOf ?? 0,
  } as Job;
}

export function changed(job: Job, terms: Partial<Terms>): Job {
  const copy = Object.assign(jobOf(job, job), terms);
  if (copy.kind !== 'skip') copy.crew |= copy.hero.bit;
  return copy;
}

/** The need that a job serves, if any. */
export function needOf(job: Job): Need | null {
  if (job.kind === 'pursue') return job.target;
  return job.kind === 'fetch' || job.kind === 'fight' ? job.target.need : null;
}

/** The heroes whose wishes a plan holds. */
export const wishesIn = (plan: Plan): Bits => plan.reduce((heroes, { wishOf }) => heroes | wishOf, 0);

/** All who have a part in a job. */
export const heroesOf = ({ spirit }: { spirit: Pack | null }, job: Job): Bits =>
  job.crew | job.guides | (job.withSpirit && spirit?.startFriend ? spirit.startFriend.bit : 0);
