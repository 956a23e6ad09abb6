// Tells people who are not at the table that it is their turn, or that their match has ended.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PushSubscription } from 'web-push';
import { messageOf } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Notification } from '../engine/online.ts';
import { waitedFor } from '../engine/position.ts';
import { listed } from '../engine/words.ts';
import { personAt, rulesFor } from './chairs.ts';
import type { MatchService } from './match-service.ts';
import type { Presence } from './presence.ts';
import type { PushServices } from './push-services.ts';
import { type Change, holdersOf, type SeatEntry, type StoredMatch } from './storage/stored-match.ts';
import type { Subscriptions } from './storage/subscriptions.ts';
import { warn } from './warnings.ts';

const LOOK_MILLIS = 1000;
/** One who is at the table when their turn comes is still told if they leave, or their socket proves dead, this soon. */
const WATCH_MILLIS = 5 * 60_000;
const RETRY_MILLIS = [2000, 20_000, 120_000];

/** The seats that must do something: move, or answer a request. */
function calledOn(match: StoredMatch): Seat[] {
  const { takeBack, chairs } = match.meta;
  const asked = takeBack ? chairs.filter(({ seat }) => !takeBack.agreed.includes(seat)) : [];
  return [...waitedFor(rulesFor(match), match.position), ...asked.map(({ seat }) => seat)];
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
  const isToMove = waitedFor(rules, position).includes(chair.seat);
  return { match: id, title: isToMove ? 'Your move' : 'You are asked for a take-back', body: table };
}

export class Notifier {
  /** For each match, the seats that have not been told yet, and until when they are watched. */
  private readonly untold = new Map<string, { seats: Seat[]; until: number }>();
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
    const [now, earlier] = [calledOn(match), before ? calledOn(before) : []];
    const stillUntold = this.untold.get(match.id)?.seats ?? [];
    const seats = people.filter(
      (seat) => now.includes(seat) && (!earlier.includes(seat) || stillUntold.includes(seat)),
    );
    this.untold.set(match.id, { seats, until: Date.now() + WATCH_MILLIS });
  }

  private look(): void {
    for (const [id, entry] of this.untold) {
      const { present } = this.presence.of(id);
      const absent = entry.seats.filter((seat) => !present.includes(seat));
      entry.seats = entry.seats.filter((seat) => present.includes(seat));
      if (entry.seats.length === 0 || entry.until < Date.now()) this.untold.delete(id);
      if (absent.length > 0) void this.withRetries(() => this.tell(id, absent));
    }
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
    const concerned = match.position.outcome ? seats : calledOn(match).filter((seat) => seats.includes(seat));
    const chairs = match.meta.chairs.filter(({ seat, hash }) => hash && concerned.includes(seat));
    for (const chair of new Map(chairs.map((one) => [personAt(one), one])).values())
      for (const subscription of await this.subscriptions.of(holdersOf(chair)))
        void this.withRetries(() => this.post(subscription, notificationOf(match, chair)));
  }

  private async post(subscription: PushSubscription, notification: Notification): Promise<void> {
    const result = await this.pushServices.post(subscription, notification);
    if (result === 'gone') await this.subscriptions.remove(subscription.endpoint);
  }

  close(): void {
    clearInterval(this.timer);
  }
}
