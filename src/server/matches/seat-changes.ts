// Changes of who plays a seat. They are not steps of the game, so they do not change its version and a take-back does
// not undo them. They are stored with the match, and inserted between the steps when a log or a record is written.

import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { worded } from '../../engine/match/log.ts';
import type { Consequences, History, SetUp, Step } from '../../engine/match/record.ts';
import { firstNames, type SeatChange } from '../../engine/online.ts';
import type { SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { entryAt, withMeta, withNews } from './seats.ts';

const namesOf = (entries: SeatEntry[]): Record<Seat, string> =>
  Object.fromEntries(entries.map(({ seat, name, bot }) => [seat, bot ? '' : name]));

/** Notes in the log and the news that these entries are about to replace the present ones. */
export function withSeatChange(match: StoredMatch, entries: SeatEntry[], phrase: Phrase): StoredMatch {
  const before = namesOf(entries.map(({ seat }) => entryAt(match, seat)));
  const change: SeatChange = {
    kind: 'seat-change',
    ...worded(phrase),
    version: match.version,
    before,
    after: namesOf(entries),
  };
  return withNews(withMeta(match, { seatChanges: [...(match.meta.seatChanges ?? []), change] }), phrase);
}

/** Appends to a step's events the changes that were made at version `from` or later, and before version `to`. */
function followedBy<Told extends Consequences>(step: Told, changes: SeatChange[], from: number, to: number): Told {
  const following = changes.filter(({ version }) => version >= from && version < to);
  return following.length === 0 ? step : { ...step, events: [...(step.events ?? []), ...following] };
}

/** Puts each change after the last of these steps that came before it. */
export const withChangesBetween = <Told extends Consequences>(
  steps: [version: number, Told][],
  changes: SeatChange[],
): Told[] =>
  steps.map(([version, step], index) => followedBy(step, changes, version, steps[index + 1]?.[0] ?? Infinity));

/** The set-up and the steps for a record, which also says who played them. */
export function withPlayers(
  { meta }: StoredMatch,
  setUp: SetUp,
  steps: [version: number, Step][],
): Pick<History, 'setUp' | 'steps'> {
  const { chairs, seatChanges = [] } = meta;
  const names = firstNames(namesOf(chairs), seatChanges);
  const isNamed = seatChanges.length > 0 || Object.values(names).some((name) => name);
  return {
    setUp: { ...followedBy(setUp, seatChanges, 0, steps[0]?.[0] ?? Infinity), ...(isNamed && { names }) },
    steps: withChangesBetween(steps, seatChanges),
  };
}
