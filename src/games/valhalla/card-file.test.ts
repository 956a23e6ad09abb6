import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createMatch, openMatch } from '../../index.ts';
import { cardFile } from './card-file.ts';
import { OUR_CARDS } from './our-cards.ts';

const LIST = OUR_CARDS.replace('Bear Cub', 'Björn’s Cub');
const read = (text, encoding) => cardFile.read(Buffer.from(text, encoding));

test('our set has 120 cards, a third of them tactics, 8 jarls and 6 monsters, and is published as it is played', () => {
  const copies = (kind) => read(OUR_CARDS).reduce((sum, card) => sum + (card.kind === kind ? card.copies : 0), 0);
  expect(['warrior', 'tactic', 'jarl', 'monster'].map(copies)).toEqual([80, 40, 8, 6]);
  expect(readFileSync('examples/valhalla/cards.csv', 'utf8')).toBe(OUR_CARDS);
});

test('the record holds the cards', () => {
  expect(openMatch(createMatch('valhalla', { options: { cards: LIST } }).record()).view().options.cards).toEqual(
    read(LIST),
  );
});

test.each(
  [
    ['semicolons, a BOM and CRLF', `\uFEFF${LIST.replaceAll(',', ';').replaceAll('\n', '\r\n')}`],
    ['tabs in UTF-16', `\uFEFF${LIST.replaceAll(',', '\t')}`, 'utf16le'],
    ['Windows-1252', LIST.replace('’', '\x92'), 'latin1'],
    ['a title and empty rows', `My cards, from the box\n\n${LIST.replace('\ntactic', '\n\n,,,,,,,,\ntactic')}`],
    [
      'columns in another order and case',
      LIST.replace('kind,name', 'KIND, Name ').replace(/^([^,]+),(.*)$/gm, '$2,$1'),
    ],
    ['a row of totals and a number with an exponent', `${LIST.replace(',3,bear', ',3E+00,bear')}Total,,134\n`],
    ['quotes, decimals and capitals', LIST.replace(',4,axe axe,', ',"4.0","Axe, Axe",')],
  ].map(([name, text, encoding]) => ({ name, text, encoding })),
)('a list with $name reads like a clean one', ({ text, encoding }) => {
  expect(read(text, encoding)).toEqual(read(LIST));
});

test.each([
  ['axe axe,3', 'axe club,3', /Row 4, column weapons: "club".*axe, sword, spear, bow, shield/],
  ['warrior,Hall', 'hero,Hall', /Row 3, column kind: .*warrior, tactic, jarl, monster/],
  ['bear,2,shield', 'bear,two,shield', /Row 3, column strength: .*0 to 30/],
  ['defence 1', 'flying 1', /Row 3, column effects: .*attack, defence, kin/],
  ['Hall Guard', 'Berserker', /Row 4, column name: .*row 3/],
  [',glory,', ',fame,', /Row 1: .*"glory" is missing/],
])('%s as %s is refused with its row, its column and the valid values', (good, bad, message) => {
  expect(() => read(LIST.replace(good, bad))).toThrow(message);
});

test('a list that is too large, or too small for the table, is refused', () => {
  expect(() => read(LIST.padEnd(2 ** 20 + 1))).toThrow(/1 MB/);
  expect(() => read(LIST + 'tactic,A,1,,,,,,die 1\n'.repeat(500))).toThrow(/limit is 500/);
  expect(() =>
    createMatch('valhalla', { options: { players: 6, cards: LIST.replace(/^jarl,The [RGL].*\n/gm, '') } }),
  ).toThrow(/at least 6 jarls/);
});
