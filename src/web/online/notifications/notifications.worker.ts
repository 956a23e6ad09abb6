// The part of the service worker that shows a Web Push, opens its match when it is touched, and renews the subscription.
// It is loaded as a classic script, and so can share no code with the page.
import type { Notification as Message } from '../../../engine/online.ts';

// The page's types have no service worker, so what is used of one is declared here.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
/** Some browsers give neither. */
interface SubscriptionChange {
  oldSubscription?: PushSubscription | null;
  newSubscription?: PushSubscription | null;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: { type: 'window' }): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  addEventListener(type: 'push', listener: (event: Lasting & { data: { json(): Message } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
  addEventListener(type: 'pushsubscriptionchange', listener: (event: Lasting & SubscriptionChange) => void): void;
};

async function openMatch(match: string): Promise<void> {
  const url = new URL(`#/online/${match}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window' });
  await (tabs.find((tab) => tab.url.endsWith(url.hash))?.focus() ?? self.clients.openWindow(url.href));
}

/** A browser may end or replace a subscription while no page is open. `notifications.ts` leaves the key for that. */
async function renew({ oldSubscription, newSubscription }: SubscriptionChange): Promise<void> {
  const key = await (await caches.match('key', { cacheName: 'meadhall-push' }))?.text();
  if (!key) return;
  const post = (route: string, body: object): Promise<Response> =>
    fetch(`api/push/${route}`, {
      method: 'POST',
      headers: { 'meadhall-token': key, 'content-type': 'application/json' },
      referrerPolicy: 'same-origin',
      body: JSON.stringify(body),
    });
  async function subscribeAnew(): Promise<PushSubscription> {
    const { publicKey } = await (await fetch('api/push')).json();
    return self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  }
  const subscription = newSubscription ?? (await subscribeAnew());
  const { ok } = await post('subscribe', subscription.toJSON());
  const ended = oldSubscription?.endpoint;
  if (ok && ended && ended !== subscription.endpoint) await post('unsubscribe', { endpoint: ended });
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));

self.addEventListener('push', (event) => {
  const { match, title, body } = event.data.json();
  // One that replaces an earlier one for its match must still ring.
  const options = { body, tag: match, icon: 'emblem-192.png', renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});
