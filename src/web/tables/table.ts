// What the shell and a game's table know of each other.
import { type ComponentType, createContext, useContext } from 'react';
import type { BotName } from '../../bots/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { sure } from '../../engine/errors.ts';
import type { Game, Move, Seat, SeatView } from '../../engine/game.ts';
import type { Briefing, Wish } from '../../engine/plans.ts';
import type { LogEntry } from '../../engine/position.ts';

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
}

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
  log: readonly LogEntry[];
  /** While a game whose bots have `plans` is being played. */
  party?: Party;
  /** Several moves are played in a row, for as long as each is legal for this seat or for the one that is waited for. */
  play(moves: Move | Move[], seat?: Seat): void;
}

export const SeatedContext = createContext<Seated | undefined>(undefined);

export const useSeated = <View extends SeatView>(): Seated<View> => sure(useContext(SeatedContext)) as Seated<View>;

/** One move of a guided game. With words, the learner makes it; without, the table does. */
export interface Beat {
  move: Move;
  say?: string;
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
  farewell: string;
}

/** A first game that set-up offers in one touch. */
export interface QuickStart {
  label: string;
  text: string;
  options: unknown;
  bots: Record<Seat, BotName>;
}

export interface TableModule {
  game: Game;
  Table: ComponentType;
  /** The game's page in `docs/games/`. */
  manual: string;
  /** Every card of the game, for the rules. */
  AllCards?: ComponentType;
  lesson: Lesson;
  quickStart?: QuickStart;
  /** What set-up shows below an option, by the option's name. */
  optionNotes?: Record<string, ComponentType>;
}
