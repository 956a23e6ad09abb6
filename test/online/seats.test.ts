// What the page shows and offers when seats are taken, left and cancelled.

import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { words } from '../../src/engine/language/words.ts';
import { gameById } from '../../src/games/index.ts';
import { Names } from '../../src/web/online/connection/names.ts';
import { browserTest, button, logOf, offered, PHONE, told, touch, visit } from '../support/browser.ts';
import { scratchFolder, serve } from '../support/command.ts';
import { notice, pageOf, withKey } from '../support/online-pages.ts';
import { newKey, newMatch, newTable } from '../support/server/client.ts';
import { makeOverdue } from '../support/server/overdue.ts';

const database = join(scratchFolder(), 'seats.sqlite');
const { url, stop } = await serve('--database', database, '--rate-limit', '0');
afterAll(() => stop());

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

browserTest('moves keep the name of whoever made them, at the table and in the replay', async () => {
  const match = await newTable(url, { game: 'valhalla' }, { p1: ['Ann'], p2: ['Bo'] });
  for (let n = 0; n < 2; n++) await match.step();
  const page = await pageOf(match, 'p1');
  await told(page, /^Bo /);
  await match.post('p2', 'vacate', { seat: 'p2', to: 'free' });
  match.seats.p2 = newKey();
  await match.post('p2', 'seats', { seat: 'p2', name: 'Cy' });
  await told(page, 'Cy plays Player 2 now.');
  await match.post('p2', 'gestures', { version: 2, gesture: 'resign' });
  const story =
    /\nBo [^\n]+\n(?:(?!Cy).*\n)*Bo has left\. The seat of Player 2 is free\.\nCy plays Player 2 now\.\nCy resigns\.$/;
  const log = async () => (await logOf(page)).innerText();
  await expect.poll(log).toMatch(story);
  await page.reload();
  await expect.poll(log).toMatch(story);
  await button(page, 'Replay').click();
  await button(page, 'To the end').click();
  await expect.poll(log).toMatch(story);
});

browserTest('a table that nobody has joined shows no clock, and its host cancels it', async () => {
  const match = await newMatch(url, { game: 'grendel', name: 'Ann', free: ['beowulf'], patience: 120 }, newKey());
  const page = await pageOf(match, 'grendel', PHONE);
  await page.goto(url);
  await notice(page, 'Waiting for you').getByText('● Your move, and a seat is still free').waitFor();
  await notice(page, 'Waiting for you').getByText('You play Grendel').waitFor();
  await notice(page, 'My games online').getByRole('link', { name: 'Open' }).tap();
  await button(page, 'Menu').tap();
  expect(await button(page, 'Resign').count()).toBe(0);
  for (const name of ['Delete this table…', 'Delete the table']) await button(page, name).tap();
  await page.getByText('Have you played online here before?').waitFor();
  expect((await match.get()).status).toBe(404);
});

browserTest('a guest at a table that is deleted is told so, and is no longer offered a seat', async () => {
  const match = await newMatch(url, { game: 'valhalla', name: 'Ann', free: ['p2'] });
  const page = await visit(`${url}/#/online/${match.id}`, SMALL_PHONE);
  await button(page, 'Play as Player 2').waitFor();
  await match.post('p1', 'cancel', {});
  await page.getByText('This match has been cancelled or deleted.').waitFor();
  expect(await page.locator('.notice').allInnerTexts()).toEqual([expect.stringContaining('cancelled or deleted')]);
});

browserTest('a host without a seat can delete the table, or enter another key', async () => {
  const key = newKey();
  const match = await newMatch(url, { game: 'valhalla', name: 'Ann', free: ['p1', 'p2'] }, key);
  const page = await withKey(`${url}/#/online/${match.id}`, key);
  await button(page, 'Menu').click();
  await button(page, 'Delete this table…').waitFor();
  expect(await button(page, 'Get your seats back…').isVisible()).toBe(true);
});

browserTest('a small phone shows both why a seat is refused and the seat that is open', async () => {
  const match = await newTable(url, { game: 'grendel' }, { grendel: ['Ann'], beowulf: ['Bo'] });
  for (const seat of ['grendel', 'beowulf']) await match.post(seat, 'vacate', { seat, to: 'free' });
  const page = await pageOf(match, 'beowulf', SMALL_PHONE);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Play as Grendel').tap();
  const refusal = page.getByText('You have seen the secrets of Beowulf');
  await refusal.waitFor();
  const frame = await notice(page, 'Waiting room').boundingBox();
  const seat = await button(page, 'Play as Beowulf').boundingBox();
  expect((await refusal.boundingBox()).y).toBeGreaterThanOrEqual(frame.y);
  expect(seat.y + seat.height).toBeLessThanOrEqual(frame.y + frame.height);
});

test('the review of a game does not credit one who came back with the moves of their stand-in', () => {
  const game = gameById('valhalla');
  const names = new Names(game, { players: 2 });
  const changes = ['Bo', '', 'Cy', ''].map((name) => ({ before: { p2: name } }));
  names.learn({ p1: 'Ann', p2: 'Bo' }, { p1: 'Ann', p2: 'Bo' });
  const attack = game.describeEvent({ kind: 'attack', seat: 'p2', to: 'p1' });
  expect(words(names.inPastPhrase(attack, changes))).toBe('Player 2 attacks Ann.');
});

browserTest('of two who take the last seat at once, the loser is told', async () => {
  const match = await newMatch(url, { game: 'valhalla', name: 'Ann', free: ['p2'] });
  const page = await visit(`${url}/#/online/${match.id}`, PHONE);
  await page.route('**/seats', async (route) => {
    await match.post(undefined, 'seats', { seat: 'p2', name: 'Bo' });
    await route.continue();
  });
  await page.getByLabel('Your name').fill('Cy');
  await button(page, /^Play as/).tap();
  expect(await notice(page, 'No free seat').innerText()).toContain('Somebody else has just taken the last free seat.');
});

browserTest('the others go on without both heroes of one who is overdue', async () => {
  const ann = ['Ann', newKey()];
  const request = { game: 'tavern-turmoil', options: { heroes: ['dwarf', 'archer', 'warrior'] } };
  const match = await newTable(url, request, { dwarf: ann, archer: ann, warrior: ['Bo'] });
  while ((await match.get()).toMove[0] === 'warrior') await match.step();
  makeOverdue(database, match);
  const page = await pageOf(match, 'warrior', PHONE);
  for (const name of ['Go on without…', /^Free both seats/]) await button(page, name).tap();
  await notice(page, 'Free seats').getByText('2 free seats').waitFor();
});

browserTest('resigning counts while a move is still under way', async () => {
  const match = await newTable(url, { game: 'valhalla' }, { p1: ['Ann'], p2: ['Bo'] });
  const page = await pageOf(match, 'p1');
  await page.route('**/moves', () => undefined);
  await touch(page, (await offered(page))[0]);
  for (const name of ['Menu', 'Resign', 'Resign']) await button(page, name).click();
  await expect.poll(async () => (await match.get()).outcome?.winners, { timeout: 5000 }).toEqual(['p2']);
});
