// Writes the weights of Grendel's bots, by an evolution strategy in the league. It takes about ten minutes.
// Run it after a build, and then `bench/league.js`, which plays other seeds.
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { duel, MOST_MOVES } from '../bench/league/duel.js';
import { leagueAround } from '../bench/league/tricks.js';
import { total } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';
import { choose } from '../dist/games/grendel/bot/judgement.js';
import { CARD_PLAY, READY, TRAVEL } from '../dist/games/grendel/bot/weights.js';
import { grendel } from '../dist/games/grendel/index.js';
import { evolve, writeTuned } from './evolve.js';

const GENERATIONS = 35;
/** For each candidate: against the league, and against itself. */
const [LEAGUE_GAMES, OWN_GAMES] = [200, 16];

/**
 * A rival counts the more, the further its share of wins is above `tolerated`. `haste` is what a game that reaches the
 * cap costs against one's own kind, in wins. `casual` should be lively and beatable, and only have no easy trick.
 */
const AIMS = {
  casual: { tolerated: 0.35, least: 0.01, haste: 3 },
  strong: { tolerated: 0.15, least: 0.1, haste: 0.5 },
};

function playerWith(given) {
  // The same shape for every player keeps the judgement fast.
  const weights = Object.assign({ ...CARD_PLAY, ...TRAVEL, ready: READY.casual }, given);
  return (state, side, moves) => choose(weights, state, side, moves);
}

function bothSeats(player, rival, options, seed, games) {
  const [one, other] = [0, 1].map((side) => duel({ player, rival, side, options, seed: 2 * seed + side, games }));
  const share = (figure) => (one[figure] + other[figure]) / (2 * games);
  return { won: share('won'), lost: share('lost'), length: share('moves') / MOST_MOVES };
}

/** Improves the weights of `start`, beside the `fixed` ones. The tricks are played by `casual`, or else by itself. */
function tuned(start, fixed, aim, options, casual) {
  const random = seeded(2);
  const anyMove = (_, __, moves) => random.pick(moves);
  let losses = [];
  return evolve(start, GENERATIONS, (generation, weights) => {
    const self = playerWith({ ...fixed, ...weights });
    const model = casual ? playerWith(casual) : self;
    const rivals = [self, model, anyMove, ...Object.values(leagueAround(model))];
    losses = rivals.map((rival, index) => {
      const { lost } = bothSeats(self, rival, options, -generation, 20);
      return 0.6 * (losses[index] ?? lost) + 0.4 * lost;
    });
    const needs = losses.map((lost) => aim.least + Math.max(0, lost - aim.tolerated));
    const schedule = needs.map((need) => Math.ceil((LEAGUE_GAMES / 2) * (need / total(needs))));
    return (candidate) => {
      const player = playerWith({ ...fixed, ...candidate });
      const points = total([...rivals.keys()], (index) => {
        const { won, lost } = bothSeats(player, rivals[index], options, 100 * generation + index, schedule[index]);
        return ((won - lost) / 2) * schedule[index];
      });
      return (
        points / total(schedule) - aim.haste * bothSeats(player, player, options, generation, OWN_GAMES / 2).length
      );
    };
  });
}

/** `strong` is tuned last, so that it meets the `casual` that it must beat. */
export default function tunedTravel({ sloth, cards }) {
  const options = grendel.options.parse({ sloth });
  const casual = tuned(TRAVEL, cards, AIMS.casual, options);
  return {
    casual,
    strong: tuned(TRAVEL, { ...cards, ready: READY.strong }, AIMS.strong, options, { ...cards, ...casual }),
  };
}

if (isMainThread) {
  // Where haste counted, the cards would be played badly, to be done sooner.
  const cards = tuned(CARD_PLAY, TRAVEL, { ...AIMS.strong, haste: 0 }, grendel.options.parse({ sloth: true }));
  const pool = new Tinypool({ filename: import.meta.url, minThreads: 2, maxThreads: 2 });
  const [printed, sloth] = await Promise.all([false, true].map((sloth) => pool.run({ sloth, cards })));
  writeTuned('grendel', { cards, printed, sloth });
  await pool.destroy();
}
