// The interface that every game implements. A game knows nothing of the page, the network or storage.

import type { ZodType } from 'zod';
import type { Checked } from './files/findings.ts';
import type { SizeLimit } from './files/size-limits.ts';
import type { Message, Phrase } from './language/message.ts';
import type { Notebook, Plans } from './plans.ts';
import type { Random } from './random.ts';
import type { Sum } from './sum.ts';

export type Seat = string;
export type Move = string;

export interface Outcome {
  /** Empty on a draw or a shared loss. */
  winners: Seat[];
  reason: Phrase;
}

export interface EventFlags {
  /** A secret came to light, so the move cannot be taken back. */
  reveals?: boolean;
  /** It begins a turn or a day, and stands out in the log. */
  heading?: boolean;
  /** It needs only a glance, so the table hardly pauses for it. */
  slight?: boolean;
}

/** Something that happened. Each game has a union of these, with the ids and numbers of each kind. */
export interface GameEvent extends EventFlags {
  kind: string;
  /** The arithmetic behind it. */
  sums?: Sum[];
}

/** The event of a game that has no catalogue, such as a user's own. */
export interface TextEvent extends GameEvent {
  text: string;
  [detail: string]: unknown;
}

/** How to ask for a roll of real dice. */
export interface Die {
  name: Phrase;
  /** Who rolls it, in a game where the device must not be handed over with a hand showing. */
  seat?: Seat;
  /** What the sides show, where that is not 1, 2, 3… */
  faces?: readonly (Phrase | number)[];
}

/** Where chance comes from, and where events go. */
export interface Table<Event extends GameEvent = TextEvent> {
  /** A die: 1 to `sides`. */
  roll(sides: number, die?: Die): number;
  /** Takes one item out of the bag. The order of the rest means nothing. */
  draw<Item extends string | number>(bag: Item[]): Item;
  /** Absent when nobody listens, so that `table.tell?.(…)` costs a search nothing. */
  tell?(event: Event, audience?: Seat[]): void;
}

/** What every view holds: whose it is, or null for a spectator's. */
export interface SeatView {
  seat: Seat | null;
}

/** A number in a file that the lab can sweep. */
export interface FileNumber<Content = unknown> {
  /** As in `Minotaur.st`. */
  name: string;
  value: number;
  min: number;
  max: number;
  /** The keys that lead to it in the content. A file that is edited as text must give them. */
  path?: (string | number)[];
  /** The option that receives the result of `set`. By default it is the file's own option. */
  into?: string;
  /** A copy of the content with another value. */
  set(value: number): Content;
}

/** How a file that is a table is edited in the page. */
export interface Grid<Content> {
  /** `name` is a column's heading in the file, and `label` in the page. `width` is in letters. */ columns: {
    name: string;
    label: Phrase;
    width?: number;
    isNumber?: boolean;
    choices?: Record<string, Phrase>;
  }[];
  rowsOf(content: Content): string[][];
  /** The columns that mean nothing in a row of this kind. */
  unusedIn(row: string[]): readonly string[];
  /** The rows that can be added, each with the label of its button. */
  newRows: { label: Phrase; cells: string[] }[];
  help: Phrase[];
}

/** An option that people give as a file. The options, and so the record, hold its content. */
export interface FileOption<Content = unknown> extends SizeLimit {
  /** The name for `--set NAME=PATH`. */
  name: string;
  /** The option that receives the content. */
  into: string;
  extensions: string[];
  /** Reads a file's text, and finds all its faults and warnings. */
  check(text: string): Checked<Content>;
  /** The same for content that comes parsed, as from a link or a program. */
  checkContent(content: unknown): Checked<Content>;
  /** Reads a file for editing, as a scenario, grid rows or text. It throws on a fault that the editor cannot fix. */
  readDraft(text: string): unknown;
  write(content: Content): string;
  /** The built-in content that these options use when no file is given. Undefined if a file cannot express it. */
  builtIn(options: object): Content | undefined;
  numbers(content: Content, options: object): FileNumber<Content>[];
  grid?: Grid<Content>;
  /** The workshop keeps its text as it was typed, with any comments. */
  isEditedAsText?: true;
}

/** A card, to be read at the table. */
export interface CardText {
  id: string;
  /** The heading under which it is listed. */
  group: Phrase;
  title: Phrase;
  story?: Phrase;
  /** The card's current status in this game. */
  now?: Phrase;
  rules: Phrase[];
  /** The cards of a deck that belongs to it, or the entries of a list. */
  parts?: { title: Phrase; rules: Phrase[] }[];
}

/** What a game knows about playing itself well. */
export interface BotKnowledge<State, View> {
  /** Plain rules of thumb, or a planner with little effort. */
  casual(view: View, moves: readonly Move[], random: Random, notebook: Notebook): Move;
  strong: Search<State> | Planner<View>;
  /** Where the bots plan for a whole party, what they can tell people of it. */
  plans?: Plans<View>;
  /**
   * The optional move to make while the game waits for another seat, if any is worth making.
   * It is asked after every move, on the caller's thread, so it must be quick and must soon have no more.
   */
  outOfTurn?(view: View, moves: readonly Move[]): Move | undefined;
  /** A quick estimate of the seat's chance of winning, from 0 to 1. */
  evaluate(state: State, seat: Seat): number;
  /** What a move achieves, for a hint. */
  purpose?(view: View, move: Move): Phrase | undefined;
  /** By the verb of a move, the verbs of those that only complete it. A hint that is followed plays them too. */
  followUps?: Record<string, readonly string[]>;
}

export interface Search<State> {
  kind: 'search';
  /** The number of playouts for a decision. Use fewer where moves are slow, so that the bot answers within a second. */
  iterations(state: State): number;
  /** How many moves a playout runs before it is judged. */
  horizon: number;
  /** The noise of one playout. The bot leaves the policy's move only for one that is better by more than noise explains. */
  caution?: number;
  /** The playout policy, on an imagined state. */
  playout(state: State, seat: Seat, moves: readonly Move[], random: Random): Move;
  /** The moves worth a look, where there are too many. */
  shortlist?(state: State, seat: Seat, moves: readonly Move[]): readonly Move[];
}

/** For a game too long, or too much a matter of dice, for a search over single moves. */
export interface Planner<View> {
  kind: 'planner';
  advise(view: View, moves: readonly Move[], random: Random, notebook: Notebook): Advice;
}

export interface Advice {
  move: Move;
  why: Phrase;
  /** In a game with `plans`: it is the same for all turns that serve one job. A small question on the way has none. */
  job?: string | undefined;
}

/** How a match that began in an earlier release is replayed under today's rules. */
export interface Bridge<State> {
  /** Fields that the old release's states lacked. They are ignored when a replay is compared with the stored state. */
  newFields?: readonly string[];
  /** Options that make today's code set up the same game as the old release, where the game's content has changed since. */
  options?(recorded: unknown): unknown;
  /**
   * Called when the recorded move is illegal today, or the record has ended. Returns the answer that the old rules
   * assumed without asking, or `later` to drop the recorded move because it will be assumed when its question comes.
   */
  instead?(state: State, recorded?: Move): { seat: Seat; move: Move } | 'later' | undefined;
}

/** For a game of three or more sides, which goes on when one of them has left it. */
export interface Sides<State, Event extends GameEvent = TextEvent> {
  /** Whether the seat has been beaten or has withdrawn. */
  isOut(state: State, seat: Seat): boolean;
  /** Takes the seat out, whatever is being decided. At least two others are left. */
  withdraw(state: State, seat: Seat, table: Table<Event>): void;
}

/** Something that a seat did or had in a finished game. The lab reports how often the seat then won. */
export interface Factor {
  group: Phrase;
  name: Phrase;
  /** The lab reports how often it was so, and not the win rate. */
  isGoal?: true;
}

export interface Game<
  State = unknown,
  View extends SeatView = SeatView,
  Options = unknown,
  Event extends GameEvent = GameEvent,
> {
  id: string;
  title: Phrase;
  /** 1 by default. It rises with each release in which the same moves and dice can give another game. */
  rulesVersion?: number;
  /** 1 by default. Raise it when the facts of an event change. Entries of other versions are shown only as their text. */
  eventsVersion?: number;
  /** The schema of the options. The defaults, the help, the set-up form and `--set` are all derived from it. */
  options: ZodType<Options>;
  file?: FileOption;
  /** For the lab: the numbers that these options play with, where no file is given. By default, those of `file.builtIn`. */
  numbers?(options: Options): FileNumber[];
  /** All seats win or lose together. */
  cooperative?: boolean;
  sides?: Sides<State, Event>;
  /** The numbered spaces of its board, where a companion can be sent. */
  spaces?: readonly number[];
  seats(options: Options): Seat[];
  /** Reads the seats from a state. A match imagined from a view needs it if the view lacks the options. */
  seatsIn?(state: State): Seat[];
  /** With a view, it is the name at that moment, where a seat can change its figure during the game. */
  seatName(seat: Seat, options: Options, view?: View): Phrase;
  /** Whether one seat may know what another may not. */
  hasSecrets(options: Options): boolean;
  setUp(options: Options, table: Table<Event>): State;
  /** Converts a state stored by any release to the current format. It throws if that is impossible. */
  upgrade?(stored: unknown): State;
  /** For replaying a match that began under an earlier version of the rules. */
  bridgeFor?(setUp: { rulesVersion?: number; events?: readonly { kind: string }[] }): Bridge<State> | undefined;
  /** Whom the game waits for. */
  toMove(state: State): readonly Seat[];
  /** Every legal move. A seat that is not waited for may have optional ones. */
  moves(state: State, seat: Seat): readonly Move[];
  /** Whether `moves` lists it, where that can be told without listing them all. */
  isLegal?(state: State, seat: Seat, move: Move): boolean;
  /** Plays a listed move, changing the state in place. */
  apply(state: State, seat: Seat, move: Move, table: Table<Event>): void;
  outcome(state: State): Outcome | undefined;
  /** The reason, if the game has made no progress for long. The table then proposes a draw, and bots accept it. */
  standoff?(position: State | View): Phrase | undefined;
  /** All that the seat may know, and no more. Shares nothing mutable with the state. */
  view(state: State, seat: Seat | undefined): View;
  /** A whole state that fits the view. */
  imagine(view: View, random: Random): State;
  clone(state: State): State;
  /** A listed move in words. */
  describe(view: View, move: Move): Phrase;
  /**
   * An event in words. It is called whenever the log is read, with any later state or one imagined from a view. So the
   * state serves only for what is public and never changes, such as the names in a user's file. A game without it tells
   * `TextEvent`s.
   */
  describeEvent?(event: Event, state: State): Message;
  /** A specific reason why a move is illegal, if the game can give one. */
  whyNot?(view: View, move: Move): Phrase | undefined;
  /** What a player should know before making a legal move that would lose the game. */
  warning?(view: View, move: Move): Phrase | undefined;
  /** What the seat that is waited for is asked, in a sentence or two. */
  prompt(view: View): Phrase;
  /** The position as text, for the terminal. */
  picture(view: View): Phrase;
  /** The cards in play, with all their rules. */
  cards?(view: View): CardText[];
  /**
   * The move that the table makes for a player who has no real choice. With `asksLess`, it also passes over cards that
   * would change nothing.
   */
  autoMove?(view: View, moves: readonly Move[], asksLess?: boolean): Move | undefined;
  /** For the lab: what a seat did or had in a finished game, such as the cards that it played. */
  factors?(state: State, seat: Seat, moves: ReadonlySet<Move>): Factor[];
  /** For the lab: when a game without a winner was lost, such as "At letter G". A later moment has a higher `order`. */
  lostAt?(state: State): { order: number; name: Phrase };
  bot: BotKnowledge<State, View>;
}
