import { expect, test } from 'vitest';
import { SET_UPS } from '../../test/support/games/set-ups.ts';
import { shortOrLong } from '../../test/support/length.ts';
import { words } from '../engine/language/words.ts';
import { RunningMatch } from '../engine/match/match.ts';
import { seeded } from '../engine/random.ts';
import { createBot, simulate } from '../index.ts';
import { hint } from './hint.ts';

test('casual wins at least 90% of Grendel against random, from both seats', () => {
  expect(simulate('grendel', { bots: ['casual', 'random'], games: 200, seed: 1 }).wins.grendel).toBeGreaterThanOrEqual(
    180,
  );
  expect(simulate('grendel', { bots: ['random', 'casual'], games: 200, seed: 1 }).wins.beowulf).toBeGreaterThanOrEqual(
    180,
  );
});

test.each(['casual', 'strong'])('two %s bots seek the fight and finish it', (bots) => {
  // With seed 1 the strong bots play over 1,600 moves.
  const seed = shortOrLong(5, 1);
  expect(simulate('grendel', { bots, games: 1, seed, maxMoves: 3000 })).toMatchObject({ unfinished: 0, draws: 0 });
});

// A planner's first search is dear, so its game is set up only once.
const SAMPLED = SET_UPS.filter(({ game, options }) => !game.bot.plans || Object.keys(options).length === 0);

test.each(SAMPLED)('strong plays legal moves, the same for a seed, and can say why: $name', ({ game, options }) => {
  const play = () => {
    const match = RunningMatch.start(game, options, seeded(3));
    const bot = createBot(game.id, 'strong', { seed: 4 });
    for (let n = 0; n < shortOrLong(3, 6); n++)
      match.play(match.toMove[0], bot.choose(match.view(match.toMove[0]), match.moves(match.toMove[0])));
    return match;
  };
  const match = play();
  expect(play().record()).toEqual(match.record());
  const [seat] = match.toMove;
  const { move, why } = hint(game, match.view(seat), match.moves(seat), seeded(1));
  expect(match.moves(seat)).toContain(move);
  expect(words(why)).toMatch(/\w+ \w+/);
});
