// What an author sees of a legend without playing it.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalLegends } from '../../../../../test/support/games/random-legends.ts';
import { filledIn } from '../../../../../test/support/games/written-legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { checkLegend } from '../file/check.ts';
import { ourLegend, readLegend } from '../file/index.ts';
import { bookOf } from '../legend-index.ts';
import { previewOf } from '../preview.ts';
import { goodWords } from './effects.ts';
import { goalTitle } from './goals.ts';
import { printedCards } from './print.ts';

const textOf = ({ when, title, story = '', rules, parts = [] }) =>
  [when, title, story, ...rules, ...parts.flatMap((part) => [part.title, ...part.rules])].map(words).join('\n');

test('the map at each letter has the marches, and goes on after the legend would be lost', () => {
  const legend = readLegend(`
shields: 0
foes: { boss: { like: gor } }
cards: { A: { place: [{ foe: boss, space: 1 }, { gor: 48 }] }, C: { variants: { only: { place: { skral: 60 } } } } }
goals: { visit: 60, before: B }`);
  const boards = previewOf(legend, 2, 1).slice(0, 3);
  expect(boards.map(({ context }) => context.state.creatures.map(({ space }) => space))).toEqual([
    [1, 48],
    [16],
    [13, 60],
  ]);
  expect(boards.map(({ shields, variants }) => [shields, ...variants])).toEqual([[0], [-1], [-1, 'Only']]);
});

const printed = (text, heroes) =>
  printedCards({ book: bookOf(checkLegend(filledIn(text))), heroes })
    .map(textOf)
    .join('\n');

test.each([
  [
    'goals: { deliver: farmer, to: 0, count: 2, before: F }',
    'Goal: Bring 2 farmers to 0 (Castle). You have until the narrator reaches F.',
  ],
  ['goals: { visit: [3, 4, 5], count: 2, optional: true }', 'Optional goal: Enter 2 of the spaces 3, 4 and 5.'],
  [
    'goals: [{ name: one, visit: 3 }, { hold: G, after: one, text: Hold out. }]',
    'Goal “Hold out”: Hold the castle until G. The goal “Enter space 3” must be met first.',
  ],
  [
    'cards: { toll: { when: { pay: 2, at: 57, from: A } }, A: {} }',
    'Read this when the heroes pay 2 gold on 57 (Tree of Songs). That counts only after card A has been read.',
  ],
  ['cards: { A: { remove: [gor, farmer] } }', 'Every Gor and every farmer leave the board.'],
  [
    'cards: { A: { place: { hourglass: [3, 4], heroes: 3 } } }',
    'With 3 or more heroes, an hourglass comes onto each of 3 and 4.',
  ],
  ['cards: { A: { take: { shields: { 2: 1, 4: 2 } } } }', 'The castle loses 1/2 (for 2/4+ heroes) shields.'],
  ['cards: { A: { read: [B, C] }, B: {}, C: {} }', 'Next come card B and card C.'],
  ['start: { space: { dwarf: 71 } }', 'The dwarf starts on 71 (Mine). Any other hero starts in the castle.'],
  [
    'foes: { hag: { perHero: 3, mirrors: true, willpower: 5 } }',
    'It has 3 strength for each hero. It adds the strength of its attackers to its own. Its willpower is 5.',
  ],
  ['figures: { prince: { moves: 1 } }', 'For an hour, any hero can move this figure 1 space.'],
])('%j is printed as %j', (text, rule) => {
  expect(printed(text)).toContain(rule);
});

test('every card of any legal legend can be worded', () => {
  const isWorded = (legend) => {
    const cards = printedCards({ book: bookOf(legend), heroes: undefined });
    expect(cards.map(textOf).join('\n')).not.toMatch(/written-legends\.|engine\.|\[object|undefined|NaN/);
  };
  fc.assert(fc.property(legalLegends, isWorded), { seed: 1, numRuns: 50 });
});

test('every printed card says when it is read, each variant has its own, and the victory is among them', () => {
  const cards = printedCards({ book: bookOf(ourLegend('drowned-bell')), heroes: 3 });
  const titled = (title) => cards.find((card) => words(card.title) === title);
  expect(words(titled('A fair price').when)).toMatch(/pay 3 gold on 57.*“The pedlar” has been read/);
  expect(textOf(titled('G: The sleeper wakes'))).not.toMatch(/Eel King|Gor comes onto.* 51/);
  expect(words(titled('The Eel King').when)).toBe('Variant 1 of 3 for card G.');
  expect(titled('Victory').story).toMatch(/bell rings/);
});

test.each([
  ['bell: { name: die Glocke }', 'Bring die Glocke to 0 (Castle)'],
  ['bell: { name: a silver bell }', 'Bring a silver bell to 0 (Castle)'],
  ['bell: { name: bell }', 'Bring bell to 0 (Castle)'],
  ['bell: {}', 'Bring the bell to 0 (Castle)'],
])('a thing’s name is shown as written, and only a bare key gets an article: %s', (thing, goal) => {
  const legend = readLegend(`
things: { ${thing} }
cards: { A: { place: { thing: bell, space: 5 } } }
goals: { deliver: bell, to: 0 }`);
  const book = bookOf(legend);
  expect(words(goalTitle({ book, heroes: 2 }, book.goals[0]))).toBe(goal);
});

test('an amount that depends on the party comes with a number that can select a plural', () => {
  expect(goodWords('gold', { 2: 1, 4: 5 }, undefined).args.count).toBe(5);
});

test('a space that gets two of a piece is named once', () => {
  expect(printed('cards: { A: { place: [{ gor: 17 }, { gor: 20 }, { gor: 17 }] } }')).toContain(
    '2 Gors come onto 17.\nA Gor comes onto 20.',
  );
});
