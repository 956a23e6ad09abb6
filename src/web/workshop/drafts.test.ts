// Any draft, finished or not, survives export and import.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortOrLong } from '../../../test/support/length.ts';
import { copy } from '../../engine/lists.ts';
import { TEMPLATE } from '../../games/andor/written-legends/ours/template.ts';
import { hexAt } from '../../games/classics/board/hex.ts';
import { entriesOf, sideNames } from '../../games/classics/file/side-order.ts';
import { gameById } from '../../games/index.ts';
import { addFigure, goalListOf, newFight, put, removeFigure, renameFigure, renameSide } from './builder/edits.ts';
import { cutAway, lay, paintEntrance, paintFlag, paintTerrain } from './builder/painting.ts';
import { sceneOf } from './builder/scene.ts';
import { checkDraft, draftOf, fileFrom, renamed, versionFrom, withNumber } from './drafts.ts';

const [classics, grendel, valhalla, andor] = ['classics', 'grendel', 'valhalla', 'andor'].map(gameById);
const RUNS = { seed: 793, numRuns: shortOrLong(60, 1000) };
const reopened = (game, version) => versionFrom(game, fileFrom(game, version));

const name = fc.constantFrom('1', '007', 'true', 'Żelazny most', 'a: b #3', '"Red" Erik', '=1+1', '50% / v2.', '~null');
const number = fc.option(fc.oneof(fc.integer({ min: -5, max: 700 }), fc.constant(1.5)), { nil: undefined });
const hex = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -3, max: 3 })).map(([q, r]) => hexAt(q, r));
const first = (draft) => entriesOf(draft)[0] ?? addFigure(draft, sideNames(draft)[0]);

/** What the builder's tools and fields can do to a draft. */
const BUILDER = {
  attribute: (draft, { number, pick }) => put(first(draft), ['st', 'dx', 'iq', 'enters', 'morale'][pick % 5], number),
  renameFigure: (draft, { name }) => renameFigure(draft, first(draft), name),
  renameSide: (draft, { name, side }) => name in draft.sides || renameSide(draft, side, name),
  addFigure: (draft, { side }) => addFigure(draft, side),
  removeFigure: (draft, { side }) => removeFigure(draft, { side, place: 0 }),
  goal: (draft, { side, pick }) =>
    goalListOf(draft, side).push(copy([{ reach: { hexes: [] } }, { slay: [] }, {}][pick % 3])),
  count: (draft, { name, number }) => put(draft, 'counts', { [name]: number === undefined ? {} : { to: number } }),
  weapon: (draft, { name, pick }) => put(draft, 'weapons', { [name]: { damage: ['', '2d', 'much'][pick % 3] } }),
  armour: (draft, { name }) => put(draft, 'armours', { [name]: {} }),
  story: (draft, { name }) => put(draft, 'story', `${name}\nand more\n\nThe end.`),
  flag: (draft, { hex, side, pick }) => paintFlag(draft, hex, pick % 3 > 0, side),
  entrance: (draft, { hex, side }) => paintEntrance(draft, hex, true, side),
  wall: (draft, { hex }) => paintTerrain(draft, hex, 'wall'),
  cut: (draft, { hex }) => cutAway(draft, hex),
  thing: (draft, { hex }) => lay(draft, hex, ''),
};

test('any fight that the builder can make comes back from its file, and is drawn and checked', () => {
  const edit = fc.record({ kind: fc.constantFrom(...Object.keys(BUILDER)), name, number, hex, pick: fc.nat(29) });
  const survives = (title, edits) => {
    const draft = { ...newFight(), title };
    for (const one of edits) BUILDER[one.kind](draft, { ...one, side: sideNames(draft)[one.pick % 2] });
    expect(reopened(classics, { name: title, draft })).toEqual({ name: title, draft });
    expect(sceneOf(draft).state.sides).toEqual(sideNames(draft));
    const { content, faults } = checkDraft(classics, draft);
    expect(content === undefined).toBe(faults.length > 0);
  };
  fc.assert(fc.property(name, fc.array(edit, { minLength: 1, maxLength: 10 }), survives), RUNS);
});

test.each([grendel, valhalla])('any grid of $id comes back from its file, with its name', (game) => {
  const cell = fc.tuple(fc.nat(40), fc.nat(5), fc.oneof(name, fc.constantFrom('', 'lots', '-2', 'a, b; c')));
  const survives = (title, cells) => {
    const draft = draftOf(game, game.file.builtIn({}));
    for (const [row, column, text] of cells) draft[row][column] = text;
    expect(reopened(game, { name: title, draft })).toEqual({ name: title, draft });
  };
  fc.assert(fc.property(name, fc.array(cell, { maxLength: 6 }), survives), RUNS);
});

test('a legend comes back with its faults and comments, and a copy with its own title', () => {
  const draft = `${TEMPLATE}  - { defeat: [`;
  expect(reopened(andor, { name: 'My legend', draft })).toEqual({ name: 'My legend', draft });
  const copied = renamed(andor, TEMPLATE, 'Mine: II (copy)');
  expect(reopened(andor, copied)).toEqual(copied);
  expect(checkDraft(andor, copied.draft).content.title).toBe('Mine: II (copy)');
});

const SPREADSHEET = 'My deck\n\nname,user,type,dam,notes,copies\nAxe,B,A,3,Range 1,9\n\nBite,G,A,lots,,9';

test('a fault has the same row in the spreadsheet and in the grid', () => {
  const { draft } = versionFrom(grendel, { name: 'deck.csv', text: SPREADSHEET });
  expect(checkDraft(grendel, draft).faults).toEqual(grendel.file.check(SPREADSHEET).faults);
  expect(checkDraft(grendel, draft).faults[0].row).toBe(6);
});

test('a value from the lab changes its own cell, and no other', () => {
  const { draft } = versionFrom(grendel, { name: 'deck.csv', text: SPREADSHEET.replace('lots', '2') });
  const { content } = checkDraft(grendel, draft);
  const number = grendel.file.numbers(content, grendel.options.parse({})).find((one) => one.name === 'Axe.dam');
  expect(withNumber(grendel, draft, content, number, 7)).toEqual(draft.with(2, ['Axe', 'B', 'A', '7', 'Range 1', '9']));
});

test('a side that is named 1 keeps its seat, and a goal goes with its last flag', () => {
  const draft = newFight();
  renameSide(draft, 'red', '1');
  paintFlag(draft, hexAt(2, 0), true, 'blue');
  paintFlag(draft, hexAt(2, 0), false, 'blue');
  const { content } = checkDraft(classics, draft);
  expect(classics.seats(classics.options.parse({ custom: content }))).toEqual(['blue', '1']);
  expect(content.goals).toBeUndefined();
});

test.each(['Grendel.hits', 'Fen.gd'])(
  'a value for %s, which has no row of its own, leaves the author’s rows',
  (wanted) => {
    const text = 'My deck\nname,user,type,dam,notes,copies\nAxe,E,A,3,my favourite,20\nBoth,E,H,10';
    const { draft } = versionFrom(grendel, { name: 'deck.csv', text });
    const numberIn = (rows) =>
      grendel.file
        .numbers(checkDraft(grendel, rows).content, grendel.options.parse({}))
        .find((one) => one.name === wanted);
    const changed = withNumber(grendel, draft, checkDraft(grendel, draft).content, numberIn(draft), 4);
    expect(changed.slice(0, draft.length)).toEqual(draft);
    expect(numberIn(changed).value).toBe(4);
  },
);

test.each([
  ['facing: 6', (text) => text.replace('look: hero', 'facing: 6'), /from 0 to 5/],
  ['a vast board', (text) => text.replace('melee', '{ width: 9999, height: 9 }'), /from 3 to 19/],
])('a fight with %s, which the builder could not draw, is refused', (_, spoil, fault) => {
  expect(() => versionFrom(classics, { name: 'fight.yaml', text: spoil(classics.file.write(newFight())) })).toThrow(
    fault,
  );
});
