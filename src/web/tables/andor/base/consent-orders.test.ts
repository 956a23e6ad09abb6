import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { withOwnConsent } from './consent-orders.ts';

function touch(move, mine) {
  const legend = new Legend()
    .set('warrior', { gold: 1, items: [{ kind: 'falcon' }] })
    .set('dwarf', { gold: 2 })
    .play('falcon:dwarf');
  const movesBySeat = Object.fromEntries(mine.map((id) => [id, legend.game.moves(legend.state, id)]));
  return withOwnConsent({ game: legend.game, view: legend.view(), movesBySeat }, move);
}

test('one touch fetches gold from another of my own heroes', () => {
  expect(touch('fetch:gold', ['warrior', 'dwarf'])).toEqual([{ move: 'fetch:gold' }, { move: 'agree', seat: 'dwarf' }]);
});

test('a hero whom somebody else plays is only asked', () => {
  expect(touch('fetch:gold', ['warrior', 'archer'])).toBe('fetch:gold');
});

test('sending needs nobody’s consent', () => {
  expect(touch('send:gold', ['warrior', 'dwarf'])).toBe('send:gold');
});
