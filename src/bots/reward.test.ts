import { expect, test } from 'vitest';
import { gameFrom } from '../engine/own-game.ts';
import { seeded } from '../engine/random.ts';
import { gameById } from '../games/index.ts';
import { createMatch } from '../index.ts';
import { searchMoves } from './search.ts';
import { chancesIn } from './win-chances.ts';

const lastChance = (match, seat) => [...chancesIn(gameById('classics'), match.record(), seat)].at(-1).chance;

test('a lost game in the cyclops’s cave ends at no chance', () => {
  const match = createMatch('classics', { options: { scenario: 'cyclops' }, seed: 1 });
  while (!match.outcome) {
    const moves = match.moves('odysseus');
    match.play('odysseus', ['stay', 'pass'].find((move) => moves.includes(move)) ?? moves[0]);
  }
  expect(match.outcome).toEqual({ winners: [], reason: 'Odysseus has fallen.' });
  expect(lastChance(match, 'odysseus')).toBe(0);
});

test('a draw counts for those who agree on it, and not for a side that has resigned before', () => {
  const sides = Object.fromEntries(['red', 'blue', 'green'].map((name) => [name, [{ name, st: 12, dx: 12 }]]));
  const match = createMatch('classics', { options: { custom: { board: 'wizard', sides } }, seed: 1 });
  match.resign('green');
  match.offerDraw('red');
  match.offerDraw('blue');
  expect(lastChance(match, 'red')).toBe(0.4);
  expect(lastChance(match, 'green')).toBe(0);
});

test('in a game for one, the search takes a chance of 1 in 6 before a sure defeat', () => {
  const game = gameFrom({
    id: 'last-throw',
    seats: () => ['solo'],
    setUp: () => ({ die: -1 }),
    toMove: () => ['solo'],
    moves: () => ['give-up', 'throw'],
    apply: (state, _, move, table) => Object.assign(state, { die: move === 'throw' ? table.roll(6) : 0 }),
    outcome: ({ die }) => (die < 0 ? undefined : { winners: die === 6 ? ['solo'] : [], reason: 'It is over.' }),
  });
  const view = game.view({ die: -1 }, 'solo');
  const [first, second] = searchMoves(game, game.bot.strong, view, ['give-up', 'throw'], seeded(1));
  expect(second).toEqual({ move: 'give-up', chance: 0 });
  expect(first.chance).toBeCloseTo(1 / 6, 1);
});
