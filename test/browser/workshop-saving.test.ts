// The workshop never loses work, and says truthfully whether it is stored.
import { expect } from 'vitest';
import { browserTest, button, choose, longBrowserTest, staticHost, visit } from '../support/browser.ts';
import { soon } from '../support/waiting.ts';
import { anotherTab, beginWork, newWork, openFile, savedBy, stored } from '../support/workshop-pages.ts';

const url = await staticHost('dist/web');
const [GRENDEL, CLASSICS] = ['Grendel & Beowulf', 'Classics Simulated'];
const newDeck = () => newWork(url, GRENDEL, 'Change the cards');

const damsIn = (page, ...names) => Promise.all(names.map((name) => page.getByLabel(`${name}: dam`).inputValue()));
const namesListed = (page) => page.locator('.works li b').allInnerTexts();

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await stored(page);
}

browserTest('Undo and Redo in one tab leave the changes of another', async () => {
  const a = await newDeck();
  const b = await anotherTab(a);
  await type(a, 'Axe: dam', '9');
  await soon(() => damsIn(b, 'Axe')).toEqual(['9']);
  await type(b, 'Bite: dam', '7');
  await type(b, 'Sword: dam', '8');
  await soon(() => damsIn(a, 'Sword')).toEqual(['8']);
  await button(a, 'Undo').click();
  for (const tab of [a, b]) await soon(() => damsIn(tab, 'Axe', 'Bite', 'Sword')).toEqual(['3', '7', '8']);
  await button(a, 'Redo').click();
  for (const tab of [a, b]) await soon(() => damsIn(tab, 'Axe', 'Bite', 'Sword')).toEqual(['9', '7', '8']);

  await type(b, 'Axe: dam', '5');
  await soon(() => damsIn(a, 'Axe')).toEqual(['5']);
  await button(a, 'Undo').click();
  await a.getByText('Another tab has changed the same thing').waitFor();
  expect(await damsIn(a, 'Axe')).toEqual(['5']);
});

browserTest('a tab shows a change that another made while it was loading', async () => {
  const a = await newDeck();
  const b = await a.context().newPage();
  // The table's styles are fetched after the work is read, and before the editor is shown.
  await b.route('**/grendel-*.css', async (route) => {
    await type(a, 'Axe: dam', '9');
    await route.continue();
  });
  await b.goto(a.url());
  await soon(() => damsIn(b, 'Axe')).toEqual(['9']);
});

browserTest('a tab that has missed another’s changes does not write over them', async () => {
  const a = await newDeck();
  await a.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const b = await anotherTab(a);
  await type(b, 'Bite: dam', '7');
  await type(a, 'Axe: dam', '9');
  await soon(() => damsIn(a, 'Axe', 'Bite')).toEqual(['9', '7']);
  await soon(() => damsIn(b, 'Axe')).toEqual(['9']);
  await type(b, 'Sword: dam', '8');
  await type(a, 'Sword: dam', '4');
  await button(a, 'Workshop').click();
  await soon(async () => (await namesListed(a)).sort()).toEqual(['My cards', 'My cards (from another tab)']);
});

browserTest('the list copies a work as it is now, and a tab says that its work was deleted', async () => {
  const a = await newDeck();
  const b = await anotherTab(a, `${url}#/workshop`);
  await type(a, 'Axe: dam', '9');
  await type(a, 'Name', 'Heavy axe');
  await button(b, 'Copy').click();
  await soon(() => namesListed(b)).toEqual(['Heavy axe (copy)', 'Heavy axe']);
  await button(b, 'Delete').last().click();
  await button(b.getByRole('dialog'), 'Delete').click();
  await a.getByText('deleted in another tab').waitFor();
  expect(await a.getByText('Every change is kept').count()).toBe(0);
  await button(a, 'Keep it').click();
  await soon(() => namesListed(b)).toEqual(['Heavy axe', 'Heavy axe (copy)']);
  await b.getByRole('link', { name: 'Open Heavy axe (copy)' }).click();
  expect(await damsIn(b, 'Axe')).toEqual(['9']);
});

browserTest('where storage fails the editor says so, and the change is stored once it works again', async () => {
  const page = await newDeck();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Axe: dam').fill('9');
  await page.getByText('will not store your work').waitFor();
  expect(await page.getByText('Every change is kept').count()).toBe(0);
  await page.reload();
  await stored(page);
  expect(await damsIn(page, 'Axe')).toEqual(['9']);
});

longBrowserTest(
  'five works, two of them copies and one unfinished, come back from their files with their names',
  async () => {
    const page = await newDeck();
    await type(page, 'Name', 'Deck: heavy axe v2');
    await button(page, 'Workshop').click();
    for (const copies of [2, 3]) {
      await button(page, 'Copy').last().click();
      await soon(() => namesListed(page)).toHaveLength(copies);
    }
    await beginWork(page, 'Andor', 'Write a legend');
    await button(page, 'Workshop').click();
    await beginWork(page, CLASSICS, 'Build a fight');
    await button(page, 'Goals').click();
    await button(page, 'Escape to a flag').first().click();
    await button(page, 'Workshop').click();
    await soon(() => namesListed(page)).toHaveLength(5);
    const names = await namesListed(page);

    const friend = await visit(`${url}#/workshop`);
    for (const [place, name] of names.entries()) {
      await page.getByRole('link', { name: `Open ${name}`, exact: true }).click();
      await openFile(friend, [CLASSICS, 'Andor'][place] ?? GRENDEL, await savedBy(page, 'Export'));
      await friend.getByText(place === 0 ? 'Blue must reach a flag, and has none' : 'No faults').waitFor();
      for (const tab of [page, friend]) await button(tab, 'Workshop').click();
    }
    await soon(() => namesListed(friend)).toEqual(names.toReversed());
  },
);

browserTest('a name is kept as it is typed, and goals follow it past the name of another figure', async () => {
  const page = await newWork(url, CLASSICS, 'Build a fight');
  await button(page, 'Goals').click();
  await button(page.getByRole('region', { name: 'The goals of blue' }), 'Slay').click();
  await button(page, 'Figures').click();
  await button(page, /^Foe/).click();
  await page.getByLabel('Name', { exact: true }).fill('');
  await page.getByLabel('Name', { exact: true }).pressSequentially('Heron');
  await page.reload();
  await button(page, /^Heron/).waitFor();
  expect(String((await savedBy(page, 'Export')).buffer)).toContain('{slay: [Heron]}');
});

browserTest(
  'the lab keeps its options over an edit, and a value that it found goes into the work as it is now',
  async () => {
    const page = await newDeck();
    await button(page, 'Test in the lab').click();
    await choose(page, { 'Sloth (our house rule)': 'true' });
    await page.getByLabel('Games a run').selectOption('20');
    await page.getByLabel('Aim').selectOption('find');
    await page.getByLabel('Number to find').selectOption('Axe.dam');
    await button(page, 'Run').click();
    const value = (await button(page, /^Use \d+/).innerText()).slice('Use '.length);
    const editor = await anotherTab(page, `${url}#/workshop`);
    await editor.getByRole('link', { name: /^Open/ }).click();
    await type(editor, 'Bite: dam', '7');
    await button(page, `Use ${value}`).click();
    expect(await damsIn(page, 'Axe', 'Bite')).toEqual([value, '7']);

    await button(page, 'Test in the lab').click();
    expect(
      await page
        .getByRole('group', { name: /^Sloth/ })
        .locator('[value=true]')
        .isChecked(),
    ).toBe(true);
    expect(await page.getByLabel('Number to find').inputValue()).toBe('Axe.dam');
    await page.goto(`${url}#/workshop`);
    await soon(() => namesListed(page)).toEqual(['My cards']);
  },
);

browserTest('a stopped study shows its result after a reload, and its CSV is marked as UTF-8', async () => {
  const page = await visit(`${url}#/lab/grendel`);
  await page.getByLabel('Games a run').selectOption('100000');
  await button(page, 'Run').click();
  await page.getByText(/^[1-9]\d* of 100000 games/).waitFor();
  await button(page, 'Stop').click();
  const played = await page.getByText('It was stopped').innerText();
  await page.reload();
  expect(await page.getByText(/of 100000 games/).innerText()).toBe(played);
  expect([...(await savedBy(page, 'CSV')).buffer.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
});

browserTest('in a legend, the keys and the buttons work one Undo history', async () => {
  const page = await newWork(url, 'Andor', 'Write a legend');
  const text = page.locator('.cm-content');
  await text.focus();
  await page.keyboard.type('#draft');
  await page.keyboard.press('ControlOrMeta+z');
  await soon(() => text.innerText()).not.toContain('#draft');
  await button(page, 'Redo').click();
  await soon(() => text.innerText()).toContain('#draft');
});
