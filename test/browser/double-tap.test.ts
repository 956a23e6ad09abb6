// Every kind of control is tapped twice in every game: against bots, on a shared device, and online. One thing happens.
import { expect } from 'vitest';
import { createMatch } from '../../src/index.ts';
import { browserTest, button, doubleTap, PHONE, takeUp, visit } from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { isLong } from '../support/length.ts';
import { call } from '../support/server/client.ts';

const server = await sharedServer();

const DUELLISTS = Object.fromEntries(
  ['red', 'blue'].map((side, place) => [
    side,
    [{ name: side, st: 30, dx: 12, weapon: 'dagger', at: [place, 0], facing: 3 * place }],
  ]),
);

/** For each game: its options, the moves that pass the time, and its controls in an order in which they come up. */
const GAMES = [
  [
    'grendel',
    {},
    /^(pass|go:13|discard:)/,
    [
      '.dock [data-move=pass]',
      '.dock [data-move="go:13"]',
      '.place[data-shortcut^="pass go:13"]',
      '.dock [data-shortcut]',
      '.place[data-move]',
      '.playing-card [data-move]',
    ],
  ],
  [
    'classics',
    { custom: { sides: DUELLISTS } },
    /^(first|stay|pass|go:)/,
    ['.dock [data-move=stay]', '.aimed[data-move]', '.target[data-move^=go]:has(text)', '.arrow[data-move]'],
  ],
  [
    'valhalla',
    {},
    /^(jarl|draft|discard|keep|pass|done|yield|roll|draw|sacrifice)/,
    [
      '.playing-card [data-move^=jarl]',
      '.hand [data-move^=discard]',
      '.rivals .camp',
      '[data-move^=attack]',
      '.own-dice [data-move^=give-up]',
      '.own-dice [data-move^=pick]',
      '[data-move=done]',
    ],
  ],
  [
    'tavern-turmoil',
    { heroes: ['dwarf', 'warrior'], task: 'spell' },
    /^(gold:dwarf|strength:dwarf|pass|stop)/,
    [
      '.dock [data-move^="gold:dwarf"]',
      '.chip[data-move^="strength:dwarf"]',
      '.space[data-leads="go:18"]',
      '.dock [data-shortcut]',
      '.chip.dwarf[data-leads]',
      '.sheets [data-move^=drop]',
      '[data-move=end-day]',
    ],
  ],
];

const settings = { autoPass: false, askFacing: true };
const botsFor = (seats) => Object.fromEntries(seats.slice(1).map((seat) => [seat, 'random']));

/** In the page: the moves that people have made in the one game that is saved. */
async function savedMoves() {
  const answerTo = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const stores = (await answerTo(indexedDB.open('meadhall'))).transaction(['matches', 'steps']);
  const [[{ bots }], steps] = await Promise.all(
    ['matches', 'steps'].map((name) => answerTo(stores.objectStore(name).getAll())),
  );
  return steps.filter(({ seat }) => !bots[seat]).map(({ move }) => move);
}

async function onThisDevice(match, bots) {
  const page = await visit(server.url, { ...PHONE, settings, botless: Object.keys(bots).length === 0 });
  await takeUp(page, server.url, match.record(), bots);
  return { page, made: () => page.evaluate(savedMoves) };
}

async function online(match, game, options) {
  const { id, seats } = await call(server.url, '', { body: { game, options, bots: botsFor(match.seats) } });
  const page = await visit(`${server.url}/#/online/${id}/${seats[match.seats[0]]}`, { ...PHONE, settings });
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/moves') && sent.push(request.postDataJSON().move));
  return { page, made: async () => [...sent] };
}

const TABLES = {
  alone: (match) => onThisDevice(match, botsFor(match.seats)),
  'on a shared device': (match) => onThisDevice(match, {}),
  online,
};

/** In the page: the control, or else the next thing to touch on the way to a position that has it. */
function nextFor([selector, idle]) {
  const inSight = (wanted) => [...document.querySelectorAll(wanted)].filter((one) => !one.closest('[inert]'));
  const [control] = inSight(selector);
  if (document.querySelector('dialog'))
    return inSight(`dialog ${selector}`)[0] ?? document.querySelector('dialog .primary');
  if (!document.querySelector('.status.yours')) return undefined;
  const moves = [...inSight('[data-move]'), ...inSight('.playing-card [data-leads]')];
  const passing = moves.find((one) => one.closest('.dock') && new RegExp(idle).test(one.dataset.move));
  return (
    control ??
    passing ??
    moves.find((one) => new RegExp(idle).test(one.dataset.move)) ??
    moves[0] ??
    document.querySelector('[data-sheet][aria-expanded=true]')
  );
}

async function playOnTo(page, selector, idle) {
  for (let moves = 0; moves < 200; moves++) {
    const next = (await page.waitForFunction(nextFor, [selector, idle.source])).asElement();
    if (await next.evaluate((element, wanted) => element.matches(wanted), selector)) return next;
    await next.dispatchEvent('click');
  }
  throw new Error(`${selector} never came up.`);
}

for (const [turn, [where, open]] of Object.entries(TABLES).entries())
  browserTest.for(GAMES.filter((_, place) => isLong || place % 2 === turn % 2))(
    `%s, ${where}`,
    async ([game, options, idle, controls]) => {
      const { page, made } = await open(createMatch(game, { options, seed: 1 }), game, options);
      for (const selector of controls) {
        const control = await playOnTo(page, selector, idle);
        const { move, shortcut } = await control.evaluate(({ dataset }) => ({ ...dataset }));
        // A small place on a map is first marked.
        if ((await control.boundingBox()).height < 44) await control.tap();
        const before = (await made()).length;
        await doubleTap(page, control);
        const [first, ...further] = (move ?? shortcut)?.split(' ') ?? [];
        if (first) await expect.poll(async () => (await made())[before], { timeout: 20_000 }).toBe(first);
        await page.waitForTimeout(further.length > 0 ? 250 : 60);
        // The further moves of a shortcut lapse where the foe steps in.
        const rest = (await made()).slice(before + (first ? 1 : 0));
        expect(rest, selector).toEqual(further.slice(0, rest.length));
      }
      await doubleTap(page, page.locator('[data-sheet=log]'));
      if (!(await page.getByRole('dialog').count())) await page.getByRole('log').waitFor();
    },
  );

browserTest('a second tap or key does not lift the cover, however soon the first has passed the turn', async () => {
  const { page } = await onThisDevice(createMatch('grendel', { seed: 1 }), {});
  await button(page, /I am Grendel/).tap();
  for (const move of ['pass', 'go:13']) await page.locator(`.dock [data-move="${move}"]`).tap();
  await button(page, 'End the turn').press('Enter');
  const lift = button(page, /I am Beowulf/);
  await lift.waitFor();
  await page.evaluate(() => window.gaps.push(150, 450));
  await page.keyboard.press('Enter');
  await lift.tap();
  expect([await lift.count(), await page.locator('.hand').count()]).toEqual([1, 0]);
  await lift.tap();
  await page.locator('.hand').waitFor();
});

browserTest('Begin starts one game, Undo takes back one move, and Menu stays open', async () => {
  const page = await visit(`${server.url}/#/new/grendel`, { ...PHONE, settings });
  await doubleTap(page, button(page, 'Begin'));
  for (const move of ['pass', 'go:13']) await page.locator(`.dock [data-move="${move}"]`).tap();
  await doubleTap(page, button(page, 'Undo'));
  await expect.poll(() => page.evaluate(savedMoves)).toEqual(['pass']);
  await doubleTap(page, button(page, 'Menu'));
  await page.getByRole('link', { name: 'Back to the lobby' }).tap();
  await expect.poll(() => page.getByRole('link', { name: 'Continue' }).count()).toBe(1);
});
