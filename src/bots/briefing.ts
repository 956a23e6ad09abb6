// The words for a briefing that the page and the terminal share.
import type { Briefing, PlannedJob } from '../engine/plans.ts';
import { listed, percent } from '../engine/words.ts';

/** Never says 0% or 100%, because the chance is only an estimate. */
export function chanceWords(chance: number): string {
  if (chance < 0.01) return 'under 1%';
  return chance > 0.99 ? 'over 99%' : `about ${percent(chance)}`;
}

export const dayWords = (inDays: number): string => ['today', 'tomorrow'][inDays] ?? `in ${inDays} days`;

export const notCountedWords = (names: string[]): string =>
  `The plan does not count on ${listed(names)} for now. To be counted on again, head for the suggested job, or claim one.`;

/** The jobs that come after each hero's next job, grouped by day. */
export function laterJobs({ jobs, next }: Briefing): { inDays: number; jobs: PlannedJob[] }[] {
  const later = jobs.filter(({ id }) => !next.some(({ job }) => job.id === id));
  const days = [...new Set(later.map(({ inDays }) => inDays))].sort((a, b) => a - b);
  return days.map((inDays) => ({ inDays, jobs: later.filter((job) => job.inDays === inDays) }));
}
