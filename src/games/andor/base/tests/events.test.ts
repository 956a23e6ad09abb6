// A table can stage a battle or a sunrise from the events alone.
import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { words } from '../../../../engine/language/words.ts';
import { formatSum } from '../../../../engine/sum.ts';
import { countedPlaces } from '../battle/dice.ts';
import { withCauses } from '../upgrade.ts';

const GOR = { foe: 'creature', space: 17, creature: 'gor' };

function facingAGor(warrior) {
  const legend = new Legend().where({ creatures: [{ kind: 'gor', space: 17 }] });
  legend.set('warrior', { space: 17, ...warrior }).told.length = 0;
  return legend;
}

const eventsOf = ({ told }, ...kinds) => told.filter(({ kind }) => kinds.includes(kind));

describe('a round of battle', () => {
  test('has both sides, each die, those that count, and the foe’s loss', () => {
    const legend = facingAGor({ strength: 4, items: [{ kind: 'helm' }] }).fights('warrior', 17, 4, 5, 4, 1, 6);
    expect(eventsOf(legend, 'round-began', 'dice-rolled', 'clash', 'foe-hit', 'battle-won')).toMatchObject([
      { kind: 'round-began', round: 1, foe: GOR, willpower: 4, fighters: ['warrior'] },
      { kind: 'dice-rolled', hero: 'warrior', die: 'hero', dice: [4, 5, 4] },
      {
        kind: 'clash',
        rolls: [{ hero: 'warrior', dice: [4, 5, 4], counted: [0, 2], worth: 8 }],
        foeRoll: { dice: [1, 6], black: 0, counted: [1], worth: 6 },
        values: { heroes: 12, foe: 8 },
      },
      { kind: 'foe-hit', foe: GOR, loss: 4, willpower: 0 },
      { kind: 'battle-won', foe: GOR },
    ]);
    expect(legend.text).toContain('The Gor loses 4 willpower, and has 0.\nThe Gor is overcome.');
  });

  test('names each bonus in its sums', () => {
    const legend = facingAGor({ strength: 4, items: [{ kind: 'herb', value: 3 }] });
    legend.state.today.effects.push('rage');
    legend.fights('warrior', 17, 1, 2, 3).play('herb:3', 2, 2);
    expect(eventsOf(legend, 'clash')[0].sums.map((sum) => words(formatSum(sum)))).toEqual([
      '4 Warrior’s strength + 3 Warrior’s dice + 3 Warrior’s herb = 10',
      '2 strength + 1 rage + 4 from a roll of 2 and 2 = 7',
    ]);
  });

  test('gives a hero’s loss with its cause, and what being beaten costs', () => {
    const legend = facingAGor({ strength: 2, willpower: 5 }).fights('warrior', 17, 1, 1, 6, 6);
    expect(eventsOf(legend, 'good-changed', 'hero-beaten')).toMatchObject([
      { hero: 'warrior', good: 'willpower', change: -5, now: 0, cause: { kind: 'battle' } },
      { kind: 'hero-beaten', hero: 'warrior', willpower: 3 },
      { hero: 'warrior', good: 'strength', change: -1, now: 1, cause: { kind: 'beaten' } },
    ]);
  });

  test('counts the die that the brew doubles, and not two equal ones', () => {
    const legend = facingAGor({ items: [{ kind: 'brew', uses: 2 }] }).fights('warrior', 17, 3, 3, 1);
    expect(eventsOf(legend.play('brew'), 'clash')[0].rolls).toMatchObject([{ brew: true, counted: [0], worth: 6 }]);
  });

  test.each([
    { dice: [2, 5, 3], values: [5], counted: [1] },
    { dice: [3, 6, 3], values: [6], counted: [1] },
    { dice: [4, 6, 4], values: [8], counted: [0, 2] },
    { dice: [1, 2, 3], values: [6], counted: [0, 1, 2] },
    { dice: [2, 6, 4], values: [6, 2], counted: [0, 1] },
    { dice: [], values: [0], counted: [] },
  ])('of the dice $dice, those at $counted make up $values', ({ dice, values, counted }) => {
    expect(countedPlaces(dice, values)).toEqual(counted);
  });
});

test('a sunrise has its event card, each creature’s march and the narrator’s step', () => {
  const creatures = [
    { kind: 'gor', space: 1 },
    { kind: 'gor', space: 19 },
    { kind: 'skral', space: 16 },
  ];
  const legend = new Legend().where({ creatures, shields: 1 }).set('dwarf', { space: 5 });
  legend.told.length = 0;
  legend.sleeps(14);
  const kinds = ['sunrise', 'event-drawn', 'good-changed', 'creatures-marched', 'castle-entered', 'narrator-moved'];
  expect(eventsOf(legend, ...kinds)).toMatchObject([
    { kind: 'sunrise', day: 2 },
    { kind: 'event-drawn', event: 14 },
    { hero: 'warrior', change: 3, now: 10, cause: { kind: 'event', event: 14 } },
    { hero: 'dwarf', change: 3, now: 10, cause: { kind: 'event', event: 14 } },
    { creature: 'gor', ways: [[1, 0]] },
    { kind: 'castle-entered', creature: 'gor', shields: 0 },
    { creature: 'gor', ways: [[19, 3]] },
    { creature: 'skral', ways: [[16, 13]] },
    { kind: 'narrator-moved', from: 'A', to: 'B', atSunrise: true },
  ]);
  expect(legend.text).toContain('The Gor marches: 1 → the castle.\nA Gor enters the castle and takes the last shield.');
});

test('a sunrise tells which wells refill: the empty ones on which no hero stands', () => {
  const legend = new Legend().set('dwarf', { space: 5 });
  for (const well of legend.state.wells) well.full = well.space === 45;
  legend.sleeps(14);
  expect(eventsOf(legend, 'wells-refilled')).toMatchObject([{ spaces: [35, 55] }]);
});

test('a battle that the last hero leaves tells that the foe has survived', () => {
  const legend = facingAGor({ strength: 1 }).fights('warrior', 17, 1, 2, 3, 1, 2);
  expect(eventsOf(legend, 'foe-survived')).toEqual([]);
  expect(eventsOf(legend.play('leave'), 'battle-left', 'battle-won', 'foe-survived')).toMatchObject([
    { kind: 'battle-left', hero: 'warrior', why: 'choice' },
    { kind: 'foe-survived', foe: GOR },
  ]);
});

test('an event keeps an item as it was, whatever is done with it later', () => {
  const legend = new Legend().set('warrior', { items: [{ kind: 'wineskin', uses: 2 }] }).play('stride:wineskin');
  expect(eventsOf(legend, 'used-for-the-road')).toMatchObject([{ item: { uses: 2 }, spaces: 1 }]);
  expect(legend.text).toContain('Warrior uses the wineskin for the road.');
});

test('a boulder is named when it can be cleared', () => {
  const legend = new Legend();
  legend.state.tokens.push(...[5, 6].map((value) => ({ kind: 'rubble', value, space: 30 })));
  legend.set('warrior', { space: 30, strength: 4 }).fights('warrior', 'boulders-30');
  expect(words(legend.game.describe(legend.view(), 'clear:6'))).toBe('Clear the boulder of 6');
});

test('the owner of a shield is told which event it is to cancel', () => {
  const legend = new Legend().set('dwarf', { items: [{ kind: 'shield', uses: 2 }] });
  legend.drawsEvent(11).play('shield:dwarf');
  expect(words(legend.game.prompt(legend.view()))).toBe(
    'Warrior asks Dwarf for the shield, to cancel event 11. The creatures rage: +1 strength today.',
  );
});

test('a released share has a heading, which becomes its cause', () => {
  const agenda = ['The reward', 'A fall', 'A toll'].map((why) => ({ kind: 'share', why }));
  expect(withCauses({ agenda }, () => 'toll').agenda).toEqual([
    { kind: 'share', cause: { kind: 'reward' } },
    { kind: 'share', cause: { kind: 'event', event: 33 } },
    { kind: 'share', cause: { kind: 'legend', id: 'toll' } },
  ]);
});
