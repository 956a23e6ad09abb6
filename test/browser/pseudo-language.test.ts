// In the pseudo-language every letter from a catalogue has an accent, so plain letters on the page are a user's or a slip.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { PSEUDO_LANGUAGE } from '../../src/engine/language/language.ts';
import { TEMPLATE } from '../../src/games/andor/written-legends/ours/template.ts';
import { browserTest, button, longBrowserTest, openSheet, readTheScenes, visit } from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { englishIn, textsOfExamples, textsOfFile } from '../support/games/english.ts';
import { isLong, shortOrLong } from '../support/length.ts';

const { url } = await sharedServer();
const pseudo = PSEUDO_LANGUAGE.transform;

/** In the page: notes every text and label that is ever shown. Rule pages and file notation are marked as English. */
function watchTexts() {
  const LABELS = ['aria-label', 'data-explain', 'label', 'placeholder', 'title', 'alt'];
  window.shownTexts = new Set();
  const note = (node) => {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest('body [lang=en], [translate=no], script, style, noscript')) return;
    if (node !== element) window.shownTexts.add(node.textContent);
    else for (const label of LABELS) window.shownTexts.add(element.getAttribute(label) ?? '');
    for (const child of node.childNodes) note(child);
  };
  const noteChanges = (changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === 'childList' ? addedNodes : [target]) note(node);
  };
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: LABELS };
  new MutationObserver(noteChanges).observe(document.body, changes);
  note(document.body);
}

async function open(address, settings = {}) {
  const page = await visit(address, { locale: 'en-XA', settings });
  await page.evaluate(watchTexts);
  return page;
}

async function englishOn(page, usersText) {
  const texts = await page.evaluate(() => [...window.shownTexts, document.title]);
  expect(texts.length).toBeGreaterThan(20);
  return englishIn(texts, usersText).slice(0, 20);
}

const press = (page, name) => button(page, pseudo(name)).first().click();
const follow = (page, name) =>
  page
    .getByRole('link', { name: pseudo(name), exact: true })
    .first()
    .click();
const shown = (page, text) => page.getByText(pseudo(text)).first().waitFor();

async function lookInto(page, ...names) {
  for (const name of names) {
    await press(page, name);
    await press(page, 'Close');
  }
}

/** In the page: presses whatever plays a move until the game is over. A dialog is answered with its last button. */
async function playToTheEnd(favourite) {
  let seed = 1;
  const pick = (things) => {
    seed = (seed * 48271) % 2147483647;
    return things[seed % things.length];
  };
  const all = (selector) => [...(document.querySelector('dialog') ?? document).querySelectorAll(selector)];
  while (!document.querySelector('.ending')) {
    const moves = all(':is([data-move], [data-leads], .go-on, .share-form .primary):not(:disabled)');
    const favoured = moves.filter(({ dataset }) => new RegExp(favourite).test(dataset.move ?? dataset.leads));
    const thing = pick(favoured.length > 0 && pick([0, 1, 2, 3]) ? favoured : moves) ?? all('dialog button').at(-1);
    thing?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await new Promise((done) => setTimeout(done));
  }
}

async function lookAround(page) {
  for (const sheet of await page.locator('[data-sheet]').evaluateAll((tabs) => tabs.map((tab) => tab.dataset.sheet)))
    await openSheet(page, sheet);
  await lookInto(page, 'Menu', 'Rules', 'Settings');
}

const TABLES = [
  { game: 'grendel', favourite: '^play' },
  { game: 'classics', favourite: '^attack', choices: ['hag'] },
  { game: 'tavern-turmoil', favourite: '^(fight|end-day)', isAParty: true },
  { game: 'valhalla', favourite: '^(attack|arm-best|done|capture)' },
  { game: 'andor', favourite: '^(fight|end-day)', isAParty: true, usersText: textsOfExamples('andor') },
];

browserTest.for(shortOrLong(TABLES.slice(1, 2), TABLES))(
  '$game is set up, played to its end and replayed',
  async ({ game, ...table }) => {
    // The scenes, and the pauses between them, take long.
    const page = await open(url, isLong ? { pace: 'touch' } : {});
    await page.locator(`[href="#/new/${game}"]`).click();
    await shown(page, 'Who plays');
    for (const choice of table.choices ?? []) await page.locator(`input[value=${choice}]`).check();
    // Companions take long to plan.
    if (table.isAParty && !isLong)
      for (const seat of await page.locator('input[value=person]').all()) await seat.check();
    await press(page, 'Begin');
    await readTheScenes(page);
    await press(page, 'Hint');
    await button(page, pseudo('Do it')).waitFor();
    await lookAround(page);
    await page.evaluate(playToTheEnd, table.favourite);
    await lookAround(page);
    await follow(page, 'Replay');
    await press(page, 'To the end');
    await lookInto(page, 'Play on from here');
    await page.goto(`${url}/#/learn/${game}`);
    await page.locator('.table').waitFor();
    await page.waitForFunction(
      () => document.querySelector('.go-on')?.click() ?? document.querySelector('[data-pointed]'),
    );
    const atTheTable = await englishOn(page, table.usersText);

    // A new page has not loaded the game, and must still tell how it ended.
    await page.goto(`${url}/?again`);
    await page.evaluate(watchTexts);
    await shown(page, 'Continue');
    expect([...atTheTable, ...(await englishOn(page, table.usersText))]).toEqual([]);
  },
);

longBrowserTest('two people meet online, chat, take back a move, and play to the end', async () => {
  const host = await open(`${url}/#/new/valhalla`);
  await host.locator('input[value=friend]').last().check();
  await host.getByLabel(pseudo('Your name')).fill('Ann');
  await press(host, 'Begin');
  const guest = await open(await host.getByLabel(pseudo('Invitation link')).inputValue());
  await guest.getByLabel(pseudo('Your name')).fill('Bo');
  await button(guest, new RegExp(pseudo('Play as'))).click();
  await guest.getByLabel(pseudo('Your name')).waitFor({ state: 'detached' });
  await openSheet(guest, 'people');
  await guest.getByLabel(pseudo('Your remark')).fill('Good luck');
  await press(guest, 'Say');
  for (const page of [host, guest]) await page.locator('[data-move]').first().click();
  await press(guest, 'Undo');
  await press(host, 'Refuse');
  await shown(guest, 'does not allow');
  for (const name of ['Menu', 'Your key, for another device…', 'I have a copy']) await press(host, name);
  for (const _ of ['the key', 'the menu']) await button(host, pseudo('Close')).last().click();
  for (const name of ['Menu', 'Leave your seat…', 'To a bot']) await press(guest, name);
  await host.evaluate(playToTheEnd, '^(attack|arm-best|done)');
  await lookAround(host);
  await host.goto(`${url}/#/`);
  await shown(host, 'My games online');
  await guest.goto(`${url}/#/online/none`);
  await shown(guest, 'There is no such match');
  for (const page of [host, guest]) expect(await englishOn(page, 'Ann; Bo; Good luck')).toEqual([]);
});

/** A file's keys and keywords are notation, and stay English in faults and in the names of the lab's numbers. */
const fileOf = (path) => readFileSync(`examples/${path}`, 'utf8');
const keysIn = (schema) => JSON.stringify(JSON.parse(readFileSync(schema, 'utf8')), withoutDescriptions);
const withoutDescriptions = (key, value) => (key === 'description' ? undefined : value);

async function spoilACell(page) {
  const cell = page.locator('tbody tr').first().locator('td.number input:enabled').first();
  const value = await cell.inputValue();
  await cell.fill('99');
  await button(page, pseudo('Show')).waitFor();
  await cell.fill(value);
}

async function tourTheBuilder(page) {
  for (const tab of ['Figures', 'Arms', 'Goals', 'Story']) await press(page, tab);
}

async function spoilALine(page) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\nkey: 99');
  await button(page, pseudo('Show')).waitFor();
  await press(page, 'Undo');
}

const WORKS = [
  {
    game: 'Grendel & Beowulf',
    start: 'Change the cards',
    edit: spoilACell,
    notation: `${fileOf('grendel/cards.csv')} tr bd gd hits discards draw regain`,
  },
  { game: 'Valhalla', start: 'Change the cards', edit: spoilACell, notation: fileOf('valhalla/cards.csv') },
  {
    game: 'Classics Simulated',
    start: 'Build a fight',
    edit: tourTheBuilder,
    notation: keysIn('schemas/scenario.schema.json'),
  },
  {
    game: 'Andor',
    start: 'Write a legend',
    edit: spoilALine,
    notation: `${keysIn('schemas/legend.schema.json') + textsOfFile(TEMPLATE)} key`,
  },
];

browserTest.for(shortOrLong(WORKS.slice(2, 3), WORKS))(
  'a work for $game is edited, shared and studied in the lab',
  async ({ game, ...work }) => {
    const page = await open(`${url}/#/workshop`);
    await press(page.getByRole('region', { name: pseudo(game) }), work.start);
    await shown(page, 'No faults');
    await work.edit(page);
    await shown(page, 'No faults');
    await press(page, 'Share');
    const link = await page.getByLabel(pseudo('Link to share')).inputValue();
    await press(page, 'Close');
    await press(page, 'Test in the lab');
    await page.getByLabel(pseudo('Games a run')).selectOption('20');
    await page.getByLabel(pseudo('Sweep over')).selectOption('');
    await page.getByLabel(pseudo('Other seats')).selectOption('random');
    await press(page, 'Run');
    await shown(page, '20 of 20 games');
    await button(page, new RegExp(pseudo('See one')))
      .first()
      .click();
    await press(page, 'To the end');
    await page.goto(link);
    await press(page, 'Keep a copy, and edit it');
    await press(page, 'Workshop');
    await follow(page, 'Back up or restore');
    await shown(page, 'Restoring only adds');
    const ours = textsOfExamples('classics') + textsOfExamples('andor');
    expect(await englishOn(page, `${ours}; ${work.notation}; CSV; JSON; HTML`)).toEqual([]);
  },
);
