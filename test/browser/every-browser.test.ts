// A short game of each kind, with a save and a reload, in all three browser engines.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { games } from '../../src/index.ts';
import { serve } from '../support/command.ts';
import { isLong } from '../support/length.ts';
import { ALWAYS_MISS, loadDice } from '../support/loaded-dice.ts';
import { BROWSERS } from '../support/other-browsers.ts';
import { soon } from '../support/waiting.ts';

const server = isLong ? await serve() : undefined;
afterAll(() => server?.stop());

/** Longer than the page takes a second press for a double tap. */
const BETWEEN_PRESSES = 500;

/** In the page: the middle of the last thing with these words that nothing covers. */
function middleOf([selector, words]) {
  for (const thing of [...document.querySelectorAll(selector)].reverse()) {
    if (!thing.textContent.includes(words) || thing.disabled) continue;
    thing.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = thing.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (thing.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

async function press(browser, selector, words = '') {
  for (let tries = 0; tries < 80; tries++) {
    await sleep(BETWEEN_PRESSES);
    const middle =
      (await browser.run(middleOf, ['dialog button', 'Do it anyway'])) ??
      (await browser.run(middleOf, [selector, words]));
    if (middle) return browser.click(...middle);
  }
  throw new Error(
    `There is no ${selector} to press. The page asks: ${await textOf(browser, 'dialog')} ${await textOf(browser, '.dock')}`,
  );
}

/** In the page: how many moves the saved game with this id has. */
function movesSaved(id) {
  return new Promise((done) => {
    const opening = indexedDB.open('meadhall');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('matches').objectStore('matches').get(id);
      reading.onsuccess = () => done(reading.result.moves);
      opening.result.close();
    };
  });
}

/** In the page: a save begins, and then keeps its transaction open for as long as the page lets it. */
function holdUpWrites() {
  const { get } = IDBObjectStore.prototype;
  IDBTransaction.prototype.commit = () => {};
  IDBObjectStore.prototype.get = function (key) {
    const again = () => get.call(this, key).addEventListener('success', again);
    if (this.transaction.mode === 'readwrite') {
      window.isWriting = true;
      again();
    }
    return get.call(this, key);
  };
}

const textOf = (browser, selector) => browser.run((one) => document.querySelector(one)?.textContent ?? '', selector);
const ANYTHING_TO_PLAY = '[data-move], [data-leads]:not([aria-pressed=true])';

/** A press may only pick a card, bring a warning, or come too soon after the table has changed. */
async function pressUntil(browser, hasHappened) {
  for (let presses = 0; presses < 8; presses++) {
    await press(browser, (await browser.run(middleOf, ['[data-move]', ''])) ? '[data-move]' : ANYTHING_TO_PLAY);
    await sleep(BETWEEN_PRESSES);
    if (await hasHappened()) return;
  }
  throw new Error(
    `No press has played a move. The page asks: ${await textOf(browser, 'dialog')} ${await textOf(browser, '.dock')}`,
  );
}

async function playAMove(browser, id) {
  const before = await browser.run(movesSaved, id);
  await pressUntil(browser, async () => (await browser.run(movesSaved, id)) > before);
}

/** Waits until the person is asked and nothing more is being saved, and gives the question. */
async function whenAtRest(browser, id) {
  const look = async () => ({ status: await textOf(browser, '.status'), saved: await browser.run(movesSaved, id) });
  for (let before = await look(); ; ) {
    await sleep(2 * BETWEEN_PRESSES);
    const now = await look();
    if (now.status.startsWith('Your move') && now.status === before.status && now.saved === before.saved)
      return now.status;
    before = now;
  }
}

async function beginGame(browser, game) {
  await browser.go(`${server.url}/#/new/${game}`);
  await browser.run(loadDice, ALWAYS_MISS);
  await press(browser, '.begin button', 'Begin');
  await soon(() => browser.run(() => location.hash)).toMatch(/^#\/game\//);
  return (await browser.run(() => location.hash)).slice('#/game/'.length);
}

for (const { name, open, isMissing } of BROWSERS) {
  describe.skipIf(!isLong || isMissing)(name, () => {
    async function opened() {
      const browser = await open();
      await browser.go(`${server.url}/emblem.svg`);
      await browser.run(() => localStorage.setItem('meadhall.settings', '{"pace":"instant","sound":false}'));
      return browser;
    }

    test.each(games)('$title is played, saved, reloaded and played on', async ({ id: game }) => {
      const browser = await opened();
      const id = await beginGame(browser, game);
      for (let move = 0; move < 3; move++) await playAMove(browser, id);
      const table = await whenAtRest(browser, id);
      await browser.reload();
      await soon(() => textOf(browser, '.status')).toBe(table);
      await playAMove(browser, id);
      expect(await textOf(browser, '[role=alert]')).toBe('');
    });

    test('a page that is left while it saves does not block the games of later pages', async () => {
      const browser = await opened();
      await beginGame(browser, 'grendel');
      await browser.run(holdUpWrites);
      await pressUntil(browser, () => browser.run(() => window.isWriting));
      await browser.go(`${server.url}/?another-page`);
      await soon(() => textOf(browser, '[aria-label="Games on this device"]')).toContain('Continue');
      await playAMove(browser, await beginGame(browser, 'valhalla'));
    });
  });
}
