// The words for a briefing that the page and the terminal share.
import type { Phrase } from '../engine/language/message.ts';
import { say } from '../engine/messages/index.ts';
import type { Briefing, PlannedJob } from '../engine/plans.ts';

/** Never says 0% or 100%, because the chance is only an estimate. */
export function chanceWords(chance: number): Phrase {
  if (chance < 0.01) return say('chance-tiny');
  return chance > 0.99 ? say('chance-nearly-sure') : say('chance-about', { chance });
}

export const dayWords = (inDays: number): Phrase => say('in-days', { days: inDays });

export const notCountedWords = (names: Phrase[]): Phrase => say('not-counted-on', { names });

/** The jobs that come after each hero's next job, grouped by day. */
export function laterJobs({ jobs, next }: Briefing): { inDays: number; jobs: PlannedJob[] }[] {
  const later = jobs.filter(({ id }) => !next.some(({ job }) => job.id === id));
  const days = [...new Set(later.map(({ inDays }) => inDays))].sort((a, b) => a - b);
  return days.map((inDays) => ({ inDays, jobs: later.filter((job) => job.inDays === inDays) }));
}
