// What an author sees of a legend without playing it.
import { expect, test } from 'vitest';
import { ourLegend, readLegend } from '../file/index.ts';
import { bookOf } from '../legend-index.ts';
import { previewOf } from '../preview.ts';
import { printedCards } from './print.ts';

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

test('every printed card says when it is read, each variant has its own, and the victory is among them', () => {
  const cards = printedCards({ book: bookOf(ourLegend('drowned-bell')), heroes: 3 });
  const titled = (title) => cards.find((card) => card.title === title);
  expect(titled('A fair price').when).toMatch(/pay 3 gold on 57.*“The pedlar” has been read/);
  expect(JSON.stringify(titled('G: The sleeper wakes'))).not.toMatch(/Eel King|Gor comes onto.* 51/);
  expect(titled('The Eel King').when).toBe('Variant 1 of 3 for card G.');
  expect(titled('Victory').story).toMatch(/bell rings/);
});
