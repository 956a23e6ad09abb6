// A deed, as the aim that the base game and its companions know.
import { CASTLE } from '../../base/board/graph.ts';
import type { Aim, Wanted } from '../../base/goals.ts';
import { amountFor } from '../amounts.ts';
import type { Book, Task } from '../legend-index.ts';
import { heroesIn, type State } from '../state.ts';
import { payMove, progressOf, stillDue, targetsNamed } from './progress.ts';

export const itemOf = ({ things }: Book, id: string): Wanted =>
  id === 'farmer' ? { kind: id } : { kind: things.get(id)?.like ?? 'parchment', id };

export const leadMove = (figure: string): string => `lead:${figure}`;

/** What is left to do of it. */
export function aimOf(book: Book, state: State, task: Task): Aim {
  const { deed } = task;
  const left = stillDue(book, state, task);
  const carrying = 'along' in deed && deed.along ? { carrying: itemOf(book, deed.along) } : {};
  switch (deed.kind) {
    case 'deliver':
      return { kind: 'deliver', item: itemOf(book, deed.item), to: deed.to, count: left };
    case 'defeat':
      return { kind: 'defeat', targets: targetsNamed(state, deed.foe), ...carrying };
    case 'visit': {
      const spaces = deed.spaces.filter((space) => !progressOf(state, task).includes(space));
      return { kind: 'visit', spaces, count: left, stop: false, ...carrying };
    }
    case 'pay':
      return { kind: 'pay', gold: amountFor(deed.gold, heroesIn(state)), space: deed.at, move: payMove(task) };
    case 'lead':
      return { kind: 'lead', figure: deed.figure, move: leadMove(deed.figure), to: deed.to };
    case 'hold':
      return { kind: 'defend', space: CASTLE };
  }
}
