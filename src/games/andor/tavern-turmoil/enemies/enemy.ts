// What the nine final enemies share.

import { capital } from '../../../../engine/words.ts';
import { figureTargets } from '../../base/battle/targets.ts';
import { noted, read } from '../../base/cards.ts';
import { putNarrator } from '../../base/sunrise/sunrise.ts';
import type { Clock, Outlook, Prospect, Traits } from '../../planner/outlook.ts';
import { endingPage } from '../cards/letters.ts';
import type { EnemyId, FoeId } from '../ids.ts';
import type { Aim, Card, Context, Foe, Page, State } from '../state.ts';

export const FINAL_ENEMIES = 'Final enemies';

interface Definition extends Omit<Card, 'pages' | 'goals'> {
  id: EnemyId;
  /** Within a sentence. */
  title: string;
  story: string;
  rules(heroes: number): string[];
  /** A deck that comes with it, and how that stands. */
  deck?: { page: Page; now(state: State): string };
  /** Without it, the aims are to beat each of its figures. */
  aims?(state: State): Aim[];
  /** For the companions: these aims, those that are still to come, and how the enemy behaves. */
  foresee(state: State, present: Prospect[]): Outlook;
  progress(state: State): string;
}

export type Enemy = Card & Pick<Definition, 'title' | 'foresee'> & { allPages: Page[] };

export function vanquish(context: Context): void {
  context.state.vanquished = true;
  putNarrator(context, 'N');
}

type Champion = Omit<Foe, 'name' | 'willpower'> & Partial<Pick<Foe, 'willpower'>>;

/** A foe with 20 willpower whose fall ends the legend, unless it says otherwise. */
export const champion = (name: string, definition: Champion): Foe => ({
  final: true,
  name: () => name,
  willpower: () => 20,
  defeated: vanquish,
  ...definition,
});

export const tenForEachHero: Foe['strength'] = ({ order }) => [[10 * order.length, 'strength (10 for each hero)']];

/** The aims of beating each figure that can be fought. Once the Troll has talked, those are all the enemy's. */
export const beatAll = ({ figures }: State): Aim[] =>
  figureTargets(figures).map((target) => ({ kind: 'defeat', targets: [target] }));

/** The space after this one on a fixed way; its end, once that is reached. */
export const nextOn = (way: readonly number[], space: number): number =>
  way[Math.min(way.length - 1, way.indexOf(space) + 1)] as number;

/** What is left of a fixed way whose last space loses the legend. */
export const restOf = (way: readonly number[], space: number, by: Clock): NonNullable<Traits['way']> => ({
  by,
  spaces: way.slice(way.indexOf(space) + 1, -1),
});

/** The outlook of an enemy that is one foe. */
export const behaves = (prospects: Prospect[], id: FoeId, traits: Traits): Outlook => ({
  prospects,
  traits: ({ foe }) => (foe === id ? traits : undefined),
});

export function enemy({ id, title, story, rules, deck, aims = beatAll, progress, ...hooks }: Definition): Enemy {
  const page: Page = (heroes) => ({
    id,
    group: FINAL_ENEMIES,
    title: capital(title),
    story,
    rules: [
      ...rules(heroes),
      'Victory sends the narrator straight to N: have the tavern repaired and the Drunken Troll at home before the last blow.',
    ],
  });
  return {
    ...hooks,
    title,
    allPages: deck ? [page, deck.page] : [page],
    pages: (state) => (deck ? [page, noted(deck.page, deck.now(state))] : [page]),
    goals: ({ state }) => [
      {
        id: 'defeat-enemy',
        deadline: 'N',
        done: state.vanquished,
        last: true,
        aims: state.vanquished ? [] : aims(state),
        card: id,
        text: `Last of all, defeat ${title}`,
        progress: state.vanquished ? 'Done.' : progress(state),
      },
    ],
    begin(context) {
      read(context, endingPage);
      read(context, page);
      hooks.begin?.(context);
    },
  };
}
