// Posts the pending notifications to people who are not at the table. They are stored with the move that caused them,
// so any server can post them, also after a crash.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../engine/errors.ts';
import type { Presence } from '../live/presence.ts';
import { warn } from '../logging.ts';
import type { Matches } from '../storage/matches.ts';
import { type PendingPush, PendingPushes } from '../storage/pending-pushes.ts';
import { type Subscription, Subscriptions } from '../storage/subscriptions.ts';
import { notificationFor } from './messages.ts';
import { KEPT_SECONDS, POST_MILLIS, type WebPushClient } from './web-push-client.ts';

const LOOK_MILLIS = 1000;
/** How long a stopping server waits for its last posts. */
const CLOSING_MILLIS = 3000;
/** The pauses after the first four failures. Each later failure gets the longest pause. */
const PAUSES_MILLIS = [2000, 20_000, 120_000, 600_000];
const LONGEST_PAUSE_MILLIS = 3_600_000;
/** A server locks a subscription while it posts, which keeps posts in order. A dead server's lock expires after this time. */
const HOLD_MILLIS = POST_MILLIS + 5000;
const MOST_BROWSERS_AT_ONCE = 200;

export class Notifier {
  private readonly pending: PendingPushes;
  private readonly subscriptions: Subscriptions;
  /** By endpoint. */
  private readonly underWay = new Map<string, Promise<void>>();
  private isStopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly presence: Pick<Presence, 'of'>,
    private readonly webPush: WebPushClient,
  ) {
    this.pending = new PendingPushes(matches.database.db);
    this.subscriptions = new Subscriptions(matches.database.db);
  }

  /** Looks for what is due, again and again until it is closed. */
  async run(): Promise<void> {
    for (;;) {
      await sleep(LOOK_MILLIS, undefined, { ref: false });
      if (this.isStopped) return;
      await this.startPosts().catch(() => {
        // The database cannot be reached. The next round tries again.
      });
    }
  }

  /** Posts what is due, and waits for the answers. */
  async flush(): Promise<void> {
    await this.startPosts();
    await Promise.all(this.underWay.values());
  }

  private async startPosts(): Promise<void> {
    const byEndpoint = new Map<string, PendingPush[]>();
    for (const push of await this.pending.due()) {
      const { endpoint, match_id, seat, created, watch_until } = push;
      const isAtTable = seat !== null && this.presence.of(match_id).present.includes(seat);
      const lapses = isAtTable ? watch_until : created + 1000 * KEPT_SECONDS;
      if (lapses <= Date.now()) await this.pending.remove(push);
      else if (!isAtTable && this.webPush.allows(endpoint))
        byEndpoint.set(endpoint, [...(byEndpoint.get(endpoint) ?? []), push]);
    }
    for (const [endpoint, pushes] of byEndpoint) {
      if (this.underWay.has(endpoint) || this.underWay.size >= MOST_BROWSERS_AT_ONCE) continue;
      const posting = this.postInTurn(pushes)
        .catch((error) => warn(`A notification could not be sent, and will be tried again: ${messageOf(error)}`))
        .finally(() => this.underWay.delete(endpoint));
      this.underWay.set(endpoint, posting);
    }
  }

  /** These are all for one browser. */
  private async postInTurn(pushes: PendingPush[]): Promise<void> {
    for (const push of pushes) {
      const subscription = await this.subscriptions.hold(push.endpoint, Date.now() + HOLD_MILLIS);
      if (subscription === 'held') return;
      if (subscription === 'gone') await this.pending.remove(push);
      else {
        const quietUntil = (await this.pending.isDue(push)) ? await this.post(subscription, push) : 0;
        await this.subscriptions.release(push.endpoint, quietUntil);
      }
    }
  }

  /** Gives the time until which the push service wants no more posts for this browser. */
  private async post(subscription: Subscription, pending: PendingPush): Promise<number> {
    const match = await this.matches.load(pending.match_id);
    const push = { ...pending, revision: Math.max(pending.revision, match?.revision ?? 0) };
    const notification = match && notificationFor(match, subscription.hash);
    const answer = notification && (await this.webPush.post(subscription, notification));
    if (answer?.kind === 'later') {
      const pause = PAUSES_MILLIS[push.failures] ?? LONGEST_PAUSE_MILLIS;
      await this.pending.putOff(push, Date.now() + pause);
      return answer.notBefore;
    }
    if (answer?.kind === 'gone') await this.subscriptions.remove(push.endpoint);
    await this.pending.remove(push);
    return 0;
  }

  async close(): Promise<void> {
    this.isStopped = true;
    await Promise.race([this.flush().catch(() => undefined), sleep(CLOSING_MILLIS, undefined, { ref: false })]);
  }
}
