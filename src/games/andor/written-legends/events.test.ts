// The facts that a written legend tells.
import { expect, test } from 'vitest';
import { drawn } from '../../../../test/support/games/stage.ts';
import { Written } from '../../../../test/support/games/written-legend.ts';
import { words } from '../../../engine/language/words.ts';
import { andor } from './index.ts';

const told = (legend, kind) => legend.told.filter((event) => event.kind === kind);

test('a card that is read names its variant, and the goals that they bring', () => {
  const text = `
cards: { A: { title: Dawn, text: Mist., variants: { east: { title: Raiders, text: Smoke. }, west: {} } } }
goals: [{ hold: N }, { name: ford, visit: 39, from: east, before: D }]`;
  expect(told(new Written(text, {}, drawn('east')), 'story-read')).toMatchObject([
    {
      source: 'A',
      variant: 'east',
      goals: ['goal-ford'],
      card: 'card-a',
      text: 'A: Dawn: Raiders. Mist. Smoke. Goal: Enter space 39. You have until the narrator reaches D.',
    },
  ]);
});

test('a roll names the branch that it leads to, if any', () => {
  const rolled = (die) => told(new Written('cards: { A: { roll: { 1-2: {} } } }', {}, die), 'card-rolled')[0];
  expect(rolled(2)).toMatchObject({ source: 'A', die: 2, faces: '1-2', text: 'The die shows 2.' });
  expect(rolled(3)).toMatchObject({ die: 3, text: 'The die shows 3, and nothing comes of it.' });
});

test('an answer says its price, and what it gives has its card as the cause', () => {
  const legend = new Written(`
cards: { A: { choose: [{ answer: Dig., take: { shields: 1 }, give: { gold: 2 } }, { answer: Wait }] } }`);
  expect(words(andor.describe(legend.view(), 'choose:1'))).toBe('Dig. (The castle loses 1 shield.)');
  expect(words(andor.prompt(legend.play('choose:1').view()))).toMatch(/^Card A/);
  expect(legend.play('gold:dwarf:2').told.slice(-3)).toMatchObject([
    { kind: 'answer-chosen', source: 'A', hero: 'warrior', answer: 0, text: 'The party chooses: Dig.' },
    { kind: 'shields-changed', change: -1, shields: 2 },
    { kind: 'good-changed', hero: 'dwarf', change: 2, cause: { kind: 'legend', id: 'card:A' } },
  ]);
});

test('what a card removes is told, piece by piece', () => {
  const legend = new Written(`
figures: { prince: {} }
cards:
  A: { place: [{ gor: 60, farmer: 24 }, { figure: prince, space: 5 }], read: gone }
  gone: { remove: [gor, prince, farmer] }`);
  expect(legend.told.slice(-3)).toMatchObject([
    { kind: 'creature-removed', creature: 'gor', space: 60 },
    { kind: 'figure-removed', figure: 'prince', space: 5 },
    { kind: 'item-removed', item: { kind: 'farmer' }, space: 24 },
  ]);
});

test('the heading that a release stored with a gain becomes its cause', () => {
  const { state } = new Written('cards: { A: { title: Dawn, give: { gold: 2 } } }');
  const agenda = state.agenda.map(({ cause, ...step }) => (cause ? { ...step, why: 'A: Dawn' } : step));
  expect(agenda).not.toEqual(state.agenda);
  expect(andor.upgrade({ ...state, agenda })).toEqual(state);
});
