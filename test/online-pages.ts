// People at online tables, each in a browser of their own.
import { button, choose, PHONE, visit } from './browser.ts';

/** Begins a match from the set-up, and gives the page with its invitation. */
export async function host(url, game, fields, device = {}) {
  const page = await visit(`${url}/#/new/${game}`, device);
  await choose(page, fields);
  await page.getByLabel('Your name').fill('Host');
  await button(page, 'Begin').click();
  return { page, link: await page.getByLabel('Invitation link').inputValue() };
}

/** Takes the first free seat. */
export async function sitDown(link, name, device = PHONE) {
  const page = await visit(link, device);
  await page.getByLabel('Your name').fill(name);
  const seat = button(page, /^Play as/).first();
  await seat.click();
  await page.getByLabel('Your name').waitFor({ state: 'detached' });
  await page.locator('.table').waitFor();
  return page;
}

/** A browser that has this key, at an address. */
export async function withKey(address, key, device = {}) {
  const { origin } = new URL(address);
  const stored = { name: 'meadhall.key', value: JSON.stringify({ key, isSaved: true }) };
  return visit(address, { storageState: { cookies: [], origins: [{ origin, localStorage: [stored] }] }, ...device });
}

export const notice = (page, name) => page.getByRole('region', { name, exact: true });
