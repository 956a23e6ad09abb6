// How long four `strong` companions think in Chromium, and how long the page is ever kept from answering meanwhile.
import { TASK_NUMBERS } from '../dist/games/andor/tavern-turmoil/ids.js';
import { inChromium } from './serve.js';

const HEROES = ['Warrior', 'Archer', 'Dwarf', 'Wizard'];
const LONGEST_GAME = 600_000;

/** In the page: times each question to the bots' worker, and each task that holds up the page's own thread. */
function keepTime() {
  localStorage['meadhall.settings'] = JSON.stringify({ pace: 'instant', sound: false });
  window.times = { decisions: [], pauses: [] };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const start = performance.now();
    const onAnswer = ({ data }) => {
      if (data.id !== message.id) return;
      window.times.decisions.push(performance.now() - start);
      this.removeEventListener('message', onAnswer);
    };
    if (message.argumentList?.[1]?.value?.kind === 'move') this.addEventListener('message', onAnswer);
    postMessage.call(this, message, ...rest);
  };
  const notePauses = (list) => window.times.pauses.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(notePauses).observe({ type: 'longtask' });
}

async function timesOfAGame(browser, url, task) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(keepTime);
  await page.goto(`${url}/#/new/tavern-turmoil`);
  const choose = (name, value) => page.getByRole('group', { name, exact: true }).locator(`[value="${value}"]`).check();
  await choose('Task', task);
  for (const hero of HEROES) await choose(hero, 'strong');
  await page.getByRole('button', { name: 'Begin', exact: true }).click();
  await page.locator('.ending').waitFor({ timeout: LONGEST_GAME });
  const times = await page.evaluate(() => window.times);
  await page.close();
  return times;
}

const games = await inChromium(async (browser, url) => {
  const times = [];
  for (const task of Object.keys(TASK_NUMBERS)) times.push(await timesOfAGame(browser, url, task));
  return times;
});

const decisions = games.flatMap((game) => game.decisions).sort((a, b) => a - b);
const at = (share) => Math.round(decisions[Math.ceil(share * decisions.length) - 1]);
const slow = decisions.filter((time) => time >= 1000).length;
console.log(`${decisions.length} decisions in ${games.length} games, of which ${slow} took a second or more`);
console.log(`median ${at(0.5)} ms, p99 ${at(0.99)} ms, slowest ${at(1)} ms`);
console.log(`longest pause of the page: ${Math.max(0, ...games.flatMap((game) => game.pauses))} ms`);
