// In a game whose seats are only numbered, a table of people speaks of them by their names.
import type { Game, Seat } from '../../engine/game.ts';
import type { SeatInfo } from '../../engine/online.ts';
import type { LogEntry } from '../../engine/position.ts';

export class Names {
  /** The same game, in whose words the names stand. */
  readonly game: Game;
  private bySeatName = new Map<string, string>();
  private entries = new WeakMap<LogEntry, LogEntry>();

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

  /** A bot keeps its number, and so does a name that two seats have. */
  learn(sitters: Record<Seat, SeatInfo>): void {
    if (!this.plainGame.hasNumberedSeats) return;
    const people = Object.entries(sitters).filter(([, { name, bot }]) => name && !bot);
    const known = people
      .filter(([seat, { name }]) => people.every(([other, sitter]) => other === seat || sitter.name !== name))
      .map(([seat, { name }]) => [this.plainGame.seatName(seat, this.options), name] as const);
    if (JSON.stringify(known) === JSON.stringify([...this.bySeatName])) return;
    this.bySeatName = new Map(known);
    this.entries = new WeakMap();
  }

  inText(text: string): string {
    if (this.bySeatName.size === 0) return text;
    const anySeat = new RegExp([...this.bySeatName.keys()].join('|'), 'g');
    return text.replace(anySeat, (seatName) => this.bySeatName.get(seatName) ?? seatName);
  }

  inLog(log: readonly LogEntry[]): readonly LogEntry[] {
    if (this.bySeatName.size === 0) return log;
    return log.map((entry) => {
      const named = this.entries.get(entry) ?? { ...entry, text: this.inText(entry.text) };
      this.entries.set(entry, named);
      return named;
    });
  }
}
