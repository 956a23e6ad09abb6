// `meadhall check` and `checkFile`: all that is wrong with a file at once, and encodings that are named, never guessed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../src/engine/lists.ts';
import { OUR_CARDS } from '../src/games/valhalla/our-cards.ts';
import { checkFile, createMatch } from '../src/index.ts';
import { meadhall, scratchFolder } from './support/command.ts';
import { PICTURE, POLISH_DECK } from './support/files.ts';

const folder = scratchFolder();
const HEADER = 'name,user,type,dam,notes,copies\n';

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const placesOf = (findings) => findings.map(({ line, row, column }) => line ?? `${row} ${column}`);

const FAULTY_FIGHT = `board: melee
colour: red
sides:
  red:
    - { name: Ragna, st: lots, dx: 12, weapon: laser }
    - { name: Orm, st: 8, dx: 12, weapon: battleaxe, at: [12, 0] }
  blue:
    - { name: Ulf, st: 11, armour: paper }
goals:
  red: [{ slay: Olaf }]
  green: [{ survive: 3 }]
`;

test('a scenario’s faults of every kind are listed by line, and none follows from another', () => {
  expect(placesOf(checkFile('classics', FAULTY_FIGHT).faults)).toEqual([2, 5, 5, 6, 6, 8, 8, 10, 11]);
});

test('so are a legend’s', () => {
  const legend = `cards:
  A: { place: [{ gor: 75 }, { foe: chef, space: 3 }], read: later }
  B: { place: { foe: chief } }
foes: { chief: { strength: 200, willpower: 6 }, ogre: { strength: 3 } }
goals: [{ deliver: farmer }, { visit: 99 }]`;
  expect(placesOf(checkFile('andor', legend).faults)).toEqual([2, 2, 2, 3, 4, 4, 5, 5]);
});

test('a card list’s are listed by row and column, beside its warnings', () => {
  const deck = checkFile('grendel', `My deck\n\n${HEADER}Axe,Q,A,lots,,99\nPony,B,T,4,TR +1\nAxe,B,Z`);
  expect(placesOf(deck.faults)).toEqual(['4 user', '4 dam', '4 copies', '6 type', '6 name']);
  expect(placesOf(deck.warnings)).toEqual(['5 dam']);
  const set = checkFile('valhalla', `${OUR_CARDS}warrior,Ox,0,,99,club,1,2,attack -2\nmonster,Wight,1,,5,,3,1,die 1`);
  expect(placesOf(set.faults)).toEqual(['51 copies', '51 strength', '51 weapons', '51 effects']);
  expect(placesOf(set.warnings)).toEqual(['51 cost', '52 strength', '52 glory']);
});

test('past 50 faults the list says that there are more', () => {
  const rows = range(1, 200).map((number) => `Axe ${number},B,A,lots`);
  const keys = Object.fromEntries(range(1, 100_000).map((number) => [`key${number}`, 1]));
  for (const { faults } of [checkFile('grendel', HEADER + rows.join('\n')), checkFile('classics', keys)])
    expect(faults.slice(50)).toEqual([{ message: 'There are more than these 50 faults.' }]);
});

test('a match that is refused names every fault, and a sound file gives the options that play it', () => {
  const cards = `${HEADER}Axe,Q,A,3\nBite,G,A,lots`;
  expect(() => createMatch('grendel', { options: { cards } })).toThrow(/Row 2, column user.*\nRow 3, column dam/);
  const { options } = checkFile('grendel', `${HEADER}Axe,E,A,3,,9`);
  expect(createMatch('grendel', { options }).view('grendel').hand).toEqual(['axe', 'axe', 'axe']);
});

test('the command prints them all, and ends with 1 only for a fault', () => {
  const faulty = saved('fight.yaml', FAULTY_FIGHT);
  expect(meadhall(['check', 'classics', faulty])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/fight.yaml: fault: Line 2, colour: .*\n9 faults and 0 warnings.\n$/s),
  });
  const warned = meadhall(['check', 'grendel', saved('deck.csv', `${HEADER}Axe,E,A,3,Shiny`), '--json']);
  expect(warned.status).toBe(0);
  expect(JSON.parse(warned.stdout)).toEqual({
    faults: [],
    warnings: [expect.objectContaining({ row: 2, column: 'notes' })],
  });
  expect(meadhall(['check', 'tavern-turmoil', faulty])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/takes no file/),
  });
});

const namesIn = (bytes, encoding) =>
  checkFile('grendel', bytes, { encoding }).options.cards.cards.map(({ name }) => name);
const deckWith = (nameBytes) => Buffer.concat([Buffer.from(HEADER), Buffer.from(nameBytes), Buffer.from(',E,A,3')]);

test.each([
  ['windows-1250', POLISH_DECK, ['Łuk', 'Pięść']],
  ['windows-1251', deckWith([0xcb, 0xf3, 0xea]), ['Лук']],
  ['windows-1252', deckWith([0x8c, 0x69, 0x6c, 0x92, 0x73]), ['Œil’s']],
  ['utf-16le', Buffer.from(`\uFEFF${HEADER}Łuk,E,A,3`, 'utf16le'), ['Łuk']],
  ['utf-16le', Buffer.from(`${HEADER}Axe,E,A,3`, 'utf16le'), ['Axe']],
])('a file in %s is refused as UTF-8, and read once that is named', (encoding, bytes, names) => {
  expect(checkFile('grendel', bytes).faults).toEqual([{ message: expect.stringContaining('not text in UTF-8') }]);
  expect(namesIn(bytes, encoding)).toEqual(names);
});

test('a picture is no text in any encoding, and a workbook is named as one', () => {
  expect(checkFile('andor', PICTURE, { encoding: 'latin1' }).faults[0].message).toMatch(/not text/);
  expect(checkFile('grendel', Buffer.from('PK\x03\x04\xff', 'latin1')).faults[0].message).toMatch(/workbook/);
  expect(() => checkFile('grendel', POLISH_DECK, { encoding: 'klingon' })).toThrow(/Unknown encoding "klingon"/);
});

test('every command that reads a file says how to name its encoding, and then reads it', () => {
  const [deck, save] = [saved('polish.csv', POLISH_DECK), join(folder, 'save.json')];
  const record = saved('record.json', Buffer.from(JSON.stringify(createMatch('grendel').record()), 'utf16le'));
  for (const [encoding, ...command] of [
    ['windows-1250', 'check', 'grendel', deck],
    ['windows-1250', 'play', 'grendel', '--set', `cards=${deck}`, '--save', save],
    ['windows-1250', 'simulate', 'grendel', '--games', '1', '--set', `cards=${deck}`],
    ['windows-1250', 'lab', 'grendel', '--games', '1', '--sweep', `cards=${deck}`],
    ['utf-16le', 'replay', record],
  ]) {
    const { status, stdout, stderr } = meadhall(command);
    expect([status, stdout + stderr], command[0]).toEqual([1, expect.stringContaining('--encoding LABEL')]);
    expect(meadhall([...command, '--encoding', encoding]).status, command[0]).toBe(0);
  }
  const resumed = meadhall(['play', 'grendel', '--set', `cards=${deck}`, '--save', save, '--encoding', 'windows-1250']);
  expect(resumed.stdout).toMatch(/Łuk|Pięść/);
});
