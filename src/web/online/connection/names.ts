// Replaces numbered seat names, such as "Player 2", with the players' names in the texts of an online match.
import type { Game, Seat } from '../../../engine/game.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { isSeatChange, type SeatChange, type SeatNames } from '../../../engine/online.ts';

type Rewording = (text: string) => string;

/** Turns "Player 2" into "Bo". A bot's seat keeps its number, and so do two seats with the same name. */
function rewordingFor(game: Game, options: unknown, names: SeatNames): Rewording {
  const isUnique = (seat: Seat): boolean => Object.values(names).filter((name) => name === names[seat]).length === 1;
  const named = game.hasNumberedSeats ? game.seats(options).filter((seat) => names[seat] && isUnique(seat)) : [];
  if (named.length === 0) return (text) => text;
  const bySeatName = new Map(named.map((seat) => [game.seatName(seat, options), names[seat]]));
  const anySeat = new RegExp([...bySeatName.keys()].join('|'), 'g');
  return (text) => text.replace(anySeat, (seatName) => bySeatName.get(seatName) ?? seatName);
}

export class Names {
  /** The same game, but its texts use the players' present names. */
  readonly game: Game;
  private first: SeatNames = {};
  private present: SeatNames = {};
  private entries = new WeakMap<LogEntry, LogEntry>();
  /** Puts the present players' names into a text. */
  inText: Rewording = (text) => text;

  constructor(
    private readonly plainGame: Game,
    private readonly options: unknown,
  ) {
    this.game = {
      ...plainGame,
      seatName: (seat, given) => this.inText(plainGame.seatName(seat, given)),
      prompt: (view) => this.inText(plainGame.prompt(view)),
      describe: (view, move) => this.inText(plainGame.describe(view, move)),
    };
  }

  private rewording(names: SeatNames): Rewording {
    return rewordingFor(this.plainGame, this.options, names);
  }

  /** Sets who had the seats at the start of the log, and who has them now. */
  learn(first: SeatNames, present: SeatNames): void {
    if (JSON.stringify(first) !== JSON.stringify(this.first)) this.entries = new WeakMap();
    this.first = first;
    this.present = present;
    this.inText = this.rewording(present);
  }

  /** Puts names into a text about an earlier moment. A seat that has changed hands keeps its number. */
  inPastText(text: string, changes: SeatChange[]): string {
    const unchanged = Object.entries(this.present).filter(([seat, name]) =>
      changes.every(({ before }) => (before[seat] ?? name) === name),
    );
    return this.rewording(Object.fromEntries(unchanged))(text);
  }

  /** Each entry names whoever had the seat at its time. */
  inLog(log: readonly LogEntry[]): readonly LogEntry[] {
    if (!this.plainGame.hasNumberedSeats) return log;
    let names = this.first;
    let reword = this.rewording(names);
    return log.map((entry) => {
      if (isSeatChange(entry)) {
        names = { ...names, ...entry.after };
        reword = this.rewording(names);
        return entry;
      }
      const named = this.entries.get(entry) ?? { ...entry, text: reword(entry.text) };
      this.entries.set(entry, named);
      return named;
    });
  }
}
