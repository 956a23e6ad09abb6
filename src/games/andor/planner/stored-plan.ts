// Stores a plan as JSON, and restores it in a later position. Pieces have no ids in a state, so each is recognized by
// its kind and its last space.
import { arrowFrom, CASTLE } from '../base/board/graph.ts';
import { apart } from './model/distances.ts';
import type { ModelFoe, Thing } from './model/entities.ts';
import type { World } from './model/world.ts';
import { type Job, jobOf, type Plan, type Terms, type Work } from './plan.ts';

interface Sketch {
  key: string;
  space: number;
  /** The seats of a thing's holder, and of the hero who was to fetch it next. */
  seats: number[];
}

export type StoredJob = Omit<Terms, 'hero'> & {
  kind: Job['kind'];
  /** A foe's or a thing's place in its list, a need's key, or the target itself. */
  target: number | string | null;
  seat: number;
};

export interface StoredPlan {
  isOpening?: true;
  foes: Sketch[];
  things: Sketch[];
  jobs: StoredJob[];
}

const TOO_FAR = 100;
const NOBODY = -1;

function targetOf(world: World, job: Job): StoredJob['target'] {
  if (job.kind === 'fight') return world.foes.indexOf(job.target);
  if (job.kind === 'fetch') return world.things.indexOf(job.target);
  return job.kind === 'pursue' ? job.target.key : job.target;
}

const spaceOf = (thing: Thing): number => thing.startHolder?.start.space ?? thing.startSpace;

export function store(world: World, plan: Plan): StoredPlan {
  const seatsOf = (thing: Thing): number[] =>
    [thing.startHolder, plan.find(({ target }) => target === thing)?.hero].map((hero) => hero?.seat ?? NOBODY);
  return {
    foes: world.foes.map(({ key, startSpace }) => ({ key, space: startSpace, seats: [] })),
    things: world.things.map((thing) => ({ key: thing.key, space: spaceOf(thing), seats: seatsOf(thing) })),
    jobs: plan.map((job) => {
      const { hero, ...terms } = job;
      return { ...terms, target: targetOf(world, job), seat: hero.seat };
    }),
  };
}

/** Matches each stored sketch with the most similar piece, the closest pairs first. */
function paired<Piece extends { key: string }>(
  sketches: Sketch[],
  pieces: Piece[],
  unlikeness: (sketch: Sketch, piece: Piece) => number,
): Map<Sketch, Piece> {
  const pairs = sketches.flatMap((sketch) =>
    pieces.filter(({ key }) => key === sketch.key).map((piece) => ({ sketch, piece, gap: unlikeness(sketch, piece) })),
  );
  const found = new Map<Sketch, Piece>();
  const taken = new Set<Piece>();
  for (const { sketch, piece, gap } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (gap >= TOO_FAR || found.has(sketch) || taken.has(piece)) continue;
    found.set(sketch, piece);
    taken.add(piece);
  }
  return found;
}

function arrowsBetween(from: number, to: number): number {
  if (from === to) return 0;
  return from <= CASTLE ? TOO_FAR : 1 + arrowsBetween(arrowFrom(from), to);
}

/** Creatures keep their order in a state. So where none of a kind has come or gone, the order tells them apart. */
function foesAgain(world: World, { foes }: StoredPlan): Map<Sketch, ModelFoe> {
  return paired(foes, world.foes, (sketch, foe) => {
    const before = foes.filter(({ key }) => key === foe.key);
    const now = world.foes.filter(({ key }) => key === foe.key);
    const shift = Math.abs(before.indexOf(sketch) - now.indexOf(foe));
    return before.length === now.length ? shift : arrowsBetween(sketch.space, foe.startSpace) + shift / 2;
  });
}

function thingsAgain(world: World, { things, isOpening }: StoredPlan): Map<Sketch, Thing> {
  return paired(things, world.things, ({ space, seats }, thing) => {
    // What lies loose never moves, so a coin elsewhere is another one. An opening takes whichever the dice put out.
    if (!thing.need && !isOpening) return space === thing.startSpace ? 0 : TOO_FAR;
    const distance = space < 0 || spaceOf(thing) < 0 ? 0 : apart(world.roads, space, spaceOf(thing));
    // A held thing is first taken for one that its holder held, and then for the nearest that the holder was to fetch.
    const [holder, fetcher] = seats;
    const tieBreak = distance / TOO_FAR;
    if (!thing.startHolder) return distance;
    if (thing.startHolder.seat === holder) return tieBreak - 2;
    return thing.startHolder.seat === fetcher ? tieBreak - 1 : distance;
  });
}

/** The jobs whose targets are still there. */
export function recall(world: World, stored: StoredPlan): Plan {
  const [foes, things] = [foesAgain(world, stored), thingsAgain(world, stored)];
  const targetIn = ({ kind, target }: StoredJob): Job['target'] | undefined => {
    if (kind === 'fight') return foes.get(stored.foes[target as number] as Sketch);
    if (kind === 'fetch') return things.get(stored.things[target as number] as Sketch);
    return kind === 'pursue' ? world.needs.find(({ key }) => key === target) : (target as Job['target']);
  };
  return stored.jobs.flatMap((job) => {
    const [target, hero] = [targetIn(job), world.heroes[job.seat]];
    if (target === undefined || !hero) return [];
    const again = jobOf({ kind: job.kind, target } as Work, { ...job, hero });
    return again.kind === 'pursue' ? atItsPlace(again) : again;
  });
}

/** A visit whose one place was a guess goes to the true one. */
function atItsPlace(job: Extract<Job, { kind: 'pursue' }>): Job {
  const { aim } = job.target.prospect;
  return aim.kind === 'visit' && aim.spaces.length === 1 ? jobOf(job, { ...job, space: job.target.space }) : job;
}
