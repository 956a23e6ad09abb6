import { describe, expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle } from '../../../../test/support/games/wizards.ts';
import { storedJson } from '../../../../test/support/released.ts';
import { hexAt } from '../board/hex.ts';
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
  expect(fight.figure('wolf').index).toBe(index);
  expect(fight.told.at(-1)).toMatchObject({ kind: 'attack', figure: 'wolf' });
  expect(fight.st()).toBe(18 - 1 - 2 - 1);
});

test('nobody is asked to force back a being that his blow has ended', () => {
  const fight = circle().casts('summon-wolf at:2,0', WORKS).acts('ulf', 'attack:wolf', WORKS, 6, 6).play('stay');
  expect(fight.status('wolf')).toBe('vanished');
  expect(fight.step).toBe('initiative');
});

describe.each(['summon-wolf', 'illusion:wolf'])('a wolf from %s says why it vanishes', (spell) => {
  const withAWolf = () => circle({ st: 100 }).casts(`${spell} at:2,0`, WORKS);
  const vanishing = ({ told }) => told.findLast(({ kind }) => kind === 'vanished');

  test('when it is slain', () => {
    const fight = withAWolf().acts('ulf', 'attack:wolf', WORKS, 6, 6);
    expect(vanishing(fight)).toMatchObject({
      figure: 'wolf',
      at: hexAt(2, 0),
      cause: 'slain',
      text: 'Wolf is slain, and vanishes.',
    });
  });

  test('when its wizard falls', () => {
    const fight = withAWolf().put('ulf', [-1, 0], 0).put('groa', [0, 0], 0, { hits: 10 });
    expect(vanishing(fight.acts('ulf', 'attack:groa', WORKS, 6, 6))).toMatchObject({
      cause: 'master-lost',
      text: 'Wolf vanishes, because its wizard can no longer keep it up.',
    });
  });

  test('when its wizard gives it up', () => {
    const fight = withAWolf().endsTurn().plays('first', 'pass');
    expect(vanishing(fight)).toMatchObject({
      cause: 'spell-ended',
      text: 'Wolf vanishes, because its spell has ended.',
    });
  });
});

test.each(['illusion', 'image'])('an %s whose time is up vanishes like a real being that is given up', (nature) => {
  const vanishing = ({ told }) => told.find(({ kind }) => kind === 'vanished');
  const expired = circle().casts(`${nature}:wolf at:2,0`, WORKS);
  while (expired.figure('wolf')) expired.nextTurn();
  const givenUp = circle().casts('summon-wolf at:2,0', WORKS).endsTurn().plays('first', 'pass');
  expect(vanishing(expired)).toEqual(vanishing(givenUp));
});

test('a fight that was stored with vanished beings opens without them, and with all the others as they were', () => {
  const { state } = storedJson('2/records/wizards-with-vanished-beings.json');
  const upgraded = classics.upgrade(state);
  const left = state.figures.filter(({ status }) => status !== 'vanished');
  expect(left.length).toBeLessThan(state.figures.length);
  expect(upgraded.figures).toEqual(left);
  expect(classics.upgrade(upgraded)).toEqual(upgraded);
});
