// Writes the weights of Valhalla's bots. A candidate takes one seat among two to four, against the present weights and
// those of earlier generations. It takes about ten minutes. Run it after a build, and after any change to our cards.
import { range, total } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';
import { choose } from '../dist/games/valhalla/bot/judgement.js';
import { FENRIR_PLAY, PLAIN_PLAY } from '../dist/games/valhalla/bot/weights.js';
import { valhalla } from '../dist/games/valhalla/index.js';
import { playerOf } from '../dist/games/valhalla/state.js';
import { evolve, writeTuned } from './evolve.js';

const SET_UPS = [2, 3, 4].map((players) => valhalla.options.parse({ players, fenrirFirst: true }));

/** The candidate's win in one game, as a multiple of a fair share. */
function shareWon(candidate, rival, generation, game) {
  const options = SET_UPS[game % SET_UPS.length];
  const own = Math.floor(game / SET_UPS.length) % options.players;
  const table = seeded(generation, game);
  const state = valhalla.setUp(options, table);
  while (!state.outcome) {
    const [seat] = valhalla.toMove(state);
    const weights = playerOf(seat) === own ? candidate : rival;
    valhalla.apply(state, seat, choose(weights, state, valhalla.moves(state, seat)), table);
  }
  return playerOf(state.outcome.winners[0]) === own ? options.players : 0;
}

function tuned(start, fixed, generations, games) {
  const past = [];
  return evolve(start, generations, (generation, weights) => {
    past.push({ ...fixed, ...weights });
    const rivalIn = (game) => past.at(game < games * 0.7 ? -1 : game % past.length);
    return (candidate) => {
      const own = { ...fixed, ...candidate };
      return total(range(0, games - 1), (game) => shareWon(own, rivalIn(game), generation, game));
    };
  });
}

// Fenrir is one decision in a game of hundreds, so it takes more games to see what his weights do.
const plain = tuned(PLAIN_PLAY, FENRIR_PLAY, 30, 240);
writeTuned('valhalla', { ...plain, ...tuned(FENRIR_PLAY, plain, 15, 720) });
