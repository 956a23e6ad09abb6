// People at online tables, each in a browser of their own.
import { button, choose, PHONE, visit } from './browser.ts';

/** Begins a match from the set-up, and gives the page with its invitation. No pace there is as short as a test needs. */
export async function hostTable(url, game, fields, { patience, ...device } = {}) {
  const page = await visit(`${url}/#/new/${game}`, device);
  const hasten = (route) => route.continue({ postData: { ...route.request().postDataJSON(), patience } });
  if (patience) await page.route('**/api/matches', hasten, { times: 1 });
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

export const withKey = (address, key, device) =>
  visit(address, { stored: { 'meadhall.key': { key, isSaved: true } }, ...device });

/** The page of whoever has a seat of a match that was made through the API. */
export const pageOf = (match, seat, device) => withKey(`${match.url}/#/online/${match.id}`, match.seats[seat], device);

export const notice = (page, name) => page.getByRole('region', { name, exact: true });

/** The moves that the page offers at this moment. */
export const movesOn = (page) =>
  page.locator('[data-move]').evaluateAll((all) => all.map(({ dataset }) => dataset.move));
