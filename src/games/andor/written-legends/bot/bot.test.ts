// The companions play a written legend with no code of its own.
import { expect, test } from 'vitest';
import { filledIn } from '../../../../../test/support/games/written-legend.ts';
import { range } from '../../../../engine/lists.ts';
import { simulate } from '../../../../index.ts';

const START = 'start: { strength: 4, gold: 2 }';

test.each([
  [
    'go where a card waits, beat what it brings, and deliver what that drops',
    `foes: { thief: { like: gor, still: true } }
things: { ring: {} }
cards:
  lair: { when: { enter: 28 }, place: { foe: thief, space: 29 } }
  loot: { when: { defeat: thief }, place: { thing: ring, space: here } }
goals: { deliver: ring, to: 0, before: E }`,
  ],
  [
    'pool their gold for a price, and pass over a card that can no longer come',
    `foes: { thief: { like: gor } }
things: { ring: {} }
cards:
  loot: { when: { defeat: thief }, place: { thing: ring, space: here } }
  sold: { when: { pay: 4, at: 28 }, give: { items: ring } }
goals: { deliver: ring, to: 0, before: D }`,
  ],
  [
    'choose the answer that a goal needs',
    `things: { ring: {} }
cards: { B: { choose: [{ answer: Gold, give: { gold: 9 } }, { answer: Doom, lose: Lost. }, { answer: Ring, give: { items: ring } }] } }
goals: { deliver: ring, to: 57, before: E }`,
  ],
  [
    'lead a figure, and hold the castle meanwhile',
    `shields: 0
figures: { prince: { moves: 2 } }
cards: { A: { place: { gor: 19 } }, B: { place: { figure: prince, space: 61 } } }
goals: [{ lead: prince, to: 0, before: E }, { hold: F }]`,
  ],
  [
    'keep their heads in a long chain of goals',
    `cards: { A: {} }
goals: [{ name: g0, visit: 1 }, ${range(1, 19).map((n) => `{ name: g${n}, defeat: troll, optional: true, after: [${Array(10).fill(`g${n - 1}`)}] }`)}]`,
  ],
  [
    'unlock a door, and fetch what lies behind it',
    `things: { key: { opens: { from: 65, to: 83 } }, crown: {} }
cards: { A: { place: [{ thing: key, space: 39 }, { thing: crown, space: 83 }] } }
goals: { deliver: crown, to: 0, before: F }`,
  ],
])('they %s', (_, text) => {
  const options = { legend: filledIn(`${START}\n${text}`), heroes: ['warrior', 'dwarf'] };
  expect(simulate('andor', { bots: 'casual', games: 4, seed: 1, options }).wins.warrior).toBeGreaterThanOrEqual(3);
});
