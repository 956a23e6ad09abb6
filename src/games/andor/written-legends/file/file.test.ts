import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { warningsIn } from '../../../../../test/support/files.ts';
import { publishedSchemaOf } from '../../../../engine/files/schema.ts';
import { withValueAt } from '../../../../engine/files/yaml-file.ts';
import { words } from '../../../../engine/language/words.ts';
import { range } from '../../../../engine/lists.ts';
import { createMatch } from '../../../../index.ts';
import { andor } from '../index.ts';
import { OUR_LEGENDS } from '../ours/index.ts';
import { TEMPLATE } from '../ours/template.ts';
import { legendFormat } from './format.ts';
import { legendFile, readLegend } from './index.ts';

const EXAMPLES = readdirSync('examples/andor').map((name) => [name, readFileSync(`examples/andor/${name}`, 'utf8')]);

const warningsOn = (text) => warningsIn(legendFile, text);

const changed = (old, fresh) => {
  expect(TEMPLATE).toContain(old);
  return TEMPLATE.replace(old, fresh);
};

test('the published schema and legends are the ones in use', () => {
  const schema = JSON.parse(readFileSync('schemas/legend.schema.json', 'utf8'));
  expect(schema).toEqual(publishedSchemaOf(legendFormat, 'ref'));
  for (const [id, { title, text }] of Object.entries(OUR_LEGENDS))
    expect([readFileSync(`examples/andor/${id}.yaml`, 'utf8'), readLegend(text).title]).toEqual([text, title]);
});

test.each([...EXAMPLES, ['the template', TEMPLATE]])('%s has no warning, and is written as it is read', (_, text) => {
  const legend = readLegend(text);
  expect(warningsOn(text)).toEqual([]);
  expect(readLegend(legendFile.write(legend))).toEqual(legend);
  expect(readLegend(JSON.stringify(legend))).toEqual(legend);
});

test('a file as people save it reads like a clean one', () => {
  const untidy = changed('- gor: 17', '- GOR: "17"')
    .replace('  A:', '  a:')
    .replace('  chief:', '  Chief:')
    .replace('before: F', 'Before: f')
    .replaceAll('\n', '  \r\n');
  expect(readLegend(['```yaml', TEMPLATE, '```'].join('\n'))).toEqual(readLegend(TEMPLATE));
  expect(readLegend(`\ufeff${untidy}`)).toEqual(readLegend(TEMPLATE));
});

test.each([
  ['gor: 17', 'gorr: 17', /^Line 9, cards.A.place\[1\].gorr: There is no field "gorr". .*Choose from: gor, skral/],
  ['gor: 17', '{ gor:17 }', /^Line 9, .*Put a blank after the colon/],
  ['gor: 17', 'chief: 17', /^Line 9, .*written as \{ foe: chief/],
  ['text: Their chief shows himself.', 'text: "Run!" he cries.', /^Line 12: .*single quotes/],
  ['gor: 17', 'gor: 75', /^Line 9, .*75 is no space. Choose from: 0 to 72, 81 to 84, here, rolled/],
  ['gor: 17', 'gor: {}', /^Line 9, .*Give one of: 2, 3/],
  ['gor: 17', 'space: 17', /^Line 9, .*space goes with a foe/],
  ['foe: chief, space: 51', 'foe: chef, space: 51', /^Line 15, .*"chef" is not known. Choose from: chief\./],
  ['foe: chief, space: 51', 'foe: chief', /^Line 15, .*add “space”/],
  ['space: 51', 'space: [51, 52]', /^Line 15, .*only one of it/],
  ['  C:', '  P:', /^Line 11, .*no letter "P". Choose from: A to N/],
  ['  C:', '  a:', /^Line 11, .*"A" is taken/],
  ['  chief:', '  troll:', /^Line 18, .*"troll" is taken/m],
  ['  chief:', '  Constructor:', /^Line 18, .*will not do as a name/m],
  ['dice: red', 'dice: blue', /^Line 22, .*Choose from: red, black, 1 red/],
  ['    willpower: 6\n', '', /^Line 18, foes.chief.willpower: Give it willpower/],
  ['dice: red', 'moves: letter', /^Line 22, .*Give it a way/],
  ['to: 0, ', '', /^Line 26, goals\[1\]: deliver needs a space/],
  ['defeat: chief,', 'defeat: chief, visit: 3,', /^Line 27, .*only one of defeat and visit/],
  ['defeat: chief,', 'defeat: chief, to: 3,', /^Line 27, .*to means nothing beside defeat/],
  ['before: N', 'before: O', /^Line 27, .*Choose from: B, C/],
  ['before: N', 'text: Beat him, and soon', /^Line 27, .*put that text in quotes/],
  ['text: Their chief shows himself.', 'when: { enter: 3 }', /^Line 12, .*read at its letter/],
  ['text: Their chief shows himself.', 'roll: { 1-4: {}, 4-6: {} }', /^Line 12, .*4-6 shares a face with 1-4/],
  ['text: Their chief shows himself.', 'roll: { 7: {} }', /^Line 12, .*not on a die/],
  ['text: Their chief shows himself.', 'win: false', /^Line 12, .*words with which the legend ends/],
  ['foes:', 'things: { key: { opens: { from: 0, to: 1 } } }\nfoes:', /^Line 17, .*take that step already/],
  ['text: Their chief shows himself.', 'read: C', /^Line 11, .*for ever: C → C/],
  ['text: Their chief shows himself.', 'text: He says: go', /^Line 12: this is not valid YAML/],
])('%j as %j is refused on its line', (old, fresh, fault) => {
  expect(() => readLegend(changed(old, fresh))).toThrow(fault);
});

test.each([
  ['  C:', '  lost card:', /^Line 11, cards.lost-card: This card is never read: it is on no letter/],
  ['  C:', '  the king’s end:', /^Line 11, .*never read/],
  ['defeat: chief,', 'visit: 83,', /^Line 27, .*No way leads to 83/],
  ['  C:', '  N:', /^Line 27, goals\[2\]: .*never be met. No card places chief within reach before N/],
  ['- farmer: 24', '- { farmer: 24, heroes: 4 }', /^Line 26, .*never be met with 2 or 3 heroes/],
  ['to: 0,', 'to: 0, count: 2,', /^Line 26, .*Fewer than 2 of farmer/],
  ['to: 0,', 'to: 83,', /^Line 26, .*No way leads to 83/],
  ['before: F', 'from: C, before: C', /^Line 26, .*Card C is not read before C/],
  ['before: N', 'name: self, after: self', /^Line 27, .*It waits for self/],
  ['  C:\n', '  boast: { when: { defeat: troll } }\n  C:\n', /^Line 11, .*what sets it off can never happen/],
])('%j as %j gets a warning, and still plays', (old, fresh, warning) => {
  expect(warningsOn(changed(old, fresh))[0]).toMatch(warning);
  expect(createMatch('andor', { options: { legend: parse(changed(old, fresh)) } }).toMove).toEqual(['warrior']);
});

test.each([
  [
    'cards: { A: { place: { wardrak: [60, 61, 62] } } }\ngoals: { defeat: wardrak, count: 3 }',
    /Fewer than 3 of wardrak/,
  ],
  [
    'things: { key: { opens: { from: 65, to: 83 } } }\ncards: { A: { place: { thing: key, space: 83 } } }\ngoals: { visit: 83 }',
    /No way/,
  ],
  [
    'cards: { A: { variants: { east: {}, west: {} } } }\ngoals: [{ name: one, visit: 1, from: east }, { visit: 2, from: west, after: one }]',
    /waits for one/,
  ],
])('%j has a goal that can never be met', (text, why) => {
  expect(warningsOn(text)).toEqual([expect.stringMatching(why)]);
});

const cardsOf = (count, card) => Object.fromEntries(range(1, count).map((number) => [`card-${number}`, card(number)]));
const chain = (length, width) => ({
  A: { read: 'card-1' },
  ...cardsOf(length, (number) => (number < length ? { read: Array(width).fill(`card-${number + 1}`) } : {})),
});

test.each([
  ['too many cards', cardsOf(101, () => ({})), /Name 1 to 100 cards/],
  ['too long a chain', chain(10, 1), /More than 10 cards read one another/],
  ['a chain that fans out', chain(9, 10), /more than 500 cards and pieces/],
  [
    'too much at every sunrise',
    cardsOf(3, () => ({ when: { sunrise: 'every' }, place: { gold: range(1, 30) } })),
    /more than 500/,
  ],
  ['too many words', cardsOf(60, () => ({ text: 'x'.repeat(2000) })), /limit is 100 kB/],
])('%s is refused, in a file, in the options and in a stored state', (_, cards, fault) => {
  const legend = { cards, goals: [{ hold: 'N' }] };
  expect(() => readLegend(JSON.stringify(legend))).toThrow(fault);
  expect(() => createMatch('andor', { options: { legend } })).toThrow(fault);
  const { state } = createMatch('andor').record();
  expect(() => andor.upgrade({ ...state, legend: JSON.stringify(legend) })).toThrow(/damaged/);
});

test('a number that the lab finds goes into the text, which keeps its comments', () => {
  const { path, set } = legendFile.numbers(readLegend(TEMPLATE)).find(({ name }) => name === 'chief.strength');
  const text = withValueAt(TEMPLATE, path, 33);
  expect([text, readLegend(text)]).toEqual([changed('strength: 10', 'strength: 33'), set(33)]);
});

test('a number that the text does not state is added to it, beside its comments', () => {
  const text = withValueAt(changed('start:', 'Start:'), ['start', 'willpower'], 9);
  expect(readLegend(text).start).toEqual({ space: 0, strength: 2, willpower: 9, gold: 1 });
  expect(text).toContain('# All must be met');
});

test('a text that a # cuts short and a second document get a warning, and a comment does not', () => {
  const text = `${changed('for the harvest.', 'to room #3 and wait').replace('My legend', 'My legend # for now')}---\ntitle: Next`;
  expect(warningsOn(text)).toEqual([
    'Line 7: "#3 and wait" is not read as a part of the text. Put the text in quotes.',
    'Line 28: a second document begins here, and is left out. Remove the "---".',
  ]);
});

test('a story keeps its paragraphs, in the file and in the log', () => {
  const legend = readLegend(changed('text: Raiders come for the harvest.', 'text: |\n      One.\n\n      Two.'));
  expect(legend.cards.A.text).toBe('One.\n\nTwo.');
  const log = createMatch('andor', { options: { legend } }).log();
  expect(log.map(({ text }) => text).join()).toContain('One.\n\nTwo.');
});

test.each([
  ['König', 'König'],
  ['Old Man Winter', 'Old Man Winter'],
  ['king’s guard', 'king’s guard'],
  ['cave-troll', 'the cave troll'],
])('a foe with the key %s and no name is called %s', (key, name) => {
  const text = TEMPLATE.replace('    name: the Skral chief\n', '').replace(/chief(?=[:,])/g, key);
  const legend = readLegend(text);
  const cards = andor.cards(createMatch('andor', { options: { legend } }).view());
  expect(cards.map(({ title }) => words(title))).toContain(`Defeat ${name}`);
  expect(readLegend(legendFile.write(legend))).toEqual(legend);
});

test.each([
  ['for the harvest.', 'to room # three and wait', '# three and wait'],
  ['for the harvest.', 'to room\n      #3 and wait', '#3 and wait'],
  ['My legend', '&Co fights', '&Co'],
  ['My legend', '!Now or never', '!Now'],
])('%j as %j loses words, and gets a warning', (old, fresh, lost) => {
  expect(warningsOn(changed(old, fresh))).toEqual([expect.stringContaining(`"${lost}" is not read`)]);
});
