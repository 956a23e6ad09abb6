// What the seven tasks share. Each is a card that is in play until Gilda has her cure.

import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { asLabel } from '../../../../engine/phrases.ts';
import { creatureTarget } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { bringIn, putAway, read } from '../../base/cards.ts';
import { byRank } from '../../base/heroes/heroes.ts';
import { clearAway, lay } from '../../base/items/items.ts';
import type { ItemKind } from '../../base/pieces.ts';
import { keyOf, type Outlook, type Prospect } from '../../planner/outlook.ts';
import type { ItemId, TaskId } from '../ids.ts';
import { say } from '../messages/index.ts';
import type { Page } from '../state.ts';
import { type Aim, type Card, type Context, type Creature, type Item, isItem, type State } from '../state.ts';

/** Who takes the first turn, counted from the lowest rank up, or from the highest down. */
const FIRST = { lowest: 0, highest: -1, 'second-highest': -2 };

interface Definition extends Omit<Card, 'pages' | 'goals'> {
  id: TaskId;
  /** Within a sentence. */
  title: Phrase;
  story: Phrase;
  rules(heroes: number): Phrase[];
  first: keyof typeof FIRST;
  /** What is to be done now. */
  aims(state: State): Aim[];
  /** For the companions: these aims, and those that are still to come. */
  foresee(state: State, present: Prospect[]): Outlook;
  progress(state: State): Phrase;
  done(state: State): boolean;
  finish?(context: Context): void;
}

export type Task = Card & Pick<Definition, 'title' | 'foresee'> & { page: Page };

/** Puts out an item as one of the task's own, which goes when the task is done. */
export const layForTask = (context: Context, space: number, id: ItemId, item: Item | undefined): void =>
  lay(context, space, item && { ...item, id, owner: context.state.task });

/** It is asked after every step, so it looks no further than the tavern. */
export function isDelivered({ tokens, heroes }: State, id: ItemId): boolean {
  for (const token of tokens) if (token.space === TAVERN && token.id === id) return true;
  for (const hero of Object.values(heroes)) if (hero.space === TAVERN && hero.items.some(isItem(id))) return true;
  return false;
}

/** The aim of bringing something to the tavern, unless it is there. */
export const bringHome = (state: State, kind: ItemKind, id: ItemId): Aim[] =>
  isDelivered(state, id) ? [] : [{ kind: 'deliver', item: { kind, id }, to: TAVERN }];

export const beat = (creature: Creature): Aim => ({ kind: 'defeat', targets: [creatureTarget(creature)] });

/** An aim of the cure that is still to come. */
export const toCure = (aim: Aim, more: Partial<Prospect> = {}): Prospect => ({
  key: keyOf('cure-gilda', aim),
  aim,
  goal: say('goal-cure-gilda'),
  deadline: 'D',
  ...more,
});

export const toBringHome = (kind: ItemKind, id: ItemId, more: Partial<Prospect> = {}): Prospect =>
  toCure({ kind: 'deliver', item: { kind, id }, to: TAVERN }, more);

export function task({ id, title, story, rules, first, aims, progress, done, finish, ...hooks }: Definition): Task {
  const page: Page = (heroes) => ({
    id,
    group: say('group-tasks'),
    title: asLabel(title),
    story,
    rules: [...rules(heroes), say('task-needs'), say('task-first', { first })],
  });
  return {
    ...hooks,
    title,
    page,
    pages: () => [page],
    goals: ({ state }) => [
      {
        id: 'cure-gilda',
        deadline: 'D',
        done: false,
        aims: aims(state),
        card: id,
        text: say('goal-cure-gilda-by', { task: title }),
        progress: progress(state),
      },
    ],
    begin(context) {
      read(context, id);
      hooks.begin?.(context);
      context.state.active = sure(byRank(context.state).at(FIRST[first])).id;
    },
    check(context) {
      hooks.check?.(context);
      if (!done(context.state)) return;
      putAway(context, id);
      clearAway(context, ({ owner }) => owner === id);
      finish?.(context);
      context.state.cured = true;
      context.tell?.({ kind: 'gilda-cured' });
      bringIn(context, 'wolves');
    },
  };
}
