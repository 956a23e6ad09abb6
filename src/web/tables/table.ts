// What the shell and a game's table know of each other.

import { type ComponentType, createContext, useContext } from 'react';
import type { BotName } from '../../bots/names.ts';
import type { Chance } from '../../engine/chance.ts';
import { sure } from '../../engine/errors.ts';
import type { Game, Move, Seat, SeatView } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import type { Look } from '../parts/avatar.tsx';
import type { News, Scene } from '../stage/scene.ts';

/** The plan of a party that plays together, and what the people at this device can ask of it. */
export interface Party {
  /** It may be some moves old, unless it is `fresh`. */
  briefing?: Briefing;
  fresh: boolean;
  failure?: string;
  mine: Seat[];
  companions: Seat[];
  wishes: readonly Wish[];
  wish(wish: Wish): void;
  withdrawWish(seat: Seat): void;
  /** Carries out the job that is suggested for the seat that is asked. */
  doNextJob(): void;
}

/** One of the moves that a single touch plays. */
export interface Order {
  move: Move;
  /** Where it is not the seat of the touch. */
  seat?: Seat;
  /** Others are asked first. It lapses if they do anything that shows. */
  afterOthers?: true;
}

/** The game as it stands while several moves are being played from one touch. */
export interface Now<View extends SeatView = SeatView> {
  view: View;
  movesBySeat: Partial<Record<Seat, readonly Move[]>>;
  toMove: readonly Seat[];
  /** What has happened since the last of those moves was chosen. */
  news: readonly LogEntry[];
}

export type NextOrder<View extends SeatView = SeatView> = (
  now: Now<View>,
) => Order | undefined | Promise<Order | undefined>;

export interface Seated<View extends SeatView = SeatView> {
  game: Game;
  view: View;
  /** The legal moves of the seat whose view this is. */
  moves: readonly Move[];
  /** The legal moves of each seat that is played from this device. */
  movesBySeat: Partial<Record<Seat, readonly Move[]>>;
  toMove: readonly Seat[];
  /** Who sits in each seat. */
  names: Record<Seat, string>;
  /** Each seat's picture and colour. */
  looks: Record<Seat, Look>;
  /** While it is on the stage there are no moves, and `view` is the scene's `board`. */
  scene?: Scene<View> | undefined;
  /** The seats that are beaten or have left, while the others play on. */
  out?: readonly Seat[];
  log: readonly LogEntry[];
  /** While a game whose bots have `plans` is being played. */
  party?: Party;
  /** Names what this device is asked now. What was half chosen for one question must not outlive it. */
  question: number | undefined;
  /** A hint stands in the question's place. */
  isHinted?: boolean;
  /** A lesson dictates each move, so no touch plays several. */
  isScripted: boolean;
  /** In a lesson, the moves that the table plays by itself after the learner's. */
  following?: readonly Move[] | undefined;
  /** Several moves are played in a row, for as long as each is legal. */
  play(moves: Move | readonly (Move | Order)[], seat?: Seat): void;
  /**
   * Plays what `next` gives each time that this device is asked, until it gives nothing or the player stops it. With
   * `isForOneTurn` it also ends as soon as somebody else is asked.
   */
  playOn(next: NextOrder<View>, isForOneTurn?: boolean): void;
}

export const SeatedContext = createContext<Seated | undefined>(undefined);

export const useSeated = <View extends SeatView>(): Seated<View> => sure(useContext(SeatedContext)) as Seated<View>;

/** One move of a lesson. If it has a text, the learner makes it. Otherwise the table does. */
export interface Beat {
  move: Move;
  say?: Phrase;
  /** The first outcomes of its rolls and draws. The rest come from a fixed seed. */
  chance?: Chance[];
}

export interface Lesson {
  options: unknown;
  seats: Seat[];
  /** The first outcomes of the set-up. */
  chance?: Chance[];
  beats: Beat[];
  /** What to say when the script ends and the learner plays on. */
  farewell: Phrase;
}

/** A first game that set-up offers in one touch. */
export interface QuickStart {
  label: Phrase;
  text: Phrase;
  options: unknown;
  bots: Record<Seat, BotName>;
}

/** How set-up shows a choice. */
export interface Illustration {
  picture: string;
  colour?: string;
  text?: Phrase;
  /** What was measured, from `docs/balance.md`. */
  odds?: Phrase;
}

/** By an option's name, and then by its value. */
export type Illustrations = Record<string, Record<string, Illustration>>;

export const lessonOf = ({ lesson, moreLessons }: TableModule, id?: string): Lesson =>
  Object.entries(moreLessons ?? {}).find(([known]) => known === id)?.[1] ?? lesson;

export interface TableModule {
  game: Game;
  Table: ComponentType;
  /** The game's page in `docs/games/`. */
  manual: string;
  /** Every card of the game, for the rules. */
  AllCards?: ComponentType;
  lesson: Lesson;
  /** By the ids that its listing names. */
  moreLessons?: Record<string, Lesson>;
  /** Where the set-up form begins with other options than the game's defaults. */
  usualOptions?: Record<string, unknown>;
  quickStart?: QuickStart;
  illustrations?: Illustrations;
  scenesOf?(news: News): Scene[];
  /** The scores or goals of a finished game, and a few of its figures. */
  Summary?: ComponentType<{ winners: readonly Seat[] }>;
  /** What tells one match of this game from another, in the lobby and at the end. */
  scenarioOf?(options: unknown): { name: Phrase; picture?: string | undefined } | undefined;
  /** By default a seat has a helmet in one of `PLAYER_COLOURS`. At a table it gets the view, in case the figure changes. */
  seatLook?(seat: Seat, options: unknown, view?: SeatView): Partial<Look> | undefined;
  /** The sheet that a wide screen opens with. */
  firstSheet?: string;
}
