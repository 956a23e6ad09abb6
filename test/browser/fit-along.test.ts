// Along seeded games and every lesson, with a notice showing: the page does not scroll, a tap reaches each answer,
// and no scene is cut off.

import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { getOrMake } from '../../src/engine/cache.ts';
import { scripted } from '../../src/engine/chance.ts';
import { RunningMatch } from '../../src/engine/match/match.ts';
import { gameById } from '../../src/games/index.ts';
import { createBot, createMatch } from '../../src/index.ts';
import { browserTest, longBrowserTest, SCREENS, staticHost, takeUp, visit } from '../support/browser.ts';
import { isLong, shortOrLong } from '../support/length.ts';
import { loadDice, wordsFor } from '../support/loaded-dice.ts';
import { walk } from '../support/walk.ts';

const url = await staticHost('dist/web');
const WON_LEGENDS = 'examples/tavern-turmoil';
const MOST_STEPS = shortOrLong(45, 900);

/** Keeps its cards where it can, so that its hand grows as large as the rules let it. */
const hoarding = (moves) => moves.find((move) => ['pass', 'draw', 'done'].includes(move));

function seededGame(id, options, preferred = () => undefined) {
  const bot = createBot(id, 'casual', { seed: 1 });
  const match = createMatch(id, { options, seed: 3 });
  const opening = match.record();
  for (let steps = 0; steps < MOST_STEPS && !match.outcome; steps++) {
    const [seat] = match.toMove;
    match.play(seat, preferred(match.moves(seat)) ?? bot.choose(match.view(seat), match.moves(seat)));
  }
  return { opening, record: match.record() };
}

const playedGames = new Map();

const TWO = ['warrior', 'wizard'];
const ENOUGH = [
  ['grendel', { mother: true, sloth: true, hits: 8 }],
  ['classics', { scenario: 'iliad' }],
  ['valhalla', { players: 6 }],
  ['tavern-turmoil', { heroes: TWO }],
];
const MORE = [
  ['grendel', { mother: true, hits: 4 }],
  ['grendel', {}, hoarding],
  ['valhalla', {}],
  ['valhalla', { players: 3 }, hoarding],
  ...['grendel', 'hag', 'dragon', 'cyclops', 'circe'].map((scenario) => ['classics', { scenario }]),
  [
    'tavern-turmoil',
    { heroes: ['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'], difficulty: 'family' },
  ],
  ['andor', {}],
];

/** The quick run takes the narrowest screen and the lowest by turns. */
const screensFor = (place) => (isLong ? SCREENS : [SCREENS[place % 2 === 0 ? 0 : 3]]);
const nameOf = ({ viewport }) => `${viewport.width} × ${viewport.height}`;

async function expectAFitAlong({ opening, record }, screen) {
  const page = await visit(url, {
    ...screen,
    botless: true,
    settings: { pace: 'touch', autoPass: false, askFacing: true },
  });
  await takeUp(page, url, opening);
  await page.evaluate(loadDice, wordsFor(gameById(record.game), record).ofSteps);
  // One device plays all heroes, so the table agrees for them.
  const steps = record.steps.filter(({ move }) => move !== 'agree').map(({ seat, move }) => ({ seat, move }));
  expect(await walk(page, steps)).toEqual({ played: steps.length, misfits: [] });
  if (record.outcome) await page.locator('.ending').waitFor();
}

for (const [place, [id, options, preferred]] of shortOrLong(ENOUGH, [...ENOUGH, ...MORE]).entries()) {
  for (const screen of screensFor(place))
    browserTest(
      `${id} ${JSON.stringify(options)} fits ${nameOf(screen)}${preferred ? ' with full hands' : ''}`,
      { timeout: 300_000 },
      () =>
        expectAFitAlong(
          getOrMake(playedGames, place, () => seededGame(id, options, preferred)),
          screen,
        ),
    );
}

// These reach every task and every final enemy, and each takes another screen.
for (const [place, file] of readdirSync(WON_LEGENDS).entries()) {
  const screen = SCREENS[place % SCREENS.length];
  longBrowserTest(`the won legend ${file} fits ${nameOf(screen)}`, { timeout: 300_000 }, () => {
    const record = JSON.parse(readFileSync(`${WON_LEGENDS}/${file}`, 'utf8'));
    const opening = RunningMatch.start(gameById(record.game), record.options, scripted(record.setUp.chance)).record();
    return expectAFitAlong({ opening, record }, screen);
  });
}

for (const [place, id] of ['valhalla', 'grendel', 'classics', 'classics/magic', 'tavern-turmoil', 'andor'].entries())
  for (const screen of screensFor(0).filter(() => isLong || place === 0))
    browserTest(`the lesson of ${id} fits ${nameOf(screen)}`, async () => {
      const page = await visit(`${url}#/learn/${id}`, screen);
      await page.locator('.lesson').waitFor();
      const { played, misfits } = await walk(page);
      expect(misfits).toEqual([]);
      expect(played).toBeGreaterThan(3);
    });
