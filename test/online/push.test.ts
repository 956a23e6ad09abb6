// The service worker's part in Web Push. The browser's push service is a stand-in on loopback.
import { afterAll, expect } from 'vitest';
import { button, longBrowserTest } from '../support/browser.ts';
import { serve } from '../support/command.ts';
import { pageOf } from '../support/online-pages.ts';
import { newTable } from '../support/server/client.ts';
import { startPushService } from '../support/server/push-service.ts';
import { soon } from '../support/waiting.ts';

const { origin, newBrowser } = await startPushService();
const server = await serve('--push-origin', origin);
afterAll(() => server.stop());

/** In a page or a service worker: subscribing gives this subscription. */
function subscribeAs(subscription) {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
}

/** In the page. */
function allowNotifications() {
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
}

/** In the service worker: the browser ends a subscription, and gives no new one. */
const endSubscription = (oldSubscription) =>
  new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { oldSubscription, waitUntil })),
  );

longBrowserTest('a subscription that the browser ends is replaced, though no table is open', async () => {
  const [old, renewed] = [newBrowser(), newBrowser()];
  const match = await newTable(server.url, { game: 'valhalla' }, { p1: ['Ann'], p2: ['Bo'] });
  const page = await pageOf(match, 'p2', { serviceWorkers: 'allow' });
  await page.addInitScript(allowNotifications);
  await page.addInitScript(subscribeAs, old.subscription);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await button(page, 'Menu').click();
  await page.getByText('also when the page is closed').waitFor();
  await page.goto('about:blank');

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(subscribeAs, renewed.subscription);
  await worker.evaluate(endSubscription, old.subscription);
  await match.step();
  await soon(() => renewed.heard).toMatchObject([{ title: 'Your move' }]);
  expect(old.heard).toEqual([]);
});
