// Plans for the first turn of a legend, searched beforehand with far more effort than a table could wait for.
// They only give the search its start, so one that is out of date or for other heroes does no harm.
import { best, total } from '../../../engine/lists.ts';
import type { HeroId } from '../base/pieces.ts';
import type { StoredJob, StoredPlan } from './stored-plan.ts';

/** A job's fields, in the order in which an opening lists them. */
const FIELDS = [
  'kind',
  'target',
  'seat',
  'crew',
  'guides',
  'withPack',
  'withSpirit',
  'prize',
  'space',
  'overtime',
  'day',
] as const;

export interface Opening {
  party: HeroId[];
  foes: [key: string, space: number][];
  things: [key: string, space: number][];
  jobs: (string | number | boolean | null)[][];
}

export const openingOf = (party: HeroId[], { foes, things, jobs }: StoredPlan): Opening => ({
  party,
  foes: foes.map(({ key, space }) => [key, space]),
  things: things.map(({ key, space }) => [key, space]),
  jobs: jobs.map((job) => FIELDS.map((field) => job[field])),
});

/** For each seat of the opening, the seat that takes its part: the same hero's, or else one that is left over. */
function seatsFor(party: HeroId[], { party: theirs }: Opening): number[] {
  const leftOver = party.filter((id) => !theirs.includes(id));
  return theirs.map((id) => party.indexOf(party.includes(id) ? id : (leftOver.shift() as HeroId)));
}

/** The opening for as many heroes that has most of them in common. */
export function planFrom(openings: Opening[], party: HeroId[]): StoredPlan | undefined {
  const fitting = openings.filter((one) => one.party.length === party.length);
  if (fitting.length === 0) return undefined;
  const opening = best(fitting, (one) => one.party.filter((id) => party.includes(id)).length);
  const seats = seatsFor(party, opening);
  const reseated = (heroes: number): number =>
    total([...seats.entries()], ([from, to]) => ((heroes >> from) & 1) << to);
  const sketches = (pieces: Opening['foes']) => pieces.map(([key, space]) => ({ key, space, seats: [] }));
  return {
    isOpening: true,
    foes: sketches(opening.foes),
    things: sketches(opening.things),
    jobs: opening.jobs.map((values) => {
      const job = Object.fromEntries(FIELDS.map((field, index) => [field, values[index]])) as unknown as StoredJob;
      return { ...job, seat: seats[job.seat] ?? 0, crew: reseated(job.crew), guides: reseated(job.guides), wishOf: 0 };
    }),
  };
}
