import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentIn, warningsIn } from '../../../test/support/files.ts';
import { createBot, createMatch, openMatch, simulate } from '../../index.ts';
import { cardFile } from './card-file.ts';
import { CARDS, TRACK } from './cards.ts';

const TEMPLATE = readFileSync('examples/grendel/cards.csv', 'utf8');
const HEADER = 'name,user,type,dam,notes,copies\n';
const read = (text) => contentIn(cardFile, text);
const listWith = (row) => `${HEADER}${row}\nFist,E,A,1`;

test('the template is the printed game', () => {
  expect(cardFile.check(TEMPLATE)).toEqual({ content: { cards: CARDS, track: TRACK }, faults: [], warnings: [] });
  expect(cardFile.write(read(TEMPLATE))).toBe(TEMPLATE);
});

test.each(['random', 'casual'])('with the template, %s bots play the very games of the printed cards', (bots) => {
  const [printed, fromFile] = [{}, { cards: TEMPLATE }].map((options) => {
    const { wins, moves } = simulate('grendel', { bots, games: 10, seed: 3, options });
    return { wins, moves };
  });
  expect(fromFile).toEqual(printed);
});

test.each([
  ['Spear,B,A,2,Range = 1', { user: 'beowulf', kind: 'attack', amount: 2, range: 1, copies: 1 }],
  ['Spear,B,A,2,Range (2)', { range: 2 }],
  ['Ogres,G,L,3,,4', { user: 'grendel', kind: 'ally', amount: 3, copies: 4 }],
  ['Darkness,either,Defense,6', { user: 'either', kind: 'defence', amount: 6 }],
  ['Axe,B,A,1.4E+01', { amount: 14 }],
  ['Horses,B,T,-,TR +2', { kind: 'bonus', amount: 2 }],
  ['Storm,E,T,-,TR -3 Play on Opponent', { kind: 'hindrance', amount: -3 }],
  ['Storm,E,T,,tr – 3', { kind: 'hindrance', amount: -3 }],
  ['Cunning,E,X,-,Draw 3 Cards', { kind: 'draw', amount: 3 }],
  ['Heal,E,X,-,Gain back 2 lost Hits', { kind: 'heal', amount: 2 }],
  ['Vision,E,X,-,Look at opponents Hand', { kind: 'vision' }],
  ['Stench,G,A,0,Opponent discards 4 cards', { kind: 'rout', amount: 4, range: 0 }],
])('the row %s is read', (row, card) => {
  expect(read(listWith(row)).cards[0]).toMatchObject(card);
  expect(warningsIn(cardFile, listWith(row))).toEqual([]);
});

test.each([
  ['Axe,Q,A,3', /Row 2, column user: "Q".*B \(beowulf\)/],
  ['Axe,B,Z,3', /Row 2, column type: "Z".*A \(attack\)/],
  ['Axe,B,A,many', /Row 2, column dam: .*0 to 20/],
  ['Bow,B,A,1,Range = 40', /Row 2, column notes: .*0 to 12/],
  ['Bow,B,A,1,Range −1', /Row 2, column notes: .*0 to 12/],
  ['Luck,E,X,-,Win the game', /Row 2, column notes: a special card does one of/],
  ['Mud,E,T,-,TR +1 on Opponent', /Row 2, column notes: .*lowers the roll/],
  ['Stench,G,A,2,Opponent discards 4', /Row 2, column dam: .*deals no damage/],
  ['"Axe,B,A,3', /Row 2: a cell begins with a quotation mark/],
  ['Fist,B,A,3', /Row 3, column name: "Fist" is taken by row 2/],
  ['Moor,,S,,Cold', /Row 2, column notes: a space says/],
  ['Moor,,S,,BD 1 GD 1', /A track has 2 to 13 spaces, not 1/],
])('the row %s is refused', (row, message) => {
  expect(() => read(listWith(row))).toThrow(message);
});

test('a note that is not understood gets a warning, and a list without a blow is refused', () => {
  expect(warningsIn(cardFile, listWith('Axe,B,A,3,Ignores armour'))).toEqual([
    'Row 2, column notes: not all of "Ignores armour" is understood, and the rest is left out.',
  ]);
  expect(() => read(`${HEADER}Helmet,B,D,1`)).toThrow(/No card deals damage/);
});

test.each([
  'Horses,E,T,,TR +2 and draw 3',
  'Luck,E,X,,Opponent draws 3',
  'Bow,E,A,1,Range 1 Range 2',
  'Horses,E,T,4,TR +2',
  'Bow,E,A,1,Range <= 2',
  'Bow,E,A,1,Range 2+',
  'Mead,E,X,,Gain 10%',
  'Fright,E,A,0,You discard 4',
  'Axe,E,A,3,,1,Range = 2',
])('the row %s gets a warning', (row) => {
  expect(warningsIn(cardFile, listWith(row))).toEqual([expect.stringMatching(/^Row 2.* left out/)]);
});

test.each([
  ['Axe,B,A,3,,5\nClaws,G,A,3,,5\nHorses,E,T,,TR +2,2', /only 12 cards.*never have to discard/],
  ['Axe,B,A,3,,20', /No card lets Grendel deal damage/],
  ['Tree,E,A,3,Range 2\nHall,,S,,BD 3 GD 1\nMere,,S,,BD 1 GD 3', /^Row 2.*never more than 1 apart/],
  ['Axe,E,A,3\nHall,,S,,BD 0 GD 1\nMere,,S,,BD 0 GD 3', /Beowulf draws no card on any space/],
  ['Axe,E,A,3\nBoth,E,H,30\nGrendel,G,H,40', /^Row 4.*takes the place of the 30 hits/],
])('a list that would not play as meant gets a warning: %j', (rows, warning) => {
  expect(warningsIn(cardFile, HEADER + rows)).toEqual([expect.stringMatching(warning)]);
});

test('a name that looks like a formula is written as text, and read back', () => {
  const list = read(`${HEADER}=Axe,B,A,3`);
  expect(cardFile.write(list)).toContain("\n'=Axe,B");
  expect(read(cardFile.write(list)).cards).toEqual(list.cards);
});

test('hits come from the option, or for one side from the list, and the track from its spaces', () => {
  const cards = `${HEADER}Axe,E,A,3,,9\nGrendel,G,H,31\nHall,,S,,BD 2 GD 0\nHeath,,S,,BD 1 GD 1\nMere,,S,,BD 0 GD 4`;
  const { hits, space, hand } = createMatch('grendel', { options: { hits: 12, cards } }).view('grendel');
  expect([hits, space, hand]).toEqual([{ grendel: 31, beowulf: 12 }, { grendel: 3, beowulf: 1 }, Array(4).fill('axe')]);
});

test.each([
  ['one card', 'Axe,E,A,3'],
  ['cards that draw each other', 'Axe,E,A,3,,4\nLuck,E,X,,Draw 1,30\nEye,E,X,,See the hand,5'],
  ['only far weapons', 'Bow,E,A,2,Range 6,20\nWall,E,D,1,,10'],
  ['only feeble weapons', 'Twig,E,A,1,,10\nHaste,E,T,,TR +1,40'],
])('bots finish a game with %s, and its record opens', (_, rows) => {
  const match = createMatch('grendel', { options: { cards: HEADER + rows, hits: 8 }, seed: 1 });
  const bot = createBot('grendel', 'casual', { seed: 1 });
  for (let played = 0; played < 5000 && !match.outcome; played++) {
    const [seat] = match.toMove;
    const moves = match.moves(seat);
    expect(new Set(moves).size).toBe(moves.length);
    match.play(seat, bot.choose(match.view(seat), moves));
  }
  expect(openMatch(JSON.stringify(match.record())).outcome.winners).toHaveLength(1);
});

test('bots go by what a card does, and not by its name', () => {
  const renamed = TEMPLATE.replace(/^(?!name)(?=.*,[BGE],)/gm, 'Old ');
  const [printed, other] = [TEMPLATE, renamed].map(
    (cards) => simulate('grendel', { bots: 'casual', games: 10, seed: 4, options: { cards } }).moves,
  );
  expect(other).toBe(printed);
});
