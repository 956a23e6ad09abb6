// What the planner keeps in a table's notebook. All of it can be lost: the next decision then costs a longer search.
import type { Notebook, Wish } from '../../../engine/plans.ts';
import type { HeroId, Letter } from '../base/pieces.ts';
import type { State } from '../base/state.ts';
import type { StoredPlan } from './stored-plan.ts';

const VERSION = 1;

/** What the companions last saw of a hero whom they do not play. */
export interface Watch {
  day: number;
  hour: number;
  space: number;
  /** It was the hero's turn. With shared markers, only that tells whether a turn has gone by. */
  wasAsked: boolean;
  /** Where the plan wanted the hero to walk. */
  heading: number | null;
  /** The plan wanted the hero to walk, so staying put counts as ignoring it. */
  mustWalk: boolean;
  /** Grows with each turn in which the hero ignores the plan. */
  doubt: number;
  /** The hero has followed the plan or claimed a job before, so the companions give up on that hero later. */
  hasTakenPart: boolean;
}

export interface Memory {
  version: typeof VERSION;
  party: string;
  day: number;
  narrator: Letter;
  plan?: StoredPlan | undefined;
  /** A second plan that includes the heroes who are not counted on. Their suggested jobs come from it. */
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
  /** What a companion has put down here in this hour. It is not picked up again, or that could repeat for ever. */
  putDown?: { when: string; items: string[] };
  /** What the last turn set out to do, for the questions that follow within it. */
  leadingTo: number | null;
  battle: { space: number; crew: HeroId[]; quietMove: string | null } | null;
}

function fits(memory: Partial<Memory> | undefined, state: State): memory is Memory {
  if (memory?.version !== VERSION || memory.party !== state.order.join()) return false;
  return (memory.day ?? 0) <= state.day && (memory.narrator ?? 'A') <= state.narrator;
}

/** The notebook's memory. It starts afresh if the memory is from another game, or from moves that were taken back. */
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
