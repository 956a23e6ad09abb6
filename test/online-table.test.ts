import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, button, choose, logOf, openSheet, PHONE, touch, visit } from './browser.ts';
import { scratchFolder, serve } from './command.ts';

const database = join(scratchFolder(), 'online.sqlite');

async function invite(server, game, fields) {
  const host = await visit(`${server.url}/#/new/${game}`);
  await choose(host, fields);
  await host.getByLabel('Your name').fill('Host');
  await button(host, 'Begin').click();
  const guest = await visit(await host.getByLabel('Invitation link').inputValue(), PHONE);
  await guest.getByLabel('Your name').fill('<i>Guest</i>');
  await button(guest, /^Play as/).tap();
  await guest.getByRole('region', { name: 'Free seats' }).waitFor({ state: 'detached' });
  await guest.locator('.table').waitFor();
  return [host, guest];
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

browserTest(
  'a stale move is sent again, a take-back is agreed, a hidden tab is told, and a seat moves to another device',
  async () => {
    const server = await serve();
    try {
      const [host, guest] = await invite(server, 'valhalla', { 'Player 2': 'friend' });
      await guest.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
      await host.route(
        '**/moves',
        (route) => route.continue({ postData: { ...route.request().postDataJSON(), version: 7 } }),
        { times: 1 },
      );
      await host.locator('[data-move]').first().click();
      await expect.poll(() => guest.title()).toMatch(/Your move/);
      await guest.locator('[data-move]').first().tap();
      await button(guest, 'Undo').tap();
      await button(host, 'Allow it').click();
      await guest.getByText('Choose your jarl').waitFor();
      await openSheet(guest, 'people');
      await button(guest, 'Another device…').tap();
      const tablet = await visit(await guest.getByLabel('Link to your seat').inputValue());
      await tablet.getByText('Choose your jarl').waitFor();
      await tablet.goto(server.url);
      await tablet.getByText('● Your move').waitFor();
    } finally {
      await server.stop();
    }
  },
);
