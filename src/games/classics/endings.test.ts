// Every fight ends. The last turn sees to that, provided that every turn does.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomFight } from '../../../test/support/games/random-fights.ts';
import { shortOrLong } from '../../../test/support/length.ts';
import { botFor } from '../../bots/bot.ts';
import { words } from '../../engine/language/words.ts';
import { readOptions } from '../../engine/options.ts';
import { seeded } from '../../engine/random.ts';
import { classics } from './index.ts';

/** More than a figure needs to move, face, cast on seven hexes, guard, push and follow. */
const DECISIONS_A_FIGURE = 40;

/** The short run looks at the first turns, in which most happens. */
const TURNS = shortOrLong(12, 100);

function playOut(custom, level, seed) {
  const luck = seeded(seed);
  const bot = botFor(classics, level, seeded(seed, 1));
  const state = classics.setUp(readOptions(classics, { custom }), luck);
  let [turn, positions] = [0, new Set()];
  while (!state.outcome && state.turn <= TURNS) {
    if (state.turn > turn) [turn, positions] = [state.turn, new Set()];
    const [seat] = classics.toMove(state);
    const moves = classics.moves(state, seat);
    const position = JSON.stringify(state);
    expect(moves, `the moves of ${seat} in turn ${turn}`).not.toEqual([]);
    // A player who picks at random may well select a figure twice, or give up a spell.
    if (level !== 'random') expect(positions.has(position), `a position that comes again in turn ${turn}`).toBe(false);
    positions.add(position);
    expect(positions.size, `the decisions of turn ${turn}`).toBeLessThan(DECISIONS_A_FIGURE * state.figures.length);
    classics.apply(state, seat, bot.choose(classics.view(state, seat), moves), luck);
  }
  if (TURNS === 100) expect(state.outcome.reason).not.toBe('');
}

test.each(['random', 'casual', 'strong'])('%s ends every turn of a random scenario file', (level) => {
  const plays = fc.property(randomFight, fc.nat(), (custom, seed) => playOut(custom, level, seed));
  fc.assert(plays, { seed: 793, numRuns: shortOrLong(8, 200), endOnFailure: true });
});

test('a fight in which nobody will ever wake is a draw that says why', () => {
  const sleeper = (name) => [{ name, st: 12, dx: 12, asleep: 0 }];
  const options = readOptions(classics, { custom: { sides: { red: sleeper('Ragna'), blue: sleeper('Ulf') } } });
  const { winners, reason } = classics.setUp(options, seeded(1)).outcome;
  expect(winners).toEqual([]);
  expect(words(reason)).toBe('Nobody has won after 100 turns.');
});
