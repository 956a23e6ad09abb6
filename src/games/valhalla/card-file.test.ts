import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentIn, warningsIn } from '../../../test/support/files.ts';
import { createMatch, openMatch } from '../../index.ts';
import { cardFile } from './card-file.ts';
import { OUR_CARDS } from './our-cards.ts';

const LIST = OUR_CARDS.replace('Bear Cub', 'Björn’s Cub');
const read = (text) => contentIn(cardFile, text);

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
    ['tabs', LIST.replaceAll(',', '\t')],
    ['a plus before an amount', LIST.replace('attack 3', 'attack: +3')],
    ['a title and empty rows', `My cards, from the box\n\n${LIST.replace('\ntactic', '\n\n,,,,,,,,\ntactic')}`],
    [
      'columns in another order and case',
      LIST.replace('kind,name', 'KIND, Name ').replace(/^([^,]+),(.*)$/gm, '$2,$1'),
    ],
    ['a row of totals and a number with an exponent', `${LIST.replace(',3,bear', ',3E+00,bear')}Total,,134\n`],
    ['a column of quantities', LIST.replace('copies', 'Qty')],
    ['dashes in its empty cells', LIST.replace(/,(?=,|$)/gm, ',-').replace('tactic,War Cry,6,-', 'tactic,War Cry,6,–')],
    ['an effect in two parts', LIST.replace('attack 3', 'attack 2 + attack 1')],
    ['a code that turns the direction of a name', LIST.replace('Berserker', 'Ber\u202eserker')],
    [
      '120,000 empty rows above and below',
      `${'\n'.repeat(60_000)}${LIST.replaceAll(',', ';')}${';;\n'.repeat(60_000)}`,
    ],
    ['quotes, decimals and capitals', LIST.replace(',4,axe axe,', ',"4.0","Axe, Axe",')],
  ].map(([name, text]) => ({ name, text })),
)('a list with $name reads like a clean one', ({ text }) => {
  expect(cardFile.check(text)).toEqual({ content: read(LIST), faults: [], warnings: [] });
});

test.each([
  ['axe axe,3', 'axe club,3', /Row 4, column weapons: "club".*axe, sword, spear, bow, shield/],
  ['warrior,Hall', 'hero,Hall', /Row 3, column kind: .*warrior, tactic, jarl, monster/],
  ['bear,2,shield', 'bear,two,shield', /Row 3, column strength: .*0 to 30/],
  ['defence 1', 'flying 1', /Row 3, column effects: .*attack, defence, kin/],
  ['defence 1', 'attack -2', /Row 3, column effects: .*from 1 to 9, not "-2"/],
  ['defence 1', 'attack 1.5', /Row 3, column effects: .*from 1 to 9/],
  ['Hall Guard', 'Berserker', /Row 4, column name: .*row 3/],
  ['defence 1', 'defence 9 + defence 1', /Row 3, column effects: defence adds up to 10; the limit is 9/],
  ['warrior,Hall', '\n,,\nhero,Hall', /Row 5, column kind/],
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

test.each(['"Red" Erik', '"""Red"" Erik"'])('the cell %s is a name with its quotes', (cell) => {
  expect(read(LIST.replace('Berserker', cell))[2].name).toBe('"Red" Erik');
});

test('a column that is not understood is named in a warning', () => {
  const warnings = warningsIn(cardFile, `Mine\n${LIST.replace('copies', 'Anzahl')}`);
  expect(warnings).toEqual([expect.stringMatching(/^Row 2: the column "Anzahl" is not understood.*copies/)]);
});

test('names that differ in a vowel sign are two cards, and one such name alone keeps its id', () => {
  const jarlsOf = (...names) => {
    const rows = names.map((name) => `jarl,${name},1,,,,,,attack 1\n`).join('');
    return createMatch('valhalla', { options: { cards: LIST.replace(/^jarl.*\n/gm, '') + rows } }).moves('p1');
  };
  expect(jarlsOf('देव', 'देवी').sort()).toEqual(['jarl:देव', 'jarl:देवी']);
  expect(jarlsOf('देव', 'Odd').sort()).toEqual(['jarl:odd', 'jarl:द-व']);
});

test('cards that a record holds keep a name with a direction code', () => {
  const cards = read(LIST).map((card) => ({ ...card, name: `\u202e${card.name}` }));
  expect(openMatch(createMatch('valhalla', { options: { cards } }).record()).view().options.cards).toEqual(cards);
});
