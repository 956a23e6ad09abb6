import { expect, test } from 'vitest';
import { fog, Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';

const home = (legend, id = 'warrior') =>
  legend
    .set(id, { space: 18 })
    .where({ markers: legend.state.markers.map(() => 0) })
    .walks(id, 72).state.cured;
const strong = (legend, space) => legend.set('warrior', { space, strength: 14 });
/** The warrior's turn, on this space. */
const on = (space, legend) => legend.set('warrior', { space }).turnOf('warrior');

test.each([
  ['curative-waters', 'dwarf'],
  ['fog-gor', 'dwarf'],
  ['gildas-herb', 'wizard'],
  ['truffle-potion', 'wizard'],
  ['journey-of-the-past', 'dwarf'],
  ['healing-potion', 'archer'],
  ['spell', 'dwarf'],
])('in %s the %s begins', (task, first) => {
  expect(new Legend({ task }).first).toBe(first);
});

test('curative waters: the ancient Gor matches his attackers, and his lights show the key to the tower', () => {
  const legend = strong(new Legend({ task: 'curative-waters' }), 50)
    .walks('warrior', 52)
    .fights('warrior', 52, 6, 6, 6, 1, 2, drawn(2, 4, 6, 10, 14));
  expect([legend.last('Foe'), legend.spaces('key')]).toEqual([16, [36]]);
  expect([legend.state.narrator, legend.hero().gold]).toEqual(['A', 0]);
  expect(on(65, legend).moves).not.toContain('go:83');
  on(36, legend).play('take:key');
  on(65, legend).walks('warrior', 83).as('warrior', 'take:curative-water');
  expect(home(legend)).toBe(true);
  expect([legend.sleeps().spaces('gor').at(-1), legend.sleeps().spaces('gor').at(-1)]).toEqual([52, 50]);
});

test('the fog Gor stands still, comes for a gold a hero, and takes two hours a space', () => {
  const legend = new Legend({ task: 'fog-gor' }, drawn(3), 1, 1, 2, 5, 6, 6);
  expect(legend.spaces('gold')).toEqual([11, 25, 66]);
  legend.set('warrior', { space: 36, gold: 3 }).play('go:16').play('stop', fog('gor')).sleeps().turnOf('warrior');
  expect(legend.moves.filter((move) => move === 'bribe' || move === 'fight:16')).toEqual([]);
  legend.set('warrior', { gold: 4 }).play('bribe').plays('go:13', 'go:6');
  expect([legend.state.markers[0], legend.hero().gold, legend.moves.includes('go:0')]).toEqual([4, 0, false]);
  expect(home(legend)).toBe(false);
  on(37, legend).play('take:river-herb');
  on(63, legend).play('take:river-water');
  expect([home(legend), legend.spaces('gor').at(-1), legend.spaces('gold')]).toEqual([true, 72, []]);
});

test('Gilda’s herb: the notes lead to lights, and the lights to the herb', () => {
  const legend = strong(new Legend({ task: 'gildas-herb', heroes: 2 }, 3), 43)
    .fights('warrior', 43, 6, 6, 6, 1, 2, drawn(11))
    .play('gold:warrior:2');
  expect([legend.spaces('light'), legend.state.narrator]).toEqual([[54], 'B']);
  const enters = (space, from, light) => on(from, legend).play(`go:${space}`, drawn(light));
  expect(enters(54, 55, 12).spaces('light')).toEqual([42]);
  expect(enters(42, 39, 8).spaces('light')).toEqual([34]);
  expect(enters(34, 72, 2).spaces('herb')).toEqual([22 + 11]);
  expect(home(on(33, legend).play('take:gildas-herb'))).toBe(true);
});

test('the truffle goes with its Gor, and the page must be the highest', () => {
  expect([2, 3, 4].map((heroes) => new Legend({ task: 'truffle-potion', heroes }).spaces('parchment'))).toEqual([
    [21, 32, 53],
    [21, 32, 37, 53],
    [21, 32, 37, 53, 71],
  ]);
  const legend = strong(new Legend({ task: 'truffle-potion' }).sleeps(), 46)
    .where({ fog: [] })
    .fights('warrior', 46)
    .play('gold:warrior:2')
    .as('warrior', 'take:truffle');
  const reads = (space, value) => on(space, legend).play('pass', drawn(value)).as('warrior', `take:parchment-${value}`);
  expect([home(reads(21, 14)), home(reads(53, 17))]).toEqual([false, true]);
});

test('the journey: a place for each hero, a kill before her eyes, and home', () => {
  const start = () => strong(new Legend({ task: 'journey-of-the-past', heroes: 2 }), 72).play('take:gilda');
  const legend = start().set('warrior', { space: 39 }).walks('warrior', 40, 39, 43, 71);
  expect([legend.state.marks.journey.visited, home(legend)]).toEqual([2, false]);
  expect(home(legend.set('warrior', { space: 17 }).fights('warrior', 17).play('gold:warrior:2'))).toBe(true);
  expect(start().plays('go:18', 'go:17', 'drop:gilda', 'go:6').outcome.reason).toMatch(/Gilda was left alone/);
});

test('the healing potion: a bearer who meets a lurking Gor must kill it in one round', () => {
  const met = (strength) =>
    new Legend({ task: 'healing-potion' })
      .set('warrior', { space: 55, strength })
      .plays('take:well-herb', 'take:well-water', 'go:51');
  expect(met(2).spaces('gor')).toEqual([17, 20, 48, 51]);
  expect(met(2).state.wells.at(-1).full).toBe(false);
  expect(met(2).moves).toEqual(['stop']);
  const { moves } = met(2).play('stop').turnOf('warrior');
  expect(moves.filter((move) => !move.startsWith('drop'))).toEqual(['fight:51']);
  expect(met(2).play('stop').fights('warrior', 51, 6, 6, 6, 1, 3).outcome.winners).toEqual([]);
  expect(home(met(9).play('stop').fights('warrior', 51, 6, 6, 6, 1, 3).play('gold:warrior:2'))).toBe(true);
});

test.each([
  [2, 3],
  [3, 4],
  [4, 5],
])('the spell costs %i heroes %i gems', (heroes, gems) => {
  const legend = new Legend({ heroes });
  const brings = (space) => on(71, on(space, legend).play('take:dwarves-gem')).moves.includes('take:spell');
  expect([5, 26, 40, 52, 66].slice(0, gems).map(brings).indexOf(true)).toBe(gems - 1);
  expect(home(legend.play('take:spell'))).toBe(true);
});
