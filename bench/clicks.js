// How often a person clicks, and how long they wait, in Grendel against `casual` at the usual pace.
// The person decides as `casual` would, and takes the page's shortcuts where they lead to the same moves.
import { grendel } from '../dist/games/grendel/index.js';
import { createBot } from '../dist/index.js';
import { inChromium } from './serve.js';

// More pages than cores would add their own waiting.
const [GAMES, AT_ONCE, TURNS] = [Number(process.argv[2] ?? 24), 2, 16];
const THINKING = 500;
/** A story card waits for a touch. Every other scene goes on by itself. */
const STORY_CARD = '.go-on.primary';
const CONTROLS = `[data-move], ${STORY_CARD}, .ending`;

/** In the page: adds up the time in which there is nothing to do. */
function keepTime(controls) {
  window.waited = 0;
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    if (document.querySelector('.table') && !document.querySelector(controls)) window.waited += now - last;
    last = now;
  }, 20);
}

/** In the page: the saved position, and the steps that led to it. */
async function readSave() {
  const answerTo = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const stores = (await answerTo(indexedDB.open('meadhall'))).transaction(['matches', 'steps']);
  const [[{ state }], steps] = await Promise.all(
    ['matches', 'steps'].map((name) => answerTo(stores.objectStore(name).getAll())),
  );
  return { state, steps };
}

/** What the person means to do in this turn, if the foe lets them. */
function intentions(saved, seat, bot) {
  const state = grendel.clone(saved);
  const anyLuck = { roll: () => 1, draw: (bag) => bag.pop() };
  const moves = [];
  while (moves.length < 3 && grendel.toMove(state)[0] === seat) {
    moves.push(bot.choose(grendel.view(state, seat), grendel.moves(state, seat)));
    grendel.apply(state, seat, moves.at(-1), anyLuck);
    if (state.phase === 'hinder') grendel.apply(state, grendel.toMove(state)[0], 'pass', anyLuck);
  }
  return moves;
}

/** The controls that would do it, the shortest way first. */
function controlsFor(moves) {
  const shortcuts = [3, 2].map((length) => `[data-shortcut="${moves.slice(0, length).join(' ')}"]`);
  const shedding = moves[0].startsWith('discard:') ? ['[data-shortcut^="discard:"]'] : [];
  return [...shortcuts, ...shedding, `[data-move="${moves[0]}"]`];
}

async function playAGame(browser, url, seat) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1366, height: 768 } });
  await page.addInitScript(keepTime, CONTROLS);
  await page.goto(`${url}/#/new/grendel`);
  for (const name of ['Grendel', 'Beowulf']) {
    const player = name.toLowerCase() === seat ? 'person' : 'casual';
    await page.getByRole('group', { name, exact: true }).locator(`[value="${player}"]`).check();
    await page.waitForTimeout(THINKING);
  }
  await page.getByRole('button', { name: 'Begin', exact: true }).click();
  const bot = createBot('grendel', 'casual');
  let clicks = 0;
  for (;;) {
    await page.locator(CONTROLS).first().waitFor({ timeout: 0 });
    await page.waitForTimeout(THINKING);
    if (await page.locator('.ending').count()) break;
    const moves = intentions((await page.evaluate(readSave)).state, seat, bot);
    const wanted = [STORY_CARD, ...(moves.length > 0 ? controlsFor(moves) : [])];
    const control = await page.evaluate((all) => all.find((one) => document.querySelector(one)), wanted);
    if (!control) continue;
    await page.locator(control).first().click();
    clicks++;
  }
  const { steps } = await page.evaluate(readSave);
  const turns = steps.filter((step) => step.seat === seat && step.move.startsWith('go:')).length;
  const waited = await page.evaluate(() => window.waited);
  await page.close();
  return { clicks, turns, waited };
}

const games = [];
await inChromium(async (browser, url) => {
  const seats = Array.from({ length: GAMES }, (_, game) => (game % 2 ? 'beowulf' : 'grendel'));
  const playOn = async () => {
    while (seats.length > 0) games.push(await playAGame(browser, url, seats.pop()));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
});

const total = (figure) => games.reduce((sum, game) => sum + game[figure], 0);
const perGame = (figure) => (total(figure) / total('turns')) * TURNS;
console.log(`${games.length} games, with ${total('turns')} turns of the person’s`);
console.log(
  `For ${TURNS} turns: ${perGame('clicks').toFixed(1)} clicks, and ${(perGame('waited') / 1000).toFixed(1)} s of waiting`,
);
