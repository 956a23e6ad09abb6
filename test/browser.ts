// Chromium for the tests, with every page's errors collected.
import { resolve } from 'node:path';
import files from '@fastify/static';
import fastify from 'fastify';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, expect, test } from 'vitest';
import { findProgram } from '../scripts/programs.js';

const executablePath = findProgram('chromium');
if (!executablePath && process.env.CI) throw new Error('Chromium is missing, and CI skips nothing.');

export const browserTest = test.skipIf(!executablePath);
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser = null;
const contexts = [];
const errors = [];

export async function visit(url, { settings = {}, ...device } = {}) {
  browser ??= await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    ...device,
  });
  contexts.push(context);
  context.setDefaultTimeout(20_000);
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
  await context.addInitScript(
    (chosen) => {
      if (location.protocol === 'http:') localStorage['meadhall.settings'] ??= chosen;
    },
    JSON.stringify({ pace: 'instant', sound: false, ...settings }),
  );
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

afterEach(async () => {
  for (const context of contexts.splice(0)) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Fills in the set-up form by its labels, and begins. */
export async function begin(page, fields = {}) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    await (typeof value === 'boolean' ? field.setChecked(value) : field.selectOption(value));
  }
  await button(page, 'Begin').click();
  await page.locator('.table').waitFor();
}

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

/** Plays a move by touching what a player would: first whatever leads to it, then the thing itself. */
export async function touch(page, move, seat) {
  const thing = page
    .locator(`[data-move="${move}"]${seat ? `:is([data-seat="${seat}"], :not([data-seat]))` : ''}`)
    .last();
  const way = page
    .locator(`[data-leads~="${move}"]${seat ? `:is([data-seat="${seat}"], :not([data-seat]))` : ''}`)
    .last();
  await thing.or(way).first().waitFor();
  for (let depth = 0; depth < 3 && (await thing.count()) === 0; depth++) await way.click();
  await thing.click();
}

export async function exportRecord(page) {
  await button(page, 'Menu').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the record').click()]);
  await button(page, 'Close').click();
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export const pickFile = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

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
