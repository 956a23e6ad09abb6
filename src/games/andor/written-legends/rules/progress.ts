// Counting what the heroes do toward goals and triggers.

import type { Phrase } from '../../../../engine/language/message.ts';
import { NONE, single } from '../../base/actions.ts';
import { creatureTarget, figureTargets } from '../../base/battle/targets.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { addGold } from '../../base/heroes/heroes.ts';
import { clearAway, gathered, isPlainFarmer, itemsIn } from '../../base/items/items.ts';
import type { Action } from '../../base/legend.ts';
import type { Item, Target } from '../../base/pieces.ts';
import { partyOf } from '../../base/state.ts';
import { amountFor } from '../amounts.ts';
import { type Book, goalIn, type Task } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { type Context, hasRead, heroesIn, type State, type Written } from '../state.ts';
import { cardTitle } from '../words/names.ts';
import type { DeedOf } from './deeds.ts';

export const progressOf = (state: State, { id }: Task): readonly number[] => state.progress[id] ?? NONE;

function credit(state: State, task: Task, space: number): void {
  state.progress[task.id] = [...progressOf(state, task), space];
}

export const isItem =
  (id: string) =>
  (item: Item): boolean =>
    id === 'farmer' ? isPlainFarmer(item) : item.id === id;

export const figureNamed = ({ figures }: State, id: string): State['figures'][number] | undefined =>
  figures.find((figure) => figure.id === id);

/** What stands on the board of a foe, of a kind of creature, or of any `creature`. */
export const targetsNamed = ({ creatures, figures }: State, name: string): Target[] => [
  ...creatures.filter(({ kind, mark }) => [kind, mark, 'creature'].includes(name)).map((one) => creatureTarget(one)),
  ...figureTargets(figures.filter(({ foe }) => foe === name)),
];

export const isOnTheBoard = (state: State, name: string): boolean =>
  targetsNamed(state, name).length > 0 || figureNamed(state, name) !== undefined || itemsIn(state).some(isItem(name));

/** How many more it takes. */
export function stillDue(book: Book, state: State, task: Task): number {
  const { deed } = task;
  const count = progressOf(state, task).length;
  if (deed.kind === 'hold')
    return Number(book.cards.has(deed.until) ? !hasRead(state, deed.until) : state.narrator < deed.until);
  if (deed.kind === 'defeat' && deed.count === undefined && book.foes.has(deed.foe))
    return Math.max(targetsNamed(state, deed.foe).length, 1 - count);
  return Math.max(0, ('count' in deed ? amountFor(deed.count, heroesIn(state), 1) : 1) - count);
}

/** Whether all that it waits for has happened. */
export const isOpen = (state: State, { id, from, after }: Task): boolean =>
  hasRead(state, from) && after.every((goal) => state.met.includes(goal)) && !state.missed.includes(id);

/** The triggers that count now and have not set their card off yet. */
export const triggersWaiting = ({ triggers }: Book, state: State): Task[] =>
  [...triggers].flatMap(([card, task]) => (hasRead(state, task.from) && !hasRead(state, card) ? task : []));

const isUnderWay = (book: Book, state: State, task: Task): boolean =>
  isOpen(state, task) && stillDue(book, state, task) > 0;

/** What is brought counts for all that ask for it there, and leaves the game. */
function takeDelivery(context: Context, book: Book, { item: wanted, to }: DeedOf<'deliver'>): void {
  const { state } = context;
  for (const item of gathered(state, to).filter(isItem(wanted))) {
    const takers = deliveriesOf(book, wanted, to).filter((task) => isUnderWay(book, state, task));
    if (takers.length === 0) return;
    for (const task of takers) credit(state, task, to);
    clearAway(context, (other) => other === item);
    context.tell?.({ kind: 'item-delivered', item: { ...item }, space: to });
  }
}

const deliveriesOf = ({ tasks }: Book, item: string, to: number): Task[] =>
  tasks.filter(({ deed }) => deed.kind === 'deliver' && deed.item === item && deed.to === to);

function noteVisits(state: State, task: Task, { spaces, along }: DeedOf<'visit'>): void {
  for (const { space, items } of partyOf(state)) {
    const isNew = spaces.includes(space) && !progressOf(state, task).includes(space);
    if (isNew && (!along || items.some(isItem(along)))) credit(state, task, space);
  }
}

/** Counts the deeds that show in where things stand. */
export function lookAround(context: Context, book: Book): void {
  const { state } = context;
  for (const task of book.tasks) {
    if (!isUnderWay(book, state, task)) continue;
    const { deed } = task;
    if (deed.kind === 'deliver') takeDelivery(context, book, deed);
    if (deed.kind === 'visit') noteVisits(state, task, deed);
    if (deed.kind === 'lead' && figureNamed(state, deed.figure)?.space === deed.to) credit(state, task, deed.to);
  }
}

/** A saved farmer cannot be brought again, so he counts even for a goal that still waits for another. */
export function noteFarmerSaved({ state }: Context, book: Book): void {
  for (const task of deliveriesOf(book, 'farmer', CASTLE)) if (hasRead(state, task.from)) credit(state, task, CASTLE);
}

export const isWitnessed = (state: State, { along }: DeedOf<'defeat'>, space: number): boolean =>
  !along || gathered(state, space).some(isItem(along));

/** Counts a defeat. `names` are the foe's id and its kinds. The defeat also counts for goals that are not open yet. */
export function noteFall({ state }: Context, book: Book, names: string[], space: number): void {
  state.fallenToday.push(...names.filter((name) => book.foes.has(name)));
  for (const task of book.tasks) {
    const { deed } = task;
    if (deed.kind !== 'defeat' || !names.includes(deed.foe)) continue;
    const isForGood = book.foes.has(deed.foe) && deed.count === undefined;
    if (isWitnessed(state, deed, space) && (isForGood || isOpen(state, task))) credit(state, task, space);
  }
}

export const payMove = ({ id }: Task): string => `pay:${id}`;

function payWords(book: Book, task: Task, gold: number): Phrase {
  const [card] = [...book.triggers].find(([, trigger]) => trigger === task) ?? [];
  const purpose = card ? cardTitle(book, card) : goalIn(book, task.id).text;
  return purpose ? say('move-pay-for', { gold, purpose }) : say('move-pay', { gold });
}

export const payments = (book: Book): Action<unknown, Written>[] =>
  book.tasks.flatMap((task) => {
    const { deed } = task;
    if (deed.kind !== 'pay') return [];
    const price = (state: State): number => amountFor(deed.gold, heroesIn(state));
    return single<unknown, Written>({
      move: payMove(task),
      when: ({ state }, hero) => hero.space === deed.at && hero.gold >= price(state) && isUnderWay(book, state, task),
      words: ({ state }) => payWords(book, task, price(state)),
      effect(context, hero) {
        addGold(context, hero, -price(context.state), { kind: 'price' });
        credit(context.state, task, deed.at);
      },
    });
  });
