// The model is an estimate, and these tests hold it to the real rules.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { range } from '../../../../engine/lists.ts';
import { battleFor } from '../../base/battle/targets.ts';
import { SPACES, TOWER, waysFrom, wayTo } from '../../base/board/graph.ts';
import { stepsFrom } from '../../base/board/movement.ts';
import { canSpend, priceOfHours } from '../../base/heroes/time.ts';
import { knowledge } from '../../tavern-turmoil/bot/index.ts';
import { outlook as tavernOutlook } from '../../tavern-turmoil/bot/outlook.ts';
import { battleOdds } from '../battle-odds.ts';
import { jobOf } from '../plan.ts';
import { readWorld } from '../read-state/index.ts';
import { apart } from './distances.ts';
import { rollOf } from './fights.ts';
import { RED_DICE } from './foe-dice.ts';
import { hoursLeft, spendHours } from './hours.ts';
import { chanceIn, oddsOf } from './odds.ts';
import { runOf } from './run.ts';
import { passTheNight } from './sunrise.ts';
import { reset } from './world.ts';

const SEEDED = { seed: 13, numRuns: 60 };
const OPEN_SPACES = SPACES.filter((space) => space !== 0 && space !== TOWER);

function worldOf(legend, outlook = {}) {
  const world = readWorld(legend.context, { prospects: [], ...outlook });
  reset(world);
  return world;
}

test('creatures march and leap as the rules have them, also over a figure', () => {
  const kind = fc.constantFrom('gor', 'skral', 'wardrak', 'troll');
  const horde = fc.uniqueArray(fc.record({ kind, space: fc.constantFrom(...OPEN_SPACES) }), {
    selector: ({ space }) => space,
    minLength: 8,
    maxLength: 16,
  });
  const agree = (creatures) => {
    const legend = new Legend({ enemy: 'black-heralds' }).revealed().where({ shields: 99 });
    const taken = legend.state.figures.filter(({ solid }) => solid).map(({ space }) => space);
    legend.where({ creatures: creatures.filter(({ space }) => !taken.includes(space)) });
    const never = { key: 'a/b', aim: { kind: 'pay', gold: 1, space: 0 }, deadline: 'N' };
    const world = worldOf(legend, { prospects: [never], obstacle: { space: 25, until: ['a'] } });
    for (const _ of range(1, 4)) {
      legend.sleeps();
      passTheNight(world, []);
      const marchers = world.foes.filter(({ kind, status }) => kind && status === 'there');
      expect(marchers.map(({ kind, space }) => ({ kind, space }))).toEqual(legend.state.creatures);
      expect(world.shields).toBe(legend.state.shields);
    }
  };
  fc.assert(fc.property(horde, agree), SEEDED);
});

test('a creature waits at the bridge that Irlok blocks, and crosses once he has swum on', () => {
  const legend = new Legend({ enemy: 'irlok' }).revealed().narrates('I');
  legend.where({ creatures: [{ kind: 'gor', space: 47 }] });
  const world = worldOf(legend, tavernOutlook(legend.context));
  const spaceAfterANight = () => {
    passTheNight(world, []);
    return world.foes[0].space;
  };
  expect([spaceAfterANight(), spaceAfterANight()]).toEqual([47, 46]);
});

test('a hero has the hours that the rules allow, at their price', () => {
  const effects = fc.constantFrom([], ['short-day'], ['long-day']);
  const agree = (hour, willpower, today, freeOvertime) => {
    const legend = new Legend().set('warrior', { willpower });
    legend.state.markers[0] = hour;
    Object.assign(legend.state.today, { effects: today, freeOvertime });
    const world = worldOf(legend);
    const [hero] = world.heroes;
    const most = range(0, 10).findLast((hours) => canSpend(legend.state, legend.hero(), hours));
    expect(hoursLeft(world, hero, 3)).toBe(most);
    spendHours(world, hero, most);
    expect(hero.willpower).toBe(willpower - priceOfHours(legend.state, legend.hero(), most));
  };
  const willpower = fc.integer({ min: 1, max: 9 });
  fc.assert(fc.property(fc.integer({ min: 0, max: 9 }), willpower, effects, fc.boolean(), agree), SEEDED);
});

test('distances are those of the real board, round the sleeping Troll', () => {
  const legend = new Legend();
  const { roads } = worldOf(legend);
  for (const from of [0, 24, 26, 72, 84]) {
    const ways = waysFrom(from, (space) => stepsFrom(legend.context, legend.hero(), space));
    const reached = [...ways.keys()];
    expect(reached.map((to) => apart(roads, from, to))).toEqual(reached.map((to) => wayTo(ways, to).length));
  }
  expect(apart(roads, 72, 26)).toBe(4);
});

test.each([
  ['gor', { warrior: 2 }],
  ['gor', { archer: 3 }],
  ['skral', { warrior: 3, dwarf: 2 }],
  ['skral', { wizard: 7 }],
  ['troll', { warrior: 4, archer: 2, dwarf: 2 }],
  ['troll', { warrior: 2, archer: 2, dwarf: 2, wizard: 2 }],
])('the odds against a %s with strengths %j are those of battles under the rules', (kind, strengths) => {
  const legend = new Legend().where({ creatures: [{ kind, space: 30 }] });
  const ids = Object.keys(strengths);
  const fighters = ids.map((id) => legend.hero(id));
  // From hour 4 there are six rounds at most, and with overtime free the heroes keep their 13 willpower for them.
  for (const id of ids) legend.set(id, { space: 30, strength: strengths[id], willpower: 13 });
  legend.where({ markers: [4, 4, 4, 4] }).state.today.freeOvertime = true;
  const world = worldOf(legend);
  const crew = world.heroes.filter(({ id }) => ids.includes(id));
  const [foe] = world.foes;
  const power = crew.reduce((sum, hero) => sum + hero.strength + rollOf(world, hero, 13), 0);
  const estimate = chanceIn(oddsOf(RED_DICE, foe.willpower, crew.length, power - foe.strength[1]), 6, 12);

  legend.state.agenda = [{ kind: 'muster', hero: ids[0] }];
  legend.state.battle = battleFor(legend.context, foe.target, fighters);
  expect(Math.abs(battleOdds(knowledge, legend.state, {}, 500) - estimate)).toBeLessThan(0.09);
});

test('the first to arrive pays an hour for each turn of waiting that the walk cannot fill', () => {
  const legend = new Legend({ heroes: 2 }).where({ creatures: [{ kind: 'gor', space: 30 }] });
  legend.set('warrior', { space: 30 }).set('archer', { space: 72 });
  const world = worldOf(legend);
  const { schedule } = runOf(world, [
    jobOf({ kind: 'fight', target: world.foes[0] }, { hero: world.heroes[0], crew: 3 }),
  ]);
  // The archer shoots from next door, one step from the tavern. The warrior's turn comes first.
  expect(schedule.map(({ hero, kind }) => `${hero.id} ${kind}`)).toEqual([
    'warrior wait',
    'archer walk',
    'warrior work',
    'archer work',
  ]);
  expect([29, 34]).toContain(schedule[1].space);
});
