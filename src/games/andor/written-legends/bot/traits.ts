// A written foe, as the planner takes it.
import { sure } from '../../../../engine/errors.ts';
import { amountOf } from '../../../../engine/sum.ts';
import { type Clock, THERE, type Traits } from '../../planner/outlook.ts';
import type { FoeEntry } from '../file/format.ts';
import type { Book } from '../legend-index.ts';
import { modelDiceOf } from '../rules/foe-dice.ts';
import { arrowsFrom, clockOf, strengthOf, wayAhead, willpowerOf } from '../rules/foe-facts.ts';
import { heroesIn, type State } from '../state.ts';
import { pieceName } from '../words/names.ts';

const CLOCKS: Record<NonNullable<ReturnType<typeof clockOf>>, Clock> = {
  sunrise: 'wells',
  letter: 'letter',
  hour: 'alarm',
};

const strengthAgainstAll = (state: State, foe: FoeEntry): number =>
  amountOf(strengthOf(foe, heroesIn(state), heroesIn(state)));

/** The planner's way leaves out the last space, which loses the legend. */
export function traitsOf(book: Book, state: State, id: string, space: number): Traits {
  const foe = sure(book.foes.get(id));
  const clock = clockOf(foe);
  return {
    dice: modelDiceOf(foe),
    ...(foe.like && { fatal: true }),
    ...(foe.mirrors && { mirrors: true, strength: strengthAgainstAll(state, foe) }),
    ...(foe.sameDay && { sameDay: state.fallenToday.includes(id) ? 'today' : 'any' }),
    ...(clock && space !== THERE && { way: { by: CLOCKS[clock], spaces: wayAhead(foe, space).slice(0, -1) } }),
  };
}

/** Of one that is not on the board yet. A creature's march is then taken for a way. */
export function traitsOfComing(book: Book, state: State, id: string, space: number): Traits {
  const foe = sure(book.foes.get(id));
  const marches = foe.like && !foe.still && space !== THERE;
  return {
    ...traitsOf(book, state, id, space),
    name: pieceName(book, id),
    strength: strengthAgainstAll(state, foe),
    willpower: willpowerOf(foe, heroesIn(state)),
    ...(marches && { way: { by: 'wells', spaces: arrowsFrom(space).slice(0, -1) } }),
  };
}
