import { expect, test } from 'vitest';
import { Stage } from '../../../../test/support/games/stage.ts';
import { CARDS, indexOf } from '../../../games/grendel/cards.ts';
import { grendel } from '../../../games/grendel/index.ts';
import { goingToStrike, routesFor, sheddingUseless, usualCard } from './shortcuts.ts';

/** Beowulf has rolled a 3, which is worth two spaces, and stands on 5. */
function asked(hand, grendelAt, more = {}) {
  const stage = new Stage(grendel);
  const hands = [[indexOf('claws')], hand.map(indexOf)];
  Object.assign(stage.state, { hands, space: [grendelAt, 5], mover: 1, die: 3, ...more });
  return { view: stage.view(), moves: stage.moves, isScripted: false };
}
const movesOf = (shortcut) => shortcut?.orders.map(({ move }) => move);

test('a space is reached by the roll alone, or else by the weakest card that does it', () => {
  const routes = routesFor(asked(['pathfinder', 'horses'], 13)).map(({ space, card }) =>
    `${space} ${card?.id ?? ''}`.trim(),
  );
  expect(routes).toEqual(['5', '3', '7', '2 horses', '8 horses', '1 pathfinder', '9 pathfinder']);
});

test.each([
  ['keeps the roll where that does', 7, ['pass', 'go:7', 'play:axe']],
  ['spends a card where it must', 8, ['play:horses', 'go:8', 'play:axe']],
  ['does nothing where the foe is out of reach', 9, undefined],
])('a touch on the axe %s', (_, grendelAt, moves) => {
  expect(movesOf(goingToStrike(asked(['axe', 'horses'], grendelAt), CARDS[indexOf('axe')]))).toEqual(moves);
});

test('a spear that strikes from two spaces leaves the choice to the player', () => {
  expect(goingToStrike(asked(['spear'], 6), CARDS[indexOf('spear')])).toBeUndefined();
});

test('no more of the foe’s cards are shed than must be', () => {
  const hand = ['maul', 'axe', 'bite', 'rocks', 'sword', 'dagger', 'bow', 'shield', 'helmet'];
  expect(movesOf(sheddingUseless(asked(hand, 13, { phase: 'ending' })))).toEqual(['discard:maul', 'discard:bite']);
});

test('the usual weapon is the strongest in reach, and the usual defence is no stronger than it must be', () => {
  expect(usualCard(asked(['dagger', 'axe', 'spear'], 5, { phase: 'attack' })).id).toBe('axe');
  const bitten = { phase: 'defend', mover: 0, attack: indexOf('bite') };
  expect(usualCard(asked(['darkness', 'helmet', 'chainmail'], 5, bitten)).id).toBe('chainmail');
});
