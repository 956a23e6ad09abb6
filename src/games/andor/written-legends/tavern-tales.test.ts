// The example restates parts of Tavern Turmoil. The expected values are those of that legend's cards.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawn } from '../../../../test/support/games/stage.ts';
import { Written } from '../../../../test/support/games/written-legend.ts';

const TEXT = readFileSync('examples/andor/tavern-tales.yaml', 'utf8');

const task = (id, heroes = 2) => new Written(TEXT, { heroes }, drawn(id)).plays('gold:dwarf:3', 'strength:dwarf:2');

function enemy(id, heroes) {
  const legend = task('spell', heroes);
  Object.assign(legend.state, { narrator: 'E', met: ['goal-gems', 'goal-2'], creatures: [] });
  return legend.sleeps(drawn(id));
}

const done = (legend) =>
  legend
    .view()
    .goals.filter(({ id }) => id !== 'hold-castle')
    .every((goal) => goal.done);

const carries = (legend, thing, from, to, gate) =>
  legend.warrior({ space: from }).play(`take:${thing}`).passes(gate, to);

test('the spell: two heroes pay three gems in the mine, and bring the spell to the tavern', () => {
  const legend = task('spell');
  for (const space of [5, 26]) carries(legend, 'dwarves-gem', space, 71, 43);
  expect(legend.spaces('spell')).toEqual([]);
  expect(carries(legend, 'dwarves-gem', 40, 71, 43).spaces('spell')).toEqual([71]);
  expect(done(carries(legend, 'spell', 71, 72, 18))).toBe(true);
});

test('the journey: Gilda sees a place for each hero and a creature beaten, and comes home', () => {
  const legend = task('journey').passes(1, 0).passes(39, 40);
  expect(legend.state.progress).toEqual({});
  carries(legend, 'gilda', 72, 0, 1).passes(39, 40).passes(18, 72);
  expect(done(legend)).toBe(false);
  expect(done(legend.beats(17).passes(18, 72))).toBe(true);
});

test('the journey is lost if a creature finds her alone', () => {
  const legend = carries(task('journey'), 'gilda', 72, 6, 0).plays('drop:gilda', 'go:0', 'stop');
  expect(legend.sleeps().outcome.reason).toBe('A creature has found Gilda alone.');
});

test('curative waters: the ancient Gor is as strong as his attackers, and his key opens the tower', () => {
  const legend = task('waters').passes(50, 52).play('stop');
  legend.warrior({ strength: 5, willpower: 7 }).play('fight:52', 6, 1, 1, 1, 2);
  expect([legend.last('Foe').total, legend.state.narrator, legend.spaces('key')]).toEqual([5 + 2, 'A', [35]]);
  expect(legend.warrior({ space: 65 }).moves).not.toContain('go:83');
  carries(legend, 'key', 35, 83, 65).play('stop').warrior({}).plays('take:curative-water', 'go:65');
  expect(done(legend.passes(18, 72))).toBe(true);
  expect(legend.play('stop').sleeps().spaces('gor')).toContain(52);
});

const strengthIn = (legend) =>
  legend
    .last('Foe')
    .terms.slice(0, -1)
    .reduce((sum, [amount]) => sum + amount, 0);

test('the Krahder has 10 for his attacker and 2 for each other hero, and escapes at the third sunrise', () => {
  const legend = enemy('slaver', 4);
  expect([legend.sleeps().spaces('krahder'), legend.sleeps().spaces('krahder')]).toEqual([[69], [81]]);
  expect(legend.sleeps().outcome.reason).toBe('The Krahder has reached 84.');
  const won = enemy('slaver', 4).beats(67, 'krahder');
  expect([strengthIn(won), won.outcome.winners.length]).toEqual([10 + 3 * 2, 4]);
});

test('Varkur starts on 70 for three heroes, and leaps 14 lower whenever a marker reaches hour 3', () => {
  const legend = enemy('mage', 3).plays(...Array(6).fill('pass'));
  expect(legend.spaces('varkur')).toEqual([70]);
  expect(legend.plays('pass', 'pass', 'pass').spaces('varkur')).toEqual([28]);
  expect(legend.sleeps().plays(...Array(8).fill('pass')).outcome.reason).toBe('Varkur has reached the castle.');
  expect(strengthIn(enemy('mage', 3).beats(70, 'varkur'))).toBe(30);
});

test('the Skral trio must fall on one day, and none may reach the castle', () => {
  const won = enemy('trio', 3).beats(17).beats(21);
  expect([strengthIn(won), won.state.narrator, won.outcome]).toEqual([8 + 2 * 3, 'F', undefined]);
  expect(won.beats(33).outcome.winners).toHaveLength(3);
  expect(enemy('trio', 3).beats(17).sleeps().outcome.reason).toMatch(/only partly beaten/);
  expect(enemy('trio', 3).sleeps().sleeps().outcome.reason).toBe('The Skral of the trio has reached the castle.');
});
