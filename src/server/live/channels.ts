// Keeps every channel up to date. A change made by this server is passed on directly. Another server's change arrives
// as a signal, and a lost signal is found by comparing revisions.

import { HttpError, LIMITS } from '../limits.ts';
import type { MatchService } from '../matches/service.ts';
import { say } from '../messages/index.ts';
import type { SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { Channel, type Listener, type Sources } from './channel.ts';
import { REPEAT_MILLIS } from './presence.ts';

const BEAT_MILLIS = 5000;
/** The channels are checked in this many groups, to spread the work over time. */
const SLICES = 50;
const IDS_PER_QUERY = 500;
const DELETED = 'The match has been deleted.';

const sliceOf = (match: string): number => Number.parseInt(match.slice(0, 4), 16) % SLICES;

export class Live {
  private readonly channels = new Map<string, Channel>();
  private sockets = 0;
  private ticks = 0;
  private readonly timer = setInterval(() => this.tick(), BEAT_MILLIS / SLICES);

  constructor(
    service: MatchService,
    private readonly sources: Sources,
  ) {
    const { signals } = service.matches.database;
    service.on('stored', (change) => this.channels.get(change.match.id)?.update(change, change.reseated === true));
    service.on('deleted', (match) => this.channels.get(match)?.close(DELETED));
    sources.presence.on('changed', (match) => this.channels.get(match)?.pushChange());
    signals.on('gap', () => void this.catchUp([...this.channels.keys()]));
    signals.on('signal', ({ kind, match }) => {
      if (kind === 'changed' && this.channels.has(match)) this.reload(match).catch(() => undefined);
    });
  }

  checkCapacity(match: string, [entry]: SeatEntry[]): void {
    const most = entry ? LIMITS.socketsPerSeat : LIMITS.spectatorsPerMatch;
    if (this.sockets < LIMITS.sockets && (this.channels.get(match)?.countFor(entry?.seat) ?? 0) < most) return;
    throw new HttpError(
      429,
      'too-many-sockets',
      say('too-many-sockets', {
        spectators: LIMITS.spectatorsPerMatch,
        perSeat: LIMITS.socketsPerSeat,
        perServer: LIMITS.sockets,
      }),
    );
  }

  subscribe(match: StoredMatch, listener: Listener): void {
    const channel = this.channels.get(match.id) ?? new Channel(this.sources, { match });
    this.channels.set(match.id, channel);
    this.sockets++;
    channel.update({ match }, true);
    channel.add(listener);
    listener.socket.on('close', () => {
      this.sockets--;
      if (channel.size === 0) this.channels.delete(match.id);
    });
    // It may have changed while the socket was being opened.
    void this.catchUp([match.id]);
  }

  private async reload(id: string): Promise<void> {
    const match = await this.sources.matches.load(id);
    if (match) this.channels.get(id)?.update({ match }, true);
    else this.channels.get(id)?.close(DELETED);
  }

  private async catchUp(ids: string[]): Promise<void> {
    try {
      for (let first = 0; first < ids.length; first += IDS_PER_QUERY) {
        const some = ids.slice(first, first + IDS_PER_QUERY);
        const revisions = await this.sources.matches.revisions(some);
        for (const id of some) if (revisions.get(id) !== this.channels.get(id)?.revision) await this.reload(id);
      }
    } catch {
      // The database cannot be reached. The sockets catch up when it returns, or at the next heartbeat.
    }
  }

  private tick(): void {
    const slice = ++this.ticks % SLICES;
    const isTimeToPing = Math.floor(this.ticks / SLICES) % (REPEAT_MILLIS / BEAT_MILLIS) === 0;
    const due = [...this.channels].filter(([match]) => sliceOf(match) === slice);
    for (const [, channel] of due) {
      channel.beat();
      if (!isTimeToPing) continue;
      channel.ping();
      channel.announce();
    }
    void this.catchUp(due.map(([match]) => match));
  }

  close(): void {
    clearInterval(this.timer);
  }
}
