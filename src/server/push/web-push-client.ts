// Web Push. The address to post to comes from the browser and could be forged, so only known push services are allowed.
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { messageOf } from '../../engine/errors.ts';
import type { Notification } from '../../engine/online.ts';
import { plainText } from '../../engine/text.ts';
import { warn } from '../logging.ts';
import type { Database } from '../storage/connection.ts';
import { settingOr } from '../storage/settings.ts';
import type { Subscription } from '../storage/subscriptions.ts';

/** The push services of Chromium browsers, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  // Chromium, and the test versions of Chrome.
  /^jmt\d+\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[\w-]+\.push\.apple\.com$/,
  /^[\w-]+\.notify\.windows\.com$/,
];

/** How long a notification is worth delivering. */
export const KEPT_SECONDS = 7 * 86_400;
export const POST_MILLIS = 10_000;
/** The contact of last resort. Without https, browsers allow Web Push only for a server on their own machine. */
const LOOPBACK = 'https://127.0.0.1';
const REASON_LENGTH = 200;

export type PushAnswer =
  /** `gone`: the subscription has ended. `refused`: the same post would be refused again. */
  | { kind: 'sent' | 'gone' | 'refused' }
  /** `notBefore` is in milliseconds, and 0 unless the service has asked for a pause. */
  | { kind: 'later'; notBefore: number };

export interface PushSettings {
  /** Further push services, such as `https://push.example.org`. */
  pushOrigin: string[];
  /** Where a push service can reach the server's host. By default it is the server's own https address. */
  pushContact?: string;
}

export function isPushService(endpoint: string, origins: string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  return origins.includes(origin) || (protocol === 'https:' && KNOWN_HOSTS.some((known) => known.test(host)));
}

/** `Retry-After` is a number of seconds or a date (RFC 9110, section 10.2.3). */
function retryTime(header: string | null): number {
  const time = /^\d+$/.test(header ?? '') ? Date.now() + 1000 * Number(header) : Date.parse(header ?? '');
  return Math.min(time || 0, Date.now() + 1000 * KEPT_SECONDS);
}

/** The start of an answer's body, on one line. The rest is not read. */
async function reasonIn({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const first = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  return plainText(new TextDecoder().decode(first?.value)).slice(0, REASON_LENGTH);
}

export class WebPushClient {
  private keys: VapidKeys | undefined;

  constructor(
    private readonly database: Database,
    private readonly settings: PushSettings,
  ) {}

  /** Loads the VAPID keys. They are generated once for a database, since new keys would void every subscription. */
  async loadKeys(): Promise<VapidKeys> {
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    this.keys ??= JSON.parse(await settingOr(this.database.db, 'push-keys', make)) as VapidKeys;
    return this.keys;
  }

  allows(endpoint: string): boolean {
    return isPushService(endpoint, this.settings.pushOrigin);
  }

  async post(subscription: Subscription, notification: Notification): Promise<PushAnswer> {
    const { endpoint, site } = subscription;
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(notification), {
      vapidDetails: { subject: this.settings.pushContact ?? site ?? LOOPBACK, ...(await this.loadKeys()) },
      TTL: KEPT_SECONDS,
      // A later notification about the match replaces one that has not been delivered.
      topic: notification.match,
    });
    const complain = (why: string): void => warn(`A notification could not be sent: ${new URL(endpoint).host} ${why}`);
    // Sent by `fetch`, which reads the address as `isPushService` did. A redirect could lead anywhere.
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(POST_MILLIS),
    }).catch((error) => complain(`did not answer: ${messageOf(error.cause ?? error)}`));
    if (!response) return { kind: 'later', notBefore: 0 };
    const { ok, status } = response;
    const reason = await reasonIn(response);
    if (ok) return { kind: 'sent' };
    if (status === 404 || status === 410) return { kind: 'gone' };
    complain(`answered ${status} ${reason}`.trim());
    const mayPass = status >= 500 || status === 408 || status === 429;
    return mayPass ? { kind: 'later', notBefore: retryTime(response.headers.get('retry-after')) } : { kind: 'refused' };
  }
}
