// Warns of cards that can never be read, and goals that can never be met. A legend without warnings may still be too
// hard to win, which only the lab can show.

import type { FieldErrors } from '../../../../engine/files/field-errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { range } from '../../../../engine/lists.ts';
import { TOWER } from '../../base/board/graph.ts';
import { LETTERS } from '../../base/pieces.ts';
import { amountFor } from '../amounts.ts';
import { type Book, cardIn, type Goal, goalId, goalIn, goalName, isLetter, type Task } from '../legend-index.ts';
import { say } from '../messages/index.ts';
import { mayLeadTo } from '../rules/card-outcomes.ts';
import { type Deed, piecesFor } from '../rules/deeds.ts';
import { Supply } from './supply.ts';

const PARTIES = range(2, 6);
const NEVER = Infinity;

/** Whether they are two variants of one card that is read once. */
const areRivals = (book: Book, one = '', other = ''): boolean =>
  one !== other &&
  [...book.cards].some(([id, { variants = {} }]) => isLetter(id) && one in variants && other in variants);

/** Works out the earliest letter of each card and goal, for one size of party, if all goes as well as it can. */
class Timetable {
  /** When a card comes up by itself, when a card or variant is read in any way, and when a goal is met. */
  private readonly comes = new Map<string, number>();
  private readonly read = new Map<string, number>();
  private readonly met = new Map<string, number>();
  private readonly supply: Supply;

  constructor(
    private readonly book: Book,
    private readonly heroes: number,
  ) {
    this.supply = new Supply(book, heroes);
    while (this.findEarlier());
  }

  readAt = (id: string | undefined): number => (id === undefined ? 0 : (this.read.get(id) ?? NEVER));

  private metAt = (id: string): number => this.met.get(id) ?? NEVER;

  private findEarlier(): boolean {
    let isNews = false;
    const note = (letters: Map<string, number>, id: string, letter: number): boolean => {
      if (letter >= (letters.get(id) ?? NEVER)) return false;
      letters.set(id, letter);
      isNews = true;
      return true;
    };
    for (const id of this.book.cards.keys()) {
      const letter = this.setOffAt(id);
      if (note(this.comes, id, letter)) for (const next of mayLeadTo(this.book, id)) note(this.read, next, letter);
    }
    for (const goal of this.book.goals) if (!this.hindranceTo(goal)) note(this.met, goal.id, this.doneAt(goal));
    return isNews;
  }

  private setOffAt(id: string): number {
    if (isLetter(id)) return LETTERS.indexOf(id);
    const { when } = cardIn(this.book, id);
    const task = this.book.triggers.get(id);
    if (task) return this.flawOf(task.deed) ? NEVER : this.doneAt(task);
    if (when?.met) return Math.max(this.readAt(when.from), this.metAt(goalId(when.met)));
    const missed = when?.missed && goalIn(this.book, goalId(when.missed));
    if (missed) return missed.optional ? Math.max(this.readAt(when.from), LETTERS.indexOf(missed.before)) : NEVER;
    return when ? Math.max(this.readAt(when.from), when.sunrise === 'every' ? 1 : Number(when.sunrise) - 1) : NEVER;
  }

  /** The first letter by which so many of a piece can have come. */
  private suppliedAt(name: string, count: number): number {
    if (count > this.supply.most(name)) return NEVER;
    const letters = this.supply.of(name).map((card) => (card === undefined ? 0 : (this.comes.get(card) ?? NEVER)));
    return letters.sort((a, b) => a - b)[count - 1] ?? NEVER;
  }

  /** Only what a deed delivers or defeats is needed more than once. */
  private neededFor(deed: Deed): [name: string, count: number][] {
    const count = deed.kind === 'deliver' || deed.kind === 'defeat' ? amountFor(deed.count, this.heroes, 1) : 1;
    return piecesFor(deed).map((name, place) => [name, place === 0 ? count : 1]);
  }

  private doneAt({ deed, from, after }: Task): number {
    const pieces = this.neededFor(deed).map(([name, count]) => this.suppliedAt(name, count));
    const held = deed.kind === 'hold' ? LETTERS.indexOf(deed.until) : 0;
    return Math.max(this.readAt(from), held, ...after.map((id) => this.metAt(id)), ...pieces);
  }

  /** What is wrong with a deed, whenever it is tried. */
  private flawOf(deed: Deed): Phrase | undefined {
    const isOpen = (space: number): boolean => space !== TOWER || this.supply.opensTheTower;
    const noWay = say('hindrance-tower-shut', { tower: TOWER });
    if (deed.kind === 'visit') {
      const count = amountFor(deed.count, this.heroes);
      if (count > deed.spaces.length) return say('hindrance-too-few-spaces');
      return count > deed.spaces.filter(isOpen).length ? noWay : undefined;
    }
    if (deed.kind === 'lead' && !this.book.figures.get(deed.figure)?.moves)
      return say('hindrance-figure-stands', { figure: deed.figure });
    if (deed.kind === 'lead' && deed.to === TOWER) return say('hindrance-led-to-tower', { tower: TOWER });
    if (deed.kind === 'pay') return isOpen(deed.at) ? undefined : noWay;
    return deed.kind === 'deliver' && !isOpen(deed.to) ? noWay : undefined;
  }

  hindranceTo(goal: Goal): Phrase | undefined {
    const tooLate = goal.deed.kind === 'hold' ? NEVER : LETTERS.indexOf(goal.before);
    const { from, before: letter } = goal;
    if (from && this.readAt(from) >= tooLate) return say('hindrance-card-late', { card: from, letter });
    const awaited = goal.after.find(
      (id) => this.metAt(id) >= tooLate || areRivals(this.book, goal.from, goalIn(this.book, id).from),
    );
    if (awaited) return say('hindrance-goal-late', { goal: goalName(awaited), letter });
    const [name, count = 0] = this.neededFor(goal.deed).find((one) => this.suppliedAt(...one) >= tooLate) ?? [];
    return name ? say('hindrance-piece-late', { piece: name, count, letter }) : this.flawOf(goal.deed);
  }
}

function whyUnread(book: Book, id: string): Phrase {
  const { when } = cardIn(book, id);
  return say('card-never-read', { why: !when ? 'unlinked' : when.missed ? 'never-missed' : 'impossible' });
}

export function warnOfTheUnreachable(book: Book, errors: FieldErrors): void {
  const timetables = PARTIES.map((heroes) => new Timetable(book, heroes));
  for (const id of book.cards.keys())
    if (timetables.every(({ readAt }) => readAt(id) === NEVER)) errors.warn(['cards', id], whyUnread(book, id));
  for (const [place, goal] of book.goals.entries()) {
    const hindrances = timetables.map((timetable) => timetable.hindranceTo(goal));
    const parties = PARTIES.filter((_, index) => hindrances[index]);
    const why = hindrances.find(Boolean);
    const isForAll = parties.length === PARTIES.length;
    if (why) errors.warn(['goals', place], say(isForAll ? 'goal-never-met' : 'goal-never-met-with', { parties, why }));
  }
}
