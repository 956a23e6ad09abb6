// A record is read again after the catalogue that worded it has changed.

import { afterEach, expect, test } from 'vitest';
import { grendel } from '../../games/grendel/index.ts';
import english from '../../games/grendel/messages/en.ts';
import { createBot, createMatch, openMatch } from '../../index.ts';
import { PSEUDO_LANGUAGE } from '../language/language.ts';
import { addCatalogue, words } from '../language/words.ts';
import { partsOfPassage } from '../phrases.ts';
import { labelledSum } from '../sum.ts';
import { eventOf, reasonOf, sumsOf, textOf, withMessage } from './log.ts';
import { checkRecord, toRecord } from './record.ts';

function finishedRecord() {
  const match = createMatch('grendel', { seed: 3, options: { hits: 4 } });
  const bot = createBot('grendel', 'casual', { seed: 1 });
  while (!match.outcome) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  return JSON.parse(JSON.stringify(match.record()));
}

const record = finishedRecord();
const storedLog = openMatch(record).log();
const logAsShown = () =>
  openMatch(record)
    .log()
    .map((entry) => withMessage(grendel, record.state, entry));
const firstOf = (kind) => logAsShown().find((entry) => entry.kind === kind);
const sumOfTheWound = () => words(labelledSum(sumsOf(firstOf('wound'))[0]));
const storedSum = sumOfTheWound();

/** An entry that comes first hides the one of the same name. */
const reword = (entry) => addCatalogue('grendel', `${entry}\n${english}`);
const remove = (...ids) =>
  addCatalogue('grendel', english.replace(new RegExp(`^(${ids.join('|')}) =`, 'gm'), 'old-$1 ='));

afterEach(() => addCatalogue('grendel', english));

test('an entry has its facts and its English text, and gets its message when it is read', () => {
  expect(firstOf('turn')).toMatchObject({
    seat: 'grendel',
    space: 13,
    draws: 3,
    translatable: { id: 'grendel.turn' },
    text: 'Grendel draws 3 cards in the Endless Pit.',
  });
});

test('a reworded message is shown in its new words', () => {
  reword('turn = { $draws } for { $name }!');
  expect(textOf(firstOf('turn'))).toBe('3 for Grendel!');
});

test('a record that a page saved in another language gives programs English', () => {
  addCatalogue('grendel', english, PSEUDO_LANGUAGE);
  const foreign = finishedRecord();
  addCatalogue('grendel', english);
  expect(foreign.outcome.reason).not.toBe(record.outcome.reason);
  expect(openMatch(foreign).outcome).toEqual(openMatch(record).outcome);
  expect(openMatch(foreign).log()).toEqual(storedLog);
});

test('a message that now needs another argument is shown as it was stored', () => {
  reword('turn = { $name } draws at { $hour }.');
  expect(textOf(firstOf('turn'))).toBe('Grendel draws 3 cards in the Endless Pit.');
});

test.each([
  ['the messages of events', ['turn', 'roll', 'wound', 'slain']],
  ['a name', ['fighter-grendel']],
  ['the label of a sum', ['sum-damage']],
])('without %s, the log, the sums and the outcome read as they were stored', (_, ids) => {
  remove(...ids);
  expect(logAsShown().map(textOf)).toEqual(storedLog.map(({ text }) => text));
  expect(sumOfTheWound()).toBe(storedSum);
  expect(reasonOf(record.outcome)).toMatch(/^(Grendel has slain Beowulf|Beowulf has slain Grendel)\.$/);
  expect(openMatch(record).outcome.reason).toBe(record.outcome.reason);
});

test.each([
  ['from before events were typed', { kind: 'wound', damage: 2 }],
  ['with facts of another version', { ...storedLog[0], v: 2 }],
  ['of a kind that is gone', { kind: 'feast', seat: 'beowulf', v: 1 }],
  ['about a card that is gone', { kind: 'discard', seat: 'beowulf', card: 'harp', v: 1 }],
])('an entry %s is shown as it is, and gives no typed event', (_, facts) => {
  const entry = withMessage(grendel, record.state, { ...facts, text: 'As it was.' });
  expect(textOf(entry)).toBe('As it was.');
  expect(eventOf(entry)).toBeUndefined();
});

test('a card that an earlier release read out keeps its title and its rule apart', () => {
  const entry = { kind: 'card', title: 'The spell', rule: 'Bring 4 gems.', text: 'The spell. Long ago. Bring 4 gems.' };
  expect(partsOfPassage(withMessage(grendel, record.state, entry).translatable)).toEqual({
    title: 'The spell',
    story: 'Long ago.',
    rule: 'Bring 4 gems.',
  });
});

test('an entry that lacks a fact is shown as it is', () => {
  expect(textOf(withMessage(grendel, record.state, { ...storedLog[0], draws: undefined }))).toBe(storedLog[0].text);
});

test('a record whose message is no message is refused as damaged', () => {
  const events = [{ kind: 'turn', text: 'A turn.', translatable: 7 }];
  expect(() => checkRecord(toRecord({ ...record, setUp: { events } }))).toThrow(/setUp.events.0.translatable/);
});
