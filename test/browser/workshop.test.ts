// The workshop as a new user meets it.

import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from 'vitest';
import { scenarioFile } from '../../src/games/classics/file/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  longBrowserTest,
  offered,
  openSheet,
  PHONE,
  staticHost,
  touch,
  visit,
} from '../support/browser.ts';
import { contentIn } from '../support/files.ts';
import { newWork, savedBy } from '../support/workshop-pages.ts';

const url = await staticHost('dist/web');

/** Where a hex of the builder's map is on the screen. */
const pointOf = (page, q, r) =>
  page.locator('.canvas svg').evaluate(
    (svg, [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    },
    [(q + r / 2) * 50, r * 43.3],
  );

const exported = async (page) => (await savedBy(page, 'Export')).buffer;
const workshop = (game, start, device) => newWork(url, game, start, device);

const winsOf = async (page, seat) =>
  Number.parseFloat(
    await page
      .getByRole('region', { name: 'Wins', exact: true })
      .locator('li', { hasText: seat })
      .locator('b')
      .innerText(),
  );

longBrowserTest(
  'a fight with a wall and an escape is built, balanced, sent, and played in another browser',
  async () => {
    const page = await workshop('Classics Simulated', 'Build a fight');
    await button(page, 'Wall').click();
    await page.mouse.move(...(await pointOf(page, 2, -4)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, 2, 1)));
    await page.mouse.up();
    await button(page, 'Goals').click();
    await button(page.getByRole('region', { name: 'The goals of blue' }), 'Escape to a flag').click();
    await page.getByText('Blue must reach a flag, and has none').waitFor();
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    await page.mouse.click(...(await pointOf(page, 8, 0)));
    await button(page, 'Story').click();
    await page.getByLabel('Title').fill('<b>The gap</b>');

    await button(page, 'Test in the lab').click();
    await page.getByLabel('Aim').selectOption('find');
    await page.getByLabel('Number to find').selectOption('Foe.dx');
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Run').click();
    const [, value, rate] = (await page.getByText(/^Nearest to 50%/).innerText()).match(/Foe.dx (\d+).* ([\d.]+)% \(/);
    expect(Math.abs(rate - 50)).toBeLessThan(10);
    await button(page, `Use ${value}`).click();

    const { sides, terrain, goals } = contentIn(scenarioFile, await exported(page));
    expect([sides.red[0].dx, terrain.wall.length, goals]).toEqual([
      Number(value),
      6,
      { blue: [{ reach: { hexes: [[8, 0]] } }] },
    ]);
    await button(page, 'Share').click();
    const friend = await visit(await page.getByLabel('Link to share').inputValue());
    await friend.getByRole('heading', { name: '<b>The gap</b>' }).waitFor();
    await button(friend, 'Play').click();
    await begin(friend, { Red: 'person' });
    // The foe stands by, and the hero goes round the wall.
    const way = ['go:1,3', 'go:6,2', 'go:8,0'];
    for (let moves = await offered(friend); moves.length > 0; moves = await offered(friend)) {
      const isHero = /Move Hero/.test(await friend.locator('.status').innerText());
      await touch(friend, isHero ? way.shift() : ['first', 'stay', 'pass'].find((move) => moves.includes(move)));
    }
    expect(await friend.locator('.ending').innerText()).toContain('Hero has reached the goal');
  },
);

browserTest('a wizard’s spells are picked by IQ, and one who breaks the limits is warned of and plays', async () => {
  const page = await workshop('Classics Simulated', 'Build a fight', PHONE);
  await button(page, 'Figure').tap();
  await page.touchscreen.tap(...(await pointOf(page, -3, 2)));
  await button(page, 'Edit').tap();
  await page.locator('.spell-picker summary').click();
  const fireball = page.getByRole('checkbox', { name: /^Fireball/ });
  expect(await fireball.count()).toBe(0);
  await page.getByLabel('IQ', { exact: true }).fill('12');
  await fireball.check();
  expect(await page.getByRole('combobox', { name: 'Weapon', exact: true }).inputValue()).toBe('none');
  expect(await page.getByRole('combobox', { name: 'Spare weapon', exact: true }).inputValue()).toBe('broadsword');
  await page.getByText('36 points, and a beginning wizard has 32').waitFor();
  await page.getByLabel('IQ', { exact: true }).fill('8');
  await page.getByText('too low for Fireball (IQ 12)').first().waitFor();
  await button(page, 'Play').click();
  await begin(page);
  expect(await (await openSheet(page, 'spells')).innerText()).toContain('Fireball');
});

longBrowserTest('a Grendel card is changed in the grid, moves the lab’s figure, and is played with', async () => {
  const page = await workshop('Grendel & Beowulf', 'Change the cards');
  async function beowulfsWins() {
    await button(page, 'Test in the lab').click();
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Run').click();
    await page.getByText('200 of 200 games').waitFor();
    const wins = await winsOf(page, 'Beowulf');
    await button(page, 'Edit').click();
    return wins;
  }
  const before = await beowulfsWins();
  await page.getByLabel('Axe: dam').fill('lots');
  await page.getByText('Row 4, column dam').waitFor();
  await page.getByLabel('Axe: dam').fill('9');
  await page.getByLabel('Axe: copies').fill('20');
  expect(await beowulfsWins()).toBeGreaterThan(before + 20);

  const otherTab = await page.context().newPage();
  await page.getByText('No faults').waitFor();
  await otherTab.goto(page.url());
  await otherTab.getByLabel('Bite: dam').fill('7');
  await expect.poll(() => page.getByLabel('Bite: dam').inputValue(), { timeout: 20_000 }).toBe('7');
  await otherTab.close();

  await page.reload();
  await button(page, 'Play').click();
  await begin(page, { Grendel: 'casual', Beowulf: 'person' });
  expect(JSON.parse(await exportRecord(page)).options.cards.cards[2]).toMatchObject({
    name: 'Axe',
    amount: 9,
    copies: 20,
  });
});

browserTest('on a phone, taps place and equip a figure, and Undo takes it back', async () => {
  const page = await workshop('Classics Simulated', 'Build a fight', PHONE);
  await button(page, 'Figure').tap();
  await page.touchscreen.tap(...(await pointOf(page, -3, 2)));
  await button(page, 'Edit').tap();
  await page.getByRole('combobox', { name: 'Armour' }).selectOption('chainmail');
  expect(await page.locator('.reckoning').innerText()).toMatch(/24 points.*= 8.*MA 6/);
  await page.getByRole('combobox', { name: 'Weapon', exact: true }).selectOption('battleaxe');
  await page.getByText('it needs ST 15, and Fighter has 12').waitFor();
  await button(page, 'Undo').tap();
  await page.getByLabel('Name').fill('Achilles');
  for (const name of ['Map', 'Move']) await button(page, name).tap();
  await page.touchscreen.tap(...(await pointOf(page, 5, 0)));
  expect(contentIn(scenarioFile, await exported(page)).sides.blue[1]).toMatchObject({
    name: 'Achilles',
    at: [-3, 2],
    weapon: 'broadsword',
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

browserTest('on a short phone, warnings leave room for the form', async () => {
  const page = await workshop('Classics Simulated', 'Build a fight', {
    ...PHONE,
    viewport: { width: 375, height: 553 },
  });
  for (const name of ['Arms', 'Add a weapon', 'Add an armour']) await button(page, name).tap();
  await page.getByText('2 warnings').waitFor();
  expect((await page.locator('.forms').boundingBox()).height).toBeGreaterThan(270);
  await page.getByLabel('Stops').tap();
  expect(await page.locator('input:focus').inputValue()).toBe('2');
  await button(page, 'Map').tap();
  expect((await page.locator('.canvas').boundingBox()).height).toBeGreaterThan(140);
});

browserTest('a study outlasts a look at one of its games, and its address gives it again', async () => {
  const page = await visit(`${url}#/lab/valhalla`);
  await page.getByLabel('Games a run').selectOption('20');
  await page.getByLabel('Sweep over').selectOption('Berserker.glory');
  await page.getByLabel('Values of Berserker.glory').fill('1 9');
  await button(page, 'Run').click();
  await page.getByText('40 of 40 games').waitFor();
  const findings = (of) => of.getByRole('region', { name: 'Wins', exact: true }).innerText();
  const first = await findings(page);
  await button(page, 'Replay').click();
  await page.getByText(/^Move 0 of/).waitFor();
  await page.goBack();
  expect(await findings(page)).toBe(first);
  await page.reload();
  await page.getByText('40 of 40 games').waitFor();
  expect(await findings(page)).toBe(first);
});

browserTest('a link that is cut off, too large or faulty is refused with the cause', async () => {
  const packed = (value) => deflateSync(JSON.stringify(value)).toString('base64url');
  const page = await visit(url);
  for (const [link, message] of [
    [packed({ content: { title: 'A fight' } }).slice(0, -9), 'cut off or damaged'],
    [packed({ content: ' '.repeat(2 ** 21) }), 'the limit is 1 MB'],
    [packed({ content: { title: 'A fight' } }), 'In sides: This field is missing'],
  ]) {
    await page.goto(`${url}#/shared/classics/${link}`);
    await page.getByText(message).waitFor();
  }
});

browserTest('works and links of format 1 open', async () => {
  const { works, link } = JSON.parse(readFileSync('test/fixtures/2/workshop.json', 'utf8'));
  const page = await visit(`${url}emblem.svg`);
  await page.evaluate(
    (rows) =>
      new Promise((done) => {
        const opening = indexedDB.open('meadhall-workshop', 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('works', { keyPath: 'id' });
          for (const row of rows) store.put(row);
        };
        opening.onsuccess = () => done(opening.result.close());
      }),
    works,
  );
  for (const { id } of works) {
    await page.goto(`${url}#/edit/${id}`);
    await page.getByText('No faults').waitFor();
  }
  await page.goto(url + link);
  await page.getByRole('heading', { name: 'Jason and the Golden Fleece' }).waitFor();
});
