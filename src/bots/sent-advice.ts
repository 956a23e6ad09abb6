// Briefings and hints as the routes send them: in English for programs, with their messages for the page.
import type { Advice, Move } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { words } from '../engine/language/words.ts';
import { phraseOr } from '../engine/match/log.ts';
import type { Briefing, PlannedJob } from '../engine/plans.ts';

interface SentJob extends PlannedJob {
  text: string;
  why: string;
  translatable: Pick<PlannedJob, 'text' | 'why'>;
}

export type SentBriefing = Briefing<SentJob>;

export interface SentAdvice {
  move: Move;
  why: string;
  job?: string | undefined;
  translatable: Phrase;
}

const withJobs = <From extends PlannedJob, To extends PlannedJob>(
  briefing: Briefing<From>,
  convert: (job: From) => To,
): Briefing<To> => ({
  ...briefing,
  jobs: briefing.jobs.map(convert),
  next: briefing.next.map((one) => ({ ...one, job: convert(one.job) })),
});

export const sentBriefing = (briefing: Briefing): SentBriefing =>
  withJobs(briefing, ({ text, why, ...job }) => ({
    ...job,
    text: words(text),
    why: words(why),
    translatable: { text, why },
  }));

export const receivedBriefing = (briefing: SentBriefing): Briefing =>
  withJobs(briefing, ({ text, why, translatable, ...job }) => ({
    ...job,
    text: phraseOr(translatable.text, text),
    why: phraseOr(translatable.why, why),
  }));

export const sentAdvice = ({ move, why, job }: Advice): SentAdvice => ({
  move,
  why: words(why),
  job,
  translatable: why,
});

export const receivedAdvice = ({ move, why, job, translatable }: SentAdvice): Advice => ({
  move,
  job,
  why: phraseOr(translatable, why),
});
