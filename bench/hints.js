// How often a person clicks in Tavern Turmoil, if they follow every hint and wait for every scene that goes on by itself.
import { inChromium } from './serve.js';

const GAMES = Number(process.argv[2] ?? 5);

const PARTIES = {
  'Two heroes, until Gilda is cured': { heroes: ['warrior', 'dwarf'], mine: ['Warrior', 'Dwarf'], untilCured: true },
  'One hero with three companions, to the end': { heroes: ['warrior', 'archer', 'dwarf', 'wizard'], mine: ['Warrior'] },
};

/** In the page. It presses what waits for a person: a card to be read, a warning, "Do it", or else "Hint". */
async function follow(untilCured) {
  const find = (selector) => document.querySelector(selector);
  const isCured = () => /Gilda is cured/.test(find('.announcer').textContent);
  let clicks = 0;
  while (!find('.ending') && !(untilCured && isCured())) {
    const control =
      find('dialog .danger') ??
      find('.go-on.primary') ??
      find('.hint .pointing') ??
      (!find('.hint') && find('.header [aria-label=Hint]:enabled'));
    if (control) {
      control.click();
      clicks++;
    } else find('.go-on')?.click(); // This only spares the wait.
    await new Promise((done) => setTimeout(done, control ? 150 : 40));
  }
  return { clicks, isWon: untilCured ? isCured() : find('.ending.glad') !== null };
}

async function playAGame(browser, url, { heroes, mine, untilCured }) {
  const page = await browser.newPage({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  await page.addInitScript(() => localStorage.setItem('meadhall.settings', '{"pace":"brisk","sound":false}'));
  await page.goto(`${url}/#/new/tavern-turmoil`);
  for (const hero of ['warrior', 'archer', 'dwarf', 'wizard']) {
    const box = page.getByRole('checkbox', { name: new RegExp(`^The ${hero}`) });
    if ((await box.isChecked()) !== heroes.includes(hero)) await box.dispatchEvent('click');
  }
  for (const name of mine)
    await page.getByRole('group', { name, exact: true }).locator('[value=person]').dispatchEvent('click');
  await page.getByRole('button', { name: 'Begin', exact: true }).dispatchEvent('click');
  await page.locator('.dock').waitFor();
  const result = await page.evaluate(follow, untilCured);
  await page.close();
  return result;
}

await inChromium(async (browser, url) => {
  for (const [name, party] of Object.entries(PARTIES)) {
    const games = [];
    while (games.length < GAMES) games.push(await playAGame(browser, url, party));
    console.log(
      `${name}: ${games.map(({ clicks, isWon }) => (isWon ? clicks : `${clicks} (lost)`)).join(', ')} clicks`,
    );
  }
});
