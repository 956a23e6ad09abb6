import { expect, test } from 'vitest';
import { suggestionsAt, takesASpace } from './completion.ts';
import { spaceNumberAt } from './space-number.ts';

const HEAD = 'foes: { Old Chief: {} }\nthings: { ring: {} }\n';

/** The cursor is at the bar, after the letters that have been typed. */
function suggested(text) {
  const whole = HEAD + text;
  const at = whole.indexOf('|');
  const typed = /[a-z]*$/.exec(whole.slice(0, at))[0];
  return suggestionsAt(whole.replace('|', ''), at - typed.length, at).map(({ label, apply }) => apply ?? label);
}

test.each([
  ['go|', ['goals: '], ['foes: ']],
  ['cards:\n  A:\n    text: Hail\n    pl|', ['place: ', 'roll: '], ['text: ']],
  ['cards:\n  A:\n    place:\n      - g|', ['gor: ', 'foe: '], []],
  ['cards: { A: { place: [{ foe: o| }] } }', ['old-chief'], ['ring']],
  ['cards:\n  A:\n    give:\n      items:\n        - r|', ['ring', 'helm'], []],
  ['cards: { A: { variants: { east: {} } } }\ngoals:\n  - { from: e| }', ['A', 'east'], []],
  ['goals:\n  - { deliver: ring, b| }', ['before: '], ['deliver: ']],
  ['goals:\n  - { name: first }\n  - after: |', ['first'], []],
])('in %j the editor suggests %j', (text, wanted, unwanted) => {
  expect(suggested(text)).toEqual(expect.arrayContaining(wanted));
  expect(suggested(text).filter((one) => unwanted.includes(one))).toEqual([]);
});

test.each([
  ['cards: { A: { place: [{ gor: | }] } }', true],
  ['foes:\n  chief:\n    way: [3, |]', true],
  ['foes:\n  chief:\n    strength: |', false],
  ['|title: Mine', false],
])('whether a space belongs in %j is %j', (text, belongs) => {
  expect(takesASpace(...text.split('|'))).toBe(belongs);
});

test('nothing is suggested within a story', () => {
  expect(suggested('story: The go|')).toEqual([]);
});

test.each([
  ['gor:|', 'gor: 36'],
  ['gor: 1|7', 'gor: 36'],
  ['{ gor: 17| }', '{ gor: 36 }'],
  ['way: [|]', 'way: [36]'],
  ['way: [38, 16|]', 'way: [38, 16, 36]'],
  ['way: [38|, 16]', 'way: [36, 16]'],
])('touching 36 makes %j into %j', (before, after) => {
  const [text, at] = [before.replace('|', ''), before.indexOf('|')];
  const { from, to, insert } = spaceNumberAt(text, at, at, 36);
  expect(text.slice(0, from) + insert + text.slice(to)).toBe(after);
});
