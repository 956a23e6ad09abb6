// Every game ends. Each turn draws from the deck, so it does if every turn does.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomCardGame } from '../../../test/support/games/random-cards.ts';
import { longTest, shortOrLong } from '../../../test/support/length.ts';
import { botFor } from '../../bots/bot.ts';
import { readOptions } from '../../engine/options.ts';
import { seeded } from '../../engine/random.ts';
import { valhalla } from './index.ts';

/** Far more than two players need to play a handful of tactics, each with nine rerolls of fifteen dice. */
const MOST_DECISIONS = 5000;

function playOut(options, level, seed) {
  const luck = seeded(seed);
  const bot = botFor(valhalla, level, seeded(seed, 1));
  const state = valhalla.setUp(readOptions(valhalla, options), luck);
  let [deckSize, positions] = [Infinity, new Set()];
  while (!state.outcome) {
    if (state.deckSize < deckSize) [deckSize, positions] = [state.deckSize, new Set()];
    const [seat] = valhalla.toMove(state);
    const moves = valhalla.moves(state, seat);
    const position = JSON.stringify([state.players, state.battle, state.agenda]);
    const when = `with ${deckSize} cards left`;
    if (moves.length === 0) expect.fail(`${seat} has no move ${when}`);
    // A player who picks at random may well arm a warrior and disarm him again.
    if (level !== 'random' && positions.has(position)) expect.fail(`a position comes again ${when}`);
    if (positions.add(position).size > MOST_DECISIONS) expect.fail(`a turn does not end ${when}`);
    valhalla.apply(state, seat, bot.choose(valhalla.view(state, seat), moves), luck);
  }
  expect(state.outcome.winners).toHaveLength(1);
  expect(valhalla.bot.evaluate(state, 'p1'), 'the chance of player 1').toBeLessThanOrEqual(1);
}

const endsEveryGame = (level, numRuns) =>
  fc.assert(
    fc.property(randomCardGame, fc.nat(), (options, seed) => playOut(options, level, seed)),
    { seed: 793, numRuns, endOnFailure: true },
  );

test.each(['random', 'casual'])('%s ends a game with a random card list', (level) => {
  endsEveryGame(level, shortOrLong(15, 300));
});

longTest('strong ends a game with a random card list', () => endsEveryGame('strong', 2));
