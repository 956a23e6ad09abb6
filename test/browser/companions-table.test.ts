import { expect } from 'vitest';
import {
  begin,
  browserTest,
  button,
  choose,
  exportRecord,
  longBrowserTest,
  offered,
  openSheet,
  reloadWhenSaved,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';

const server = await sharedServer();
const setUp = `${server.url}/#/new/tavern-turmoil`;

browserTest('a newcomer begins with three companions in one touch', async () => {
  const page = await visit(setUp, { settings: { pace: 'slow' } });
  expect(await page.getByRole('group', { name: 'Level' }).innerText()).toMatch(
    /Family\s+\d+ more shields[\s\S]*win \d+%/,
  );
  await button(page, 'Play one hero, with three companions').click();
  await page.locator('.table').waitFor();
  expect(JSON.parse(await exportRecord(page))).toMatchObject({
    options: { difficulty: 'family' },
    bots: { archer: 'strong', dwarf: 'strong', wizard: 'strong' },
  });
});

longBrowserTest('a person claims a job and sends a companion, and both outlast a reload', async () => {
  const page = await visit(setUp);
  await begin(page, { Task: 'spell', 'The archer': false, 'The wizard': false, Warrior: 'casual', Dwarf: 'person' });
  for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await touch(page, move);
  const plan = page.locator('.plan[aria-busy=false]');
  expect(await plan.innerText()).toMatch(/Chance to win[\s\S]*Dwarf \(suggested\)/);
  await plan.getByText(/^After that/).click();
  await button(page, /^Claim for Dwarf/)
    .first()
    .click();
  await button(page, /^Space 34/).dispatchEvent('click');
  await button(page, 'Send a companion…').click();
  await button(page, 'Send Warrior here').click();
  await plan.getByText('Warrior is sent to 34.').waitFor();
  await reloadWhenSaved(page);
  await page.locator('.route.warrior').waitFor();
  await page.getByLabel('Show it on the map').uncheck();
  expect(await page.locator('.route').count()).toBe(0);
  await button(page, /^Withdraw: Dwarf has claimed/).click();
  await touch(page, 'pass');
  await told(page, 'Warrior goes to 34.');
  await openSheet(page, 'goals');
  expect(await page.getByRole('list', { name: 'Wishes' }).innerText()).not.toContain('claimed');
});

browserTest(
  'a game that was given up says what chance was left, and the game is played on from there with other seats',
  async () => {
    const page = await visit(`${server.url}/#/new/grendel`);
    await begin(page);
    await touch(page, (await offered(page)).at(-1));
    await offered(page);
    for (const name of ['Menu', 'Resign', 'Resign']) await button(page, name).click();
    await page.getByText(/It was not lost yet: the bots still saw a chance of \d+%/).waitFor();
    const lost = JSON.parse(await exportRecord(page));
    await button(page, 'Go to just before it').click();
    await button(page, 'Play on from here').click();
    await choose(page, { Beowulf: 'person' });
    await button(page, 'Begin').click();
    await button(page, 'I am Grendel: show my side').click();
    expect(JSON.parse(await exportRecord(page))).toMatchObject({ steps: lost.steps.slice(0, -1), outcome: null });
    await page.goto(server.url);
    await page.getByText('Grendel resigned.').waitFor();
    expect(await page.getByRole('link', { name: 'Continue' }).count()).toBe(1);
  },
);
