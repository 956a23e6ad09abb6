// Being told of one's turn: by Web Push where browser and server allow it, and else by the open page.
import type { Notification as Message } from '../../../engine/online.ts';
import { changeSettings, settings } from '../../settings.ts';
import { Store } from '../../store.ts';
import { ask } from '../connection/api.ts';
import { playerKey } from '../keys/key.ts';

/** `impossible`: the browser has no notifications, or the page has no HTTPS. `blocked`: the person has said no. */
export type Notifying = 'impossible' | 'blocked' | 'off' | 'by-page' | 'by-push';

function permitted(): Notifying {
  if (!globalThis.Notification || !navigator.serviceWorker) return 'impossible';
  if (Notification.permission === 'denied') return 'blocked';
  return Notification.permission === 'granted' && settings.get().notify ? 'by-page' : 'off';
}

export const notifying = new Store<Notifying>(permitted());

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** The service worker cannot read `localStorage`, so the key for renewing a subscription is left in this cache. */
const RENEWAL_CACHE = 'meadhall-push';

async function subscribe(): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf((await ask<{ publicKey: string }>('push')).publicKey);
  const present = await pushManager.getSubscription();
  // A server with a new database has new keys.
  const isStale = String(new Uint8Array(present?.options.applicationServerKey ?? [])) !== String(applicationServerKey);
  if (isStale) await present?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await ask('push/subscribe', { body: subscription.toJSON() });
  await (await caches.open(RENEWAL_CACHE)).put('key', new Response(playerKey()));
}

/** Done at every table, since a browser may renew its subscription, and the key may have changed. */
export async function renewSubscription(): Promise<void> {
  if (permitted() !== 'by-page') notifying.set(permitted());
  else
    await subscribe().then(
      () => notifying.set('by-push'),
      () => notifying.set('by-page'),
    );
}

export async function turnOn(): Promise<void> {
  await Notification.requestPermission();
  changeSettings({ notify: true });
  notifying.set(permitted());
  await renewSubscription();
}

export async function turnOff(): Promise<void> {
  changeSettings({ notify: false });
  notifying.set('off');
  await caches.delete(RENEWAL_CACHE);
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await ask('push/unsubscribe', { body: { endpoint: subscription.endpoint } });
}

/** Through the service worker, since Android has no notifications for a page itself. */
export async function notify({ match, title, body }: Message): Promise<void> {
  if (permitted() !== 'by-page') return;
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.showNotification(title, { body, tag: match, icon: 'emblem-192.png' }).catch(() => undefined);
}

export async function clearNotifications(match: string): Promise<void> {
  if (permitted() !== 'by-page') return;
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications({ tag: match });
  for (const notification of shown ?? []) notification.close();
}
