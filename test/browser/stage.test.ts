// The room around every table: scenes, sheets and what a screen reader hears. Grendel stands for all games.

import { expect } from 'vitest';
import { createBot, createMatch } from '../../src/index.ts';
import { browserTest, button, longBrowserTest, openSheet, PHONE, takeUp, touch, visit } from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { newMatch } from '../support/server/client.ts';

const { url } = await sharedServer();
const WAITING = { settings: { pace: 'touch', autoPass: false } };

/** A seeded game, up to just before the move that brings its first wound. */
function beforeABlow() {
  const bot = createBot('grendel', 'casual', { seed: 1 });
  const match = createMatch('grendel', { seed: 1 });
  for (;;) {
    const [before, [seat]] = [match.record(), match.toMove];
    const move = bot.choose(match.view(seat), match.moves(seat));
    match.play(seat, move);
    if (match.log().some(({ kind }) => kind === 'wound')) return { before, after: match.record(), seat, move };
  }
}

async function atTheBlow(device) {
  const { before, seat, move } = beforeABlow();
  const page = await visit(url, { ...WAITING, botless: true, ...device });
  await takeUp(page, url, before, { [seat === 'grendel' ? 'beowulf' : 'grendel']: 'random' });
  await touch(page, move);
  await page.locator('.clash').waitFor();
  return page;
}

browserTest('a blow is a scene that offers no move, is told once, and can be shown again', async () => {
  const page = await atTheBlow(PHONE);
  const verdict = await page.locator('.clash-verdict').innerText();
  expect(await page.locator('[data-move]').count()).toBe(0);
  await page.locator('.stage').tap();
  await page.locator('.clash').waitFor({ state: 'detached' });
  for (const name of ['Menu', 'Show the last scene again']) await button(page, name).tap();
  expect(await page.locator('.clash-verdict').innerText()).toBe(verdict);
  await button(page, 'Go on').tap();

  await openSheet(page, 'log');
  const live = await page.locator('[aria-live=polite], [role=status], [role=alert]').allTextContents();
  expect(live.join(' ').match(/loses \d+ hit/g)).toHaveLength(1);
});

/** In the page: notes the wave of each tone that is started. */
function listenToTones() {
  const { start } = OscillatorNode.prototype;
  window.tones = [];
  OscillatorNode.prototype.start = function (...when) {
    window.tones.push(this.type);
    start.apply(this, when);
  };
}

longBrowserTest.for([true, false])('a blow is heard only if sounds are on (%s)', async (sound) => {
  const page = await atTheBlow({ settings: { ...WAITING.settings, sound } });
  await page.evaluate(listenToTones);
  await button(page, 'Go on').click();
  for (const name of ['Menu', 'Show the last scene again']) await button(page, name).click();
  await page.waitForTimeout(1200);
  expect((await page.evaluate(() => window.tones)).length > 0).toBe(sound);
});

browserTest('with motion, the first touch shows how a scene ends, and the second goes on', async () => {
  const page = await atTheBlow({ reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.playbackRate = 0.001;
  });
  await page.locator('.stage').dispatchEvent('click');
  expect(await page.locator('.clash-verdict').evaluate((verdict) => getComputedStyle(verdict).opacity)).toBe('1');
  await page.locator('.stage').dispatchEvent('click');
  await page.locator('.clash').waitFor({ state: 'detached' });
});

browserTest('a replay shows the scenes of a step forward, and none after a jump', async () => {
  const page = await visit(url, { ...WAITING, botless: true });
  await takeUp(page, url, beforeABlow().after);
  await page.goto(page.url().replace('game', 'replay'));
  for (const name of ['To the end', 'Step back']) await button(page, name).click();
  expect(await page.locator('.stage').count()).toBe(0);
  await button(page, 'Step forward').click();
  await page.locator('.clash').waitFor();
});

browserTest('a spectator gets the scenes too', async () => {
  const match = await newMatch(url, { game: 'grendel' });
  const page = await visit(`${url}/#/online/${match.id}`, { settings: { pace: 'brisk' } });
  await page.getByText('You are watching').waitFor();
  const bot = createBot('grendel', 'casual', { seed: 1 });
  for (let report = await match.get(); !report.log.some(({ kind }) => kind === 'wound'); report = await match.get()) {
    const [seat] = report.toMove;
    const { view, moves, version } = await match.get(seat);
    await match.post(seat, 'moves', { move: bot.choose(view, moves), version });
  }
  await page.locator('.clash').waitFor();
});

browserTest('Back closes a dialog, then a sheet, and only then leaves the game', async () => {
  const page = await visit(url, { ...PHONE, botless: true });
  await takeUp(page, url, createMatch('grendel', { seed: 1 }).record(), { beowulf: 'random' });
  const game = page.url();
  await openSheet(page, 'log');
  await button(page, 'Menu').tap();
  for (const open of [page.getByRole('dialog'), page.getByRole('log')]) {
    await open.waitFor();
    await page.evaluate(() => history.back());
    await open.waitFor({ state: 'detached' });
    expect(page.url()).toBe(game);
  }
  // A sheet that is closed by hand costs no further Back.
  await openSheet(page, 'log');
  await button(page, 'Close: Log').tap();
  await page.evaluate(() => history.back());
  await page.getByRole('region', { name: 'Waiting for you' }).getByText('You play Grendel').waitFor();
});

browserTest('a tooltip goes when what it explains changes under a resting pointer', async () => {
  const page = await visit(url, { botless: true, settings: { autoPass: false } });
  await takeUp(page, url, createMatch('grendel', { seed: 1 }).record(), { beowulf: 'random' });
  await page.locator('.table [data-explain]').first().hover();
  await page.locator('.explainer').waitFor();
  await page
    .locator('.table [data-explain]')
    .first()
    .evaluate((fact) => fact.setAttribute('data-explain', 'Another'));
  await page.locator('.explainer').waitFor({ state: 'detached' });
});

browserTest('a short tap counts, however late a slow phone hands its end to the page', async () => {
  const page = await visit(url, { ...PHONE, botless: true, settings: { autoPass: false } });
  await takeUp(page, url, createMatch('grendel', { seed: 1 }).record(), { beowulf: 'random' });
  const place = page.locator('.table :is([data-move], [data-shortcut])[data-explain]').first();
  const isDropped = await place.evaluate((target) => {
    const at = performance.now() + 5000;
    const send = (event, time) => target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    send(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }), at);
    performance.now = () => at + 2000;
    return !send(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }), at + 80);
  });
  expect(isDropped).toBe(false);
});
