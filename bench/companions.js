// How often the companions win Tavern Turmoil. Name some runs, or none for all: they take about an hour on two cores.
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { botFor } from '../dist/bots/bot.js';
import { moveOutOfTurn } from '../dist/bots/out-of-turn.js';
import { range } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';
import { tavernTurmoil as game } from '../dist/games/andor/tavern-turmoil/index.js';

/** The companions were tuned on other seeds than this. */
const SEED = 20_000;
const BASE = ['warrior', 'archer', 'dwarf', 'wizard'];
const NEW = ['tracker', 'protector', 'taurean', 'keeper'];

const RUNS = {
  four: { games: 200 },
  two: { games: 100, heroes: BASE.slice(0, 2) },
  three: { games: 100, heroes: BASE.slice(0, 3) },
  new: { games: 100, heroes: NEW },
  five: { games: 30, heroes: [...BASE, 'tracker'] },
  six: { games: 30, heroes: [...BASE, 'tracker', 'protector'] },
  easy: { games: 50, difficulty: 'easy' },
  family: { games: 100, difficulty: 'family' },
  waiting: { games: 50, waiter: 'warrior' },
  apart: { games: 20, notebooks: 'one each' },
  forgetful: { games: 20, notebooks: 'lost every 100 moves' },
  casual: { games: 300, bot: 'casual' },
  'casual-aehm': { games: 300, bot: 'casual', helpers: 'aehm' },
  'casual-dglm': { games: 300, bot: 'casual', helpers: 'dglm' },
  'casual-easy': { games: 100, bot: 'casual', difficulty: 'easy' },
  'casual-family': { games: 100, bot: 'casual', difficulty: 'family' },
};

/** Waits out the free hours, and declines whatever can be declined. */
function waitingMove(state, seat, moves) {
  const hour = state.markers[state.heroes[seat].marker];
  return [hour < 7 && 'pass', 'end-day', 'decline'].find((move) => moves.includes(move)) ?? moves[0];
}

export default function play({ index, run: { games: _, bot = 'strong', waiter, notebooks, ...options } }) {
  const [table, random] = [seeded(SEED, 2 * index), seeded(SEED, 2 * index + 1)];
  const state = game.setUp(game.options.parse(options), table);
  const bots = Object.fromEntries(state.order.map((seat) => [seat, seat === waiter ? undefined : bot]));
  let books = {};
  for (let made = 0; !state.outcome && !(waiter && state.cured); made++) {
    if (notebooks === 'lost every 100 moves' && made % 100 === 0) books = {};
    const aside = moveOutOfTurn(game, state, bots);
    const seat = aside?.seat ?? game.toMove(state)[0];
    const moves = game.moves(state, seat);
    const owner = notebooks === 'one each' ? seat : 'all';
    books[owner] ??= {};
    const choose = () => botFor(game, bot, random, books[owner]).choose(game.view(state, seat), moves);
    game.apply(state, seat, aside?.move ?? (seat === waiter ? waitingMove(state, seat, moves) : choose()), table);
  }
  const { task, enemy, cured, told, loss, outcome } = state;
  return {
    task,
    enemy: told ? enemy : 'never revealed',
    cured,
    ending: loss?.kind ?? 'none',
    won: outcome?.winners.length > 0,
  };
}

const share = (results, field) => `${results.filter((result) => result[field]).length} of ${results.length}`;

function split(results, by) {
  const groups = [...new Set(results.map((result) => result[by]))].sort();
  return groups
    .map(
      (group) =>
        `${group} ${share(
          results.filter((result) => result[by] === group),
          'won',
        )}`,
    )
    .join(', ');
}

if (isMainThread) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS);
  const unknown = names.find((name) => !Object.hasOwn(RUNS, name));
  if (unknown) throw new Error(`There is no run "${unknown}". Choose from: ${Object.keys(RUNS).join(', ')}.`);
  const pool = new Tinypool({ filename: import.meta.url, maxThreads: availableParallelism() });
  for (const name of names) {
    const [run, start] = [RUNS[name], performance.now()];
    const results = await Promise.all(range(0, run.games - 1).map((index) => pool.run({ index, run })));
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(`${name}: won ${share(results, 'won')}, cured ${share(results, 'cured')}, in ${seconds} s`);
    for (const by of ['task', 'enemy', 'ending']) console.log(`  by ${by}: ${split(results, by)}`);
  }
  await pool.destroy();
}
