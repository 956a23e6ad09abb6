// What the seven tasks share. Each is a card that is in play until Gilda has her cure.
import { TAVERN } from '../andor/board.ts';
import { type Card, card, putAway } from '../andor/cards.ts';
import { clearAway, gathered, named, whereIs } from '../andor/items.ts';
import type { Hero, Item, State, Tale } from '../andor/state.ts';
import { backInTheTavern } from '../legend/wolves.ts';

export interface Task extends Card {
  title: string;
  story: string;
  /** Given the heroes from the lowest rank up. */
  first(heroes: Hero[]): Hero | undefined;
  begin(tale: Tale): void;
  /** What is to be done next, and where. */
  next(state: State): [progress: string, spaces: (number | undefined)[]];
  done(state: State): boolean;
  /** What happens on the way, as soon as it is so. */
  watch?(tale: Tale): void;
  finish?(tale: Tale): void;
}

export const TASK = 'task';

export const ofTheTask = (item: Item | undefined, name: string, more: Partial<Item> = {}): Item | undefined =>
  item && { ...item, name, owner: TASK, ...more };

export const delivered = (state: State, ...names: string[]): boolean =>
  names.every((name) => gathered(state, TAVERN).some(named(name)));

export const spacesOf = (state: State, ...names: string[]): (number | undefined)[] =>
  names.map((name) => whereIs(state, named(name)));

export function task(definition: Task): Task {
  return card({
    ...definition,
    goals(state) {
      const [progress, spaces] = definition.next(state);
      return [
        {
          text: `Cure Gilda: ${definition.title}`,
          progress,
          deadline: 'D',
          done: false,
          spaces: spaces.filter((space) => space !== undefined),
        },
      ];
    },
    check(tale) {
      definition.watch?.(tale);
      if (!definition.done(tale.state)) return;
      putAway(tale.state, definition);
      clearAway(tale.state, ({ owner }) => owner === TASK);
      definition.finish?.(tale);
      backInTheTavern(tale);
    },
  });
}
