// The `Book`: a validated legend file, with its cards, foes, things and goals indexed by id.
import { sure } from '../../../engine/errors.ts';
import type { Path } from '../../../engine/files/field-errors.ts';
import { type CreatureKind, LETTERS, type Letter } from '../base/pieces.ts';
import type { Spot } from './file/fields.ts';
import {
  type CardEntry,
  CREATURE_KINDS,
  type Effects,
  type FigureEntry,
  type FoeEntry,
  type LegendFile,
  type Placement,
  type ThingEntry,
  TOKENS,
  type Token,
} from './file/format.ts';
import { type Deed, deedOf } from './rules/deeds.ts';

/** A deed whose progress is tracked, either for a goal or for a card that it triggers. */
export interface Task {
  id: string;
  deed: Deed;
  /** The card or variant that must have been read. */
  from: string | undefined;
  /** The ids of the goals that must be met first. */
  after: string[];
}

export interface Goal extends Task {
  before: Letter;
  optional: boolean;
  text: string | undefined;
}

export interface Book {
  file: LegendFile;
  cards: Map<string, CardEntry>;
  foes: Map<string, FoeEntry>;
  things: Map<string, ThingEntry>;
  figures: Map<string, FigureEntry>;
  goals: Goal[];
  /** The tasks that trigger cards, by the card's id. */
  triggers: Map<string, Task>;
  tasks: Task[];
}

export const goalId = (name: string | number): string => `goal-${name}`;

/** What the file calls the goal with this id. */
export const goalName = (id: string): string => id.slice(goalId('').length);

export const isLetter = (id: string): id is Letter => LETTERS.some((letter) => letter === id);

export const isCreatureKind = (word: string): word is CreatureKind => CREATURE_KINDS.some((kind) => kind === word);

const mapOf = <Entry>(entries: Record<string, Entry> = {}): Map<string, Entry> => new Map(Object.entries(entries));

export function bookOf(file: LegendFile): Book {
  const goals = file.goals.map(
    (entry, place): Goal => ({
      id: goalId(entry.name ?? place + 1),
      deed: sure(deedOf(entry)),
      from: entry.from,
      after: (entry.after ?? []).map(goalId),
      before: entry.hold ?? entry.before ?? 'N',
      optional: entry.optional === true,
      text: entry.text,
    }),
  );
  const triggers = new Map<string, Task>();
  for (const [id, { when }] of Object.entries(file.cards)) {
    const deed = when && deedOf(when);
    if (deed) triggers.set(id, { id: `card-${id}`, deed, from: when.from, after: [] });
  }
  return {
    file,
    cards: mapOf(file.cards),
    foes: mapOf(file.foes),
    things: mapOf(file.things),
    figures: mapOf(file.figures),
    goals,
    triggers,
    tasks: [...goals, ...triggers.values()],
  };
}

export const cardIn = ({ cards }: Book, id: string): CardEntry => sure(cards.get(id));

export const answersOn = (book: Book, id: string): NonNullable<CardEntry['choose']> => cardIn(book, id).choose ?? [];

export const goalIn = ({ goals }: Book, id: string): Goal => sure(goals.find((goal) => goal.id === id));

/** A card's three kinds of branching: variants, a roll and a choice. At most one branch of each happens. */
export const forksOf = ({ variants = {}, roll = {}, choose = [] }: CardEntry): Effects[][] => [
  Object.values(variants),
  Object.values(roll),
  choose,
];

/** The card's own effects, and those of all its branches. */
export const partsOf = (card: CardEntry): Effects[] => [card, ...forksOf(card).flat()];

/** The same, each with its place in the file. */
export function partsWithPaths(id: string, card: CardEntry): [Effects, Path][] {
  const { variants = {}, roll = {}, choose = [] } = card;
  const within = (fork: string, branches: [PropertyKey, Effects][]): [Effects, Path][] =>
    branches.map(([key, effects]) => [effects, ['cards', id, fork, key]]);
  return [
    [card, ['cards', id]],
    ...within('variants', Object.entries(variants)),
    ...within('roll', Object.entries(roll)),
    ...within('choose', [...choose.entries()]),
  ];
}

/** The faces of a die that a key such as `1-3` stands for. */
export const facesOf = (key: string): [low: number, high: number] => [Number(key.at(0)), Number(key.at(-1))];

/** One piece that a card puts out. */
export type Piece = { spot: Spot; heroes: number } & (
  | { kind: 'creature'; id: CreatureKind }
  | { kind: 'token'; id: Token }
  | { kind: 'foe' | 'thing' | 'figure'; id: string }
);

function piecesIn(entry: Placement): Piece[] {
  const on = (spots: Placement['space'] = []) => [spots].flat().map((spot) => ({ spot, heroes: entry.heroes ?? 0 }));
  const own = (kind: 'foe' | 'thing' | 'figure'): Piece[] => {
    const id = entry[kind];
    return id ? on(entry.space).map((where) => ({ ...where, kind, id })) : [];
  };
  return [
    ...own('foe'),
    ...CREATURE_KINDS.flatMap((id) => on(entry[id]).map((where): Piece => ({ ...where, kind: 'creature', id }))),
    ...own('figure'),
    ...own('thing'),
    ...TOKENS.flatMap((id) => on(entry[id]).map((where): Piece => ({ ...where, kind: 'token', id }))),
  ];
}

/** The pieces that the effects place for a party of this size. By default, those for every size. */
export const piecesOf = ({ place = [] }: Effects, heroes = Infinity): Piece[] =>
  place.flatMap(piecesIn).filter((piece) => piece.heroes <= heroes);
