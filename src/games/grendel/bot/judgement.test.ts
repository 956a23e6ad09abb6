// The whole league is `bench/league.js`.
import { expect, test } from 'vitest';
import { Stage } from '../../../../test/support/games/stage.ts';
import { seeded } from '../../../engine/random.ts';
import { createBot, simulate } from '../../../index.ts';
import { indexOf } from '../cards.ts';
import { grendel } from '../index.ts';

const ARMED = ['arm-twist', 'axe', 'sword', 'geat-warriors', 'shield', 'spear', 'chainmail'];
const HIS_BEST = ['crunch-bones', 'maul', 'ogres', 'darkness', 'massive-bulk', 'bite', 'boulder'];

/** Where Beowulf goes with a roll of two spaces. */
function journey(bot, { from, hand, foeAt }) {
  const stage = new Stage(grendel);
  const hands = [HIS_BEST.map(indexOf), hand.map(indexOf)];
  Object.assign(stage.state, { hands, space: [foeAt, from], mover: 1, phase: 'move', die: 3 });
  return createBot('grendel', bot, { seed: 1 }).choose(stage.view(), stage.moves);
}

test.each(['casual', 'strong'])(
  '%s comes out when armed, but keeps out of the lair of a foe who waits there',
  (bot) => {
    expect(journey(bot, { from: 4, hand: ARMED, foeAt: 13 })).toBe('go:6');
    expect(journey(bot, { from: 8, hand: ARMED, foeAt: 12 })).not.toBe('go:10');
  },
);

test.each(['casual', 'strong'])('%s goes home for cards when it has none', (bot) => {
  expect(journey(bot, { from: 7, hand: [], foeAt: 10 })).toBe('go:5');
});

test('casual does not walk to a death by sloth', () => {
  const stage = new Stage(grendel, { sloth: true });
  const hands = [[], [...HIS_BEST, 'helmet', 'bow'].map(indexOf)];
  Object.assign(stage.state, { hands, space: [13, 5], hits: [20, 1], mover: 1, phase: 'move', die: 5 });
  expect(createBot('grendel', 'casual', { seed: 1 }).choose(stage.view(), stage.moves)).toBe('go:8');
});

/** Plays as `casual` does, but never leaves home. */
function campersGame(camper, options, seed) {
  const [table, bot] = [seeded(seed), createBot('grendel', 'casual', { seed })];
  const state = grendel.setUp(grendel.options.parse(options), table);
  const home = camper === 'grendel' ? ['go:12', 'go:13'] : ['go:1', 'go:2'];
  for (let played = 0; played < 2000 && !grendel.outcome(state); played++) {
    const [seat] = grendel.toMove(state);
    const moves = grendel
      .moves(state, seat)
      .filter((move) => seat !== camper || !/^go:/.test(move) || home.includes(move));
    grendel.apply(state, seat, bot.choose(grendel.view(state, seat), moves), table);
  }
  return grendel.outcome(state)?.winners[0];
}

test.each(['grendel', 'beowulf'])(
  'a %s who stays at home does not beat casual, and with sloth his games end',
  (camper) => {
    const winners = (options) => Array.from({ length: 20 }, (_, seed) => campersGame(camper, options, seed));
    const [printed, sloth] = [winners({}), winners({ sloth: true })];
    for (const games of [printed, sloth])
      expect(games.filter((winner) => winner === camper).length).toBeLessThanOrEqual(12);
    expect(sloth).not.toContain(undefined);
  },
);

test.each([{}, { sloth: true }, { range: 'up-to' }])(
  'with %j, two casual bots never wait for each other',
  (options) => {
    expect(simulate('grendel', { bots: 'casual', games: 100, seed: 1, maxMoves: 2000, options }).unfinished).toBe(0);
  },
);
