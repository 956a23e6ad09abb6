// What the planner keeps in a table's notebook. All of it can be lost: the next decision then costs a longer search.
import type { Notebook, Wish } from '../../../engine/plans.ts';
import type { HeroId, Letter } from '../base/pieces.ts';
import type { State } from '../base/state.ts';
import type { StoredPlan } from './stored-plan.ts';

const VERSION = 1;

/** How a hero whom others play was last seen. */
export interface Watch {
  day: number;
  hour: number;
  space: number;
  /** It was the hero's turn. With shared markers, only that tells whether a turn has gone by. */
  wasAsked: boolean;
  /** Where the plan wanted the hero to walk. */
  heading: number | null;
  /** To stay put instead would be to do something else than the plan asks. */
  mustWalk: boolean;
  /** It grows with each turn spent on something else. */
  doubt: number;
  /** The hero has walked or claimed a job, and so has earned some patience. */
  hasTakenPart: boolean;
}

export interface Memory {
  version: typeof VERSION;
  party: string;
  day: number;
  narrator: Letter;
  plan?: StoredPlan | undefined;
  /** The plan as it would be with those who are not counted on. Their suggested jobs come from it. */
  offer?: StoredPlan | undefined;
  /** The state of the story that the plan was searched for, and on which day; the score that it had last, and that search's effort. */
  searchedFor: string;
  searchedOn: number;
  score: number;
  effort: number;
  /** The last estimate for a chart. */
  chance?: number;
  /** The seats that the bots with this notebook have played. */
  own: HeroId[];
  watches: Partial<Record<HeroId, Watch>>;
  /** The wishes that the plan holds a job for. */
  granted: Wish[];
  /** What a companion has put down here in this hour. It is left lying, or taking and dropping could go on for ever. */
  putDown?: { when: string; items: string[] };
  /** What the last turn set out to do, for the questions that follow within it. */
  leadingTo: number | null;
  battle: { space: number; crew: HeroId[]; quietMove: string | null } | null;
}

function fits(memory: Partial<Memory> | undefined, state: State): memory is Memory {
  if (memory?.version !== VERSION || memory.party !== state.order.join()) return false;
  return (memory.day ?? 0) <= state.day && (memory.narrator ?? 'A') <= state.narrator;
}

/** The notebook's memory, or a fresh one where that is of another game or of a future that was taken back. */
export function memoryIn(notebook: Notebook, state: State): Memory {
  const kept = notebook.memory as Partial<Memory> | undefined;
  const memory: Memory = fits(kept, state)
    ? kept
    : {
        version: VERSION,
        party: state.order.join(),
        day: 0,
        narrator: 'A',
        searchedFor: '',
        searchedOn: 0,
        score: 0,
        effort: 0,
        own: [],
        watches: {},
        granted: [],
        leadingTo: null,
        battle: null,
      };
  memory.day = state.day;
  memory.narrator = state.narrator;
  notebook.memory = memory;
  return memory;
}
