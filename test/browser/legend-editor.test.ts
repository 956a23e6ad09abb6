// Writing a legend, as a new user meets it.
import { expect } from 'vitest';
import {
  browserTest,
  button,
  choose,
  longBrowserTest,
  openSheet,
  PHONE,
  pickFile,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { shortOrLong } from '../support/length.ts';
import { sitDown } from '../support/online-pages.ts';

const server = await sharedServer();

const textOf = (page) => page.locator('.cm-content').innerText();

async function cursorAfter(page, words) {
  await page.locator('.cm-line', { hasText: words }).click();
  await page.keyboard.press('End');
}

longBrowserTest('the template is changed, mended, tested in the lab, and won online with a friend', async () => {
  const page = await visit(`${server.url}/#/workshop`);
  await button(page, 'Write a legend').click();
  await cursorAfter(page, 'title: My legend');
  await page.keyboard.type(' <b>');
  await cursorAfter(page, '- farmer: 24');
  await page.keyboard.type('\n- skrall:');
  await page.getByText(/Line 11, .*no field "skrall".*Choose from: gor, skral/).waitFor();
  expect(await button(page, 'Play').isDisabled()).toBe(true);
  for (const _ of 'all:') await page.keyboard.press('Backspace');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: /^skral/ }).click();
  await button(page, 'Space 39').click();
  await page.getByText('No faults').waitFor();
  await button(page, 'Letter B').click();
  await button(page, 'Space 38, The Skral').waitFor();

  await cursorAfter(page, '- { defeat: chief');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('- { defeat: troll }');
  await page.getByText(/Line 28, .*can never be met/).waitFor();
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('- { visit: 1 }');
  await page.getByText('No faults').waitFor();

  await button(page, 'Test in the lab').click();
  await button(page, 'Run').click();
  await page.getByText(shortOrLong(/\d\d of 100 games/, '100 of 100 games')).waitFor({ timeout: 120_000 });
  expect(await page.getByRole('region', { name: 'Wins', exact: true }).innerText()).toMatch(/Heroes: 2 .*Heroes: 6 /s);

  await button(page, 'Edit').click();
  await expect.poll(() => textOf(page)).toMatch(/# for each hero.*- skral: 39/s);
  await button(page, 'Play').click();
  await page.getByText('With My legend <b>').waitFor();
  await choose(page, { 'The archer': false, 'The wizard': false, Dwarf: 'friend' });
  await page.getByLabel('Your name').fill('Host');
  await button(page, 'Begin').click();
  const friend = await sitDown(await page.getByLabel('Invitation link').inputValue(), 'Friend');
  for (const move of ['go:4', 'go:21', 'go:24', 'take:farmer', 'go:21', 'go:4', 'go:0', 'stop'])
    await touch(page, move);
  await told(friend, 'A goal is met: Bring a farmer');
  await openSheet(friend, 'goals').then(() => friend.locator('[data-sheet=goals]').click());
  await touch(friend, 'go:1');
  for (const one of [page, friend]) await one.locator('.ending').getByText('Every goal is met').waitFor();
});

browserTest('a file with a fault opens as it was typed, and its cards are shared and printed', async () => {
  const page = await visit(`${server.url}/#/workshop`, PHONE);
  const text =
    '# mine\ntitle: Toll\ncards:\n  A: { text: <i>Halt</i>, place: { gor: { 2: 17, 4: 20 } } }\ngoals: { hold: Z }';
  await pickFile(page.getByRole('region', { name: 'Andor' }), 'toll.yaml', text);
  await button(page, 'Show').tap();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('C');
  await button(page, 'Share').tap();
  const other = await visit(await page.getByLabel('Link to share').inputValue());
  await other.getByText('hold the castle until C').waitFor();
  await button(other, 'Print').click();
  expect(await other.getByRole('article', { name: 'Card A' }).innerText()).toMatch(
    /<i>Halt<\/i>.*17\/20 \(for 2\/4\+ heroes\)/s,
  );
  expect(await textOf(page)).toContain('# mine');
});
