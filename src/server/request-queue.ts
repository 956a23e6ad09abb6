// The queue in which requests wait. Without it they would wait in the kernel, where an overloaded server could neither
// see them nor answer 503.

import { HttpError, LIMITS } from './limits.ts';
import { say } from './messages/index.ts';

const REQUESTS_PER_TURN = 16;
/**
 * Node accepts one connection in each turn of its event loop. While more are arriving, up to this many turns are left
 * for that.
 */
const MOST_TURNS_FOR_ARRIVALS = 50;
const MOST_QUERIES_WAITING = 40;

interface Waiting {
  since: number;
  proceed(refusal?: Error): void;
}

const overloaded = (): HttpError => new HttpError(503, 'overloaded', say('overloaded'));

export class RequestQueue {
  private readonly queue: Waiting[] = [];
  private hasArrival = false;
  private turnsForArrivals = 0;

  /** `backlog` says how many queries wait for the database. */
  constructor(private readonly backlog: () => number) {}

  private longestWait(): number {
    const [first] = this.queue;
    return first ? performance.now() - first.since : 0;
  }

  noteConnection(): void {
    this.hasArrival = true;
  }

  private isTurnForArrivals(): boolean {
    const isTheirs = this.hasArrival && this.turnsForArrivals < MOST_TURNS_FOR_ARRIVALS;
    this.turnsForArrivals = isTheirs ? this.turnsForArrivals + 1 : 0;
    this.hasArrival = false;
    return isTheirs;
  }

  enter(proceed: Waiting['proceed']): void {
    if (this.longestWait() > LIMITS.queueMillis) proceed(overloaded());
    else if (this.queue.push({ since: performance.now(), proceed }) === 1) setImmediate(() => this.admit());
  }

  private admit(): void {
    while (this.longestWait() > 2 * LIMITS.queueMillis) this.queue.shift()?.proceed(overloaded());
    if (this.backlog() > MOST_QUERIES_WAITING) {
      if (this.queue.length > 0) setTimeout(() => this.admit(), 1);
      return;
    }
    const admitted = this.isTurnForArrivals() ? [] : this.queue.splice(0, REQUESTS_PER_TURN);
    if (this.queue.length > 0) setImmediate(() => this.admit());
    for (const { proceed } of admitted) proceed();
  }
}
