import { describe, expect, test } from 'vitest';
import { catalogue } from './catalogue.ts';
import { PSEUDO_LANGUAGE } from './language.ts';
import { withPlayerNames } from './message.ts';
import { addCatalogue, tryWords, words } from './words.ts';

const SOURCE = `
hourglass = hourglass
    .a = an hourglass
ogres = Ogres
    .number = plural
player = Player { $number }
finds = { CAPITAL($hero) } finds { FORM($item, "a") }.
threatens =
    { FORM($card, "number") ->
        [plural] { $card } threaten.
       *[other] { $card } threatens.
    }
holds =
    { COUNT($items) ->
        [0] Nothing.
        [one] Only { $items }.
       *[other] Either { LIST($items, type: "or", form: "a") }.
    }
numbers = { $plain }, { SIGNED($change) }, { PERCENT($share) }, { DURATION($seconds) }
`;
const { say, t } = catalogue('example', SOURCE);

describe('a name as an argument', () => {
  test('takes the form that the sentence asks for', () => {
    expect(t('finds', { hero: 'the dwarf', item: say('hourglass') })).toBe('The dwarf finds an hourglass.');
  });

  test('decides the form of a verb', () => {
    expect(t('threatens', { card: say('ogres') })).toBe('Ogres threaten.');
    expect(t('threatens', { card: 'Maul' })).toBe('Maul threatens.');
  });

  test('stays as a user typed it, even if it looks like a message', () => {
    expect(t('finds', { hero: 'Ann', item: '{ $hero } <b>' })).toBe('Ann finds { $hero } <b>.');
  });

  test('is declined in a language with cases, without a change to the code', () => {
    const polish = `
dwarf = Krasnolud
    .dative = Krasnoludowi
gives =
    { $coins ->
        [one] Daj { FORM($hero, "dative") } monetę.
        [few] Daj { FORM($hero, "dative") } { $coins } monety.
       *[many] Daj { FORM($hero, "dative") } { $coins } monet.
    }
`;
    addCatalogue('polish', polish, { locale: 'pl', transform: String });
    const gives = (coins) => words({ id: 'polish.gives', args: { hero: { id: 'polish.dwarf' }, coins } });
    expect([1, 22, 5].map(gives)).toEqual([
      'Daj Krasnoludowi monetę.',
      'Daj Krasnoludowi 22 monety.',
      'Daj Krasnoludowi 5 monet.',
    ]);
  });
});

test.each([
  [[], 'Nothing.'],
  [['a rope'], 'Only a rope.'],
  [['a rope', 'a key', say('hourglass')], 'Either a rope, a key or an hourglass.'],
])('the list %j is counted and joined by the catalogue', (items, text) => {
  expect(t('holds', { items })).toBe(text);
});

test('numbers have a true minus sign, and a time its largest unit', () => {
  expect(t('numbers', { plain: -1200, change: 2, share: 0.354, seconds: 7300 })).toBe('−1200, +2, 35%, 2 hours');
});

test.each([
  ['an unknown catalogue', { id: 'nowhere.finds' }],
  ['an unknown message', { id: 'example.loses' }],
  ['a missing argument', say('finds', { hero: 'Ann' })],
  ['an unknown message as an argument', say('finds', { hero: 'Ann', item: { id: 'example.rope' } })],
  ['a number in place of a list', say('holds', { items: 3 })],
  ['null as an argument', say('finds', { hero: 'Ann', item: null })],
])('%s cannot be worded', (_, message) => {
  expect(tryWords(message)).toBeUndefined();
});

test('a player’s name takes the place of a numbered seat, and of no text that looks like one', () => {
  const message = say('finds', { hero: { ...say('player', { number: 2 }), seat: 'p2' }, item: 'Player 2' });
  expect(words(withPlayerNames(message, { p1: 'Ann', p2: 'Bo' }))).toBe('Bo finds Player 2.');
  expect(words(withPlayerNames(message, { p1: 'Ann', p2: '' }))).toBe('Player 2 finds Player 2.');
});

test('the pseudo-language changes every letter but those of users', () => {
  addCatalogue('pseudo', SOURCE, PSEUDO_LANGUAGE);
  const text = words({ id: 'pseudo.holds', args: { items: ['Ann', { id: 'pseudo.hourglass' }] } });
  expect(text.match(/[a-z]+/gi)).toEqual(['Ann']);
});
