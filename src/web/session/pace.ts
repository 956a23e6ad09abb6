import type { GameEvent } from '../../engine/game.ts';
import { PACES, settings } from '../settings.ts';

/** How long events take to follow, where a roll takes 1. */
export function timeToFollow(events: readonly GameEvent[]): number {
  if (events.length === 0) return 0;
  const isStriking = events.some(({ die, dice, damage }) => die ?? dice ?? damage);
  const plain = events.every(({ passing }) => passing) ? 0.35 : 0.6;
  return Math.min(2.5, (isStriking ? 1 : plain) + 0.15 * (events.length - 1));
}

/** Holds the table back until what it last showed has been seen. A move that shows nothing takes no time. */
export class Pace {
  private seenAt = 0;
  private hurried = false;
  private wake = (): void => undefined;

  shown(events: readonly GameEvent[]): void {
    if (events.length > 0) this.seenAt = performance.now() + PACES[settings.get().pace] * timeToFollow(events);
  }

  /** Even with nothing to wait for, it lets the page answer first. */
  wait(): Promise<void> {
    return new Promise((done) => {
      this.wake = done;
      setTimeout(done, this.hurried ? 0 : this.seenAt - performance.now());
    });
  }

  /** No more waiting, until `asked`. */
  hurry(): void {
    this.hurried = true;
    this.wake();
  }

  /** A person is asked, and has all the time that they want. */
  asked(): void {
    this.hurried = false;
  }

  /** Whoever acts has seen enough. */
  seen(): void {
    this.seenAt = 0;
  }
}
