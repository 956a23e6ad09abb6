// Hands stay hidden, and no game is lost or stuck.
import { expect } from 'vitest';
import { createMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  choose,
  doubleTap,
  exportRecord,
  offered,
  openSheet,
  PHONE,
  pickFile,
  readTheScenes,
  reloadWhenSaved,
  takeUp,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { call, newMatch } from '../support/server/client.ts';

const server = await sharedServer();
const setUp = `${server.url}/#/new/grendel`;
const MANUAL = { settings: { autoPass: false } };
const recordOf = async (page) => JSON.parse(await exportRecord(page));

browserTest('real dice name whose roll it is, and hide the last player’s hand', async () => {
  const page = await visit(setUp, MANUAL);
  await begin(page, { Beowulf: 'person', 'Roll real dice': true });
  await button(page, /I am Grendel/).click();
  for (const move of ['pass', 'go:13']) await touch(page, move);
  await button(page, 'Hint').click();
  await button(page, 'Do it').waitFor();
  await touch(page, 'pass');
  await page.getByText('Roll a die for Beowulf’s travel roll').waitFor();
  expect(await page.locator('.hand, .notice').count()).toBe(0);
});

browserTest('two people on one device in an online game get a cover', async () => {
  const { id, seats } = await call(server.url, '', { body: { game: 'valhalla', name: 'Both' } });
  const page = await visit(`${server.url}/#/online/${id}/${seats.p1}`, MANUAL);
  for (const name of ['Player 1', 'Player 2']) {
    await button(page, `I am ${name}: show my side`).waitFor();
    expect(await page.locator('[data-move], [data-leads]').count()).toBe(0);
    await button(page, `I am ${name}: show my side`).click();
    await touch(page, (await offered(page))[0]);
  }
});

browserTest(
  'the replay of an unfinished game asks before it shows a hand, and every step changes something',
  async () => {
    const match = createMatch('grendel', { seed: 1 });
    for (let moves = 0; moves < 12; moves++) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
    const page = await visit(server.url, MANUAL);
    await pickFile(page, 'game.json', JSON.stringify(match.record()));
    await page.waitForURL(/game/);
    await page.goto(page.url().replace('game', 'replay'));
    await page.getByLabel('Seen by').selectOption('beowulf');
    await page.getByText('This game is not over').waitFor();
    expect(await page.locator('.hand').count()).toBe(0);
    await button(page, 'Cancel').click();
    // The first move only keeps the roll.
    await button(page, 'Step forward').click();
    await page.getByText('Move 2 of 12').waitFor();
    await button(page, 'To the end').click();
    await page.evaluate(() => {
      window.seen = [];
      const status = document.querySelector('.status');
      new MutationObserver(() => window.seen.push(status.textContent)).observe(status, {
        characterData: true,
        subtree: true,
      });
    });
    await button(page, 'Play').click();
    await page.waitForFunction(() => window.seen.some((text) => text.startsWith('Move 2 of')));
  },
);

browserTest('a lesson survives a reload and a draw offer, and Undo works after it', async () => {
  const page = await visit(`${server.url}/#/learn/grendel`, MANUAL);
  await touch(page, 'play:horses');
  await page.getByText(/Step 2 of/).waitFor();
  for (const name of ['Menu', 'Offer a draw']) await button(page, name).click();
  await told(page, /declines/);
  await reloadWhenSaved(page);
  await page.getByText(/Step 2 of/).waitFor();
  for (const move of ['go:4', 'pass', 'pass', 'go:5', 'play:axe', 'play:shield']) await touch(page, move);
  await page.getByText('The lesson is over').waitFor();
  await button(page, 'Go on').click();
  await touch(
    page,
    (await offered(page)).find((move) => move === 'pass'),
  );
  await offered(page);
  expect(await page.getByText('The lesson is over').count()).toBe(0);
  await touch(
    page,
    (await offered(page)).find((move) => move.startsWith('go:')),
  );
  await button(page, 'Undo').click();
  expect((await offered(page)).some((move) => move.startsWith('go:'))).toBe(true);
});

browserTest('an imported game keeps its bot, and who plays can be changed', async () => {
  const page = await visit(setUp, MANUAL);
  await begin(page, { Beowulf: 'strong' });
  const record = await recordOf(page);
  await takeUp(page, server.url, record, record.bots);
  await page.getByText('Strong bot').waitFor();
  for (const name of ['Menu', 'Change who plays']) await button(page, name).click();
  await choose(page, { Grendel: 'casual', Beowulf: 'person' });
  await button(page, 'Play on').click();
  await told(page, 'Beowulf rolls');
  await reloadWhenSaved(page);
  await page.getByRole('region', { name: 'Grendel' }).getByText('Casual bot').waitFor();
  await page.goto(setUp);
  expect(await page.getByRole('group', { name: 'Beowulf' }).locator(':checked').inputValue()).toBe('strong');
});

browserTest('the first Undo after a reload takes back what a person chose, not what the table passed', async () => {
  const match = createMatch('grendel', { seed: 1 });
  const choices = () => match.moves(match.toMove[0]);
  let hadAChoice = false;
  while (!(hadAChoice && match.view().phase === 'hinder' && choices().length === 1)) {
    hadAChoice = choices().length > 1;
    match.play(match.toMove[0], choices()[0]);
  }
  match.play(match.toMove[0], 'pass');
  const { steps } = match.record();
  const page = await visit(server.url);
  await takeUp(page, server.url, match.record());
  await button(page, /^I am/).click();
  await button(page, 'Undo').click();
  expect((await recordOf(page)).steps).toEqual(steps.slice(0, -2));
});

browserTest('bots that fail to load are reported, and can be asked again', async () => {
  const page = await visit(setUp, MANUAL);
  await page.context().route('**/bot.worker*', (route) => route.abort(), { times: 1 });
  await begin(page, { Grendel: 'casual', Beowulf: 'person' });
  await page.getByText('The bots’ program did not load').waitFor();
  await button(page, 'Try again').click();
  await told(page, /Grendel (moves|stays)/);
});

browserTest('storage is asked to persist, and a connection that failed is opened anew', async () => {
  const page = await visit(setUp, MANUAL);
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { isAsked: true }).isAsked;
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
      IDBFactory.prototype.open = open;
      throw new DOMException('Not now', 'UnknownError');
    };
  });
  await begin(page);
  await touch(page, 'pass');
  expect(await page.evaluate(() => window.isAsked)).toBe(true);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  await reloadWhenSaved(page);
  expect((await recordOf(page)).steps).toHaveLength(1);
});

browserTest(
  'online, a press that was under way when a draw was offered does not take it, and Say says it once',
  async () => {
    const match = await newMatch(server.url);
    const page = await visit(`${server.url}/#/online/${match.id}/${match.seats.beowulf}`, PHONE);
    await page.locator('.table').waitFor();
    await match.post('grendel', 'gestures', { version: 0, gesture: 'offer-draw' });
    await doubleTap(page, button(page, 'Accept'));
    await button(page, 'Cancel').tap();
    expect((await match.get('beowulf')).outcome).toBeFalsy();

    await match.post('grendel', 'chat', { text: 'Well?' });
    await page.getByRole('img', { name: 'with news' }).waitFor();
    await openSheet(page, 'people');
    await page.getByLabel('Your remark').fill('Never');
    await doubleTap(page, button(page, 'Say'));
    await expect.poll(() => page.getByLabel('Your remark').inputValue()).toBe('');
    expect(await page.getByText('Never').count()).toBe(1);
  },
);

browserTest(
  'a walk is one hero’s alone: nothing can be pressed on the way, and Undo takes all of it back, even after a reload',
  async () => {
    const page = await visit(`${server.url}/#/new/tavern-turmoil`, { botless: true, settings: { pace: 'steady' } });
    await begin(page, { Task: 'spell', 'The archer': false, 'The wizard': false, Dwarf: 'person' });
    for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) {
      await readTheScenes(page);
      await touch(page, move);
    }
    await readTheScenes(page);
    await button(page, /^Space 66/).click();
    await button(page, 'Go to 66').click();
    await page.locator('.announcer').getByText('Dwarf goes to').waitFor();
    expect(await page.locator('[data-move]').count()).toBe(0);
    await page.getByText('Warrior.', { exact: true }).waitFor();
    expect(new Set((await recordOf(page)).steps.slice(2).map(({ seat }) => seat))).toEqual(new Set(['dwarf']));
    await reloadWhenSaved(page);
    await button(page, 'Undo').click();
    await expect.poll(async () => (await recordOf(page)).steps.length).toBe(2);
  },
);

browserTest('online, a shortcut ends with a move that is refused', async () => {
  const match = await newMatch(server.url, { game: 'classics', options: { scenario: 'goliath' } });
  await match.step(() => 'first');
  const [seat] = (await match.get()).toMove;
  const page = await visit(`${server.url}/#/online/${match.id}/${match.seats[seat]}`);
  const refusal = { status: 422, json: { error: { code: 'illegal-move', message: 'That is not open.' } } };
  await page.route('**/moves', (route) => route.fulfill(refusal), { times: 1 });
  await page.locator('.target:has(text)').first().click();
  await page.getByText('That is not open.').waitFor();
  await page.waitForTimeout(200);
  expect((await match.get()).version).toBe(1);
});
