// What the nine final enemies share.

import type { Phrase } from '../../../../engine/language/message.ts';
import { asLabel } from '../../../../engine/phrases.ts';
import { figureTargets } from '../../base/battle/targets.ts';
import { noted, read } from '../../base/cards.ts';
import { putNarrator } from '../../base/sunrise/sunrise.ts';
import type { Clock, Outlook, Prospect, Traits } from '../../planner/outlook.ts';
import type { EnemyId, FoeId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Aim, Card, Context, Foe, Page, State } from '../state.ts';

export const FINAL_ENEMIES = say('group-enemies');

interface Definition extends Omit<Card, 'pages' | 'goals'> {
  id: EnemyId;
  /** Within a sentence. */
  title: Phrase;
  story: Phrase;
  rules(heroes: number): Phrase[];
  /** A deck that comes with it, and how that stands. */
  deck?: { page: Page; now(state: State): Phrase };
  /** Without it, the aims are to beat each of its figures. */
  aims?(state: State): Aim[];
  /** For the companions: these aims, those that are still to come, and how the enemy behaves. */
  foresee(state: State, present: Prospect[]): Outlook;
  progress(state: State): Phrase;
}

export type Enemy = Card & Pick<Definition, 'title' | 'foresee'> & { allPages: Page[] };

export function vanquish(context: Context): void {
  context.state.vanquished = true;
  putNarrator(context, 'N');
}

type Champion = Omit<Foe, 'name' | 'willpower'> & Partial<Pick<Foe, 'willpower'>>;

/** What most final enemies have. */
export const FULL_WILLPOWER = 20;
export const STRENGTH_PER_HERO = 10;

/** A foe with full willpower whose fall ends the legend, unless it says otherwise. */
export const champion = (name: Phrase, definition: Champion): Foe => ({
  final: true,
  name: () => name,
  willpower: () => FULL_WILLPOWER,
  defeated: vanquish,
  ...definition,
});

const BY_HERO = say('term-strength-by-hero', { each: STRENGTH_PER_HERO });

export const tenForEachHero: Foe['strength'] = ({ order }) => [[STRENGTH_PER_HERO * order.length, BY_HERO]];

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
    title: asLabel(title),
    story,
    rules: [...rules(heroes), say('enemy-last-blow')],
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
        text: say('goal-defeat-enemy', { enemy: title }),
        progress: state.vanquished ? say('goal-done') : progress(state),
      },
    ],
    begin(context) {
      read(context, 'ending');
      read(context, id);
      hooks.begin?.(context);
    },
  };
}
