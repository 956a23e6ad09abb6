// Finding one's way in the workshop.
import { button, visit } from './browser.ts';

/** Begins a work from the workshop's page. */
export async function beginWork(page, game, start) {
  await button(page.getByRole('region', { name: game }), start).click();
  await page.getByText('No faults').waitFor();
  return page;
}

export const newWork = async (url, game, start, device) =>
  beginWork(await visit(`${url}#/workshop`, device), game, start);

/** The file that a press on this button saves, as `setInputFiles` takes one. */
export async function savedBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const buffer = Buffer.concat(await (await file.createReadStream()).toArray());
  return { name: file.suggestedFilename(), mimeType: 'text/plain', buffer };
}

export const openFile = (page, game, file) =>
  page
    .getByRole('region', { name: game })
    .locator('input[type=file]')
    .setInputFiles({ mimeType: 'text/plain', ...file });

export const stored = (page) => page.getByText('Every change is kept').waitFor();

export async function anotherTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}
