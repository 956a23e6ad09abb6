// Every game with its most players, early, in the thick of it and at the end, on a phone either way up and a laptop.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createBot, createMatch } from '../src/index.ts';
import {
  browserTest,
  button,
  exportRecord,
  LAPTOP,
  openSheet,
  PHONE,
  PHONE_ON_ITS_SIDE,
  staticHost,
  takeUp,
  visit,
} from './browser.ts';
import { misfitsOnPage } from './fit.ts';

const url = await staticHost('dist/web');
const SIX = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'];

/** The last of each is a question that takes much room. Six companions think too long for a test, so their moves are kept. */
const GAMES = [
  ['grendel', { mother: true }, /^discard/],
  ['classics', { scenario: 'iliad', warriors: 12 }, /^attack/],
  ['valhalla', { players: 6 }, /^tactic/],
  [
    'tavern-turmoil',
    { heroes: SIX, helpers: 'dglm', difficulty: 'family' },
    /^fight-on/,
    'test/fixtures/six-heroes.txt',
  ],
];

/** The opening, the middle game's widest choice, the widest of the crowded kind, and the end. */
function stagesOf(id, options, crowded, keptMoves) {
  const bot = createBot(id, 'casual', { seed: 1 });
  const moves = keptMoves ? readFileSync(keptMoves, 'utf8').trim().split(/\s+/) : [];
  const questions = [];
  const played = createMatch(id, { options, seed: 3 });
  for (let number = 0; !played.outcome; number++) {
    const [seat] = played.toMove;
    questions.push({ number, seat, answers: played.moves(seat) });
    moves[number] ??= bot.choose(played.view(seat), played.moves(seat));
    played.play(seat, moves[number]);
  }
  const widest = (some) => some.toSorted((a, b) => b.answers.length - a.answers.length)[0];
  const stages = {
    opening: questions[0],
    middle: widest(questions.slice(questions.length / 3, (2 * questions.length) / 3)),
    crowd: widest(questions.filter(({ answers }) => answers.some((move) => crowded.test(move)))),
    end: { number: moves.length, seat: played.seats[0] },
  };
  return Object.entries(stages).map(([name, { number, seat }]) => {
    const match = createMatch(id, { options, seed: 3 });
    for (const move of moves.slice(0, number)) match.play(match.toMove[0], move);
    const others = id === 'tavern-turmoil' ? [] : match.seats.filter((one) => one !== seat);
    return { name, record: match.record(), bots: Object.fromEntries(others.map((one) => [one, 'random'])) };
  });
}

const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

browserTest.for(GAMES)('%s fits the screen', async (game) => {
  const settings = { autoPass: false };
  const [phone, laptop] = [
    await visit(url, { ...PHONE, settings, botless: true }),
    await visit(url, { settings, botless: true }),
  ];
  const found = [];
  async function check(page, stage, { viewport }) {
    await page.setViewportSize(viewport);
    await settled(page);
    for (const misfit of await page.evaluate(misfitsOnPage)) found.push(`${stage}, ${viewport.width} wide: ${misfit}`);
  }
  for (const { name, record, bots } of stagesOf(...game)) {
    for (const page of [phone, laptop]) await takeUp(page, url, record, bots);
    await phone.locator('[data-move], .ending').first().waitFor();
    await check(laptop, name, LAPTOP);
    await check(phone, name, PHONE_ON_ITS_SIDE);
    await check(phone, name, PHONE);
    if (name !== 'middle') continue;
    for (const sheet of await phone
      .locator('[data-sheet]')
      .evaluateAll((tabs) => tabs.map(({ dataset }) => dataset.sheet))) {
      await openSheet(phone, sheet);
      await check(phone, `the sheet ${sheet}`, PHONE);
    }
  }
  expect(found).toEqual([]);
});

browserTest('a touch on a hex under 44 px plays nothing, but offers a button that is large enough', async () => {
  const page = await visit(url, PHONE);
  const match = createMatch('classics', { options: { scenario: 'goliath' }, seed: 3 });
  match.play(match.toMove[0], 'first');
  await takeUp(page, url, match.record());
  const hex = page.locator('.target.far').first();
  const move = await hex.getAttribute('data-move');
  expect((await hex.boundingBox()).height).toBeLessThan(44);
  await hex.tap();
  const confirm = button(page, /^✓ Move \d+ hexes.*no action/);
  await confirm.waitFor();
  expect((await confirm.boundingBox()).height).toBeGreaterThanOrEqual(44);
  expect(JSON.parse(await exportRecord(page)).steps).toHaveLength(1);
  await confirm.tap();
  expect(JSON.parse(await exportRecord(page)).steps[1].move).toBe(move);
});
