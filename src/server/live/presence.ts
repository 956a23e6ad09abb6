// Who follows which match, through this server or any other on the database.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Seat } from '../../engine/game.ts';
import type { Audience } from '../../engine/online.ts';
import type { Database } from '../storage/connection.ts';

interface Sighting extends Audience {
  until: number;
}

/** A server announces its own audiences at this interval. An audience that is not announced for two intervals is dropped. */
export const REPEAT_MILLIS = 15_000;
const POLL_LASTS_MILLIS = 8000;

const describe = ({ present, spectators }: Audience): string => `${present} ${spectators}`;

const NOBODY: Audience = { present: [], spectators: 0 };

const together = (sightings: Sighting[]): Audience => ({
  present: [...new Set(sightings.flatMap(({ present }) => present))].sort(),
  spectators: sightings.reduce((sum, { spectators }) => sum + spectators, 0),
});

export class Presence extends EventEmitter<{ changed: [match: string] }> {
  private readonly server = randomUUID();
  /** For each match, by where they were seen: a server's sockets, or the polls of some seats. */
  private readonly matches = new Map<string, { sightings: Map<string, Sighting>; audience: Audience }>();
  private readonly forgetting = setInterval(() => this.forget(), 2000);

  constructor(private readonly database: Database) {
    super();
    database.signals.on('signal', (signal) => {
      if (signal.kind === 'present') this.note(signal.match, signal.source, signal.audience, signal.millis);
    });
  }

  of(match: string): Audience {
    return this.matches.get(match)?.audience ?? NOBODY;
  }

  /** All that this server's sockets hold of the match. */
  setSockets(match: string, audience: Audience): void {
    this.announce(match, this.server, audience, 2 * REPEAT_MILLIS);
  }

  notePoll(match: string, seats: Seat[]): void {
    if (seats.length > 0)
      this.announce(match, `polls of ${seats}`, { present: seats, spectators: 0 }, POLL_LASTS_MILLIS);
  }

  private announce(match: string, source: string, audience: Audience, millis: number): void {
    this.note(match, source, audience, millis);
    this.database.send({ kind: 'present', match, source, audience, millis });
  }

  private note(match: string, source: string, audience: Audience, millis: number): void {
    const isEmpty = audience.present.length === 0 && audience.spectators === 0;
    const before = describe(this.of(match));
    const sightings = this.matches.get(match)?.sightings ?? new Map<string, Sighting>();
    if (isEmpty) sightings.delete(source);
    else sightings.set(source, { ...audience, until: Date.now() + millis });
    if (sightings.size > 0) this.matches.set(match, { sightings, audience: together([...sightings.values()]) });
    else this.matches.delete(match);
    if (describe(this.of(match)) !== before) this.emit('changed', match);
  }

  private forget(): void {
    const now = Date.now();
    for (const [match, { sightings }] of this.matches)
      for (const [source, { until }] of sightings) if (until < now) this.note(match, source, NOBODY, 0);
  }

  close(): void {
    clearInterval(this.forgetting);
  }
}
