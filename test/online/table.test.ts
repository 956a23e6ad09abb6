import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, button, logOf, longBrowserTest, openSheet, PHONE, told, touch } from '../support/browser.ts';
import { scratchFolder, serve, sharedServer } from '../support/command.ts';
import { hostTable, notice, pageOf, sitDown } from '../support/online-pages.ts';
import { newTable } from '../support/server/client.ts';

const database = join(scratchFolder(), 'online.sqlite');
const shared = await sharedServer();

async function invite({ url }, game, fields) {
  const { page, link } = await hostTable(url, game, fields);
  return [page, await sitDown(link, '<i>Guest</i>')];
}

browserTest('two browsers finish a game across a server restart, and begin a rematch', async () => {
  let server = await serve('--database', database);
  try {
    const pages = await invite(server, 'classics', { Scenario: 'hag', Hag: 'friend' });
    const [host, guest] = pages;
    for (const page of pages) await openSheet(page, 'people');
    await guest.getByLabel('Your remark').fill('<script>hail</script>');
    await button(guest, 'Say').tap();
    await host.getByText('<i>Guest</i>: <script>hail</script>').waitFor();
    let played = 0;
    while ((await host.locator('.ending').count()) === 0) {
      for (const page of pages) {
        const moves = await page
          .locator('.dock [data-move]')
          .evaluateAll((all) => all.map(({ dataset }) => dataset.move));
        if (moves.length === 0) continue;
        if (++played === 3) await server.stop();
        // One lucky blow could end the fight before the restart.
        await touch(page, played <= 3 ? moves.find((move) => !move.startsWith('attack:')) : moves[0]);
        if (played === 3) server = await serve('--database', database, '--port', server.port);
      }
    }
    await guest.locator('.ending').waitFor();
    expect([played > 3, await (await logOf(guest)).innerText()]).toEqual([true, await (await logOf(host)).innerText()]);
    await button(host, 'Rematch').click();
    await button(guest, 'Join the rematch').tap();
    await expect.poll(() => guest.url()).toBe(host.url());
  } finally {
    await server.stop();
  }
});

browserTest('a stale move is sent again, and a take-back is refused and then agreed', async () => {
  const [host, guest] = await invite(shared, 'valhalla', { 'Player 2': 'friend' });
  const makeStale = (route) => route.continue({ postData: { ...route.request().postDataJSON(), version: 7 } });
  await host.route('**/moves', makeStale, { times: 1 });
  await host.locator('[data-move]').first().click();
  await guest.locator('[data-move]').first().tap();
  await button(guest, 'Undo').tap();
  await button(host, 'Refuse').click();
  await notice(guest, 'News').getByText(/Host/).waitFor();
  await button(guest, 'Undo').tap();
  await button(host, 'Allow it').click();
  await guest.getByText('Choose your jarl').waitFor();
});

browserTest('a take-back says whose later moves go with it', async () => {
  const people = { p1: ['Ann'], p2: ['Bo'], p3: ['Cy'], p4: ['Di'] };
  const match = await newTable(shared.url, { game: 'valhalla', options: { players: 4 } }, people);
  for (const _ of Object.keys(people)) await match.step();
  const movers = [];
  while (movers.length < 3) {
    movers.push((await match.get()).toMove[0]);
    await match.step();
  }
  await match.post(movers[0], 'take-back', { version: 7, agree: true });
  const [asker, second, third] = movers.map((seat) => people[seat][0]);
  expect(await notice(await pageOf(match, movers[1]), 'A take-back').innerText()).toContain(
    `${asker} asks to take back a move. That also undoes 2 later moves, by ${second} and ${third}.`,
  );
});

/** In the page: as on Android, only a service worker can notify. There is no push service. */
function notifyLikeAndroid() {
  window.shown = [];
  window.Notification = Object.assign(
    function Notification() {
      throw new TypeError('Illegal constructor');
    },
    { permission: 'default', requestPermission: async () => Object.assign(Notification, { permission: 'granted' }) },
  );
  PushManager.prototype.subscribe = () => Promise.reject(new Error('No push service'));
  ServiceWorkerRegistration.prototype.showNotification = async (title) => window.shown.push(title);
}

longBrowserTest('a hidden tab is told of its turn, also on Android', async () => {
  const match = await newTable(shared.url, { game: 'valhalla' }, { p1: ['Ann'], p2: ['Bo'] });
  const page = await pageOf(match, 'p2', { ...PHONE, serviceWorkers: 'allow' });
  await page.addInitScript(notifyLikeAndroid);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  for (const name of ['Menu', 'Notify me']) await button(page, name).tap();
  await button(page, 'Stop notifying').waitFor();
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await match.step();
  await expect.poll(() => page.evaluate(() => window.shown)).toEqual(['Your move']);
  expect(await page.title()).toMatch(/Your move/);
});

browserTest('a proposed route stays open while somebody else trades', async () => {
  const options = { heroes: ['dwarf', 'warrior'], task: 'spell' };
  const match = await newTable(shared.url, { game: 'tavern-turmoil', options }, { dwarf: ['Ann'], warrior: ['Bo'] });
  for (const move of ['gold:warrior:3', 'strength:dwarf:2']) await match.step(() => move);
  const { toMove, version } = await match.get();
  const other = toMove[0] === 'dwarf' ? 'warrior' : 'dwarf';
  const page = await pageOf(match, toMove[0]);
  await button(page, /^Space 34/).dispatchEvent('click');
  await button(page, /^Go to/).waitFor();
  const move = (await match.get(other)).moves.find((one) => /^(give|drop)/.test(one));
  await match.post(other, 'moves', { version, move });
  await told(page, /gives|leaves|drops/);
  expect(await button(page, /^Go to/).count()).toBe(1);
});
