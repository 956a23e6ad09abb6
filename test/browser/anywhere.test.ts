import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { openMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  offered,
  staticHost,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';

const url = await staticHost('dist/web');
const release = scratchFolder();
const MANUAL = { settings: { autoPass: false } };

browserTest('on a static host the lobby loads at most 200 kB of script, no game, and nothing online', async () => {
  const page = await visit(url);
  await page.getByText('None yet').waitFor();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  const code = scripts.map((script) => readFileSync(join('dist/web', script.replace(url, ''))));
  expect(code.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(200_000);
  expect(code.join()).not.toMatch(/Crunch Bones|Polyphemos|Skrabak|Housecarl/);
  await page.getByRole('link', { name: 'Play Valhalla' }).click();
  expect(await page.getByRole('group', { name: 'Player 2' }).innerText()).not.toContain('friend');
});

browserTest('it plays offline, and a new release waits for the game, is offered, and comes with a reload', async () => {
  cpSync('dist/web', release, { recursive: true });
  const host = await staticHost(release);
  const page = await visit(host, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(
    await page.evaluate(async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()),
  ).toMatchObject({ display: 'standalone', icons: { length: 2 } });
  await page.context().setOffline(true);
  await page.goto(`${host}#/new/valhalla`);
  await page.reload();
  await begin(page);
  await touch(page, (await offered(page))[0]);
  const moves = await offered(page);
  expect(moves[0]).toMatch(/^draft:/);

  await page.context().setOffline(false);
  writeFileSync(join(release, 'sw.js'), `${readFileSync(join(release, 'sw.js'))}\n// The next release.`);
  await page.evaluate(async () => {
    window.undisturbed = true;
    window.registration = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => window.registration.waiting);
  expect([await page.evaluate(() => window.undisturbed), await offered(page)]).toEqual([true, moves]);
  await button(page, 'Menu').click();
  await button(page, 'Load the new release').waitFor();
  await page.reload();
  const isWaiting = () =>
    page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)).catch(() => true);
  await expect.poll(isWaiting, { timeout: 20_000 }).toBe(false);
});

browserTest('two tabs on one game do not overwrite each other', async () => {
  const first = await visit(`${url}#/new/grendel`, MANUAL);
  await begin(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await offered(second);
  await touch(first, 'pass');
  await touch(first, 'go:13');
  await first.waitForTimeout(300);
  await touch(second, 'pass');
  expect(await second.getByRole('alert').innerText()).toMatch(/another tab/);
  await second.reload();
  await told(second, 'stays in the Endless Pit');
});

browserTest.for([
  [
    'full',
    () =>
      Object.assign(IDBObjectStore.prototype, {
        put() {
          throw new DOMException('Full', 'QuotaExceededError');
        },
      }),
  ],
  [
    'blocked',
    () =>
      Object.assign(IDBFactory.prototype, {
        open() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
  ],
])('%s storage is reported while play goes on', async ([, spoil]) => {
  const page = await visit(`${url}#/new/grendel`, MANUAL);
  await page.evaluate(spoil);
  await begin(page);
  for (const move of ['pass', 'go:13']) await touch(page, move);
  expect(await page.getByRole('alert').innerText()).toMatch(/not being saved/);
  expect(JSON.parse(await exportRecord(page)).steps).toHaveLength(2);
});

browserTest('with real dice the page asks what was rolled', async () => {
  const page = await visit(`${url}#/new/grendel`, MANUAL);
  await begin(page, { 'Roll real dice': true });
  for (const move of ['pass', 'go:13', 'pass']) await touch(page, move);
  await button(page, 'Die showing 5').click();
  await told(page, 'Beowulf rolls 5');
});

browserTest('the lab fills in, can be stopped, and opens a game as a replay', async () => {
  const page = await visit(`${url}#/lab/valhalla`);
  await page.getByLabel('Games a run').selectOption('100000');
  await page.getByLabel('Sweep over').selectOption('fenrir');
  await button(page, 'Run').click();
  await page.getByRole('region', { name: /^Jarl/ }).waitFor();
  await button(page, 'Stop').click();
  expect(await page.getByText(/of 200000 games/).innerText()).toMatch(/^[1-9]\d{0,4} of/);
  await button(page, 'Replay').click();
  await page.getByText(/^Move 0 of/).waitFor();
});

browserTest('a browser save of format 1 opens whole, and goes on', async () => {
  const { saved, steps } = JSON.parse(readFileSync('test/fixtures/1/browser-save.json', 'utf8'));
  const page = await visit(`${url}emblem.svg`);
  await page.evaluate(
    ([match, rows]) =>
      new Promise((done) => {
        const opening = indexedDB.open('meadhall', 1);
        opening.onupgradeneeded = () => {
          opening.result.createObjectStore('matches', { keyPath: 'id' }).put(match);
          const store = opening.result.createObjectStore('steps');
          for (const [index, row] of rows.entries()) store.put(row, [match.id, index]);
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    [saved, steps],
  );
  await page.goto(url);
  await page.getByRole('link', { name: 'Continue' }).click();
  await touch(page, (await offered(page))[0]);
  const record = openMatch(await exportRecord(page)).record();
  expect([record.steps.slice(0, steps.length), record.steps.length > steps.length]).toEqual([steps, true]);
});
