// Cards that can never be read, and goals that can never be met. What is not warned of may still be hopeless: the lab tells.
import { range, total } from '../../../engine/lists.ts';
import { FieldError } from '../../../engine/tidy.ts';
import { listed } from '../../../engine/words.ts';
import { TOWER } from '../../andor/board.ts';
import { LETTERS } from '../../andor/pieces.ts';
import { amountFor } from '../amounts.ts';
import {
  type Book,
  bookOf,
  cardIn,
  type Goal,
  goalId,
  goalIn,
  isLetter,
  mayLeadTo,
  type Piece,
  piecesOf,
  type Task,
} from '../book.ts';
import { type Deed, piecesFor } from '../deeds.ts';
import { mostPerReading, timesItComes } from './chains.ts';
import type { Effects, LegendFile } from './format.ts';

const PARTIES = range(2, 6);
const NEVER = Infinity;
/** The fog hides so many. */
const GORS_IN_THE_FOG = 2;

/** Works out the earliest letter of each card and goal, for one size of party, if all goes as well as it can. */
class Timetable {
  private readonly earliest = new Map<string, number>();
  private readonly supplies = new Map<string, (card: string) => number>();
  private readonly hasDoor: boolean;

  constructor(
    private readonly book: Book,
    private readonly heroes: number,
  ) {
    this.hasDoor = [...book.things.values()].some(({ opens }) => opens?.to === TOWER || opens?.from === TOWER);
    while (this.findEarlier());
  }

  at = (id: string | undefined): number => (id === undefined ? 0 : (this.earliest.get(id) ?? NEVER));

  /** When a card comes up by itself. */
  private comesAt = (id: string): number => this.at(`by itself ${id}`);

  private findEarlier(): boolean {
    let isNews = false;
    const note = (id: string, letter: number): void => {
      if (letter >= this.at(id)) return;
      this.earliest.set(id, letter);
      isNews = true;
    };
    for (const id of this.book.cards.keys()) {
      const letter = this.setOffAt(id);
      if (letter >= this.comesAt(id)) continue;
      note(`by itself ${id}`, letter);
      for (const next of mayLeadTo(this.book, id)) note(next, letter);
    }
    for (const goal of this.book.goals) if (!this.hindranceTo(goal)) note(metId(goal.id), this.doneAt(goal));
    return isNews;
  }

  private setOffAt(id: string): number {
    if (isLetter(id)) return LETTERS.indexOf(id);
    const { when } = cardIn(this.book, id);
    const task = this.book.triggers.get(id);
    if (task) return this.flawOf(task.deed) ? NEVER : this.doneAt(task);
    if (when?.met) return Math.max(this.at(when.from), this.at(metId(goalId(when.met))));
    const missed = when?.missed && goalIn(this.book, goalId(when.missed));
    if (missed) return missed.optional ? Math.max(this.at(when.from), LETTERS.indexOf(missed.before)) : NEVER;
    return when ? Math.max(this.at(when.from), when.sunrise === 'every' ? 1 : Number(when.sunrise) - 1) : NEVER;
  }

  private counts(piece: Piece, wanted: string): boolean {
    if (piece.spot === TOWER && !this.hasDoor) return false;
    const kind = piece.kind === 'creature' ? piece.id : this.book.foes.get(piece.id)?.like;
    return piece.id === wanted || (kind !== undefined && [kind, 'creature'].includes(wanted));
  }

  /** The first letter by which so many of a piece can have come. */
  private suppliedAt(wanted: string, count: number): number {
    const inPart = (part: Effects): number =>
      piecesOf(part, this.heroes).filter((piece) => this.counts(piece, wanted)).length +
      total(part.give?.items ?? [], (item) => Number(item === wanted));
    const inCard = this.supplies.get(wanted) ?? mostPerReading(this.book, inPart);
    this.supplies.set(wanted, inCard);
    const arrivals = [...this.book.cards.keys()].flatMap((id) =>
      Array<number>(timesItComes(this.book, id) * inCard(id)).fill(this.comesAt(id)),
    );
    const fromTheFog = Array<number>(['gor', 'creature'].includes(wanted) ? GORS_IN_THE_FOG : 0).fill(0);
    return [...fromTheFog, ...arrivals].sort((a, b) => a - b)[count - 1] ?? NEVER;
  }

  /** Only what a deed delivers or defeats is needed more than once. */
  private piecesFor(deed: Deed): [name: string, count: number][] {
    const count = deed.kind === 'deliver' || deed.kind === 'defeat' ? amountFor(deed.count, this.heroes, 1) : 1;
    return piecesFor(deed).map((name, place) => [name, place === 0 ? count : 1]);
  }

  private doneAt({ deed, from, after }: Task): number {
    const pieces = this.piecesFor(deed).map(([name, count]) => this.suppliedAt(name, count));
    const held = deed.kind === 'hold' ? LETTERS.indexOf(deed.until) : 0;
    return Math.max(this.at(from), held, ...after.map((id) => this.at(metId(id))), ...pieces);
  }

  /** What is wrong with a deed, whenever it is tried. */
  private flawOf(deed: Deed): string | undefined {
    const isOpen = (space: number): boolean => space !== TOWER || this.hasDoor;
    const noWay = `no way leads to ${TOWER}, unless a thing “opens” it`;
    if (deed.kind === 'visit') {
      const count = amountFor(deed.count, this.heroes);
      if (count > deed.spaces.length) return 'it asks for more spaces than it lists';
      return count > deed.spaces.filter(isOpen).length ? noWay : undefined;
    }
    if (deed.kind === 'lead' && !this.book.figures.get(deed.figure)?.moves) return `${deed.figure} has no “moves”`;
    if (deed.kind === 'lead' && deed.to === TOWER) return `no figure can be led to ${TOWER}`;
    if (deed.kind === 'pay') return isOpen(deed.at) ? undefined : noWay;
    return deed.kind === 'deliver' && !isOpen(deed.to) ? noWay : undefined;
  }

  hindranceTo(goal: Goal): string | undefined {
    const tooLate = goal.deed.kind === 'hold' ? NEVER : LETTERS.indexOf(goal.before);
    const inTime = `before ${goal.before}`;
    if (this.at(goal.from) >= tooLate) return `card ${goal.from} is not read ${inTime}`;
    const awaited = goal.after.find((id) => this.at(metId(id)) >= tooLate);
    if (awaited) return `it waits for ${awaited.replace('goal-', '')}, which cannot be met ${inTime}`;
    const [name, count = 0] = this.piecesFor(goal.deed).find((one) => this.suppliedAt(...one) >= tooLate) ?? [];
    if (name && count > 1) return `fewer than ${count} of ${name} are placed within reach ${inTime}`;
    return name ? `no card places ${name} within reach ${inTime}` : this.flawOf(goal.deed);
  }
}

const metId = (goal: string): string => `met ${goal}`;

const withParties = (parties: number[]): string =>
  parties.length === PARTIES.length ? '' : ` with ${listed(parties, 'or')} heroes`;

function whyUnread(book: Book, id: string): string {
  const { when } = cardIn(book, id);
  if (!when) return 'it is on no letter, has no “when”, and no card that is read reads it';
  return when.missed ? 'only an optional goal can be missed' : 'what sets it off can never happen';
}

export function warningsOn(file: LegendFile): FieldError[] {
  const book = bookOf(file);
  const timetables = PARTIES.map((heroes) => new Timetable(book, heroes));
  const unread = [...book.cards.keys()].filter((id) => timetables.every(({ at }) => at(id) === NEVER));
  const unmet = book.goals.flatMap((goal, place) => {
    const hindrances = timetables.map((timetable) => timetable.hindranceTo(goal));
    const parties = PARTIES.filter((_, index) => hindrances[index]);
    const message = `This goal can never be met${withParties(parties)}: ${hindrances.find(Boolean)}.`;
    return parties.length > 0 ? new FieldError(['goals', place], message) : [];
  });
  return [
    ...unread.map((id) => new FieldError(['cards', id], `This card is never read: ${whyUnread(book, id)}.`)),
    ...unmet,
  ];
}
