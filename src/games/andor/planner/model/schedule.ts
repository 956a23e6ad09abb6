// The schedule that a run produces: what each hero does, in order. The bots follow it, and the briefing words it.
import type { Job } from '../plan.ts';
import type { ModelHero, Pack, Thing } from './entities.ts';

type Doing =
  /** `turns` is how many the walk may take without keeping anybody waiting. */
  | { kind: 'walk'; turns: number; strides: number }
  | { kind: 'lead'; pack: Pack }
  | { kind: 'drop'; thing: Thing }
  | { kind: 'wait' }
  | { kind: 'drink' }
  /** The job itself. */
  | { kind: 'work' };

export type Act = Doing & {
  hero: ModelHero;
  job: Job;
  day: number;
  space: number;
  /** The hours of it that fall on earlier days. */
  early: number;
};

export const takesTime = ({ kind, job }: Act): boolean =>
  kind === 'work'
    ? job.kind === 'fight' || job.kind === 'pursue' || (job.kind === 'fetch' && job.target.rubble !== null)
    : kind !== 'drink' && kind !== 'drop';

/** Call it as `if (world.schedule) note(…)`, so that a search builds nothing. */
export function note(
  world: { schedule: Act[] | null; day: number },
  hero: ModelHero,
  job: Job,
  doing: Doing,
  space = hero.space,
  early = 0,
): void {
  world.schedule?.push(Object.assign({ hero, job, day: world.day, space, early }, doing));
}
