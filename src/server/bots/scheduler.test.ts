import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BotScheduler } from './scheduler.ts';

/** As on a machine with two cores. */
const THREADS = { quick: { usual: 1, spare: 2 }, deep: { usual: 1, spare: 1 }, alone: { usual: 1, spare: 0 } };
const LARGE = { figures: 'x'.repeat(100_000) };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A scheduler whose decisions take the time that they are told to. `started` lists them in the order of service. */
function newScheduler() {
  const started = [];
  const scheduler = new BotScheduler(async ({ match, millis }, lane) => {
    started.push({ match, lane });
    await new Promise((done) => setTimeout(done, millis));
    if (match === 'broken') throw new Error('The bot has failed.');
    return { thought: match, millis };
  }, THREADS);
  const ask = (match, millis, lane = 'quick', view = {}) => scheduler.run({ match, millis, question: { view } }, lane);
  return {
    started,
    ask,
    /** Each match asks again as soon as it is answered. */
    keepBusy(matches, ...decision) {
      const askOn = (match) => ask(match, ...decision).then(() => askOn(match));
      matches.forEach(askOn);
    },
    /** The milliseconds until a stranger has had five cheap decisions, which is a bot's turn in Grendel. */
    async strangersTurn(lane) {
      const start = performance.now();
      let end = Infinity;
      (async () => {
        for (let n = 0; n < 5; n++) await ask('stranger', 2, lane);
        end = performance.now();
      })();
      await vi.advanceTimersByTimeAsync(60_000);
      return end - start;
    },
  };
}

const THREE = ['a', 'b', 'c'];

test('fights with very many figures never hold up a stranger’s casual bot, not even with their first move', async () => {
  const { keepBusy, strangersTurn } = newScheduler();
  keepBusy(THREE, 2000, 'quick', LARGE);
  expect(await strangersTurn()).toBe(10);
});

test('small matches that prove costly leave the quick lane', async () => {
  const { keepBusy, strangersTurn } = newScheduler();
  keepBusy(THREE, 600);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await strangersTurn()).toBe(10);
});

test('before they have proved so, a spare thread serves the stranger', async () => {
  const { keepBusy, strangersTurn } = newScheduler();
  keepBusy(['a', 'b'], 5000);
  expect(await strangersTurn()).toBe(2 * 100 + 10);
});

test('a stranger’s cheap strong bot does not wait for heavy planners', async () => {
  const { keepBusy, strangersTurn } = newScheduler();
  keepBusy(THREE, 3000, 'deep');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await strangersTurn('deep')).toBeLessThanOrEqual(100 + 10);
});

test('the match that has had the least time goes first', async () => {
  const { ask, started } = newScheduler();
  for (const [match, millis] of Object.entries({ most: 90, more: 50, least: 10 })) ask(match, millis);
  await vi.advanceTimersByTimeAsync(200);
  for (const match of ['running', 'most', 'more', 'least', 'new']) ask(match, 10);
  await vi.advanceTimersByTimeAsync(200);
  expect(started.slice(3).map(({ match }) => match)).toEqual(['running', 'new', 'least', 'more', 'most']);
});

test('heavy matches share their lane evenly, and none starves', async () => {
  const { keepBusy, started } = newScheduler();
  keepBusy(THREE, 2000, 'deep');
  await vi.advanceTimersByTimeAsync(60_000);
  for (const match of THREE)
    expect(started.filter((one) => one.match === match).length, match).toBeGreaterThanOrEqual(10);
});

test('a match that has rested is back in the quick lane', async () => {
  const { ask, started } = newScheduler();
  for (const pause of [3000, 60_000, 3000]) {
    ask('a', 2000);
    await vi.advanceTimersByTimeAsync(pause);
  }
  expect(started.map(({ lane }) => lane)).toEqual(['quick', 'deep', 'quick']);
});

test('a decision that fails frees its thread', async () => {
  const { ask } = newScheduler();
  const answers = Promise.allSettled([ask('broken', 1, 'alone'), ask('a', 1, 'alone')]);
  await vi.advanceTimersByTimeAsync(2);
  expect(await answers).toMatchObject([{ status: 'rejected' }, { value: 'a' }]);
});
