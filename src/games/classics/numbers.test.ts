import { expect, test } from 'vitest';
import { Arena, roll } from '../../../test/support/games/arena.ts';
import { createMatch, lab, openMatch, simulate } from '../../index.ts';
import { numbersIn } from '../../lab/sweeps.ts';
import { classics } from './index.ts';

const ARTICLE = [
  { scenario: 'grendel' },
  { scenario: 'hag', monsters: true },
  { scenario: 'dragon' },
  { scenario: 'iliad', warriors: 1 },
  { scenario: 'cyclops' },
];

test('the lab sweeps a figure of one of the article’s fights', () => {
  const options = { scenario: 'grendel' };
  const { runs } = lab('classics', { bots: 'casual', games: 20, seed: 1, options, sweep: { 'Grendel.st': [8, 100] } });
  expect(runs[0].wins.beowulf).toBeGreaterThan(runs[1].wins.beowulf);
});

test('a number of a special rule changes the fight, and stays in its record', () => {
  const options = { scenario: 'hag', monsters: true, numbers: { 'mail.st': 2 } };
  const fight = new Arena(options).acts('monster-1', 'attack:beowulf', roll(9), 3);
  expect(fight.figure('beowulf').armour).toBe('none');
  expect(openMatch(createMatch('classics', { options }).record()).record().options.numbers).toEqual({ 'mail.st': 2 });
});

test('hidden Beowulf shows himself with the numbers that he was given', () => {
  const fight = new Arena({ scenario: 'grendel', numbers: { 'Beowulf.st': 20 } }).endsTurn(1);
  expect(fight.figure('beowulf').st).toBe(20);
});

test('"Geat" stands for all the numbered Geats', () => {
  const { figures } = createMatch('classics', { options: { numbers: { 'Geat.dx': 9 } } }).view();
  expect(figures.filter(({ side }) => side === 'beowulf').map(({ dx }) => dx)).toEqual(Array(12).fill(9));
});

test.each([
  [{ 'Hag.st': 9 }, /Unknown number "Hag.st". Choose from: .*Grendel.st/],
  [{ 'Grendel.st': 101 }, /Grendel.st must be a whole number from 2 to 100, not 101/],
  [{ 'Grendel.st': 'big' }, /numbers.Grendel.st.*expected number/],
])('the numbers %j are refused', (numbers, message) => {
  expect(() => createMatch('classics', { options: { numbers } })).toThrow(message);
});

test.each(ARTICLE)('$scenario is played to its end with any number at its least or its greatest', (fight) => {
  const singles = numbersIn(classics, fight).filter(({ name }) => !/ \d+\./.test(name));
  for (const { name, min, max } of singles)
    for (const value of [min, max]) {
      const options = { ...fight, numbers: { [name]: value } };
      const { unfinished } = simulate('classics', { bots: 'casual', games: 1, seed: 1, options });
      expect(unfinished, `${name}=${value}`).toBe(0);
    }
});
