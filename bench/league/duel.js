import { seeded } from '../../dist/engine/random.js';
import { SEATS } from '../../dist/games/grendel/cards.js';
import { grendel } from '../../dist/games/grendel/index.js';
import { decider } from '../../dist/games/grendel/state.js';
import { createBot } from '../../dist/index.js';

export const MOST_MOVES = 2000;

/** A bot as a player of the league. It is shown only its view. */
export function botPlayer(name, seed) {
  const bot = createBot('grendel', name, { seed });
  return (state, side, moves) => bot.choose(grendel.view(state, SEATS[side]), moves);
}

/** Plays `games` games with `player` on this side. */
export function duel({ player, rival, side, options, seed, games }) {
  const score = { games, won: 0, lost: 0, moves: 0 };
  for (let game = 0; game < games; game++) {
    const table = seeded(seed, game);
    const state = grendel.setUp(options, table);
    for (let played = 0; played < MOST_MOVES && state.phase !== 'over'; played++, score.moves++) {
      const deciding = decider(state);
      const moves = grendel.moves(state, SEATS[deciding]);
      const move = moves.length === 1 ? moves[0] : (deciding === side ? player : rival)(state, deciding, moves);
      grendel.apply(state, SEATS[deciding], move, table);
    }
    const [winner] = grendel.outcome(state)?.winners ?? [];
    if (winner) score[winner === SEATS[side] ? 'won' : 'lost']++;
  }
  return score;
}
