import { afterAll, expect } from 'vitest';
import { OUR_CARDS } from '../src/games/valhalla/our-cards.ts';
import { openMatch } from '../src/index.ts';
import { begin, browserTest, button, exportRecord, offered, pickFile, touch, visit } from './browser.ts';
import { serve } from './command.ts';

const server = await serve();
afterAll(() => server.stop());

browserTest('two people with their own cards finish a game in which Fenrir changes hands', async () => {
  const page = await visit(`${server.url}/#/new/valhalla`);
  await pickFile(page, 'cards.csv', OUR_CARDS.replace('axe axe', 'axe club'));
  expect(await page.getByRole('alert').innerText()).toMatch(/Row 4, column weapons/);
  // With no other monster, Fenrir lies face up from the start.
  await pickFile(page, 'cards.csv', OUR_CARDS.replace(/^monster.*\n/gm, '').replace(/^warrior,/gm, 'warrior,<i>'));
  await begin(page, { 'Player 2': 'person' });
  let turns = 0;
  for (;;) {
    await page.locator('dialog[open], [data-move], .ending').first().waitFor();
    if (await page.locator('dialog[open]').count()) await button(page, /^I am Player/).click();
    const moves = await offered(page);
    if (moves.length === 0) break;
    if (moves.includes('draw')) turns++;
    const wanted = [
      /^send-fenrir/,
      /^capture/,
      /^arm-best/,
      /^done/,
      /^defend/,
      ...(turns % 7 > 4 ? [/^attack/] : []),
      /^play/,
      /^keep:i-/,
      /^attack/,
    ];
    await touch(page, wanted.map((pattern) => moves.find((move) => pattern.test(move))).find(Boolean) ?? moves[0]);
  }
  expect(
    openMatch(await exportRecord(page))
      .log()
      .map(({ kind }) => kind),
  ).toEqual(expect.arrayContaining(['fenrir-captured', 'fenrir-stays', 'score']));
  expect([await page.getByRole('log').innerText(), await page.locator('main i').count()]).toEqual([
    expect.stringContaining('<i>'),
    0,
  ]);
});
