import { expect } from 'vitest';
import { toRecord } from '../../src/engine/match/record.ts';
import { createBot, createMatch, openMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  logOf,
  offered,
  PHONE,
  pickFile,
  reloadWhenSaved,
  SCREENS,
  takeUp,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';

const server = await sharedServer();
const setUp = `${server.url}/#/new/grendel`;
const logText = async (page) => (await logOf(page)).innerText();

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
  const before = [await offered(page), await logText(page)];
  await reloadWhenSaved(page);
  expect([await offered(page), await logText(page)]).toEqual(before);
});

browserTest('two people on one device get a cover between hands', async () => {
  const page = await visit(setUp, { settings: { autoPass: false } });
  await begin(page, { Beowulf: 'person' });
  await button(page, /I am Grendel/).click();
  const hand = await page.locator('.hand .face-title').allInnerTexts();
  for (const move of ['pass', 'go:13', 'pass']) await touch(page, move);
  await button(page, /I am Beowulf/).waitFor();
  expect(await page.locator('.hand').count()).toBe(0);
  await button(page, /I am Beowulf/).click();
  for (const card of hand) expect(await logText(page)).not.toMatch(new RegExp(`Drawn:.*\\b${card}\\b`));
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
  expect(await logText(page)).toContain('Beowulf loses 1 hit');
  expect(await offered(page)).toContain('pass');
});

/** In the page: the names of the spaces that are cut off, or that a figure or a neighbour reaches over. */
function coveredNames() {
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const others = [...document.querySelectorAll('.standee, .place-ground, .hand, .fighter')].map(boxOf);
  return [...document.querySelectorAll('.place-name')]
    .filter((name) => name.scrollHeight > name.clientHeight + 3 || others.some((other) => meet(boxOf(name), other)))
    .map((name) => name.textContent);
}

browserTest('the Mother shares a space with Beowulf under her own name, and a tucked card opens large', async () => {
  const [match, bot] = [
    createMatch('grendel', { options: { mother: true, hits: 4 }, seed: 1 }),
    createBot('grendel', 'casual', { seed: 1 }),
  ];
  const haveMet = ({ monster, space, mover }) =>
    monster === 'mother' && mover === 'beowulf' && space.grendel === space.beowulf;
  while (!haveMet(match.view()) || match.toMove[0] !== 'beowulf') {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  const page = await visit(server.url, { ...SCREENS[0], botless: true, settings: { autoPass: false } });
  await takeUp(page, server.url, match.record(), { grendel: 'casual' });
  const card = page.locator('.hand [data-opens]').first();
  await card.tap();
  expect(await page.locator('dialog .face-rule').innerText()).toBe(await card.locator('.face-rule').textContent());
  await button(page, 'Close').tap();
  expect(await page.locator('.of-grendel h2').textContent()).toBe('Grendel’s Mother');
  for (const { viewport } of SCREENS) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate(coveredNames)).toEqual([]);
  }
});
