// The sockets. A signal only says that a match has changed; what each socket hears is read from the
// database, so it is right whichever server stored the change.
import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Push } from '../engine/online.ts';
import { Denial, LIMITS } from './limits.ts';
import type { Referee } from './referee.ts';
import { chairsOf, report } from './reports.ts';
import type { Signal } from './storage/database.ts';

const HEARTBEAT = 15_000;

interface Watcher {
  id: string;
  socket: WebSocket;
  token: string | undefined;
  seats: string[];
  /** What it has been told so far. */
  version: number | undefined;
  remarks: number;
  told: string;
  answered: boolean;
}

interface Gathering {
  watchers: Set<Watcher>;
  /** The sockets of all servers, with their seats and when they were last heard of. */
  present: Map<string, { seats: string[]; heard: number }>;
  pushing: boolean;
  stale: boolean;
}

export class Live {
  private readonly gatherings = new Map<string, Gathering>();
  private sockets = 0;
  private beats = 0;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT / 30);

  constructor(private readonly referee: Referee) {
    const { signals } = referee.matches.database;
    signals.on('signal', (signal) => this.hear(signal));
    signals.on('gap', () => {
      for (const match of this.gatherings.keys()) void this.push(match);
    });
  }

  checkRoom(match: string): void {
    if (this.sockets >= LIMITS.sockets || (this.gatherings.get(match)?.watchers.size ?? 0) >= LIMITS.socketsPerMatch)
      throw new Denial(
        429,
        'too-many-sockets',
        `A match takes ${LIMITS.socketsPerMatch} connections, and a server ${LIMITS.sockets}.`,
      );
  }

  watch(match: string, socket: WebSocket, token: string | undefined, seats: string[], since: number | undefined): void {
    const gathering = this.gatherings.get(match) ?? {
      watchers: new Set(),
      present: new Map(),
      pushing: false,
      stale: false,
    };
    const watcher: Watcher = {
      id: randomUUID(),
      socket,
      token,
      seats,
      version: since,
      remarks: 0,
      told: '',
      answered: true,
    };
    this.gatherings.set(match, gathering);
    gathering.watchers.add(watcher);
    gathering.present.set(watcher.id, { seats, heard: Date.now() });
    this.sockets++;
    socket.on('pong', () => Object.assign(watcher, { answered: true }));
    socket.on('close', () => {
      this.sockets--;
      gathering.watchers.delete(watcher);
      if (gathering.watchers.size === 0) this.gatherings.delete(match);
      this.announce(match, watcher, 'went');
    });
    this.announce(match, watcher, 'came');
    void this.push(match);
  }

  private announce(match: string, { id, seats }: Watcher, kind: 'came' | 'stays' | 'went'): void {
    this.referee.matches.database.send({ match, kind, socket: id, seats });
  }

  private hear(signal: Signal): void {
    const gathering = this.gatherings.get(signal.match);
    if (!gathering) return;
    if (signal.kind === 'went') gathering.present.delete(signal.socket);
    else if (signal.kind !== 'changed') {
      const known = gathering.present.has(signal.socket);
      gathering.present.set(signal.socket, { seats: signal.seats, heard: Date.now() });
      if (known) return;
      // A newcomer on another server does not know of these yet.
      if (signal.kind === 'came')
        for (const watcher of gathering.watchers) this.announce(signal.match, watcher, 'stays');
    }
    void this.push(signal.match);
  }

  /** Each beat sees to a thirtieth of the matches, so that they do not all fall on one moment. */
  private beat(): void {
    this.beats++;
    for (const [match, { watchers, present }] of this.gatherings) {
      if ((Number.parseInt(match.slice(0, 4), 16) + this.beats) % 30 !== 0) continue;
      for (const [socket, { heard }] of present) if (Date.now() - heard > 2.5 * HEARTBEAT) present.delete(socket);
      for (const watcher of watchers) {
        if (watcher.answered) watcher.socket.ping();
        else watcher.socket.terminate();
        watcher.answered = false;
        this.announce(match, watcher, 'stays');
      }
      void this.push(match);
    }
  }

  private async push(id: string): Promise<void> {
    const gathering = this.gatherings.get(id);
    if (!gathering) return;
    gathering.stale = true;
    if (gathering.pushing) return;
    gathering.pushing = true;
    try {
      while (gathering.stale) {
        gathering.stale = false;
        await this.tellAll(id, gathering);
      }
    } catch {
      // The database is away. Its return, or the next heartbeat, brings the sockets up to date.
    } finally {
      gathering.pushing = false;
    }
  }

  private async tellAll(id: string, gathering: Gathering): Promise<void> {
    const { matches } = this.referee;
    const match = await this.referee.load(id);
    const sockets = [...gathering.present.values()];
    const present = [...new Set(sockets.flatMap(({ seats }) => seats))];
    const spectators = sockets.filter(({ seats }) => seats.length === 0).length;
    const told = JSON.stringify([match.revision, present, spectators]);
    for (const watcher of gathering.watchers) {
      if (watcher.told === told) continue;
      watcher.seats = chairsOf(match, watcher.token).map(({ seat }) => seat);
      const chat = match.hall.remarks > watcher.remarks ? await matches.remarks(id, watcher.remarks) : [];
      const push: Push = {
        ...(await report(matches, match, watcher.token, watcher.version)),
        chat,
        present,
        spectators,
      };
      Object.assign(watcher, { told, version: match.version, remarks: chat.at(-1)?.number ?? watcher.remarks });
      if (watcher.socket.bufferedAmount > LIMITS.socketBacklogBytes) watcher.socket.terminate();
      else watcher.socket.send(JSON.stringify(push));
    }
  }

  close(): void {
    clearInterval(this.heartbeat);
  }
}
