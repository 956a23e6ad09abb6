import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from './merge.ts';

const [AXE, BOW, CLUB] = [
  ['Axe', 'B', 'A', '3'],
  ['Bow', 'B', 'A', '1'],
  ['Club', 'G', 'D', '2'],
];

test.each([
  ['two cells of one row', [AXE], [AXE.with(3, '9')], [AXE.with(1, 'E')], [['Axe', 'E', 'A', '9']]],
  [
    'a cell, and a row put in above it',
    [AXE, BOW],
    [AXE, BOW.with(3, '5')],
    [AXE, CLUB, BOW],
    [AXE, CLUB, BOW.with(3, '5')],
  ],
  [
    'a cell, and the row before it removed',
    [AXE, CLUB],
    [AXE, CLUB.with(3, '5')],
    [CLUB.with(1, 'E')],
    [['Club', 'E', 'D', '5']],
  ],
  ['a row added by each', [AXE], [AXE, BOW], [AXE, CLUB], [AXE, BOW, CLUB]],
  ['neighbouring lines', 'a: 1\nb: 2', 'a: 7\nb: 2', 'a: 1\nb: 8', 'a: 7\nb: 8'],
  [
    'two cells beside an empty one',
    [['Spear', '2', '']],
    [['Spear', '2', 'Range 1']],
    [['Spear', '', '']],
    [['Spear', '', 'Range 1']],
  ],
  ['a field set, and another removed', { st: 9, ma: 4 }, { st: 12, ma: 4 }, { st: 9 }, { st: 12 }],
  [
    'the only wall removed, and another painted',
    { terrain: { wall: [[0, 0]] } },
    {},
    {
      terrain: {
        wall: [
          [0, 0],
          [1, 1],
        ],
      },
    },
    { terrain: { wall: [[1, 1]] } },
  ],
])('it joins %s', (_, base, mine, theirs, joined) => {
  expect(merge(base, mine, theirs)).toEqual(joined);
});

test.each([
  ['one cell', [AXE], [AXE.with(3, '9')], [AXE.with(3, '5')]],
  ['a row that the other has removed', [AXE, CLUB], [AXE.with(3, '9'), CLUB], [CLUB]],
  ['one note', [['TR +2']], [['TR -2']], [['TR +3']]],
  ['one hex', { at: [0, 0] }, { at: [1, 0] }, { at: [0, 1] }],
])('two changes to %s are not joined', (_, base, mine, theirs) => {
  expect(merge(base, mine, theirs)).toBeUndefined();
});

test('taking back a change to one row leaves any later changes to the other rows', () => {
  const rows = Array.from({ length: 8 }, (_, place) => [`Card ${place}`, `${place}`, `note ${place}`, 'E']);
  const laterEdit = fc.tuple(fc.constantFrom('edit', 'add', 'remove'), fc.nat(7));
  const holds = (mine, edits) => {
    const changed = rows[mine].with(1, 'mine');
    const afterThem = (list) =>
      edits.reduce((now, [kind, place], number) => {
        const at = now.findIndex(([name]) => name === `Card ${place}`);
        if (kind === 'add') return now.toSpliced(Math.max(at, 0), 0, [`New ${number}`, `+${number}`, '', 'G']);
        if (at < 0 || place === mine) return now;
        return kind === 'remove' ? now.toSpliced(at, 1) : now.with(at, now[at].with(2, 'theirs'));
      }, list);
    expect(merge(rows.with(mine, changed), rows, afterThem(rows.with(mine, changed)))).toEqual(afterThem(rows));
  };
  fc.assert(fc.property(fc.nat(7), fc.array(laterEdit, { maxLength: 6 }), holds), { seed: 793, numRuns: 200 });
});
