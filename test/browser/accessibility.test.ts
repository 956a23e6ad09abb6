// Learning, the keyboard and axe, over every game.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { games, openMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  choose,
  exportRecord,
  longBrowserTest,
  offered,
  openSheet,
  PHONE,
  reloadWhenSaved,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { misfitsOnPage } from '../support/fit.ts';
import { isLong, shortOrLong } from '../support/length.ts';

const server = await sharedServer();
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function faults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await axe.run({ preload: false, resultTypes: ['violations'] })).violations,
  );
  const overflows = await page.evaluate(
    () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
  );
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 140)} ${nodes[0].any[0]?.message ?? ''}`),
    ...(overflows ? [`${page.url()} is wider than the screen`] : []),
  ];
}

const LOOKS = [
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
  ['a light desktop', { colorScheme: 'light' }],
];

for (const [turn, [look, device]] of LOOKS.entries()) {
  browserTest.for([...games, { id: 'classics/magic' }].filter((_, place) => isLong || place === turn))(
    `$id is learnt on ${look}, across a reload, and axe finds nothing on the way`,
    async ({ id }) => {
      const page = await visit(`${server.url}/#/learn/${id}`, device);
      const found = [];
      const pointed = page.locator('[data-pointed]:not([inert] *)');
      for (let step = 0; ; step++) {
        await pointed.or(button(page, 'Go on')).first().waitFor();
        if (step === 3) {
          const lesson = await page.locator('.lesson').innerText();
          await reloadWhenSaved(page);
          await page.getByText(lesson.split('.')[0]).waitFor();
          await pointed.first().waitFor();
        }
        found.push(...(await page.evaluate(misfitsOnPage)));
        if (step % 8 === 2) found.push(...(await faults(page)));
        if ((await pointed.count()) === 0) break;
        await pointed.last().click();
      }
      await button(page, 'Go on').click();
      await offered(page);
      await button(page, 'Hint').click();
      await button(page, 'Do it').waitFor();
      await button(page, 'Menu').click();
      await button(page, 'Resign').click();
      await button(page, 'Resign').click();
      await page.locator('.ending').waitFor();
      found.push(...(await faults(page)));
      await page.goto(server.url);
      await page.getByRole('link', { name: 'Replay' }).click();
      await openSheet(page, 'review');
      await page.getByRole('region', { name: 'Turning points' }).waitFor();
      expect([...found, ...(await faults(page))]).toEqual([]);
    },
  );

  if (turn > 0 && !isLong) continue;
  browserTest(
    `axe finds nothing in the lobby, the dialogs, the set-up, the lab, the workshop or online, on ${look}`,
    async () => {
      const page = await visit(server.url, device);
      const found = [];
      const check = async (ready) => found.push(...(await ready.waitFor().then(() => faults(page))));
      await check(page.getByText('None yet'));
      await button(page, 'Settings').click();
      await check(page.getByRole('dialog'));
      await page.goto(`${server.url}/#/lab/grendel`);
      await button(page, 'Run').click();
      await check(page.getByText('200 of 200 games'));
      await page.goto(`${server.url}/#/workshop`);
      await button(page, 'Write a legend').click();
      await check(page.locator('.cm-content'));
      await button(page, 'Print').click();
      await check(page.getByRole('article').first());
      await page.goto(`${server.url}/#/workshop`);
      await check(button(page, 'Build a fight'));
      await button(page, 'Build a fight').click();
      await button(page, 'Figures').click();
      await button(page, /^Hero ST/).click();
      await check(page.locator('.reckoning'));
      await page.goto(`${server.url}/#/new/tavern-turmoil`);
      await choose(page, { Archer: 'friend' });
      await check(page.getByLabel('Your name'));
      await button(page, 'Rules').click();
      await button(page, 'All cards').click();
      await button(page, 'Show me all the same').click();
      await check(page.getByRole('article'));
      await button(page, 'How to play').click();
      await check(page.getByRole('dialog'));
      await button(page, 'Close').click();
      await page.getByLabel('Your name').fill('Host');
      await begin(page);
      await check(page.getByLabel('Invitation link'));
      await button(page, 'QR code').click();
      await check(page.getByRole('dialog'));
      await page.goto(server.url);
      await button(page, 'Save your key…').click();
      await check(page.getByRole('dialog'));
      await button(page, 'Close').click();
      await check(page.getByText('My games online'));
      expect(found).toEqual([]);
    },
  );
}

const BY_KEYBOARD = [
  ['grendel', { Beowulf: 'casual' }],
  ['classics', { Scenario: 'goliath' }],
  ['tavern-turmoil', { 'The archer': false, 'The wizard': false, Dwarf: 'person' }],
  ['valhalla', {}],
];

browserTest.for(shortOrLong(BY_KEYBOARD.slice(1, 2), BY_KEYBOARD))(
  '%s is finished by keyboard alone',
  async ([id, fields]) => {
    const page = await visit(`${server.url}/#/new/${id}`);
    await begin(page, fields);
    const focused = () => page.evaluate(() => document.activeElement.dataset.move);
    for (let moves = await offered(page); moves.length > 0; moves = await offered(page)) {
      const wanted = moves.find((move) => /^(done|end-day|stay|pass|draw)$/.test(move));
      for (let tabs = 0; tabs < 300 && !(wanted ? (await focused()) === wanted : await focused()); tabs++)
        await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      if (await page.getByRole('dialog').count())
        for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    }
    expect(await page.locator('.ending').innerText()).toMatch(/Victory|Defeat|draw/i);
  },
);

/** In the page. */
function listenToTheAnnouncer() {
  window.heard = [];
  const note = (changes) =>
    window.heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
  new MutationObserver(note).observe(document.querySelector('.announcer'), { childList: true });
}

longBrowserTest.for([...games, { id: 'classics/magic' }])(
  'in the lesson of $id, Enter goes on from each scene, axe finds nothing in it, and each event is announced once',
  async ({ id }) => {
    const page = await visit(`${server.url}/#/learn/${id}`, { ...PHONE, settings: { pace: 'touch' } });
    const [pointed, goOn] = [page.locator('[data-pointed]:not([inert] *)'), page.locator('.go-on')];
    await pointed.or(goOn).first().waitFor();
    await page.evaluate(listenToTheAnnouncer);
    await page.keyboard.press('Tab');
    const found = [];
    let scenes = 0;
    while (await page.locator('.lesson, .stage').count()) {
      await pointed.or(page.locator('.stage:not(.on-board)')).first().waitFor();
      if (await pointed.count()) await pointed.last().press('Enter');
      else {
        if (scenes++ > 0) expect(await page.locator('.go-on:focus').count()).toBe(1);
        found.push(...(await faults(page)));
        await goOn.press('Enter');
      }
    }
    expect(scenes).toBeGreaterThan(1);
    expect(found).toEqual([]);
    const heard = await page.evaluate(() => window.heard);
    const match = openMatch(JSON.parse(await exportRecord(page)));
    const logOf = (seat) => match.log(seat).map(({ text }) => text);
    expect(match.seats.map((seat) => logOf(seat).join('\n'))).toContainEqual(expect.stringContaining(heard.join('\n')));
    expect(heard.length).toBeGreaterThan(5);
  },
);

browserTest('the arrow keys walk a map, and each place says what it is', async () => {
  const page = await visit(`${server.url}/#/new/tavern-turmoil`);
  await begin(page, { Task: 'spell', 'The archer': false, 'The wizard': false, Dwarf: 'person' });
  for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await touch(page, move);
  await page.getByRole('group', { name: /map of Andor/ }).focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^(Market|Space) \d+/);
  await button(page, /^Go to/).press('Enter');
  await told(page, /Dwarf goes to/);
});

browserTest('the rules can be searched, and a number explains itself on focus', async () => {
  const page = await visit(`${server.url}/#/new/classics`);
  await begin(page, { Scenario: 'hag' });
  await page.keyboard.press('Tab');
  await button(page, /^adjDX: 14 DX/)
    .first()
    .focus();
  await expect.poll(() => page.locator('.explainer').innerText()).toMatch(/14 DX − 4 chainmail/);
  await button(page, 'Rules').click();
  await page.getByLabel('Search the rules').fill('morningstar');
  expect(await page.locator('.manual').innerText()).toMatch(/^(?![\s\S]*(Horatius|battleaxe))[\s\S]*morningstar/);
});
