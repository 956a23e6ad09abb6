// The planner lets any hero through a door. So what lies behind one is left to the hero who takes the key there.
// It ignores doors that are only short cuts.
import { neighbours } from '../../base/board/graph.ts';
import type { Wanted } from '../../base/goals.ts';
import { heroesOn } from '../../base/state.ts';
import type { Prospect } from '../../planner/outlook.ts';
import type { Book } from '../legend-index.ts';
import { itemOf } from '../rules/aims.ts';
import { isOnTheBoard } from '../rules/progress.ts';
import type { State } from '../state.ts';

interface Door {
  from: number;
  to: number;
  key: Wanted;
}

/** The doors that are the only way to a space, if their key is on the board and nobody is inside. */
export function doorsIn(book: Book, state: State, prospects: Prospect[]): Door[] {
  const isInSight = (id: string): boolean =>
    isOnTheBoard(state, id) || prospects.some(({ finds }) => finds?.some(({ item }) => item.id === id));
  const isShut = (space: number): boolean => neighbours(space).length === 0 && heroesOn(state, space).length === 0;
  return [...book.things].flatMap(([id, { opens }]) =>
    opens && isShut(opens.to) && isInSight(id) ? { ...opens, key: itemOf(book, id) } : [],
  );
}

export function withUnlocking(doors: Door[], state: State, prospects: Prospect[]): Prospect[] {
  return prospects.flatMap((prospect): Prospect[] => {
    const { aim, key, goal, deadline, optional, after = [], finds = [] } = prospect;
    if (aim.kind !== 'deliver') return [prospect];
    const spaces = [...state.tokens.filter(({ id }) => id === aim.item.id), ...finds].map(({ space }) => space);
    const door = doors.find(({ to }) => spaces.includes(to));
    if (!door) return [prospect];
    const known = prospects.find(
      (one) => after.includes(one.key) && one.aim.kind === 'deliver' && one.aim.to === door.to,
    );
    if (known) return [{ ...prospect, bearer: known.key }];
    const entering = { kind: 'visit' as const, spaces: [door.to], count: 1, stop: false, carrying: door.key };
    const unlocking: Prospect = { key: `${key}-door`, aim: entering, goal, deadline, optional, after };
    return [unlocking, { ...prospect, after: [unlocking.key], bearer: unlocking.key }];
  });
}
