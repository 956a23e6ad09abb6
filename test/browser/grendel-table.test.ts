import { expect } from 'vitest';
import { toRecord } from '../../src/engine/match/record.ts';
import { createMatch, openMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  offered,
  PHONE,
  pickFile,
  reloadWhenSaved,
  takeUp,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';

const server = await sharedServer();
const setUp = `${server.url}/#/new/grendel`;
const logOf = (page) => page.getByRole('log').innerText();

browserTest('a whole game is played by touch on a phone, then exported, imported and replayed', async () => {
  const page = await visit(server.url, PHONE);
  await page.getByRole('link', { name: 'Play Grendel & Beowulf' }).tap();
  await begin(page);
  for (let moves = await offered(page); moves.length > 0; moves = await offered(page)) {
    const toTheHall = moves.filter((move) => move.startsWith('go:')).sort((a, b) => a.slice(3) - b.slice(3));
    await touch(page, toTheHall[0] ?? moves.find((move) => move === 'pass') ?? moves.at(-1));
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const record = await exportRecord(page);
  const { reason } = openMatch(record).outcome;
  expect(await page.locator('.ending').innerText()).toContain(reason);

  await page.goto(server.url);
  await pickFile(page, 'cut.json', record.subarray(0, 500));
  expect(await page.getByRole('alert').innerText()).toMatch(/cut off/);
  await pickFile(page, 'whole.json', record);
  await button(page, 'Step forward').click();
  await page.getByText(/Move [12] of/).waitFor();
  await button(page, 'To the end').click();
  await page.getByText(reason).first().waitFor();
  await page.goto(server.url);
  await expect.poll(() => page.getByRole('link', { name: 'Replay' }).count()).toBe(2);
});

browserTest('a reload resumes the game, and undo is kept too', async () => {
  const page = await visit(setUp, { settings: { autoPass: false } });
  await begin(page);
  await touch(page, 'pass');
  await touch(page, 'go:13');
  await button(page, 'Undo').click();
  const before = [await offered(page), await logOf(page)];
  await reloadWhenSaved(page);
  expect([await offered(page), await logOf(page)]).toEqual(before);
});

browserTest('two people on one device get a cover between hands', async () => {
  const page = await visit(setUp, { settings: { autoPass: false } });
  await begin(page, { Beowulf: 'person' });
  await button(page, /I am Grendel/).click();
  const hand = await page.locator('.hand .title').allInnerTexts();
  for (const move of ['pass', 'go:13', 'pass']) await touch(page, move);
  await button(page, /I am Beowulf/).waitFor();
  expect(await page.locator('.hand').count()).toBe(0);
  await button(page, /I am Beowulf/).click();
  for (const card of hand) expect(await logOf(page)).not.toMatch(new RegExp(`Drawn:.*\\b${card}\\b`));
});

browserTest.for([
  ['no-preference', true],
  ['reduce', false],
])('where the wish for motion is %s, that a pawn travels is %s', async ([reducedMotion, travels]) => {
  const page = await visit(setUp, { reducedMotion, settings: { autoPass: false } });
  await begin(page);
  await touch(page, 'pass');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (...how) {
      window.flown.push(this.dataset.piece);
      return animate.apply(this, how);
    };
  });
  await touch(
    page,
    (await offered(page)).find((move) => /^go:(?!13)/.test(move)),
  );
  await page.getByText(/^Your move. The foe is at range/).waitFor();
  expect(await page.evaluate(() => window.flown.includes('grendel-pawn'))).toBe(travels);
});

browserTest('after a long standoff the table proposes a draw, and the bot accepts it', async () => {
  const match = createMatch('grendel', { seed: 1 });
  while (match.view().turnsWithoutWound < 60) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  const page = await visit(server.url);
  await takeUp(page, server.url, match.record(), { beowulf: 'casual' });
  await page.getByText('Nobody has lost a hit for 60 turns.').waitFor();
  await button(page, 'Offer a draw').click();
  expect(await page.locator('.ending').innerText()).toContain('after a long standoff');
});

browserTest('a record whose facts are damaged opens, and plays on', async () => {
  const record = createMatch('grendel', { seed: 1 }).record();
  const wound = { kind: 'wound', v: 1, seat: 'beowulf', weapon: 'harp', damage: 1, hits: 19, text: 'Ouch.' };
  record.setUp.events.push(wound);
  const page = await visit(server.url, { settings: { autoPass: false } });
  await takeUp(page, server.url, toRecord(record), { beowulf: 'casual' });
  expect(await logOf(page)).toContain('Beowulf loses 1 hit');
  expect(await offered(page)).toContain('pass');
});
