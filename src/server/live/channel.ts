// The sockets of one match on this server. Sockets that may see the same things share one encoded message.
import type { WebSocket } from 'ws';
import type { Audience } from '../../engine/online.ts';
import { LIMITS } from '../limits.ts';
import type { JsonChunks } from '../matches/logs.ts';
import { entriesHeldBy } from '../matches/seats.ts';
import type { Reports } from '../matches/serialize.ts';
import type { Result } from '../matches/service.ts';
import type { Matches } from '../storage/matches.ts';
import type { SeatEntry } from '../storage/stored-match.ts';
import type { Presence } from './presence.ts';

export interface Listener {
  socket: WebSocket;
  /** The hash of its token. Its seats are looked up for every push, so a socket that loses its seat becomes a spectator's. */
  hash: string | undefined;
  /** The client already has the log up to this version. */
  version: number | undefined;
  /** A page cannot see WebSocket pings, so it asks for heartbeat messages. */
  wantsBeats: boolean;
}

interface Subscriber extends Listener {
  remarks: number;
  /** The value of the channel's `changes` when this socket was last updated. */
  told: number;
  isBeingTold: boolean;
  hasAnswered: boolean;
}

export interface Sources {
  matches: Matches;
  reports: Reports;
  presence: Presence;
}

function send(socket: WebSocket, pieces: JsonChunks): void {
  if (socket.bufferedAmount > LIMITS.socketBacklogBytes) socket.terminate();
  else
    for (const [index, piece] of pieces.entries())
      socket.send(piece, { binary: false, fin: index === pieces.length - 1 });
}

export class Channel {
  private readonly subscribers = new Set<Subscriber>();
  private changes = 1;

  constructor(
    private readonly sources: Sources,
    private latest: Result,
  ) {}

  get revision(): number {
    return this.latest.match.revision;
  }

  get size(): number {
    return this.subscribers.size;
  }

  private heldBy({ hash }: Subscriber): SeatEntry[] {
    return entriesHeldBy(this.latest.match, hash);
  }

  /** Counts the sockets whose first seat is this one. With `undefined`, it counts the spectators. */
  countFor(seat: string | undefined): number {
    return [...this.subscribers].filter((subscriber) => this.heldBy(subscriber)[0]?.seat === seat).length;
  }

  announce(): void {
    const held = [...this.subscribers].flatMap((subscriber) => this.heldBy(subscriber));
    const audience: Audience = {
      present: [...new Set(held.map(({ seat }) => seat))],
      spectators: this.countFor(undefined),
    };
    this.sources.presence.setSockets(this.latest.match.id, audience);
  }

  add(listener: Listener): void {
    const subscriber = { ...listener, remarks: 0, told: 0, isBeingTold: false, hasAnswered: true };
    this.subscribers.add(subscriber);
    listener.socket.on('pong', () => Object.assign(subscriber, { hasAnswered: true }));
    listener.socket.on('close', () => {
      this.subscribers.delete(subscriber);
      this.announce();
    });
    this.announce();
    this.push();
  }

  /** Pushes this state of the match, if it is newer than the channel's. */
  update(result: Result, mayBeReseated: boolean): void {
    if (result.match.revision <= this.revision) return;
    this.latest = result;
    if (mayBeReseated) this.announce();
    this.pushChange();
  }

  pushChange(): void {
    this.changes++;
    this.push();
  }

  private push(): void {
    const groups = new Map<string, Subscriber[]>();
    for (const subscriber of this.subscribers) {
      if (subscriber.isBeingTold || subscriber.told === this.changes) continue;
      const seats = this.heldBy(subscriber).map(({ seat }) => seat);
      const alike = `${seats} ${subscriber.version} ${subscriber.remarks}`;
      groups.set(alike, [...(groups.get(alike) ?? []), subscriber]);
      subscriber.isBeingTold = true;
    }
    for (const group of groups.values()) void this.tell(group);
  }

  /** Sends one update to a group of sockets. Groups run concurrently, since a newcomer's log may be long. */
  private async tell(group: Subscriber[]): Promise<void> {
    const [first] = group;
    if (!first) return;
    const { matches, reports, presence } = this.sources;
    const { latest, changes } = this;
    const { id, version, meta } = latest.match;
    const held = this.heldBy(first);
    try {
      const chat = meta.remarks > first.remarks ? await matches.remarks(id, first.remarks) : [];
      const { present, spectators } = presence.of(id);
      const pieces = await reports.write(latest, held, first.version, { chat, present, spectators, now: Date.now() });
      const bytes =
        group.length > 1 ? pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece)) : pieces;
      const heard = { version, remarks: chat.at(-1)?.number ?? first.remarks, told: changes, isBeingTold: false };
      for (const subscriber of group) send(Object.assign(subscriber, heard).socket, bytes);
      if (this.changes !== changes) this.push();
    } catch {
      // The database cannot be reached. The next heartbeat tries again.
      for (const subscriber of group) subscriber.isBeingTold = false;
    }
  }

  beat(): void {
    for (const { socket, wantsBeats } of this.subscribers) if (wantsBeats) socket.send('{"beat":true}');
    this.push();
  }

  /** Ends the sockets that have not answered the last ping. */
  ping(): void {
    for (const subscriber of this.subscribers) {
      if (subscriber.hasAnswered) subscriber.socket.ping();
      else subscriber.socket.terminate();
      subscriber.hasAnswered = false;
    }
  }

  close(reason: string): void {
    for (const { socket } of this.subscribers) socket.close(1000, reason);
  }
}
