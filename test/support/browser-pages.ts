// Gives each test the pages that it asks for, each as if in a new browser, and fails the test if a page threw an error.
// A new browser context costs more time than most tests do, so a page is wiped after a test and used again.

import { chromium } from 'playwright-core';
import { afterEach, expect, vi } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { keptInWorker } from './kept.ts';

export const executablePath = findProgram('chromium');

const ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  // Without a real GPU, an emulated one only costs time.
  '--disable-gpu',
  '--in-process-gpu',
  // With no memory for pixels, Chromium lays a page out and finds what a click hits, but does not draw it.
  '--force-gpu-mem-available-mb=1',
  // A page lives for a few seconds. Optimising its code and tidying its memory would cost more time than they save.
  [
    '--js-flags=--no-turbofan --invocation-count-for-maglev=5000',
    '--min-semi-space-size=32 --single-threaded-gc --no-flush-bytecode --no-memory-reducer',
  ].join(' '),
];

/** What these do to a page or to its context cannot be wiped. */
const LASTING_CHANGES = ['addInitScript', 'routeWebSocket', 'setOffline', 'newPage'];

const wiped = keptInWorker('wiped pages', () => []);
const inUse = [];

async function newTab(device) {
  const browser = await keptInWorker('chromium', () => chromium.launch({ executablePath, args: ARGS }));
  const context = await browser.newContext(device);
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const [errors, origins] = [[], new Set()];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
  page.on('framenavigated', (frame) => origins.add(new URL(frame.url()).origin));
  return { device, context, page, errors, origins, devTools: await context.newCDPSession(page) };
}

function wipedTab(device) {
  const place = wiped.findIndex((tab) => JSON.stringify(tab.device) === JSON.stringify(device));
  return place < 0 ? undefined : wiped.splice(place, 1)[0];
}

/** A blank page on a device. Each of `scripts`, a function and its argument, runs before the scripts of any site. */
export async function blankPage(device, scripts) {
  const tab = wipedTab(device) ?? (await newTab(device));
  const added = await Promise.all(scripts.map((script) => tab.context.addInitScript(...script)));
  const spies = [tab.page, tab.context].flatMap((owner) =>
    LASTING_CHANGES.filter((method) => method in owner).map((method) => vi.spyOn(owner, method)),
  );
  inUse.push({ tab, added, spies });
  return tab.page;
}

async function wipe({ device, context, page, origins, devTools }, added) {
  await page.evaluate(() => location.protocol === 'http:' && sessionStorage.clear());
  await page.goto('about:blank');
  await Promise.all([
    ...added.map((script) => script.dispose()),
    ...[page, context].map((owner) => owner.unrouteAll({ behavior: 'ignoreErrors' })),
    ...[...origins].map((origin) => devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })),
    devTools.send('Page.resetNavigationHistory'),
    page.setViewportSize(device.viewport),
    page.mouse.move(0, 0),
  ]);
  origins.clear();
}

async function giveBack({ tab, added, spies }, hasPassed) {
  const isChanged = spies.some(({ mock }) => mock.calls.length > 0) || tab.device.serviceWorkers === 'allow';
  for (const spy of spies) spy.mockRestore();
  if (isChanged || !hasPassed || tab.page.isClosed()) await tab.context.close();
  else await wipe(tab, added).then(() => wiped.push(tab));
  return tab.errors.splice(0);
}

afterEach(async ({ task }) => {
  const errors = await Promise.all(inUse.splice(0).map((used) => giveBack(used, task.result.state !== 'fail')));
  expect(errors.flat()).toEqual([]);
});
