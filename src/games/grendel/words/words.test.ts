import { expect, test } from 'vitest';
import { Stage } from '../../../../test/support/games/stage.ts';
import { words } from '../../../engine/language/words.ts';
import { CARDS, indexOf, TRACK } from '../cards.ts';
import { grendel } from '../index.ts';
import { cardName, placeName } from './names.ts';

/** Grendel's turn to attack, with both fighters on the Coast. */
function onTheCoast(his, beowulfs, options = {}) {
  const stage = new Stage(grendel, options);
  Object.assign(stage.state, { hands: [his.map(indexOf), beowulfs.map(indexOf)], space: [3, 3], phase: 'attack' });
  return stage;
}

test('every printed card and place has its name in the catalogue', () => {
  expect([...CARDS.map(cardName), ...TRACK.map(placeName)].map(words)).toEqual(
    [...CARDS, ...TRACK].map(({ name }) => name),
  );
});

test('a blow tells its weapon, its defence, its damage and the hits that are left', () => {
  const stage = onTheCoast(['maul'], ['helmet']).plays('play:maul', 'play:helmet');
  expect(stage.told.find(({ kind }) => kind === 'wound')).toMatchObject({
    seat: 'beowulf',
    weapon: 'maul',
    defence: 'helmet',
    damage: 3 - 1,
    hits: 20 - 2,
    text: 'Beowulf loses 2 hits and has 18 left.',
  });
});

test('Grendel is still named in the blow that brings his mother', () => {
  const stage = onTheCoast([], ['axe'], { mother: true, hits: 3 });
  stage.state.mover = 1;
  stage.told = [];
  stage.play('play:axe');
  expect(stage.text).toMatch(/Grendel loses 3 hits and has 0 left\.\n.*mother rises.*\nGrendel’s Mother draws/);
});

test('a card whose name is a plural gets no singular verb', () => {
  const view = onTheCoast(['ogres'], ['arrows']).play('play:ogres').view();
  expect(words(grendel.prompt(view))).toBe('Grendel attacks with Ogres for 3 damage. Defend, or take the blow.');
  const attacking = { ...view, mover: 'beowulf', phase: 'attack' };
  expect(words(grendel.whyNot(attacking, 'play:arrows'))).toBe('Arrows have range 2, and the foe is at range 0.');
});

test('each place has its own preposition, and a user’s place gets no article', () => {
  const view = onTheCoast([], []).view();
  expect(['go:3', 'go:4'].map((move) => words(grendel.describe(view, move)))).toEqual([
    'Stay on the Coast',
    'Go to the Forests',
  ]);
  const cards = 'name,user,type,dam,notes\nGrip,E,A,2,\nHeorot,,S,,BD 1 GD 1\nThe Mere,,S,,BD 1 GD 1';
  const own = new Stage(grendel, { cards }).view();
  expect(['go:2', 'go:1'].map((move) => words(grendel.describe(own, move)))).toEqual([
    'Stay in The Mere',
    'Go to Heorot',
  ]);
});
