// Web Push. A browser names the address to post to, so only the push services of the known browsers are believed.
import { generateRequestDetails, generateVAPIDKeys, type PushSubscription, type VapidKeys } from 'web-push';
import type { Notification } from '../engine/online.ts';
import type { Database } from './storage/connection.ts';
import { settingOr } from './storage/settings.ts';

/** Of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[\w-]+\.push\.apple\.com$/,
  /^[\w-]+\.notify\.windows\.com$/,
];

const KEPT_SECONDS = 7 * 86_400;

export interface PushSettings {
  /** Further push services, such as `https://push.example.org`. */
  pushOrigin: string[];
  /** Where a push service can reach the server's host. */
  pushContact: string;
}

export function isPushService(endpoint: string, origins: string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  return origins.includes(origin) || (protocol === 'https:' && KNOWN_HOSTS.some((known) => known.test(host)));
}

export class PushServices {
  private keys: VapidKeys | undefined;

  constructor(
    private readonly database: Database,
    private readonly settings: PushSettings,
  ) {}

  /** They are made once for a database: other keys would void every subscription. */
  async loadKeys(): Promise<VapidKeys> {
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    this.keys ??= JSON.parse(await settingOr(this.database.db, 'push-keys', make)) as VapidKeys;
    return this.keys;
  }

  allows(endpoint: string): boolean {
    return isPushService(endpoint, this.settings.pushOrigin);
  }

  /** `gone` if the subscription has ended. It throws where a later try may do better. */
  async post(subscription: PushSubscription, notification: Notification): Promise<'sent' | 'gone' | 'not-allowed'> {
    if (!this.allows(subscription.endpoint)) return 'not-allowed';
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(notification), {
      vapidDetails: { subject: this.settings.pushContact, ...(await this.loadKeys()) },
      TTL: KEPT_SECONDS,
      // A later word about the match replaces one that has not been delivered.
      topic: notification.match,
    });
    // Sent by `fetch`, which reads the address as `isPushService` did. A redirect could lead anywhere.
    const response = await fetch(subscription.endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(10_000),
    });
    await response.body?.cancel();
    if ([404, 410].includes(response.status)) return 'gone';
    if (!response.ok) throw new Error(`${new URL(subscription.endpoint).host} answered ${response.status}`);
    return 'sent';
  }
}
