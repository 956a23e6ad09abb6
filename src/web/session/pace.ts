import type { LogEntry } from '../../engine/match/log.ts';
import { PACES, settings } from '../settings.ts';
import type { Scene } from '../stage/scene.ts';
import { SceneQueue } from '../stage/scene-queue.ts';

/** How long each kind of event is shown, as a share of the time for a handful of dice. */
const TIMES = {
  blow: 1,
  oneDie: 0.75,
  plain: 0.55,
  step: 0.35,
  slight: 0.2,
  eachFurther: 0.1,
  afterScenes: 0.6,
  longest: 2.5,
};

function timeForTheChief(events: readonly LogEntry[], isOwn: boolean): number {
  if (events.some(({ dice, damage }) => dice ?? damage)) return TIMES.blow;
  if (events.some(({ die }) => die)) return TIMES.oneDie;
  if (isOwn || events.every(({ slight }) => slight)) return TIMES.slight;
  return events.every(({ passing }) => passing) ? TIMES.step : TIMES.plain;
}

/** For the player's own move, only the dice and cards need time to be seen. */
export function timeToFollow(events: readonly LogEntry[], isOwn = false): number {
  if (events.length === 0) return 0;
  return Math.min(TIMES.longest, timeForTheChief(events, isOwn) + TIMES.eachFurther * (events.length - 1));
}

/** Holds the table back until what it last showed has been seen. A move that shows nothing takes no time. */
export class Pace {
  readonly queue = new SceneQueue();
  private seenAt = 0;
  private hurried = false;
  private wake = (): void => undefined;

  shown(events: readonly LogEntry[], isOwn = false): void {
    if (events.length > 0) this.seenAt = performance.now() + PACES[settings.get().pace] * timeToFollow(events, isOwn);
  }

  /** In a hurry, only the cards that are to be read are shown. */
  stage(scenes: readonly Scene[]): void {
    this.queue.add(scenes.filter(({ time }) => time === 'read' || !this.hurried));
  }

  /** Even with nothing to wait for, it lets the page answer first. */
  async wait(): Promise<void> {
    if (!this.queue.isEmpty) {
      await this.queue.played();
      this.seenAt = performance.now() + PACES[settings.get().pace] * TIMES.afterScenes;
    }
    await new Promise<void>((done) => {
      this.wake = done;
      setTimeout(done, this.hurried ? 0 : this.seenAt - performance.now());
    });
  }

  /** No more waiting, until `asked`. */
  hurry(): void {
    this.hurried = true;
    this.queue.skipToCards();
    this.wake();
  }

  /** Ends the present pause only. */
  skip(): void {
    this.wake();
  }

  /** A person is asked, and has all the time that they want. */
  asked(): void {
    this.hurried = false;
  }

  /** A player who acts has seen the last event, so the pause ends. */
  seen(): void {
    this.seenAt = 0;
  }
}
