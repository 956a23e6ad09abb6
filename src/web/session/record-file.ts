// A record as a file. Beside the record it says which seats bots played, so that an import goes on with them.
import { BOT_NAMES } from '../../bots/names.ts';
import type { Seat } from '../../engine/game.ts';
import type { MatchRecord } from '../../engine/match/record.ts';
import { download } from '../parts/forms/fields.tsx';
import type { Seating } from './saves.ts';

export function exportRecord(record: MatchRecord, bots: Seating['bots'] = {}): void {
  const name = `${record.game}-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, JSON.stringify(Object.keys(bots).length > 0 ? { ...record, bots } : record));
}

/** What is not a seat with a bot's name is left out. */
export function botsIn(record: MatchRecord & { bots?: Record<Seat, unknown> }, seats: Seat[]): Seating['bots'] {
  return Object.fromEntries(
    seats.flatMap((seat) => BOT_NAMES.filter((name) => name === record.bots?.[seat]).map((name) => [seat, name])),
  );
}
