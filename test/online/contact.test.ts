// A page whose connection fails, in each of the ways in which connections do.
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { browserTest, button, longBrowserTest, offered, openSheet, PHONE, touch, visit } from '../support/browser.ts';
import { scratchFolder, serve } from '../support/command.ts';
import { pageOf } from '../support/online-pages.ts';
import { newMatch, newTable } from '../support/server/client.ts';
import { relayTo } from '../support/server/relay.ts';

const server = await serve('--rate-limit', '0');
const folder = scratchFolder();
afterAll(() => server.stop());

/** After one step, the game waits for Bo. */
const newPair = (url = server.url) => newTable(url, { game: 'valhalla' }, { p1: ['Ann'], p2: ['Bo'] });
const ownTurn = (page, timeout) => page.getByText('Choose your jarl').waitFor({ timeout });

async function behindARelay() {
  const [match, relay] = [await newPair(), await relayTo(server.port)];
  const page = await pageOf({ ...match, url: `http://127.0.0.1:${relay.port}` }, 'p2', PHONE);
  await expect.poll(async () => (await match.get(undefined, '/news')).present).toEqual(['p2']);
  await page.locator('.table').waitFor();
  return { match, relay, page };
}

longBrowserTest('a page whose connections have fallen silent shows its turn within 30 seconds', async () => {
  const { match, relay, page } = await behindARelay();
  try {
    relay.silence();
    await match.step();
    await ownTurn(page, 30_000);
    await touch(page, (await offered(page))[0]);
    await expect.poll(async () => (await match.get()).version, { timeout: 30_000 }).toBe(2);
  } finally {
    relay.close();
  }
});

browserTest('where sockets are refused the page asks, and the game and the chat go on', async () => {
  const match = await newPair();
  const page = await pageOf(match, 'p2');
  const refused = [];
  await page.routeWebSocket(/\/live/, (socket) => refused.push(socket.close()));
  await page.reload();
  await openSheet(page, 'people');
  await match.step();
  await match.post('p1', 'chat', { text: 'Skål' });
  await page.getByText('Ann: Skål').waitFor();
  await touch(page, (await offered(page))[0]);
  await expect.poll(async () => (await match.get()).version).toBe(2);
  expect(refused.length).toBeGreaterThan(0);
});

longBrowserTest('a table that is opened while the server is down keeps trying', async () => {
  const database = join(folder, 'down.sqlite');
  let own = await serve('--database', database);
  try {
    const match = await newPair(own.url);
    const page = await pageOf(match, 'p1', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await own.stop();
    await page.reload();
    await page.getByText('The server cannot be reached. Trying again…').waitFor();
    own = await serve('--database', database, '--port', own.port);
    expect(await offered(page)).toContainEqual(expect.stringMatching(/^jarl:/));
  } finally {
    await own.stop();
  }
});

browserTest('a seat is held though the answer to “Play as” is lost', async () => {
  const match = await newMatch(server.url, { game: 'valhalla', name: 'Ann', free: ['p1'] });
  const page = await visit(`${server.url}/#/online/${match.id}`);
  await page.route('**/seats', (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel('Your name').fill('Bo');
  await button(page, /^Play as/).click();
  expect(await offered(page)).toContainEqual(expect.stringMatching(/^jarl:/));
});

browserTest('a move that meets an overloaded server is sent again, and counts once', async () => {
  const match = await newPair();
  const page = await pageOf(match, 'p1');
  const json = { error: { code: 'overloaded', message: 'The server is busy.' } };
  await page.route('**/moves', (route) => route.fetch().then(() => route.fulfill({ status: 503, json })), { times: 2 });
  await touch(page, (await offered(page))[0]);
  await page.waitForResponse((response) => response.url().endsWith('/moves') && response.ok());
  expect([(await match.get()).version, await page.getByRole('alert').allInnerTexts()]).toEqual([1, []]);
});

browserTest('a move that cannot be sent is said to wait, and goes when the server is back', async () => {
  const match = await newPair();
  const page = await pageOf(match, 'p1', PHONE);
  await page.route('**/moves', (route) => route.abort());
  await touch(page, (await offered(page))[0]);
  await page.getByText('Your move has not reached the server yet').waitFor();
  await page.unroute('**/moves');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect((await match.get()).version).toBe(1);
});

browserTest('what is typed while a remark is on its way is kept', async () => {
  const page = await pageOf(await newPair(), 'p1');
  await openSheet(page, 'people');
  const field = page.getByLabel('Your remark');
  await page.route('**/chat', (route) => field.pressSequentially('And more').then(() => route.continue()));
  await field.fill('Hail');
  await field.press('Enter');
  await page.getByText('Ann: Hail').waitFor();
  expect(await field.inputValue()).toBe('And more');
});
