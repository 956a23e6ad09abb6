import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { words } from '../../../engine/language/words.ts';
import { seeded } from '../../../engine/random.ts';
import { createMatch, openMatch } from '../../../index.ts';
import { LEVELS } from '../base/options.ts';
import { tavernTurmoil as game } from './index.ts';

const start = (options) => createMatch('tavern-turmoil', { options, seed: 1 });

test.each(['easy', 'family'])('%s adds its shields and gold, and its card says that it is ours', (difficulty) => {
  const { shields, gold } = LEVELS[difficulty];
  const match = start({ difficulty });
  match.play(match.toMove[0], `gold:dwarf:${3 + gold}`);
  const view = openMatch(match.record()).view();
  expect([view.shields, view.heroes.dwarf.gold]).toEqual([1 + shields, 3 + gold]);
  const { rules } = game.cards(view).find(({ id }) => id === difficulty);
  expect(rules.map(words).join(' ')).toMatch(
    new RegExp(`${1 + shields} shields instead of 1.* ${3 + gold} gold.* is ours`),
  );
});

test('the printed level is the default, and a level changes nothing but shields and gold', () => {
  const [printed, family] = [start({}), start({ difficulty: 'family' })];
  expect([printed.record().options.difficulty, printed.view().shields]).toEqual(['printed', 1]);
  const { shields, agenda, cards, goals } = printed.view();
  expect({ ...family.view(), shields, agenda, cards, goals }).toEqual(printed.view());
});

test('options that an earlier release stored are set up as printed', () => {
  const stored = { heroes: ['dwarf', 'wizard'], task: 'spell', enemy: 'random', helpers: 'none' };
  expect(game.setUp(stored, seeded(1))).toEqual(game.setUp({ ...stored, difficulty: 'printed' }, seeded(1)));
});

test('the manual gives each level’s numbers', () => {
  const manual = readFileSync('docs/games/andor.md', 'utf8').replace(/ +/g, ' ');
  for (const [id, { shields, gold }] of Object.entries(LEVELS))
    expect(manual).toContain(`| \`${id}\` | ${shields} | ${gold} |`);
});

test('an unknown level is refused with the choices', () => {
  expect(() => start({ difficulty: 'hard' })).toThrow('difficulty must be one of printed, easy, family, not "hard"');
});
