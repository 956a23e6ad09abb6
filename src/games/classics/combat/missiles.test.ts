// Who is in the way of a missile, and who may still shoot.

import { describe, expect, test } from 'vitest';
import { duel, roll } from '../../../../test/support/games/arena.ts';
import { words } from '../../../engine/language/words.ts';
import { hexAt } from '../board/hex.ts';
import { classics } from '../index.ts';
import { parseMove } from '../notation.ts';
import { oddsOf } from './odds.ts';

const man = (name, at) => ({ name, st: 12, dx: 12, at, facing: 3 });
const ARCHER = { weapon: 'longbow', dx: 14 };

describe('a missile that misses, and flies on to a friend', () => {
  const shot = (...dice) =>
    duel(ARCHER, { at: [3, 0] }, { red: [man('Friend', [5, 0])] }).acts('ragna', 'shoot:ulf', roll(15), ...dice);

  test('passes him on a roll of the archer’s adjDX or less', () => {
    const fight = shot(roll(14));
    expect(fight.text).toContain('rolls to miss Friend: 14 against 14');
    expect(fight.figure('friend').hits).toBe(0);
  });

  test('hits him on a higher roll', () => {
    expect(shot(roll(15), 3).figure('friend').hits).toBe(3 + 2);
  });
});

describe('a failed roll to miss an enemy in the way', () => {
  const past = (weapon) => duel({ ...ARCHER, weapon }, { at: [4, 0] }, { blue: [man('Between', [2, 0])] });

  test.each([15, 17, 18])('ends the flight, and harms nobody (a %i)', (sum) => {
    const fight = past('longbow').acts('ragna', 'shoot:ulf', roll(sum));
    expect(fight.figure('between').hits).toBe(0);
    expect(fight.text).not.toContain('shoots at Ulf');
  });

  test('leaves a thrown spear in his hex', () => {
    const fight = past('spear').acts('ragna', 'throw:ulf', roll(15));
    expect(fight.state.ground).toEqual([{ weapon: 'spear', at: hexAt(2, 0) }]);
  });

  test('counts in the chance that is shown', () => {
    // Three dice show 14 or less in 196 of 216 rolls.
    expect(oddsOf(past('longbow').turnOf('ragna').state, parseMove('shoot:ulf')).chance).toBeCloseTo((196 / 216) ** 2);
  });
});

describe('an archer who is charged', () => {
  const charged = (order) => {
    const fight = duel(ARCHER, { at: [4, 0] }).play(order);
    return order === 'first' ? fight.plays('stay', 'go:1,0', 'stay') : fight.plays('go:1,0', 'stay', 'stay');
  };
  const nextTurn = (fight) => fight.endsTurn(6, 1).plays('first', 'stay', 'stay');

  test.each(['first', 'last'])('has one last shot after moving %s, and no second', (order) => {
    const fight = nextTurn(charged(order).play('shoot:ulf', roll(15)));
    expect(fight.moves).toContain('attack:ulf');
    expect(fight.moves).not.toContain('shoot:ulf');
    expect(words(classics.whyNot(fight.view(), 'shoot:ulf'))).toMatch(/last shot is over/);
  });

  test('is told of it before his move', () => {
    const fight = duel(ARCHER, { at: [4, 0] }).plays('last', 'go:1,0', 'stay');
    expect(words(classics.prompt(fight.view()))).toBe('Ragna is engaged, and may shift one hex before one last shot.');
  });

  test('has it in the next turn, if he had moved too far to shoot', () => {
    const fight = duel({ ...ARCHER, at: [-2, 0] }, { at: [4, 0] }).plays('first', 'go:0,0', 'stay', 'go:1,0', 'stay');
    expect(fight.moves).not.toContain('shoot:ulf');
    expect(nextTurn(fight).moves).toContain('shoot:ulf');
  });

  test('shoots again once he has got clear', () => {
    const fight = nextTurn(charged('last').play('shoot:ulf', roll(15))).acts('ragna', 'disengage:-1,0');
    expect(nextTurn(fight).moves).toContain('shoot:ulf');
  });
});

test('a dragon breathes in any direction, and an archer shoots only to his front', () => {
  const behind = { at: [-5, 0] };
  expect(duel({ st: 30, size: 4, weapon: 'talons' }, behind).options('ragna')).toContain('breathe:ulf');
  expect(duel(ARCHER, behind).options('ragna')).not.toContain('shoot:ulf');
});
