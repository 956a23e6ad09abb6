import { expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle } from '../../../../test/support/games/wizards.ts';
import { storedJson } from '../../../../test/support/released.ts';
import { classics } from '../index.ts';

const WORKS = roll(8);
const idsIn = ({ figures }) => figures.map(({ id }) => id);

test('a fight holds only the beings that are there, however many have vanished', () => {
  const fight = circle({}, { st: 100 });
  for (let made = 0; made < 30; made++) {
    fight.casts('image:wolf at:2,0', WORKS);
    fight.acts('ulf', `attack:${idsIn(fight.state).at(-1)}`, WORKS);
  }
  expect(idsIn(fight.state)).toEqual(['groa', 'ulf']);
  expect(idsIn(fight.casts('image:wolf at:2,0', WORKS).view('blue'))).toEqual(['groa', 'ulf', 'wolf-31']);
});

test('a being keeps its number and its upkeep when an earlier one vanishes', () => {
  const fight = circle().casts('image:bear at:2,0', WORKS).nextTurn().casts('summon-wolf at:2,1', WORKS);
  const { index } = fight.figure('wolf');
  fight.acts('ulf', 'attack:bear', WORKS).nextTurn().acts('wolf', 'attack:ulf', roll(16));
  expect(fight.told.at(-1)).toMatchObject({ kind: 'attack', figure: index });
  expect(fight.st()).toBe(18 - 1 - 2 - 1);
});

test('nobody is asked to force back a being that his blow has ended', () => {
  const fight = circle().casts('summon-wolf at:2,0', WORKS).acts('ulf', 'attack:wolf', WORKS, 6, 6).play('stay');
  expect(fight.status('wolf')).toBe('vanished');
  expect(fight.step).toBe('initiative');
});

test('a fight that was stored with vanished beings opens without them, and with all the others as they were', () => {
  const { state } = storedJson('2/records/wizards-with-vanished-beings.json');
  const upgraded = classics.upgrade(state);
  const left = state.figures.filter(({ status }) => status !== 'vanished');
  expect(left.length).toBeLessThan(state.figures.length);
  expect(upgraded.figures).toEqual(left);
  expect(classics.upgrade(upgraded)).toEqual(upgraded);
});
