import { chanceWords, dayWords, laterJobs, notCountedWords } from '../bots/briefing.ts';
import type { Seat } from '../engine/game.ts';
import type { Phrase } from '../engine/language/message.ts';
import { words } from '../engine/language/words.ts';
import { sentences } from '../engine/phrases.ts';
import type { Briefing } from '../engine/plans.ts';
import { say, t } from './messages/index.ts';

export function planText(briefing: Briefing, people: Seat[], nameOf: (seat: Seat) => Phrase): string {
  const { chance, next, notCountedOn } = briefing;
  const nextLines = next.map(({ seat, job, way }) => {
    const who = people.includes(seat) ? t('suggested-for', { name: nameOf(seat) }) : nameOf(seat);
    const task = say('next-job', { who, job: job.text, day: dayWords(job.inDays) });
    return `  ${words(sentences(task, job.why, way.length > 0 && say('the-way', { way })))}`;
  });
  const laterLines = laterJobs(briefing).flatMap(({ inDays, jobs }) => [
    t('day', { day: dayWords(inDays) }),
    ...jobs.map(({ seats, text }) => `  ${t('later-job', { who: seats.map(nameOf), job: text })}`),
  ]);
  return [
    t('party-chance', { chance: chanceWords(chance) }),
    ...(notCountedOn.length > 0 ? [words(notCountedWords(notCountedOn.map(nameOf)))] : []),
    ...(next.length > 0 ? [t('next'), ...nextLines] : []),
    ...laterLines,
  ].join('\n');
}
