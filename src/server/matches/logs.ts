// A match's log as JSON. A long log is read a page at a time, so that other requests can run in between. Pages that can
// no longer be taken back are cached.
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Seat } from '../../engine/game.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import { eventsFor } from '../../engine/match/position.ts';
import type { Consequences } from '../../engine/match/record.ts';
import type { SeatChange } from '../../engine/online.ts';
import { LIMITS } from '../limits.ts';
import type { Matches } from '../storage/matches.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import { withChangesBetween } from './seat-changes.ts';

/** Pieces of JSON text, to be sent one after another. */
export type JsonChunks = (string | Buffer)[];

const PAGE_STEPS = 500;

/** People who share a device share a token, and the page must know which of them may hear a secret. */
const withAudiences = ({ events = [] }: Consequences, seats: Seat[]): LogEntry[] =>
  events.filter(({ audience }) => !audience || audience.some((seat) => seats.includes(seat)));

/** What these seats were told, as the inside of a JSON list. */
export const entriesText = (steps: Consequences[], seats: Seat[]): string =>
  JSON.stringify(
    steps.flatMap((step) => (seats.length > 1 ? withAudiences(step, seats) : eventsFor(step, ...seats))),
  ).slice(1, -1);

export class Logs {
  private readonly pages = new LRUCache<string, Buffer, () => Promise<string>>({
    maxSize: LIMITS.cachedLogBytes,
    sizeCalculation: (page) => page.length + 200,
    ignoreFetchAbort: true,
    fetchMethod: async (_, __, { context: read }) => Buffer.from(await setImmediate().then(read)),
  });

  constructor(private readonly matches: Matches) {}

  /** The inside of the list of entries after version `since`, or of all. */
  async read({ id, version, meta }: StoredMatch, seats: Seat[], since: number | null): Promise<JsonChunks> {
    const changesIn = (after: number, upTo: number): SeatChange[] =>
      meta.seatChanges?.filter((change) => change.version > after && change.version <= upTo) ?? [];
    const pages: JsonChunks =
      since === null
        ? [entriesText([(await this.matches.origins(id)).setUp, { events: changesIn(-1, 0) }], seats)]
        : [];
    for (let after = since ?? 0; after < version; ) {
      const [from, upTo] = [after, Math.min(version, after - (after % PAGE_STEPS) + PAGE_STEPS)];
      const changes = changesIn(from, upTo);
      const read = async (): Promise<string> => {
        // After a take-back, a page may begin with a change and not with a step.
        const steps: [number, Consequences][] = [[from, {}], ...(await this.matches.versionedSteps(id, from, upTo))];
        return entriesText(withChangesBetween(steps, changes), seats);
      };
      const key = `${id} ${from} ${changes.length} ${seats}`;
      const isSettled = upTo - from === PAGE_STEPS && upTo <= meta.anchored;
      pages.push(await (isSettled ? this.pages.forceFetch(key, { context: read }) : read()));
      after = upTo;
    }
    return pages.filter((page) => page.length > 0).flatMap((page, index) => (index === 0 ? [page] : [',', page]));
  }
}
