// The record of an online match says who played it.

import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import type { Rules } from '../../../engine/match/position.ts';
import type { History } from '../../../engine/match/record.ts';
import { isSeatChange, type SeatNames } from '../../../engine/online.ts';
import { Names, noteBeside } from '../../online/connection/names.ts';
import type { Seated } from '../../tables/table.ts';

type Named = Pick<Seated, 'game' | 'log' | 'names'> & { inPhrase(phrase: Phrase): Phrase };

/** What a replay shows at the end of `log`, with the names of that moment. */
export function namedAt({ game, options, seats }: Rules, first: SeatNames | undefined, log: LogEntry[]): Named {
  if (!first) return { game, log, names: {}, inPhrase: (phrase) => phrase };
  const present: SeatNames = Object.assign({}, first, ...log.filter(isSeatChange).map(({ after }) => after));
  const names = new Names(game, options);
  names.learn(first, present);
  const noteOn = (seat: Seat): string => noteBeside(names.game.seatName(seat, options), present[seat]);
  return {
    game: names.game,
    log: names.inLog(log),
    names: Object.fromEntries(seats.map((seat) => [seat, noteOn(seat)])),
    inPhrase: (phrase) => names.inPhrase(phrase),
  };
}

/** For a game that other people play on. */
export function withoutNames(history: History): History {
  const { names: _, ...setUp } = history.setUp;
  return { ...history, setUp };
}
