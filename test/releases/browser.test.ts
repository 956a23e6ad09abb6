// All that a browser kept under release 31fa722, and links that it shared. Never regenerate the file.
import { expect } from 'vitest';
import { browserTest, button, exportRecord, offered, staticHost, touch, visit } from '../support/browser.ts';
import { storedJson } from '../support/released.ts';

const url = await staticHost('dist/web');
const stored = storedJson('2/browser.json');
const rowsOf = (database, store) => stored.indexedDB[database].stores[store].rows;

/** In the page. */
async function restore(kept) {
  Object.assign(localStorage, kept.localStorage);
  for (const [name, { version, stores }] of Object.entries(kept.indexedDB)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { keyPath, rows }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName, { keyPath });
        for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((done) => opening.addEventListener('success', () => done(opening.result.close())));
  }
}

async function returningVisitor() {
  const page = await visit(`${url}emblem.svg`);
  await page.evaluate(restore, stored);
  await page.goto(url);
  return page;
}

/** Takes the device, where the game asks for it to be handed over. */
async function uncover(page) {
  const cover = button(page, /show my side$/);
  await cover.or(page.locator('[data-move], [data-leads]')).first().waitFor({ state: 'attached' });
  if (await cover.count()) await cover.click();
}

browserTest('every saved game is listed, has all its steps, and plays on', async () => {
  const page = await returningVisitor();
  const games = rowsOf('meadhall', 'matches');
  await expect.poll(() => page.getByRole('link', { name: 'Continue' }).count()).toBe(games.length);
  for (const [id] of games) {
    await page.goto(`${url}#/game/${id}`);
    await page.locator('.table').waitFor();
    await uncover(page);
    await touch(page, (await offered(page))[0]);
    await uncover(page);
    const before = rowsOf('meadhall', 'steps').flatMap(([[game], step]) => (game === id ? step : []));
    const { steps } = JSON.parse(await exportRecord(page));
    expect(steps.slice(0, before.length)).toEqual(before);
    expect(steps.length).toBeGreaterThan(before.length);
  }
});

browserTest('every work opens, and an unfinished one shows its fault', async () => {
  const page = await returningVisitor();
  for (const [id, { name }] of rowsOf('meadhall-workshop', 'works')) {
    await page.goto(`${url}#/edit/${id}`);
    await page.getByRole('heading', { name }).first().waitFor();
    expect(await button(page, 'Play').isDisabled(), name).toBe(name.startsWith('Unfinished'));
  }
});

browserTest('the key is still this browser’s', async () => {
  const page = await returningVisitor();
  const { key } = JSON.parse(stored.localStorage['meadhall.key']);
  await page.getByRole('link', { name: 'Workshop' }).waitFor();
  expect(await page.evaluate(() => JSON.parse(localStorage['meadhall.key']).key)).toBe(key);
});

browserTest('shared links and the address of a study open', async () => {
  const page = await visit(url);
  for (const [name, link] of Object.entries(stored.links)) {
    await page.goto(url + link);
    await page.getByRole('heading', { name }).first().waitFor();
    expect(await button(page, 'Play').isEnabled(), name).toBe(true);
  }
  await page.goto(url + stored.study);
  await page.getByText('20 of 20 games').waitFor();
});
