// Shares the bots' threads fairly among matches. A decision cannot be interrupted, so three things keep a cheap one from
// waiting for costly ones: they run in different lanes, the match that has had the least time goes first in each lane,
// and a lane whose threads are all held up opens a spare one.
import { LRUCache } from 'lru-cache';
import type { Thought } from '../../bots/think.ts';
import type { BotTask, TimedThought } from './bot.worker.ts';

/** For people's cheap bots, for their costly ones, and for matches of bots alone. */
export type Lane = 'quick' | 'deep' | 'alone';

export type Threads = Record<Lane, { usual: number; spare: number }>;

/** The time that a match has had counts half as much after so long. */
const HALF_LIFE_MILLIS = 10_000;
/** A match that has lately had more time than this is heavy. It leaves the quick lane, and gets no spare thread. */
const HEAVY_MILLIS = 1000;
/** A view of so many characters of JSON, about 90 figures, is not tried in the quick lane at all. */
const LARGE_VIEW = 50_000;
/** A decision that has run for so long holds its thread up. */
const HELD_UP_MILLIS = 100;
const REMEMBERED_MATCHES = 10_000;

interface Job {
  task: BotTask;
  resolve(thought: Thought): void;
  reject(error: unknown): void;
}

interface Queue {
  waiting: Job[];
  running: Set<{ isHeldUp: boolean }>;
}

const emptyQueue = (): Queue => ({ waiting: [], running: new Set() });

export class BotScheduler {
  private readonly queues: Record<Lane, Queue> = { quick: emptyQueue(), deep: emptyQueue(), alone: emptyQueue() };
  private readonly usage = new LRUCache<string, { millis: number; at: number }>({ max: REMEMBERED_MATCHES });

  constructor(
    private readonly think: (task: BotTask, lane: Lane) => Promise<TimedThought>,
    private readonly threads: Threads,
  ) {}

  private millisUsedBy({ match }: BotTask): number {
    const used = this.usage.get(match);
    return used ? used.millis * 0.5 ** ((performance.now() - used.at) / HALF_LIFE_MILLIS) : 0;
  }

  private isHeavy(task: BotTask): boolean {
    return this.millisUsedBy(task) > HEAVY_MILLIS;
  }

  run(task: BotTask, wanted: Lane): Promise<Thought> {
    const isCostly = (): boolean => this.isHeavy(task) || JSON.stringify(task.question.view).length > LARGE_VIEW;
    const lane = wanted === 'quick' && isCostly() ? 'deep' : wanted;
    return new Promise((resolve, reject) => {
      this.queues[lane].waiting.push({ task, resolve, reject });
      this.startNext(lane);
    });
  }

  private startNext(lane: Lane): void {
    const { waiting, running } = this.queues[lane];
    const { usual, spare } = this.threads[lane];
    const needsSpare = running.size >= usual;
    if (needsSpare && (running.size >= usual + spare || ![...running].every(({ isHeldUp }) => isHeldUp))) return;
    const used = waiting.map(({ task }) => this.millisUsedBy(task));
    const place = used.indexOf(Math.min(...used));
    const job = waiting[place];
    if (!job || (needsSpare && this.isHeavy(job.task))) return;
    waiting.splice(place, 1);
    void this.start(job, lane);
  }

  private async start({ task, resolve, reject }: Job, lane: Lane): Promise<void> {
    const { running } = this.queues[lane];
    const thread = { isHeldUp: false };
    running.add(thread);
    const timer = setTimeout(() => {
      thread.isHeldUp = true;
      this.startNext(lane);
    }, HELD_UP_MILLIS);
    try {
      const { thought, millis } = await this.think(task, lane);
      this.usage.set(task.match, { millis: this.millisUsedBy(task) + millis, at: performance.now() });
      resolve(thought);
    } catch (error) {
      reject(error);
    }
    clearTimeout(timer);
    running.delete(thread);
    this.startNext(lane);
  }
}
