// Shows whether a change has made a Classics bot worse, by playing it against the bot of another built checkout.
//   node bench/against-checkout.js FOLDER BOT [GAMES] [SCENARIO…]
// Each checkout keeps its own state of the same game, so the two need only agree on the moves and the dice.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { range, total } from '../dist/engine/lists.js';
import { BUILT_IN_FIGHTS, exampleFight } from './classics-fights.js';

const SEED = 800_000;
const HERE = resolve(import.meta.dirname, '..');

async function begin(folder, given, bot, index) {
  const load = (path) => import(pathToFileURL(resolve(folder, 'dist', path)));
  const [{ gameById }, { seeded }, { createBot }] = await Promise.all(
    ['games/index.js', 'engine/random.js', 'index.js'].map(load),
  );
  const [game, table] = [gameById('classics'), seeded(SEED, index)];
  const state = game.setUp(game.options.parse(given), table);
  return { game, table, state, player: createBot('classics', bot, { seed: SEED + index }) };
}

/** The winner of one game, in which today's bot plays `newSeat` and the other checkout's plays all other seats. */
export default async function play({ folder, given, bot, newSeat, index }) {
  const old = await begin(folder, given, bot, index);
  const both = newSeat ? [old, await begin(HERE, given, bot, index)] : [old];
  while (!old.state.outcome) {
    const [seat] = old.game.toMove(old.state);
    const mover = seat === newSeat ? both[1] : old;
    const move = mover.player.choose(mover.game.view(mover.state, seat), mover.game.moves(mover.state, seat));
    for (const { game, state, table } of both) game.apply(state, seat, move, table);
  }
  if (String(both.at(-1).state.outcome?.winners) !== String(old.state.outcome.winners))
    throw new Error('The two rules disagree.');
  return old.state.outcome.winners[0];
}

if (isMainThread) {
  const [folder, bot, count = 400, ...only] = process.argv.slice(2);
  const games = Number(count);
  const pool = new Tinypool({ filename: import.meta.url, maxThreads: availableParallelism() });
  const winners = (given, newSeat) =>
    Promise.all(range(1, games).map((index) => pool.run({ folder, given, bot, newSeat, index })));
  const fights = [
    ...BUILT_IN_FIGHTS.map((given) => [Object.entries(given).flat().slice(1).join(' '), given]),
    ...['duel', 'wizards'].map((name) => [name, exampleFight(name)]),
  ];
  for (const [name, given] of fights.filter(([one]) => only.length === 0 || only.includes(one.split(' ')[0]))) {
    const before = await winners(given);
    for (const seat of (await begin(HERE, given, bot, 0)).state.seats) {
      const [old, now] = [before, await winners(given, seat)].map((all) => total(all, (one) => one === seat) / games);
      const noise = 1.96 * Math.sqrt((old * (1 - old) + now * (1 - now)) / games);
      const [from, to, margin] = [old, now, noise].map((share) => (100 * share).toFixed(1));
      console.log(`${name}, ${seat}: ${from}% → ${to}% ± ${margin}${now < old - noise ? '  WORSE' : ''}`);
    }
  }
  await pool.destroy();
}
