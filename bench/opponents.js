// The figures of docs/balance.md that the lab does not give in one run.
//   node bench/opponents.js classics [GAMES] [SCENARIO…]   every seat of every scenario: `casual` there, and `strong` in its place
//   node bench/opponents.js fenrir [GAMES] [BOT] [MOST PLAYERS] [FEWEST]   what Fenrir and the jarls do to Valhalla
//   node bench/opponents.js levels [GAMES] [GAME]   `strong` against `casual` in the three games, and its slowest move
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { range, total } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';
import { gameById } from '../dist/games/index.js';
import { createBot } from '../dist/index.js';
import { BUILT_IN_FIGHTS, exampleFight } from './classics-fights.js';

/** No bot was tuned on it. */
const SEED = 700_000;
const MOST_MOVES = 20_000;

/** Game number `index`. The bots are in seat order. */
export default function play({ id, given, bots, index }) {
  const game = gameById(id);
  const options = game.options.parse(given);
  const seats = game.seats(options);
  const players = bots.map((name, place) => createBot(id, name, { seed: SEED + 6 * index + place }));
  const table = seeded(SEED, index);
  const state = game.setUp(options, table);
  const notes = { slowest: 0, captor: -1, isSent: false };
  for (let played = 0; played < MOST_MOVES && !game.outcome(state); played++) {
    const [seat] = game.toMove(state);
    const start = performance.now();
    const move = players[seats.indexOf(seat)].choose(game.view(state, seat), game.moves(state, seat));
    notes.slowest = Math.max(notes.slowest, performance.now() - start);
    if (move === 'capture:fenrir') notes.captor = seats.indexOf(seat);
    notes.isSent ||= move === 'send-fenrir';
    game.apply(state, seat, move, table);
  }
  const winner = seats.indexOf(game.outcome(state)?.winners[0]);
  return { ...notes, winner, jarls: state.players?.map(({ jarl }) => jarl) };
}

const pool = isMainThread && new Tinypool({ filename: import.meta.url, maxThreads: availableParallelism() });
const playMany = (id, given, bots, games) =>
  Promise.all(range(1, games).map((index) => pool.run({ id, given, bots, index })));
const shareOf = (games, holds) => games.filter(holds).length / games.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const winsAt = (games, place) => percent(shareOf(games, ({ winner }) => winner === place));

async function classics(games = 1000, ...only) {
  const game = gameById('classics');
  for (const given of BUILT_IN_FIGHTS.filter(({ scenario }) => only.length === 0 || only.includes(scenario))) {
    const seats = game.seats(game.options.parse(given));
    const among = (botAt) => playMany('classics', given, [...seats.keys()].map(botAt), games);
    const [casual, strong] = [await among(() => 'casual'), await among(() => 'strong')];
    for (const [place, seat] of seats.entries()) {
      const alone = await among((other) => (other === place ? 'strong' : 'casual'));
      const [before, after, both] = [casual, alone, strong].map((played) => winsAt(played, place));
      console.log(`${JSON.stringify(given)} ${seat}: all casual ${before}, strong here ${after}, all strong ${both}`);
    }
  }
}

/** What the seat that `placeIn` finds wins, where 1 is a fair share, in the games that have such a seat. */
function fairnessOf(played, placeIn) {
  const shares = played
    .filter((one) => placeIn(one) >= 0)
    .map((one) => (placeIn(one) === one.winner ? one.jarls.length : 0));
  const share = total(shares) / shares.length;
  const margin = (1.96 * Math.sqrt(total(shares, (one) => (one - share) ** 2))) / shares.length;
  return `${share.toFixed(2)} ± ${margin.toFixed(2)}`;
}

function reportOnFenrir(title, played) {
  console.log(`${title}: Fenrir is sent in ${percent(shareOf(played, ({ isSent }) => isSent))}`);
  console.log(`  his captor ${fairnessOf(played, ({ captor }) => captor)}`);
  for (const jarl of new Set(played.flatMap(({ jarls }) => jarls).sort()))
    console.log(`  ${jarl} ${fairnessOf(played, ({ jarls }) => jarls.indexOf(jarl))}`);
}

async function fenrir(games = 6000, bot = 'casual', mostPlayers = 6, fewestPlayers = 2) {
  for (const players of range(fewestPlayers, mostPlayers)) {
    const played = await playMany('valhalla', { players, fenrirFirst: true }, Array(players).fill(bot), games);
    reportOnFenrir(`${players} players`, played);
    for (const place of range(0, players - 1)) console.log(`  seat ${place + 1} ${fairnessOf(played, () => place)}`);
  }
}

async function levels(games = 100, only = '') {
  for (const [name, id, given] of [
    ['Grendel', 'grendel', {}],
    ['Grendel with sloth', 'grendel', { sloth: true }],
    ['A mirrored duel', 'classics', exampleFight('duel')],
    ['Valhalla for two', 'valhalla', {}],
  ].filter(([, game]) => game.startsWith(only))) {
    const first = await playMany(id, given, ['strong', 'casual'], games);
    const second = await playMany(id, given, ['casual', 'strong'], games);
    const slowest = Math.max(...[...first, ...second].map((one) => one.slowest));
    console.log(`${name}: ${winsAt(first, 0)} and ${winsAt(second, 1)}; slowest move ${Math.round(slowest)} ms`);
  }
}

if (isMainThread) {
  const [name, ...rest] = process.argv.slice(2);
  const measure = { classics, fenrir, levels }[name];
  if (measure) await measure(...rest.map((word) => Number(word) || word));
  else console.error('Name one of: classics, fenrir, levels.');
  await pool.destroy();
}
