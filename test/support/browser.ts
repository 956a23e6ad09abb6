// Opens the page in Chromium, and uses it as a player does.

import { resolve } from 'node:path';
import files from '@fastify/static';
import fastify from 'fastify';
import { afterAll, test } from 'vitest';
import { blankPage, executablePath } from './browser-pages.ts';
import { isLong } from './length.ts';

if (!executablePath && process.env.CI) throw new Error('Chromium is missing, and CI skips nothing.');

export const browserTest = test.skipIf(!executablePath);
export const longBrowserTest = test.skipIf(!executablePath || !isLong);
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** The sizes are what a browser's bars leave of the screen. */
export const PHONE = phone(390, 664);
export const PHONE_ON_ITS_SIDE = phone(844, 340);
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const SCREENS = [phone(360, 560), phone(375, 553), PHONE, PHONE_ON_ITS_SIDE, LAPTOP];

/**
 * In the page. A test is quicker than any person, and the page would take its presses for slips. So its clock is put
 * forward: by the next of `window.gaps` since the last press, or else by a second.
 */
function setTheClockAtEachPress() {
  const now = performance.now.bind(performance);
  let [ahead, lastPress] = [0, 0];
  window.gaps = [];
  performance.now = () => now() + ahead;
  Object.defineProperty(Event.prototype, 'timeStamp', { configurable: true, get: () => performance.now() });
  const onPress = () => {
    const gap = window.gaps.shift();
    ahead += gap ? lastPress + gap - performance.now() : 1000;
    lastPress = performance.now();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, onPress, true);
}

/** In the page: the bots never answer, which spares the time of planning where none of them plays. */
function silenceTheBots() {
  window.Worker = class extends EventTarget {
    postMessage() {}
    terminate() {}
  };
}

/** In the page: fills a local storage that is still empty. */
function store(values) {
  if (location.protocol !== 'http:' || localStorage.length > 0) return;
  for (const [name, value] of Object.entries(values)) localStorage[name] = JSON.stringify(value);
}

/** `stored` is what the browser's local storage holds besides the settings. */
export async function visit(url, { settings = {}, stored = {}, botless = false, ...device } = {}) {
  const page = await blankPage({ ...LAPTOP, serviceWorkers: 'block', reducedMotion: 'reduce', ...device }, [
    [store, { 'meadhall.settings': { pace: 'instant', sound: false, ...settings }, ...stored }],
    [setTheClockAtEachPress],
    ...(botless ? [[silenceTheBots]] : []),
  ]);
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Chooses in the set-up: a value under a heading, or whether something with a name is ticked. */
export async function choose(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    if (typeof value === 'boolean')
      await page.getByRole('checkbox', { name: new RegExp(`^${label}`) }).setChecked(value);
    else await page.getByRole('group', { name: label, exact: true }).locator(`[value="${value}"]`).check();
  }
}

export async function begin(page, fields = {}) {
  await choose(page, fields);
  await button(page, 'Begin').click();
  await page.locator('.table').waitFor();
}

export async function openSheet(page, id) {
  const tab = page.locator(`[data-sheet=${id}]`);
  if ((await tab.getAttribute('aria-expanded')) !== 'true') await tab.click();
  return page.locator('.sheet-page');
}

export const logOf = async (page) => (await openSheet(page, 'log')).getByRole('log');

/** Waits until the log tells of something. */
export const told = async (page, text) => (await logOf(page)).getByText(text).first().waitFor();

/** Goes on past every scene, until the player is asked something. */
export const readTheScenes = (page) =>
  page.waitForFunction(() => {
    document.querySelector('.go-on')?.click();
    return document.querySelector('.status.yours');
  });

/** The moves that can be touched now; none once the game is over. */
export async function offered(page) {
  const found = await page.waitForFunction(() => {
    if (document.querySelector('.ending')) return [];
    const moves = [...document.querySelectorAll('[data-move], [data-leads]')].flatMap(
      ({ dataset }) => dataset.move ?? dataset.leads.split(' '),
    );
    return moves.length > 0 && moves;
  });
  return found.jsonValue();
}

/** In the page: what a player would touch next for a move. A dialog lies over a sheet, and that over the board. */
function nextToTouch([move, seat]) {
  const suits = (thing) =>
    !thing.closest('[inert]') && [undefined, seat ?? thing.dataset.seat].includes(thing.dataset.seat);
  const last = (selector) => [...document.querySelectorAll(selector)].findLast(suits);
  return last(`[data-move="${move}"]`) ?? last(`[data-leads~="${move}"]:not([aria-pressed=true])`);
}

/** In the page: where a thing can be pressed, unless something lies over its middle. */
function aimAt(thing) {
  thing.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = thing.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return { plays: thing.dataset.move, middle: thing.contains(document.elementFromPoint(...middle)) && middle };
}

/** Plays a move by touching what a player would: first whatever leads to it, then the thing itself. */
export async function touch(page, move, seat) {
  for (let depth = 0; depth < 4; depth++) {
    const thing = (await page.waitForFunction(nextToTouch, [move, seat])).asElement();
    const { plays, middle } = await thing.evaluate(aimAt);
    // A bare click is several times quicker than one that waits for the page to stand still.
    await (middle ? page.mouse.click(...middle) : thing.click());
    if (plays) return;
  }
  throw new Error(`Nothing leads to ${move}.`);
}

/** Two presses on one spot, 150 ms apart by the page's clock. The page has answered the first before the second comes. */
export async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const press = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await press();
  await page.waitForTimeout(60);
  await page.evaluate(() => window.gaps.push(150));
  await press();
}

export async function exportRecord(page) {
  await button(page, 'Menu').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the record').click()]);
  await button(page, 'Close').click();
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export const pickFile = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Imports a record, and sits down at it. Bots play the seats that `bots` names. */
export async function takeUp(page, url, record, bots = {}) {
  await page.goto(new URL('#/', url).href);
  await pickFile(page, 'game.json', JSON.stringify({ ...record, bots }));
  if (record.outcome) {
    await page.waitForURL(/replay/);
    await page.goto(page.url().replace('replay', 'game'));
  }
  await button(page, 'Menu').waitFor();
}

const hosts = [];
afterAll(() => Promise.all(hosts.map((host) => host.close())));

/** Serves a folder under a sub-path, as any static host would. */
export async function staticHost(folder) {
  const host = fastify({ forceCloseConnections: true }).register(files, {
    root: resolve(folder),
    prefix: '/some/where/',
  });
  hosts.push(host);
  return `${await host.listen({ host: '127.0.0.1', port: 0 })}/some/where/`;
}

/** In the page: waits until the saves that have been asked for are written. One may wait for another. */
async function savesWritten() {
  const answerOf = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const saves = await answerOf(indexedDB.open('meadhall'));
  const read = async () => JSON.stringify(await answerOf(saves.transaction('matches').objectStore('matches').getAll()));
  let [before, now] = [undefined, await read()];
  while (now !== before) [before, now] = [now, await read()];
  saves.close();
}

/** A test can reload within a millisecond of a move, which is before the browser has stored it. */
export async function reloadWhenSaved(page) {
  await page.evaluate(savesWritten);
  await page.reload();
}
