// Every game with its most players, early, in the thick of it and at the end, on a phone either way up and a laptop.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createBot, createMatch } from '../../src/index.ts';
import {
  browserTest,
  button,
  doubleTap,
  exportRecord,
  LAPTOP,
  longBrowserTest,
  openSheet,
  PHONE,
  PHONE_ON_ITS_SIDE,
  staticHost,
  takeUp,
  visit,
} from '../support/browser.ts';
import { answersInZone, cutOff, middleOfFirst, misfitsOnPage } from '../support/fit.ts';

const url = await staticHost('dist/web');
const SIX = ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'];

/** With the verbs of the questions that take much room. Six companions think too long for a test, so their moves are kept. */
const GAMES = [
  ['grendel', { mother: true }, ['discard']],
  ['classics', { scenario: 'iliad', warriors: 12 }, ['attack', 'go', 'face']],
  ['valhalla', { players: 6 }, ['tactic']],
  [
    'tavern-turmoil',
    { heroes: SIX, helpers: 'dglm', difficulty: 'family' },
    ['fight-on', 'raven'],
    'test/fixtures/six-heroes.txt',
  ],
];

/** The opening, the middle game's widest choice, the widest for each crowded verb, and the end. */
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
  const widest = (some, counts = () => true) =>
    some.toSorted((a, b) => b.answers.filter(counts).length - a.answers.filter(counts).length)[0];
  const stages = {
    opening: questions[0],
    middle: widest(questions.slice(questions.length / 3, (2 * questions.length) / 3)),
    ...Object.fromEntries(crowded.map((verb) => [verb, widest(questions, (move) => move.split(':')[0] === verb)])),
    end: { number: moves.length, seat: played.seats[0] },
  };
  if (stages.middle === stages.go) delete stages.go;
  return Object.entries(stages).map(([name, { number, seat }]) => {
    const match = createMatch(id, { options, seed: 3 });
    for (const move of moves.slice(0, number)) match.play(match.toMove[0], move);
    const others = id === 'tavern-turmoil' ? [] : match.seats.filter((one) => one !== seat);
    return { name, record: match.record(), bots: Object.fromEntries(others.map((one) => [one, 'random'])) };
  });
}

const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** `press` is 'tap' or 'click'. After a mouse's click, a map shows no zones even on a phone. */
async function callTheRaven(page, press) {
  for (const name of [/^Tracker’s board/, 'Send the raven…']) await button(page, name)[press]();
  await page.locator('.spot[data-move^=raven]').first().waitFor();
}

async function misfitsWhenMagnified(page) {
  const found = [];
  const zones = await page.locator('.zone').all();
  for (const zone of zones) {
    const answers = await zone.evaluateHandle(answersInZone);
    await page.touchscreen.tap(...(await answers.evaluate(middleOfFirst)));
    const back = await page.waitForSelector('.chart .back');
    found.push(...(await page.evaluate(misfitsOnPage, answers)));
    await back.dispatchEvent('click');
  }
  return found.map((misfit) => `magnified, ${misfit}`);
}

async function misfitsWhenUnfolded(page) {
  const found = [];
  for (const fold of await page.locator('.dock [aria-haspopup][data-leads]').all()) {
    await fold.dispatchEvent('click');
    await page.locator('.folded').waitFor();
    found.push(...(await page.evaluate(misfitsOnPage)));
    await page.keyboard.press('Escape');
    await page.locator('.folded').waitFor({ state: 'detached' });
  }
  return found.map((misfit) => `unfolded, ${misfit}`);
}

longBrowserTest.for(GAMES)('%s fits the screen', async (game) => {
  const settings = { autoPass: false };
  const [phone, laptop] = [
    await visit(url, { ...PHONE, settings, botless: true }),
    await visit(url, { settings, botless: true }),
  ];
  const found = [];
  async function check(page, stage, { viewport }) {
    await page.setViewportSize(viewport);
    await settled(page);
    const misfits = await page.evaluate(misfitsOnPage);
    if (!stage.startsWith('the sheet'))
      misfits.push(...(await misfitsWhenMagnified(page)), ...(await misfitsWhenUnfolded(page)));
    found.push(...misfits.map((misfit) => `${stage}, ${viewport.width} wide: ${misfit}`));
  }
  for (const { name, record, bots } of stagesOf(...game)) {
    for (const page of [phone, laptop]) await takeUp(page, url, record, bots);
    await phone.locator('[data-move], [data-leads], .ending').first().waitFor();
    if (name === 'raven') await Promise.all([callTheRaven(phone, 'tap'), callTheRaven(laptop, 'click')]);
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

async function atALongMove(device) {
  const page = await visit(url, device);
  const match = createMatch('classics', { options: { scenario: 'goliath' }, seed: 3 });
  match.play(match.toMove[0], 'first');
  await takeUp(page, url, match.record());
  const hex = page.locator('.target.far').first();
  const steps = async () => JSON.parse(await exportRecord(page)).steps.slice(1);
  return { page, hex, move: await hex.getAttribute('data-move'), steps };
}

const widthOf = async (locator) => (await locator.boundingBox()).width;

browserTest.for(['reduce', 'no-preference'])(
  'two taps on a small hex only magnify it, Back leads out, and a magnified hex is played (motion: %s)',
  async (reducedMotion) => {
    const { page, hex, move, steps } = await atALongMove({ ...PHONE, reducedMotion });
    expect(await widthOf(hex)).toBeLessThan(44);
    await doubleTap(page, hex);
    await expect.poll(() => widthOf(hex)).toBeGreaterThanOrEqual(44);
    expect(await steps()).toEqual([]);
    await button(page, /Back/).tap();
    await expect.poll(() => widthOf(hex)).toBeLessThan(44);
    await hex.tap();
    await expect.poll(() => widthOf(hex)).toBeGreaterThanOrEqual(44);
    await hex.tap();
    expect((await steps())[0].move).toBe(move);
    expect(await button(page, /Back/).count()).toBe(0);
  },
);

browserTest('a mouse gets no zones, and plays a small hex with one click', async () => {
  const { page, hex, move, steps } = await atALongMove({ viewport: PHONE.viewport });
  expect(await widthOf(hex)).toBeLessThan(44);
  expect(await page.locator('.zone').count()).toBe(0);
  await hex.click();
  expect((await steps())[0].move).toBe(move);
});

browserTest('a long sheet scrolls on a phone on its side, and leaves the tabs in reach', async () => {
  const page = await visit(url, PHONE_ON_ITS_SIDE);
  await takeUp(page, url, createMatch('classics', { options: { scenario: 'circe' }, seed: 3 }).record(), {
    ithaca: 'random',
  });
  await page.locator('[data-sheet=spells]').tap();
  await page.locator('.spell-book').waitFor();
  const { y, height } = await page.locator('.tab-bar').boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE_ON_ITS_SIDE.viewport.height);
});

browserTest('a figure on the rim of the board has all its facings in view', async () => {
  const match = createMatch('classics', { options: { scenario: 'dragon' }, seed: 3 });
  const moves = () => match.moves(match.toMove[0]);
  const isFacing = () => moves().some((move) => move.startsWith('face:'));
  // The first hex that Beowulf is offered lies on the rim.
  while (match.toMove[0] !== 'beowulf' || !isFacing())
    match.play(match.toMove[0], moves().find((move) => move.startsWith('go:')) ?? moves()[0]);
  const page = await visit(url, { ...PHONE, settings: { autoPass: false } });
  await takeUp(page, url, match.record());
  await page.locator('.spot[data-move^=face]').first().waitFor();
  for (const { viewport } of [PHONE, PHONE_ON_ITS_SIDE]) {
    await page.setViewportSize(viewport);
    await settled(page);
    expect([await page.evaluate(misfitsOnPage), await page.locator('.spot[data-move]').evaluateAll(cutOff)]).toEqual([
      [],
      [],
    ]);
  }
});
