import { chanceWords, dayWords, laterJobs, notCountedWords } from '../bots/briefing.ts';
import type { Seat } from '../engine/game.ts';
import type { Briefing } from '../engine/plans.ts';
import { capital, listed } from '../engine/words.ts';

export function planText(briefing: Briefing, people: Seat[], nameOf: (seat: Seat) => string): string {
  const { chance, next, notCountedOn } = briefing;
  const nextLines = next.map(({ seat, job, way }) => {
    const who = people.includes(seat) ? `${nameOf(seat)} (a suggestion)` : nameOf(seat);
    const route = way.length > 0 ? ` The way: ${way.join(', ')}.` : '';
    return `  ${who}: ${job.text}, ${dayWords(job.inDays)}. ${job.why}${route}`;
  });
  const laterLines = laterJobs(briefing).flatMap(({ inDays, jobs }) => [
    `${capital(dayWords(inDays))}:`,
    ...jobs.map(({ seats, text }) => `  ${listed(seats.map(nameOf))}: ${text}.`),
  ]);
  return [
    `The party’s chance to win is ${chanceWords(chance)}.`,
    ...(notCountedOn.length > 0 ? [notCountedWords(notCountedOn.map(nameOf))] : []),
    ...(next.length > 0 ? ['Next:', ...nextLines] : []),
    ...laterLines,
  ].join('\n');
}
