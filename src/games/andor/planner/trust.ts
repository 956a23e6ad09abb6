// Whom the companions count on. They cannot read minds, so they watch whether a hero takes up the plan's job.
import type { Notebook, Wish } from '../../../engine/plans.ts';
import { hourOf, sharesTime } from '../base/heroes/time.ts';
import type { Hero, HeroId } from '../base/pieces.ts';
import { partyOf, type State } from '../base/state.ts';
import type { Memory, Watch } from './memory.ts';
import { apart, openBoard } from './model/distances.ts';
import type { Act } from './model/schedule.ts';

/** The doubt at which a hero is no longer counted on, and how much each lapse adds. */
const GIVEN_UP = 4;
const [WAITED, WENT_ELSEWHERE] = [2, 2];

/** A bot that plays one seat, and is not told who the people are, may well sit among other bots. */
const isAmongPeople = ({ people }: Notebook, { own }: Memory): boolean => people !== undefined || own.length > 1;

const othersIn = (state: State, { people }: Notebook, { own }: Memory): Hero[] =>
  partyOf(state).filter(({ id }) => (people ? people.includes(id) : !own.includes(id)));

function doubtAfterMoving(hero: Hero, { heading, space, doubt }: Watch): number {
  // A hero who is not counted on and has no job to walk to regains trust by doing anything useful.
  if (heading === null) return doubt === GIVEN_UP ? 0 : doubt + WENT_ELSEWHERE;
  const isNearer = apart(openBoard(), hero.space, heading) < apart(openBoard(), space, heading);
  return isNearer ? 0 : doubt + WENT_ELSEWHERE;
}

function doubtAfter(state: State, hero: Hero, watch: Watch, isPerson: boolean): number {
  if (hero.space !== watch.space) return isPerson ? doubtAfterMoving(hero, watch) : 0;
  const hasEndedDay = hero.asleep || state.day > watch.day;
  const hasWaited = sharesTime(state) ? watch.wasAsked && state.active !== hero.id : hourOf(state, hero) > watch.hour;
  if (!watch.mustWalk || !(hasEndedDay || hasWaited)) return watch.doubt;
  return hasEndedDay || (isPerson && !watch.hasTakenPart) ? GIVEN_UP : watch.doubt + WAITED;
}

/** Takes in what the others have done since they were last seen, and returns those who are not counted on. */
export function observe(state: State, notebook: Notebook, memory: Memory): HeroId[] {
  const others = othersIn(state, notebook, memory);
  for (const hero of others) {
    const watch = memory.watches[hero.id];
    if (!watch) continue;
    const isHis = ({ seat }: Wish): boolean => seat === hero.id;
    const hasNewWish = notebook.wishes?.some(isHis) === true && !memory.granted.some(isHis);
    watch.doubt = hasNewWish ? 0 : Math.min(GIVEN_UP, doubtAfter(state, hero, watch, isAmongPeople(notebook, memory)));
    watch.hasTakenPart ||= hasNewWish || hero.space !== watch.space;
  }
  const absent = others.filter(({ id }) => memory.watches[id]?.doubt === GIVEN_UP).map(({ id }) => id);
  return absent.length < state.order.length ? absent : [];
}

/** Notes how each of the others stands, and where each is expected to walk. */
export function noteHeadings(
  state: State,
  notebook: Notebook,
  memory: Memory,
  actOf: (id: HeroId) => Act | undefined,
): void {
  for (const hero of othersIn(state, notebook, memory)) {
    const act = actOf(hero.id);
    const walk = act?.kind === 'walk' && !hero.asleep ? act : undefined;
    const { doubt = 0, hasTakenPart = memory.granted.some(({ seat }) => seat === hero.id) } =
      memory.watches[hero.id] ?? {};
    memory.watches[hero.id] = {
      day: state.day,
      hour: hourOf(state, hero),
      space: hero.space,
      wasAsked: state.active === hero.id,
      heading: walk?.space ?? null,
      // Setting out early is not always possible, but it is at the start of a game.
      mustWalk: walk !== undefined && (walk.day === state.day || (!hasTakenPart && walk.early > 1)),
      doubt,
      hasTakenPart,
    };
  }
}

/** True until every other hero has had a first turn in which to show what to expect. */
export const awaitsFirstTurns = (state: State, notebook: Notebook, memory: Memory): boolean =>
  state.day === 1 &&
  !sharesTime(state) &&
  othersIn(state, notebook, memory).some((hero) => !hero.asleep && hourOf(state, hero) === 0);
