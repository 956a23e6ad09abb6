// People who leave a table, and people who come back to it.

import { expect } from 'vitest';
import { browserTest, button, logOf, longBrowserTest, offered, PHONE, touch, visit } from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { hostTable, movesOn, notice, pageOf, sitDown, withKey } from '../support/online-pages.ts';
import { api, call, newKey, newMatch, newTable } from '../support/server/client.ts';

const server = await sharedServer();

const idIn = (link) => link.split('/').at(-1);
const myGames = (page) => notice(page, 'My games online');

/** Drawing without a fight is the shortest way to the end of Valhalla. */
async function playToTheEnd(pages) {
  while ((await pages[0].locator('.ending').count()) === 0) {
    for (const page of pages) {
      const moves = await movesOn(page);
      if (moves.length > 0) await touch(page, moves.find((move) => /^(draw|done|yield)$/.test(move)) ?? moves[0]);
    }
  }
}

longBrowserTest('three people and a bot finish Valhalla after the fourth has closed the page for good', async () => {
  const friends = { Players: 4, 'Player 2': 'friend', 'Player 3': 'friend', 'Player 4': 'friend' };
  const { page: first, link } = await hostTable(server.url, 'valhalla', friends, { patience: 3 });
  const leaver = await sitDown(link, 'Leaver');
  const stayers = [first, await sitDown(link, 'Third'), await sitDown(link, 'Fourth')];
  await leaver.context().close();
  await touch(first, (await offered(first))[0]);
  await stayers[1].getByText('Leaver is overdue').waitFor();
  await button(stayers[1], 'Go on without…').click();
  await button(stayers[1], /^Hand the seat to a bot/).click();
  await notice(first, 'News')
    .getByText(/Leaver/)
    .waitFor();
  await playToTheEnd(stayers);
  for (const page of stayers) await page.locator('.ending').waitFor();
  const { sitters, out } = await call(server.url, `/${idIn(link)}`);
  expect([sitters.p2.bot, out]).toEqual([true, []]);
  expect((await call(server.url, `/${idIn(link)}/record`)).steps.filter(({ gesture }) => gesture)).toEqual([]);
  const log = await (await logOf(first)).innerText();
  expect(log).toMatch(/Fourth has \d+ glory/);
  expect(log).not.toMatch(/Player [134]/);
});

browserTest('the last rival can claim the game of one who is overdue, and rematch with that seat free', async () => {
  const match = await newTable(server.url, { game: 'valhalla', patience: 1 }, { p1: ['Late'], p2: ['Patient'] });
  const page = await pageOf(match, 'p2');
  await button(page, 'Go on without…').click();
  await button(page, /^Claim the game/).click();
  await page.locator('.ending').getByText('Victory').waitFor();
  await button(page, 'Rematch').click();
  await button(page, /^Leave their seats free/).click();
  await page.getByLabel('Invitation link').waitFor();
  await page.goto(server.url);
  await myGames(page).getByText('Waiting for a friend to sit down').waitFor();
  await page.getByText('Standings').click();
  expect(await page.getByRole('row', { name: /^Patient/ }).innerText()).toMatch(/\(you\)\s+1\s+0\s+0/);
});

browserTest('a player leaves a hero to a companion, and only watches from then on', async () => {
  const options = { heroes: ['dwarf', 'warrior'], task: 'spell' };
  const match = await newTable(server.url, { game: 'tavern-turmoil', options }, { dwarf: ['Ann'], warrior: ['Bo'] });
  const page = await pageOf(match, 'warrior', PHONE);
  for (const name of ['Menu', 'Leave a hero…', 'To a companion']) await button(page, name).tap();
  await page.getByRole('dialog').first().waitFor({ state: 'detached' });
  await button(page, 'Menu').tap();
  expect(await button(page, 'Leave a hero…').count()).toBe(0);
  expect(await match.get('dwarf')).toMatchObject({
    outcome: null,
    sitters: { warrior: { bot: true, name: 'Strong bot' } },
  });
});

browserTest('a player whose storage was wiped gets every seat back from the key', async () => {
  const { page, link } = await hostTable(server.url, 'valhalla', { 'Player 2': 'friend' }, PHONE);
  await sitDown(link, 'Guest');
  await button(page, 'Save your key…').tap();
  const keyLink = await page.getByLabel('Link with your key').inputValue();
  const listed = await newMatch(server.url, { game: 'grendel', name: 'Other', free: ['grendel'], listed: true });
  await page.goto(server.url);
  await notice(page, 'Tables with a free seat').getByRole('link', { name: /Join/ }).tap();
  await button(page, 'Play as Grendel').tap();
  await offered(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.reload();
  await page.locator('.table').waitFor();
  expect(await movesOn(page)).toEqual([]);

  await page.goto(keyLink);
  await expect.poll(() => myGames(page).getByText('● Your move').count()).toBe(2);
  expect(
    await notice(page, 'Waiting for you')
      .getByRole('link', { name: /Your move/ })
      .count(),
  ).toBe(2);
  for (const id of [idIn(link), listed.id]) {
    await page.goto(`${server.url}/#/online/${id}`);
    await touch(page, (await offered(page))[0]);
    await expect.poll(async () => (await call(server.url, `/${id}`)).version).toBeGreaterThan(0);
  }
});

browserTest('a key never replaces another unasked, and two can be joined', async () => {
  const [phoneKey, laptopKey] = [newKey(), newKey()];
  for (const key of [phoneKey, laptopKey]) await newMatch(server.url, { game: 'grendel' }, key);
  const page = await withKey(`${server.url}/#/key/${phoneKey}`, laptopKey);
  await button(page, 'Both are mine: join them').click();
  await expect.poll(() => myGames(page).getByRole('listitem').count()).toBe(2);
  expect((await api(server.url, '/player', { token: phoneKey })).matches).toHaveLength(2);
});

browserTest('a seat token that the first release stored still holds its seat', async () => {
  const match = await newMatch(server.url, { game: 'valhalla' });
  const page = await visit(server.url, { stored: { 'meadhall.tokens': { [match.id]: match.seats.p1 } } });
  await myGames(page).getByRole('link', { name: /Open/ }).click();
  await touch(page, (await offered(page))[0]);
  await expect.poll(async () => (await match.get('p1')).lastOwn).toBe(1);
});

browserTest('a friend’s link to a seat does not cost one’s own, and on a new device it takes the seat', async () => {
  const match = await newMatch(server.url, { game: 'valhalla', name: 'Ann', free: ['p2'] });
  const guest = await sitDown(`${server.url}/#/online/${match.id}`, 'Bo');
  const seatLink = `${server.url}/#/online/${match.id}/${match.seats.p1}`;
  await guest.goto(seatLink);
  await button(guest, 'Go to my own seat').tap();
  const tablet = await visit(seatLink);
  await touch(tablet, (await offered(tablet))[0]);
  await guest.getByText('Choose your jarl').waitFor();
});

browserTest('a host who leaves every seat to friends still gets the link', async () => {
  const { link } = await hostTable(server.url, 'valhalla', { 'Player 1': 'friend', 'Player 2': 'friend' });
  const guest = await sitDown(link, 'Guest');
  expect(await notice(guest, 'Waiting room').getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/Guest\s+You/),
    expect.stringMatching(/Player 2\s+a free seat/),
  ]);
  await button(guest, 'Go to the table meanwhile').tap();
  expect(await offered(guest)).toContainEqual(expect.stringMatching(/^jarl:/));
});

browserTest('one who only watches their own table pastes the saved key, and has the table back', async () => {
  const match = await newTable(server.url, { game: 'grendel' }, { grendel: ['Ann'], beowulf: ['Bo'] });
  const page = await visit(`${server.url}/#/online/${match.id}`, PHONE);
  await page.getByText('You are watching.').waitFor();
  for (const name of ['Menu', 'Get your seats back…']) await button(page, name).tap();
  const field = page.getByLabel('The link with your key');
  await field.fill(`${server.url}/#/key/key_cut`);
  await field.press('Enter');
  await page.getByText('There is no whole key in this').waitFor();
  await field.fill(`Open this link to get your Meadhall seats back: ${server.url}/#/key/${match.seats.grendel} `);
  await field.press('Enter');
  expect(await offered(page)).not.toEqual([]);
  expect(page.url()).toBe(`${server.url}/#/online/${match.id}`);
  await page.goto(`${server.url}/#/`);
  const line = myGames(page).getByText('Your move');
  await expect.poll(async () => (await line.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
});
