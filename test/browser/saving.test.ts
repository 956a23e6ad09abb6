// What a browser does to a page: it deletes its data, translates it, is old, or keeps a tab open over an upgrade.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  offered,
  pickFile,
  staticHost,
  touch,
  visit,
} from '../support/browser.ts';
import { scratchFolder, sharedServer } from '../support/command.ts';
import { shortOrLong } from '../support/length.ts';
import { ALWAYS_MISS, loadDice } from '../support/loaded-dice.ts';
import { newMatch } from '../support/server/client.ts';
import { soon } from '../support/waiting.ts';
import { beginWork, savedBy } from '../support/workshop-pages.ts';

const server = await sharedServer();
const oldRelease = scratchFolder();
const MANUAL = { settings: { autoPass: false } };
const keyOf = (page) => page.evaluate(() => JSON.parse(localStorage['meadhall.key']).key);

browserTest(
  'a backup is urged where storage is not persistent, and restores the games, the works and the key',
  async () => {
    const page = await visit(`${server.url}/#/new/grendel`, MANUAL);
    await begin(page);
    await touch(page, 'pass');
    const record = String(await exportRecord(page));
    await page.goto(`${server.url}/#/workshop`);
    await beginWork(page, 'Andor', 'Write a legend');
    await page.goto(server.url);
    await page.getByText('Safari does so after seven days').waitFor();
    await newMatch(server.url, { game: 'valhalla', name: 'Ann' }, await keyOf(page));
    await page.getByRole('link', { name: 'Back up or restore' }).click();
    const backup = await savedBy(page, 'Save a backup');

    const wiped = await visit(server.url, MANUAL);
    await wiped.getByRole('link', { name: 'Back up or restore' }).click();
    await button(wiped, 'Save a backup').waitFor();
    await pickFile(wiped, 'cut.json', backup.buffer.subarray(0, 900));
    await wiped.getByText('it is cut off').waitFor();
    await pickFile(wiped, backup.name, backup.buffer);
    await wiped.getByText('Restored: 1 game and 1 work. Its key is in use here.').waitFor();
    await pickFile(wiped, backup.name, backup.buffer);
    await wiped.getByText('Restored: 0 games and 0 works. This browser had 2 more already.').waitFor();
    expect(await keyOf(wiped)).toBe(await keyOf(page));
    await wiped.goto(`${server.url}/#/workshop`);
    await wiped.getByRole('link', { name: 'Open My legend' }).waitFor();
    await wiped.goto(server.url);
    await wiped.getByRole('region', { name: 'Games on this device' }).getByRole('link', { name: 'Continue' }).click();
    expect(String(await exportRecord(wiped))).toBe(record);
  },
);

/** In the page: as a browser's translator does, it puts a <font> in the place of every text, now and later. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('font, svg, option')) texts.push(walker.currentNode);
    for (const [place, text] of texts.entries()) {
      const font = Object.assign(document.createElement('font'), { textContent: text.data });
      if (place % 2) text.before(font);
      if (place % 2) text.remove();
      else text.replaceWith(font);
    }
  };
  swap();
  addEventListener('pointerdown', swap, true);
}

browserTest.for(shortOrLong(['grendel', 'classics'], ['grendel', 'classics', 'valhalla', 'andor', 'tavern-turmoil']))(
  '%s plays on in a page that the browser has translated, and asks what an untranslated one does',
  async (game) => {
    const page = await visit(`${server.url}/#/new/${game}`, MANUAL);
    await page.evaluate(loadDice, ALWAYS_MISS);
    await begin(page);
    await offered(page);
    await page.evaluate(translate);
    // While bots move, what is on offer out of turn comes and goes.
    const asked = () => page.locator('.status', { hasText: 'Your move' }).waitFor();
    for (let played = 0; played < 5; played++) {
      await asked();
      // A hero who ends day after day loses the legend before the test is over.
      await touch(
        page,
        (await offered(page)).findLast((move) => move !== 'end-day'),
      );
    }
    await asked();
    const untranslated = await page.context().newPage();
    const shown = (tab) => tab.locator('.status').textContent();
    await soon(async () => {
      await untranslated.goto('about:blank');
      await untranslated.goto(page.url());
      await offered(untranslated);
      return (await shown(untranslated)) === (await shown(page)) || [await shown(untranslated), await shown(page)];
    }).toBe(true);
  },
);

browserTest('an old tab without a service worker offers the new release when a table will not load', async () => {
  cpSync('dist/web', oldRelease, { recursive: true });
  const page = await visit(await staticHost(oldRelease));
  await page.getByText('None yet').waitFor();
  const index = join(oldRelease, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('.js"', '.js?next"'));
  for (const name of readdirSync(join(oldRelease, 'assets')))
    if (name.startsWith('set-up')) rmSync(join(oldRelease, 'assets', name));
  await page.getByRole('link', { name: 'Play Valhalla' }).click();
  await button(page, 'Load the new release').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

/** In the page: takes away what browsers have gained since Safari 16.4, the oldest that the README names. */
function asOldAsSafari16() {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const newer = [
    [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover'],
    [Element.prototype, 'checkVisibility setHTMLUnsafe'],
    [Document.prototype, 'startViewTransition'],
    [window, 'requestIdleCallback Iterator navigation scheduler'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers try'],
    [URL, 'canParse parse'],
    [AbortSignal, 'any'],
    [RegExp, 'escape'],
    [Uint8Array, 'fromBase64'],
    [Blob.prototype, 'bytes'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [iterator, 'map filter flatMap find some every reduce take drop toArray forEach'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) Reflect.deleteProperty(owner, name);
}

browserTest('with only what Safari 16.4 has, a game is played and a sum is explained', async () => {
  const page = await visit(`${server.url}/emblem.svg`, MANUAL);
  await page.addInitScript(asOldAsSafari16);
  await page.goto(`${server.url}/#/new/classics`);
  await page.evaluate(loadDice, ALWAYS_MISS);
  await begin(page, { Scenario: 'hag' });
  await button(page, /^adjDX: 14 DX/)
    .first()
    .click();
  await page.locator('.explainer', { hasText: '14 DX − 4 chainmail' }).waitFor();
  for (let moves = 0; moves < 3; moves++) await touch(page, (await offered(page))[0]);
  await page.goto(`${server.url}/#/workshop`);
  await beginWork(page, 'Andor', 'Write a legend');
  await button(page, 'Share').click();
  expect(await page.getByLabel('Link to share').inputValue()).toContain('#/shared/andor/');
});

browserTest('an unfinished game for two people is imported with both people, behind the cover', async () => {
  const match = createMatch('grendel', { seed: 1 });
  for (let move = 0; move < 12; move++) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  const page = await visit(server.url, MANUAL);
  await pickFile(page, 'game.json', JSON.stringify(match.record()));
  await page.getByText(/^Hand the device to/).waitFor();
  expect(await page.locator('[data-move]').count()).toBe(0);
  await button(page, /show my side$/).click();
  const { steps, bots } = JSON.parse(await exportRecord(page));
  expect([steps.length, bots]).toEqual([12, undefined]);

  await page.goto(page.url().replace('game', 'replay'));
  await button(page, 'Play on from here').click();
  await button(page, 'Begin').click();
  await page.getByText(/^Hand the device to/).waitFor();
});

browserTest('a backup holds a game that storage has refused, and says what it could not read', async () => {
  const page = await visit(`${server.url}/#/new/grendel`);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await begin(page);
  await page.goto(`${server.url}/#/backup`);
  expect(JSON.parse((await savedBy(page, 'Save a backup')).buffer).games).toHaveLength(1);
  await page.getByText('The backup lacks your stored games and works').waitFor();
});
