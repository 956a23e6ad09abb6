import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentIn, warningsIn } from '../../../../test/support/files.ts';
import { publishedSchemaOf } from '../../../engine/files/schema.ts';
import { createMatch, openMatch } from '../../../index.ts';
import { scenarioFormat } from './format.ts';
import { scenarioFile } from './index.ts';

const DUEL = `title: A duel
board: melee
sides:
  red:
    - { name: Ragnhíld, st: 12, dx: 12, weapon: broadsword, armour: leather, shield: small, at: [0, 0], facing: 0 }
  blue:
    - { name: Ulf, st: 11, dx: 13, weapon: small-axe, at: [1, 0], facing: 3 }
`;
const read = (text) => contentIn(scenarioFile, text);

test('the record holds the scenario itself', () => {
  const match = openMatch(createMatch('classics', { options: { custom: read(DUEL) } }).record());
  expect([match.seats, match.view().figures.map(({ id }) => id)]).toEqual([
    ['red', 'blue'],
    ['ragnhíld', 'ulf'],
  ]);
});

test.each(
  [
    ['a BOM and CRLF', `\uFEFF${DUEL.replaceAll('\n', '\r\n')}`],
    ['the marks of one document', `---\n${DUEL}---\n`],
    ['tabs for some of its indentation', DUEL.replaceAll('    ', '\t')],
    ['quoted numbers', DUEL.replace('st: 12', 'st: "12"').replace('[1, 0]', '["1", "0"]')],
    [
      'any case and spacing',
      DUEL.replace('weapon: small-axe', 'Weapon: Small Axe')
        .replace('sides', 'SIDES')
        .replace('armour', 'Armor')
        .replace('dx: 13', 'D X: 13'),
    ],
    ['80,000 empty lines', DUEL + '\n'.repeat(80_000)],
    ['80,000 old line ends', DUEL + '\r'.repeat(80_000)],
    ['codes that turn the direction of names', DUEL.replace('Ulf', '"U\\u202elf"').replace('red', 'r\u2066ed')],
    ['JSON', JSON.stringify(read(DUEL), null, '\t')],
  ].map(([name, text]) => ({ name, text })),
)('a file with $name reads like a clean one', ({ text }) => {
  expect(scenarioFile.check(text)).toEqual({ content: read(DUEL), faults: [], warnings: [] });
});

test.each([
  ['small-axe', 'battleaxe', /Line 7, sides.blue\[1\].weapon: .*too heavy.*ST 15.*shortsword/],
  ['small-axe', 'lightsabre', /Line 7.*weapon: "lightsabre".*dagger, rapier/],
  ['[1, 0]', '[0, 0]', /Line 7.*at: .*Ragnhíld is on the same hex/],
  ['[1, 0]', '[12, 0]', /Line 7.*at: .*off the melee board/],
  ['[1, 0]', '[99, 0]', /Line 7.*at.*not a hex on the board/],
  ['st: 11', 'st: strong', /Line 7.*st: .*2 to 100/],
  ['facing: 3', 'facing: 6', /Line 7.*facing: .*0 to 5/],
  ['st: 11, ', '', /Line 7.*st: .*missing/],
  ['facing: 3', 'luck: 3', /Line 7.*"luck".*name, st, dx/],
  ['board: melee', 'board: chess', /Line 2, board: .*melee, wizard/],
  ['  blue:', '  __proto__:', /another name/],
  ['  blue:', '  blue: [', /Line \d+: this is not valid YAML/],
])('%s as %s is refused with its line and the valid values', (good, bad, message) => {
  expect(() => read(DUEL.replace(good, bad))).toThrow(message);
});

test('what passes a limit is refused', () => {
  expect(() => read(DUEL.padEnd(2 ** 20 + 1))).toThrow(/1 MB/);
  expect(() => read(DUEL + '    - { name: Ulf, st: 9, dx: 9 }\n'.repeat(199))).toThrow(/201 figures.*200/);
  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n');
  expect(() => read(`a0: &a0 [x]\n${bomb}\n${DUEL}`)).toThrow(/aliases/);
});

test('the published schema is the one in use', () => {
  expect(JSON.parse(readFileSync('schemas/scenario.schema.json', 'utf8'))).toEqual(publishedSchemaOf(scenarioFormat));
});

test('armour and shields are known by their other names', () => {
  const armed = (words) => read(DUEL.replace('armour: leather, shield: small', words)).sides.red[0];
  expect(armed('Armor: CHAIN, Shield: SMALL_SHIELD')).toMatchObject({ armour: 'chainmail', shield: 'small' });
  expect(armed('Armor: NO_ARMOR, Shield: NO_SHIELD')).toMatchObject({ armour: 'none', shield: 'none' });
});

test('spells are known by their titles, in a list or with commas between them', () => {
  const known = (words) => read(DUEL.replace('armour: leather', `spells: ${words}`)).sides.red[0].spells;
  expect(known('[Magic Fist, 3-Hex Fire]')).toEqual(['magic-fist', '3-hex-fire']);
  expect(known('"Magic Fist, BLUR,"')).toEqual(['magic-fist', 'blur']);
  expect(() => known('[flight]')).toThrow(/Line 5.*"flight" is not known/);
});

test('names that look like numbers stay as they were typed', () => {
  const { title, sides } = read(DUEL.replace('A duel', '1.10').replace('Ulf', '007').replace('blue', '0x10'));
  expect([title, sides['0x10'][0].name]).toEqual(['1.10', '007']);
});

test('a name that is too long is refused in a sentence', () => {
  expect(() => read(DUEL.replace('Ulf', 'U'.repeat(61)))).toThrow(
    'Line 7, sides.blue[1].name: This is too long: the limit is 60 characters.',
  );
});

test('a side without figures is refused', () => {
  expect(() => read(DUEL.replace(/blue:[\s\S]*/, 'blue: []'))).toThrow(/Line 6, sides.blue: .* at least 1/);
});

test('a key that is given twice is named by its line, and a flood of keys is refused', () => {
  expect(() => read(`${DUEL}board: wizard`)).toThrow(/Line 8: this key is given twice/);
  expect(() => read(DUEL + '? key\n'.repeat(30_000))).toThrow(/holds too much/);
});

test('a flag that stands alone is on, and any other field without a value gets a warning', () => {
  const text = `weapons: { maul: { damage: 2d, twoHands, throws } }\n${DUEL.replace('small-axe', 'maul, asleep, iq')}`;
  expect(read(text).weapons.maul).toEqual({ damage: '2d', twoHands: true, throws: true });
  expect(read(text).sides.blue[0].asleep).toBe(true);
  expect(warningsIn(scenarioFile, text)).toEqual([
    'Line 8, sides.blue[1].iq: This field has no value, and is left out.',
  ]);
});

test('sides that are named by numbers keep the order of the file, also through a record and an export', () => {
  const scenario = read(DUEL.replace('blue', '1'));
  expect(openMatch(createMatch('classics', { options: { custom: scenario } }).record()).seats).toEqual(['red', '1']);
  expect(read(scenarioFile.write(scenario))).toEqual(scenario);
});

test.each([
  ['weapons: { maul: { damage: 2d } }', /^Line 8, weapons.maul: No figure has this weapon/],
  ['armours: { fur: { stops: 1 } }', /^Line 8, armours.fur: No figure wears/],
  ['counts: { tide: { to: 9 } }', /^Line 8, counts.tide: No goal asks/],
  ['lying: { thing: the cup, at: [2, 0] }', /No goal asks for the cup/],
  ['drowning: 3', /no water/],
  ['goals: { red: { slay: [Ulf, Ragnhíld] } }', /Ragnhíld is on the side red itself/],
  ['    - { name: Orm, st: 9, dx: 9, shots: 3 }', /Orm has nothing to shoot with/],
  ['    - { name: Orm, st: 9, dx: 9, ma: 10, armour: plate }', /Orm moves no more than the \d hexes/],
  ['    - { name: Orm, st: 9, dx: 9, spells: blur, weapon: dagger }', /Orm must drop the weapon or shield/],
  ['    - { name: Orm, st: 9, dx: 9, never: breathe }', /Orm has no action "breathe"/],
])('%s does not do what it seems to, and gets a warning', (line, warning) => {
  expect(warningsIn(scenarioFile, DUEL + line)).toEqual([expect.stringMatching(warning)]);
});
