// What the pictures cost on a slow phone: Chromium at 390 × 664, with its CPU slowed four times.
import { inChromium } from './serve.js';

const RUNS = Number(process.argv[2] ?? 3);
const GAMES = ['grendel', 'classics', 'tavern-turmoil', 'valhalla', 'andor'];
const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const PAN_MILLIS = 2000;

/** In the page: notes when the table first offers a move. */
function watchForAMove() {
  const look = () => {
    if (document.querySelector('[data-move], [data-leads]')) window.playableAt = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

/** In the page: drags the map in a circle, a step in each frame, and returns the frames a second. */
async function pan(millis) {
  const map = document.querySelector('.chart > svg');
  const { x, y, width, height } = map.getBoundingClientRect();
  const drag = (type, turn) => {
    const at = { clientX: x + width / 2 + 60 * Math.sin(turn), clientY: y + height / 2 + 60 * Math.cos(turn) };
    map.dispatchEvent(new MouseEvent(type, { ...at, bubbles: true, view: window }));
  };
  // A map that shows most of its board has nowhere to go.
  for (const _ of [1, 2]) {
    document.querySelector('.zoom > button').click();
    await new Promise((done) => setTimeout(done, 500));
  }
  const placeOfTheMap = () => map.firstElementChild.getAttribute('transform');
  const places = new Set();
  drag('mousedown', 0);
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < millis; frames++) {
    drag('mousemove', frames / 10);
    await new Promise(requestAnimationFrame);
    places.add(placeOfTheMap());
  }
  drag('mouseup', frames / 10);
  if (places.size < frames / 4) throw new Error(`The map took only ${places.size} places in ${frames} frames.`);
  return (1000 * frames) / (performance.now() - start);
}

/** Begins a game for people alone, and times it being opened again in a slow page. */
async function measure(browser, url, game) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(() => localStorage.setItem('meadhall.settings', '{"pace":"instant","sound":false}'));
  await page.goto(`${url}/#/new/${game}`);
  await page.getByRole('button', { name: 'Begin', exact: true }).dispatchEvent('click');
  await page.locator('[data-move], [data-leads]').first().waitFor();
  await page.waitForTimeout(1500);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.clearBrowserCache');
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watchForAMove);
  await page.reload();
  const seconds = (await (await page.waitForFunction(() => window.playableAt)).jsonValue()) / 1000;
  await page.waitForTimeout(3000);
  const frames = (await page.locator('.chart').count()) > 0 ? await page.evaluate(pan, PAN_MILLIS) : undefined;
  await page.close();
  return { seconds, frames };
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

await inChromium(async (browser, url) => {
  for (const game of GAMES) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(browser, url, game));
    const [seconds, frames] = ['seconds', 'frames'].map((figure) => median(runs.map((run) => run[figure])));
    console.log(
      `${game}: playable after ${seconds.toFixed(2)} s${frames ? `, pans at ${frames.toFixed(0)} frames a second` : ''}`,
    );
  }
});
