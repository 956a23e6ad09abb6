// The part of the service worker that shows a Web Push, and opens its match when it is touched.
import type { Notification as Message } from '../../engine/online.ts';

// The page's types have no service worker, so what is used of one is declared here.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(which: { type: 'window' }): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
  addEventListener(type: 'push', listener: (event: Lasting & { data: { json(): Message } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
};

async function openMatch(match: string): Promise<void> {
  const url = new URL(`#/online/${match}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window' });
  await (tabs.find((tab) => tab.url.endsWith(url.hash))?.focus() ?? self.clients.openWindow(url.href));
}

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
