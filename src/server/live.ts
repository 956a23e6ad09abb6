// The sockets. A signal only says that a match has changed; what each socket hears is read from the
// database, so it is right whichever server stored the change.
import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Push } from '../engine/online.ts';
import { HttpError, LIMITS } from './limits.ts';
import type { MatchService } from './match-service.ts';
import { report, seatsHeldBy } from './reports.ts';
import type { Signal } from './storage/database.ts';

const HEARTBEAT = 15_000;

interface Subscriber {
  id: string;
  socket: WebSocket;
  token: string | undefined;
  seats: string[];
  /** What it has been sent so far. */
  version: number | undefined;
  remarks: number;
  lastSent: string;
  answered: boolean;
}

interface Channel {
  subscribers: Set<Subscriber>;
  /** The sockets of all servers, with their seats and when they were last heard of. */
  present: Map<string, { seats: string[]; lastSeen: number }>;
  pushing: boolean;
  stale: boolean;
}

export class Live {
  private readonly channels = new Map<string, Channel>();
  private sockets = 0;
  private beats = 0;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT / 30);

  constructor(private readonly service: MatchService) {
    const { signals } = service.matches.database;
    signals.on('signal', (signal) => this.onSignal(signal));
    signals.on('gap', () => {
      for (const match of this.channels.keys()) void this.push(match);
    });
  }

  checkCapacity(match: string): void {
    if (this.sockets >= LIMITS.sockets || (this.channels.get(match)?.subscribers.size ?? 0) >= LIMITS.socketsPerMatch)
      throw new HttpError(
        429,
        'too-many-sockets',
        `A match takes ${LIMITS.socketsPerMatch} connections, and a server ${LIMITS.sockets}.`,
      );
  }

  subscribe(
    match: string,
    socket: WebSocket,
    token: string | undefined,
    seats: string[],
    since: number | undefined,
  ): void {
    const channel = this.channels.get(match) ?? {
      subscribers: new Set(),
      present: new Map(),
      pushing: false,
      stale: false,
    };
    const subscriber: Subscriber = {
      id: randomUUID(),
      socket,
      token,
      seats,
      version: since,
      remarks: 0,
      lastSent: '',
      answered: true,
    };
    this.channels.set(match, channel);
    channel.subscribers.add(subscriber);
    channel.present.set(subscriber.id, { seats, lastSeen: Date.now() });
    this.sockets++;
    socket.on('pong', () => Object.assign(subscriber, { answered: true }));
    socket.on('close', () => {
      this.sockets--;
      channel.subscribers.delete(subscriber);
      if (channel.subscribers.size === 0) this.channels.delete(match);
      this.announce(match, subscriber, 'went');
    });
    this.announce(match, subscriber, 'came');
    void this.push(match);
  }

  private announce(match: string, { id, seats }: Subscriber, kind: 'came' | 'stays' | 'went'): void {
    this.service.matches.database.send({ match, kind, socket: id, seats });
  }

  private onSignal(signal: Signal): void {
    const channel = this.channels.get(signal.match);
    if (!channel) return;
    if (signal.kind === 'went') channel.present.delete(signal.socket);
    else if (signal.kind !== 'changed') {
      const known = channel.present.has(signal.socket);
      channel.present.set(signal.socket, { seats: signal.seats, lastSeen: Date.now() });
      if (known) return;
      // A newcomer on another server does not know of these yet.
      if (signal.kind === 'came')
        for (const subscriber of channel.subscribers) this.announce(signal.match, subscriber, 'stays');
    }
    void this.push(signal.match);
  }

  /** Each beat sees to a thirtieth of the matches, so that they do not all fall on one moment. */
  private beat(): void {
    this.beats++;
    for (const [match, { subscribers, present }] of this.channels) {
      if ((Number.parseInt(match.slice(0, 4), 16) + this.beats) % 30 !== 0) continue;
      for (const [socket, { lastSeen }] of present) if (Date.now() - lastSeen > 2.5 * HEARTBEAT) present.delete(socket);
      for (const subscriber of subscribers) {
        if (subscriber.answered) subscriber.socket.ping();
        else subscriber.socket.terminate();
        subscriber.answered = false;
        this.announce(match, subscriber, 'stays');
      }
      void this.push(match);
    }
  }

  private async push(id: string): Promise<void> {
    const channel = this.channels.get(id);
    if (!channel) return;
    channel.stale = true;
    if (channel.pushing) return;
    channel.pushing = true;
    try {
      while (channel.stale) {
        channel.stale = false;
        await this.broadcast(id, channel);
      }
    } catch {
      // The database is away. Its return, or the next heartbeat, brings the sockets up to date.
    } finally {
      channel.pushing = false;
    }
  }

  private async broadcast(id: string, channel: Channel): Promise<void> {
    const { matches } = this.service;
    const match = await this.service.load(id);
    const sockets = [...channel.present.values()];
    const present = [...new Set(sockets.flatMap(({ seats }) => seats))];
    const spectators = sockets.filter(({ seats }) => seats.length === 0).length;
    const lastSent = JSON.stringify([match.revision, present, spectators]);
    for (const subscriber of channel.subscribers) {
      if (subscriber.lastSent === lastSent) continue;
      subscriber.seats = seatsHeldBy(match, subscriber.token).map(({ seat }) => seat);
      const chat = match.meta.remarks > subscriber.remarks ? await matches.remarks(id, subscriber.remarks) : [];
      const push: Push = {
        ...(await report(matches, match, subscriber.token, subscriber.version)),
        chat,
        present,
        spectators,
      };
      Object.assign(subscriber, {
        lastSent,
        version: match.version,
        remarks: chat.at(-1)?.number ?? subscriber.remarks,
      });
      if (subscriber.socket.bufferedAmount > LIMITS.socketBacklogBytes) subscriber.socket.terminate();
      else subscriber.socket.send(JSON.stringify(push));
    }
  }

  close(): void {
    clearInterval(this.heartbeat);
  }
}
