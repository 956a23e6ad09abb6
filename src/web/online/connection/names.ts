// Puts the players' names in the place of numbered seats, such as "Player 2", in the messages of an online match.
import { getOrMake } from '../../../engine/cache.ts';
import type { Game, Seat } from '../../../engine/game.ts';
import { type Message, type Phrase, withPlayerNames } from '../../../engine/language/message.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { isSeatChange, type SeatChange, type SeatNames } from '../../../engine/online.ts';
import { mapSum } from '../../../engine/sum.ts';

/** Two seats with the same name keep their numbers. */
function distinct(names: SeatNames): SeatNames {
  const isUnique = (name: string): boolean => Object.values(names).filter((other) => other === name).length === 1;
  return Object.fromEntries(Object.entries(names).filter(([, name]) => isUnique(name)));
}

function namedEntry(entry: LogEntry, names: SeatNames): LogEntry {
  const named = (phrase: Phrase): Phrase => withPlayerNames(phrase, names);
  return {
    ...entry,
    translatable: entry.translatable && (named(entry.translatable) as Message),
    translatableSums: entry.translatableSums?.map((sum) => mapSum(sum, named)),
  };
}

export class Names {
  /** The same game, but its messages have the players' present names. */
  readonly game: Game;
  private readonly hasNumberedSeats: boolean;
  private first: SeatNames = {};
  private present: SeatNames = {};
  private entries = new WeakMap<LogEntry, LogEntry>();

  constructor(plainGame: Game, options: unknown) {
    const isNumbered = (seat: Seat): boolean => (plainGame.seatName(seat, options) as Message).seat !== undefined;
    this.hasNumberedSeats = plainGame.seats(options).some(isNumbered);
    this.game = {
      ...plainGame,
      seatName: (seat, given, view) => this.inPhrase(plainGame.seatName(seat, given, view)),
      prompt: (view) => this.inPhrase(plainGame.prompt(view)),
      describe: (view, move) => this.inPhrase(plainGame.describe(view, move)),
    };
  }

  /** Sets who had the seats at the start of the log, and who has them now. */
  learn(first: SeatNames, present: SeatNames): void {
    if (JSON.stringify(first) !== JSON.stringify(this.first)) this.entries = new WeakMap();
    this.first = first;
    this.present = distinct(present);
  }

  inPhrase(phrase: Phrase): Phrase {
    return this.hasNumberedSeats ? withPlayerNames(phrase, this.present) : phrase;
  }

  /** For a phrase about an earlier moment. A seat that has changed hands keeps its number. */
  inPastPhrase(phrase: Phrase, changes: SeatChange[]): Phrase {
    const unchanged = Object.entries(this.present).filter(([seat, name]) =>
      changes.every(({ before }) => (before[seat] ?? name) === name),
    );
    return withPlayerNames(phrase, Object.fromEntries(unchanged));
  }

  /** Each entry names whoever had the seat at its time. */
  inLog(log: readonly LogEntry[]): readonly LogEntry[] {
    if (!this.hasNumberedSeats) return log;
    let names = this.first;
    return log.map((entry) => {
      if (!isSeatChange(entry)) return getOrMake(this.entries, entry, () => namedEntry(entry, distinct(names)));
      names = { ...names, ...entry.after };
      return entry;
    });
  }
}

/** A player's name, to be shown beside the seat's. It is empty where it has taken the place of the seat's name. */
export const noteBeside = (seatName: Phrase, player = ''): string => (seatName === player ? '' : player);
