// Tells people who are not at the table that it is their turn, or that their match has ended.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PushSubscription } from 'web-push';
import { messageOf, sure } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Notification } from '../engine/online.ts';
import { waitedFor } from '../engine/position.ts';
import { listed } from '../engine/words.ts';
import { chairsInPlay, holds, personAt, rulesFor } from './chairs.ts';
import type { MatchService } from './match-service.ts';
import type { Presence } from './presence.ts';
import type { PushServices } from './push-services.ts';
import { type Change, holdersOf, type SeatEntry, type StoredMatch } from './storage/stored-match.ts';
import type { Subscriptions } from './storage/subscriptions.ts';
import { warn } from './warnings.ts';

const LOOK_MILLIS = 1000;
/** One who is at the table when their turn comes is still told if they leave, or their socket proves dead, this soon. */
const WATCH_MILLIS = 5 * 60_000;
/** A server that stops waits so long for its last posts. */
const CLOSING_MILLIS = 3000;
const RETRY_MILLIS = [2000, 20_000, 120_000];

type Call = 'move' | 'take-back' | 'draw';

/** What a seat must do: move, or answer a request. */
function callsOn(match: StoredMatch, seat: Seat): Call[] {
  const { position, meta } = match;
  const calls: Call[] = [];
  if (waitedFor(rulesFor(match), position).includes(seat)) calls.push('move');
  if (meta.takeBack && !meta.takeBack.agreed.includes(seat)) calls.push('take-back');
  const { drawOffers } = position;
  if (drawOffers.length > 0 && !drawOffers.includes(seat) && holds(chairsInPlay(match), seat)) calls.push('draw');
  return calls;
}

function titleFor(calls: Call[]): string {
  if (calls.includes('take-back')) return 'You are asked for a take-back';
  if (!calls.includes('draw')) return 'Your move';
  return calls.includes('move') ? 'Your move, and a draw is offered' : 'You are offered a draw';
}

/** Those whom a change has put out, or out of their seats, for being overdue. */
function timedOut({ meta }: StoredMatch, before: StoredMatch): SeatEntry[] {
  return before.meta.chairs.filter((chair, place) => {
    const now = sure(meta.chairs[place]);
    if (!chair.hash || chair.gaveUp) return false;
    return now.hash ? now.gaveUp === 'time-out' : meta.departures?.at(-1)?.overdue;
  });
}

function notificationOf(match: StoredMatch, chair: SeatEntry): Notification {
  const { id, position, meta } = match;
  const rules = rulesFor(match);
  const others = meta.chairs.filter((other) => other.name && personAt(other) !== personAt(chair));
  const names = [...new Set(others.map(({ name }) => name))];
  const table = names.length > 0 ? `${rules.game.title}, with ${listed(names)}` : rules.game.title;
  if (position.outcome) {
    const title = position.outcome.winners.includes(chair.seat) ? 'You have won' : 'Your game has ended';
    return { match: id, title, body: table };
  }
  return { match: id, title: titleFor(callsOn(match, chair.seat)), body: table };
}

export class Notifier {
  /** For each match, the seats that have not been told yet, and until when they are watched. */
  private readonly untold = new Map<string, { seats: Seat[]; until: number }>();
  private attemptsUnderWay = 0;
  private readonly timer = setInterval(() => this.look(), LOOK_MILLIS);

  constructor(
    private readonly service: MatchService,
    private readonly presence: Presence,
    private readonly subscriptions: Subscriptions,
    private readonly pushServices: PushServices,
  ) {
    service.on('stored', (change, before) => this.note(change, before));
  }

  private note({ match, steps }: Change, before: StoredMatch | undefined): void {
    if (before?.position.outcome) return;
    const people = match.meta.chairs.filter(({ hash }) => hash).map(({ seat }) => seat);
    if (match.position.outcome) {
      const [step] = steps ?? [];
      const isTimeOut = step && 'gesture' in step && step.gesture === 'time-out';
      // Whoever made the last move has seen the end.
      this.untold.set(match.id, { seats: people.filter((seat) => isTimeOut || seat !== step?.seat), until: 0 });
      return;
    }
    if (before) this.tellTheTimedOut(match, before);
    // A table that has just filled starts the clock of whoever is to move, so they are told anew.
    const hasFilled = before?.meta.gathering && !match.meta.gathering;
    const stillUntold = this.untold.get(match.id)?.seats ?? [];
    const seats = people.filter((seat) => {
      const isNew = (call: Call): boolean =>
        !before || hasFilled || stillUntold.includes(seat) || !callsOn(before, seat).includes(call);
      return callsOn(match, seat).some(isNew);
    });
    this.untold.set(match.id, { seats, until: Date.now() + WATCH_MILLIS });
  }

  private tellTheTimedOut(match: StoredMatch, before: StoredMatch): void {
    for (const chair of timedOut(match, before)) {
      const body = `${rulesFor(match).game.title} goes on without you`;
      this.attempt(() => this.postToAll(holdersOf(chair), { match: match.id, title: 'Your time ran out', body }));
    }
  }

  private look(): void {
    for (const [id, entry] of this.untold) {
      const { present } = this.presence.of(id);
      const absent = entry.seats.filter((seat) => !present.includes(seat));
      entry.seats = entry.seats.filter((seat) => present.includes(seat));
      if (entry.seats.length === 0 || entry.until < Date.now()) this.untold.delete(id);
      if (absent.length > 0) this.attempt(() => this.tell(id, absent));
    }
  }

  private attempt(task: () => Promise<void>): void {
    this.attemptsUnderWay++;
    void this.withRetries(task).finally(() => this.attemptsUnderWay--);
  }

  private async withRetries(attempt: () => Promise<void>): Promise<void> {
    for (const pause of [0, ...RETRY_MILLIS]) {
      try {
        if (pause > 0) await sleep(pause, undefined, { ref: false });
        return await attempt();
      } catch (error) {
        warn(`A notification could not be sent: ${messageOf(error)}`);
      }
    }
  }

  /** The match is read anew, since it may have gone on through another server. */
  private async tell(id: string, seats: Seat[]): Promise<void> {
    const match = await this.service.matches.load(id);
    if (!match) return;
    const concerned = seats.filter((seat) => match.position.outcome || callsOn(match, seat).length > 0);
    const chairs = match.meta.chairs.filter(({ seat, hash }) => hash && concerned.includes(seat));
    for (const chair of new Map(chairs.map((one) => [personAt(one), one])).values())
      await this.postToAll(holdersOf(chair), notificationOf(match, chair));
  }

  private async postToAll(holders: string[], notification: Notification): Promise<void> {
    for (const subscription of await this.subscriptions.of(holders))
      this.attempt(() => this.post(subscription, notification));
  }

  private async post(subscription: PushSubscription, notification: Notification): Promise<void> {
    const result = await this.pushServices.post(subscription, notification);
    if (result === 'gone') await this.subscriptions.remove(subscription.endpoint);
  }

  /** Tells those who have not been told yet. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.look();
    const end = Date.now() + CLOSING_MILLIS;
    while (this.attemptsUnderWay > 0 && Date.now() < end) await sleep(20);
  }
}
