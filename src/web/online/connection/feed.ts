// Follows a match through a WebSocket, and polls whenever the socket is refused or silent. Each change is passed on
// once, in order, with the log since the one before.
import { WebSocket } from 'partysocket';
import type { Push, Remark } from '../../../engine/online.ts';
import { lookForRelease } from '../../release.ts';
import { playerKey } from '../keys/key.ts';
import { notifying } from '../notifications/subscription.ts';
import { ApiError, askOnce, dropDeadConnections, matchPath } from './api.ts';

const TICK_MILLIS = 2000;
/** The server sends a beat every five seconds. */
const SILENCE_MILLIS = 12_000;
const POLL_TIMEOUT_MILLIS = 8000;
/** If the socket has not delivered this page's own change within this time, the page polls for it. */
const ECHO_MILLIS = 500;
/** The server sends no Web Push to a seat that is present, so a hidden page leaves the table. */
const LEAVE_MILLIS = 20_000;

/** `rewound`: the server has an older revision than it sent before, as after a backup was restored. */
export type Contact = 'good' | 'lost' | 'deleted' | 'rewound';

interface Follower {
  /** Receives each update. Its `chat` holds all remarks, and not only the new ones. */
  onPush(push: Push): void;
  onContact(contact: Contact): void;
}

export class Feed {
  private readonly socket: WebSocket;
  private readonly chat = new Map<number, Remark>();
  private readonly timer = setInterval(() => this.tick(), TICK_MILLIS);
  private readonly listening = new AbortController();
  /** When the socket last delivered a message, or was reopened. */
  private heard = Date.now();
  private isSocketSound = false;
  private lastVisible = Date.now();
  private isAway = false;
  private polling: Promise<void> | undefined;
  private contact: Contact = 'good';

  constructor(
    private readonly id: string,
    private latest: Push,
    private readonly follower: Follower,
  ) {
    for (const remark of latest.chat) this.chat.set(remark.number, remark);
    const path = (): string => `api/${matchPath(id, `/live?beat=1&since=${this.latest.version}`)}`;
    const address = (): string => new URL(path(), location.href).href.replace(/^http/, 'ws');
    this.socket = new WebSocket(address, ['meadhall', `bearer.${playerKey()}`], {
      minReconnectionDelay: 400,
      maxReconnectionDelay: 10_000,
    });
    this.socket.addEventListener('message', ({ data }) => this.hear(JSON.parse(data)));
    this.socket.addEventListener('close', () => Object.assign(this, { isSocketSound: false }));
    const { signal } = this.listening;
    for (const event of ['visibilitychange', 'pageshow', 'online'])
      addEventListener(event, () => this.wake(), { signal });
  }

  private hear(message: Push | { beat: true }): void {
    this.heard = Date.now();
    this.isSocketSound = true;
    this.setContact('good');
    if (!('beat' in message) && !this.take(message)) void this.catchUp();
  }

  /** Passes an update on. Returns false if it is out of order, which happens when the socket and a poll race. */
  private take(push: Push): boolean {
    const { revision, version } = this.latest;
    for (const remark of push.chat) this.chat.set(remark.number, remark);
    if (push.revision < revision || (push.since !== null && push.since !== version)) return false;
    this.latest = push;
    this.follower.onPush({ ...push, chat: [...this.chat.values()] });
    return true;
  }

  private setContact(contact: Contact): void {
    if (contact === this.contact || this.listening.signal.aborted) return;
    // A server that was away may have come back as a new release.
    if (this.contact === 'lost') void lookForRelease();
    this.contact = contact;
    if (contact === 'deleted' || contact === 'rewound') this.close();
    this.follower.onContact(contact);
  }

  private async poll(): Promise<void> {
    const { version, revision } = this.latest;
    try {
      const path = matchPath(this.id, `/news?since=${version}&remarks=${this.chat.size}`);
      const push = await askOnce<Push>(path, { timeout: POLL_TIMEOUT_MILLIS });
      this.setContact(push.revision < revision ? 'rewound' : 'good');
      const isMissed = !this.take(push) && push.revision > this.latest.revision;
      if (isMissed) await this.poll();
    } catch (error) {
      if (error instanceof ApiError && error.code === 'no-such-match') this.setContact('deleted');
      else this.setContact('lost');
    }
  }

  /** Polls for news. A poll that is already under way may miss them, so another follows it. */
  catchUp(): Promise<void> {
    const polling = (this.polling ?? Promise.resolve())
      .then(() => (this.listening.signal.aborted ? undefined : this.poll()))
      .finally(() => {
        if (this.polling === polling) this.polling = undefined;
      });
    this.polling = polling;
    return polling;
  }

  /** Polls if the socket does not soon deliver this revision, which the server is known to have stored. */
  expect(revision: number): void {
    const check = (): void => void (this.latest.revision < revision && this.catchUp());
    setTimeout(check, this.isSocketSound ? ECHO_MILLIS : 0);
  }

  private renewSocket(): void {
    // Whatever silenced the socket without closing it has probably killed the other connections too.
    if (this.isSocketSound) dropDeadConnections();
    this.heard = Date.now();
    this.isSocketSound = false;
    this.socket.reconnect();
  }

  private wake(): void {
    if (document.hidden) return;
    this.lastVisible = Date.now();
    if (this.isAway || Date.now() - this.heard > SILENCE_MILLIS) this.renewSocket();
    this.isAway = false;
    void this.catchUp();
  }

  private tick(): void {
    if (this.isAway) return;
    if (!document.hidden) this.lastVisible = Date.now();
    if (notifying.get() === 'by-push' && Date.now() - this.lastVisible > LEAVE_MILLIS) {
      this.isAway = true;
      this.socket.close();
      return;
    }
    if (Date.now() - this.heard > SILENCE_MILLIS) this.renewSocket();
    if (!this.isSocketSound && !this.polling) void this.catchUp();
  }

  close(): void {
    clearInterval(this.timer);
    this.listening.abort();
    this.socket.close();
  }
}
