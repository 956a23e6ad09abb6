import { expect, test } from 'vitest';
import { Legend } from '../../../../../../test/support/games/legend.ts';
import { share } from '../../../../../games/andor/base/heroes/sharing.ts';
import { partyOf, present } from '../../../../../games/andor/base/state.ts';
import { evenly, movesFor } from './shares.ts';

function sharedOut(legend, amount, goods, portionsOf) {
  legend.does((context) => share(context, { kind: 'reward' }, amount, goods));
  const step = present(legend.state);
  return legend.plays(...movesFor(step, portionsOf(step), legend.moves));
}

const each = (legend, good) => partyOf(legend.state).map((hero) => hero[good]);

test('gold is shared evenly', () => {
  const legend = new Legend();
  sharedOut(legend, 9, ['gold'], (step) => evenly(legend.state, step, 'gold', legend.moves));
  expect(each(legend, 'gold')).toEqual([3, 2, 2, 2]);
});

test('a loss falls on those who have most', () => {
  const legend = new Legend({ heroes: 3 }).set('warrior', { willpower: 2 }).set('archer', { willpower: 10 });
  sharedOut(legend, -5, ['willpower'], (step) => evenly(legend.state, step, 'willpower', legend.moves));
  expect(each(legend, 'willpower')).toEqual([2, 6, 6]);
});

test('a reward is split between heroes and between goods in one step', () => {
  const legend = sharedOut(new Legend({ heroes: 2 }), 6, ['gold', 'willpower'], () => [
    { hero: 'archer', good: 'gold', size: 2 },
    { hero: 'warrior', good: 'willpower', size: 4 },
  ]);
  expect([each(legend, 'gold'), each(legend, 'willpower'), legend.asking]).toEqual([[0, 2], [11, 7], 'turn']);
});
