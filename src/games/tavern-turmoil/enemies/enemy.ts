// What the nine final enemies share.
import { type Card, card } from '../andor/cards.ts';
import { type Foe, foe } from '../andor/foes.ts';
import type { State, Tale } from '../andor/state.ts';
import { putNarrator } from '../andor/sunrise.ts';

export interface Enemy extends Card {
  title: string;
  story: string;
  begin(tale: Tale): void;
  /** How things stand, and where. */
  next(state: State): [progress: string, spaces: number[]];
}

export function vanquish(tale: Tale): void {
  tale.state.marks.vanquished = 1;
  putNarrator(tale, 'N');
}

type Champion = Omit<Foe, 'name' | 'defeated' | 'willpower'> & Partial<Pick<Foe, 'defeated' | 'willpower'>>;

/** A foe with 20 willpower whose fall ends the legend, unless it says otherwise. */
export const champion = (name: string, definition: Champion): Foe =>
  foe({ final: true, name: () => name, willpower: () => 20, defeated: vanquish, ...definition });

export const enemy = (definition: Enemy): Enemy =>
  card({
    ...definition,
    goals(state) {
      const [progress, spaces] = definition.next(state);
      return [
        {
          text: `Last of all, defeat ${definition.title}`,
          progress,
          deadline: 'N',
          done: state.marks.vanquished === 1,
          spaces,
        },
      ];
    },
  });
