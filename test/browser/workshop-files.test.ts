// Files and links as people really bring them to the page.
import { expect } from 'vitest';
import { browserTest, button, pickFile, staticHost, visit } from '../support/browser.ts';
import { PICTURE, POLISH_DECK } from '../support/files.ts';
import { newWork, openFile } from '../support/workshop-pages.ts';

const url = await staticHost('dist/web');

browserTest('a file that is not UTF-8 is shown in each encoding, and read in the one that is chosen', async () => {
  const page = await visit(`${url}#/workshop`);
  await openFile(page, 'Grendel & Beowulf', { name: 'talia.csv', buffer: POLISH_DECK });
  await button(page, /^£uk.*Western/).waitFor();
  await button(page, /^Łuk Pięść.*Central European/).click();
  expect(await page.getByLabel('Łuk: dam').inputValue()).toBe('2');
});

browserTest('a picture is refused, and becomes no work', async () => {
  const page = await visit(`${url}#/workshop`);
  await openFile(page, 'Andor', { name: 'legend.yaml', buffer: PICTURE });
  await page.getByText('This is not a text file').waitFor();
  await page.reload();
  await page.getByText('None yet').waitFor();
});

browserTest('a set-up lists every fault of a card list, and the grid mends them in the same rows', async () => {
  const page = await visit(`${url}#/new/grendel`);
  await pickFile(
    page,
    'deck.csv',
    'My deck\n\nname,user,type,dam,notes\nAxe,Q,A,3\nFist,E,A,1\nBite,G,A,lots\nPony,B,T,4,TR +1',
  );
  const places = [/Row 4, column user/, /Row 6, column dam/, /Row 7, column dam/].map((place) =>
    expect.stringMatching(place),
  );
  await button(page, 'Mend it in the grid').waitFor();
  expect(await page.locator('.findings li').allInnerTexts()).toEqual(places);
  await button(page, 'Mend it in the grid').click();
  await page.getByText('2 faults and 1 warning').waitFor();
  expect(await page.locator('.findings li').allInnerTexts()).toEqual(places);
  expect(await page.locator('tbody th').allInnerTexts()).toEqual(['4', '5', '6', '7']);

  await button(page, 'Show').nth(1).click();
  await page.keyboard.type('2');
  await page.getByLabel('Axe: user').selectOption('B');
  await page.getByLabel('Pony: dam').fill('');
  await page.getByText('No faults').waitFor();
  expect(await page.getByLabel('Pony: dam').isDisabled()).toBe(true);
});

browserTest('a link opens with whatever a message has put behind it', async () => {
  const page = await newWork(url, 'Classics Simulated', 'Build a fight');
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to share').inputValue();
  for (const addition of ['.', ')', ').', '%29', '?utm_source=x', '&fbclid=a/b']) {
    await page.goto(url);
    await page.goto(link + addition);
    await page.getByRole('heading', { name: 'My fight' }).waitFor();
  }
});
