import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { copy } from '../../../engine/lists.ts';
import { goalsOf } from './cards.ts';
import { type Goal, spacesOf } from './goals.ts';
import type { Context } from './legend.ts';
import type { HeroId, Ids } from './pieces.ts';
import type { State } from './state.ts';

/** A goal as programs get it. Its `text` and `progress` are English, and `translatable` has their messages. */
export interface GoalInView<Own extends Ids = Ids> extends Omit<Goal<Own>, 'text' | 'progress'> {
  readonly text: string;
  readonly progress: string;
  translatable: Pick<Goal<Own>, 'text' | 'progress'>;
  /** Where it is pursued. */
  spaces: number[];
}

/** The state holds no secret, so all see the whole of it. */
export type View<Own extends Ids = Ids> = State<Own> & {
  seat: HeroId | null;
  goals: GoalInView<Own>[];
};

/** Bots get a view for each decision and seldom read its texts, so these are worded only when they are read. */
const WORDED_WHEN_READ: PropertyDescriptorMap = {
  text: {
    enumerable: true,
    get(this: GoalInView) {
      return words(this.translatable.text);
    },
  },
  progress: {
    enumerable: true,
    get(this: GoalInView) {
      return words(this.translatable.progress);
    },
  },
};

function goalInView<Own extends Ids>(state: State<Own>, { text, progress, ...goal }: Goal<Own>): GoalInView<Own> {
  const spaces = [...new Set(goal.aims.flatMap((aim) => spacesOf(state, aim)))];
  const unworded = { ...goal, spaces, translatable: { text, progress } };
  return Object.defineProperties(unworded, WORDED_WHEN_READ) as GoalInView<Own>;
}

export function viewOf<Own extends Ids>(context: Context<Own>, seat: Seat | undefined): View<Own> {
  const { state } = context;
  const goals = goalsOf(context) as Goal<Own>[];
  return {
    ...copy(state),
    seat: (seat as HeroId | undefined) ?? null,
    goals: goals.map((goal) => goalInView(state, goal)),
  };
}
