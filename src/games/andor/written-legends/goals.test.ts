// Goals and the end of a legend, as docs/legends.md describes them.
import { expect, test } from 'vitest';
import { Written } from '../../../../test/support/games/written-legend.ts';
import { words } from '../../../engine/language/words.ts';
import { TEMPLATE } from './ours/template.ts';

const BOTH = ['warrior', 'dwarf'];

const withFarmerHome = (legend) => legend.warrior({ space: 24 }).plays('take:farmer', 'go:21', 'go:4', 'go:0', 'stop');

test('the harvest is won once the farmer is home and the chief is beaten', () => {
  const legend = withFarmerHome(new Written(TEMPLATE));
  expect([legend.state.shields, legend.outcome, legend.spaces('chief')]).toEqual([4, undefined, []]);
  legend.sleepsUntil('C');
  expect([legend.spaces('skral'), legend.spaces('chief')]).toEqual([[37], [51]]);
  expect(legend.beats(51, 'chief').outcome.winners).toEqual(BOTH);
  // Strength 10, and two red dice at 6 willpower, which both show 3.
  expect(legend.last('Foe').total).toBe(16);
});

test('the harvest is lost at F without the farmer, even with the chief beaten', () => {
  const legend = new Written(TEMPLATE).sleepsUntil('C').beats(51, 'chief');
  expect(legend.sleepsUntil('E').outcome).toBeUndefined();
  expect(legend.sleeps().outcome).toEqual({ winners: [], reason: expect.stringMatching(/reached F.*farmer/) });
});

test('a kill that moves the narrator to the deadline is in time', () => {
  const legend = new Written(
    '{ cards: { A: { place: { gor: [40, 60] } } }, goals: { defeat: gor, count: 2, before: C } }',
  );
  expect(legend.beats(40).outcome).toBeUndefined();
  expect(legend.beats(60).outcome.winners).toEqual(BOTH);
});

test('the legend is not won while a letter may still bring a goal', () => {
  const legend = new Written('{ cards: { C: {} }, goals: [{ visit: 1 }, { visit: 2, from: C }] }');
  expect(legend.passes(0, 1, 2, 3).play('stop').sleepsUntil('C').outcome).toBeUndefined();
  expect(legend.passes(3, 2).outcome.winners).toEqual(BOTH);
});

test('a goal that comes after its letter is lost at once', () => {
  const legend = new Written('{ cards: { C: {} }, goals: { visit: 0, from: C, before: B } }');
  expect(legend.sleepsUntil('C').outcome.winners).toEqual([]);
});

test('a card that the last goal sets off is read first, and may bring another', () => {
  const legend = new Written(
    '{ cards: { twist: { when: { met: one } } }, goals: [{ name: one, visit: 1 }, { visit: 2, from: twist }] }',
  );
  expect(legend.passes(0, 1).outcome).toBeUndefined();
  expect(legend.play('go:2').outcome.winners).toEqual(BOTH);
});

test('a goal that comes after another does not count before it', () => {
  const legend = new Written('goals: [{ name: one, visit: [2, 3, 60], count: 2 }, { visit: 1, after: one }]');
  expect(legend.passes(0, 1, 2, 3).outcome).toBeUndefined();
  expect(legend.play('go:1').outcome.winners).toEqual(BOTH);
});

test('a missed optional goal sets off its card, and the castle is held to the end', () => {
  const legend = new Written(`
    victory: Dawn at last.
    cards: { pity: { when: { missed: errand }, place: { gold: 30 } } }
    goals: [{ name: errand, visit: 60, before: B, optional: true }, { hold: D }]`);
  expect([legend.sleepsUntil('C').spaces('gold'), legend.outcome]).toEqual([[30], undefined]);
  expect(legend.sleeps().outcome).toEqual({ winners: BOTH, reason: 'Dawn at last.' });
  expect(new Written('title: Quiet').sleepsUntil('N').outcome.winners).toEqual(BOTH);
});

test('gold is paid on its space by a hero who has it all', () => {
  const legend = new Written('goals: { name: toll, pay: 3, at: 28 }');
  expect(legend.warrior({ space: 28, gold: 2 }).moves).not.toContain('pay:goal-toll');
  expect(legend.warrior({ space: 29, gold: 4 }).moves).not.toContain('pay:goal-toll');
  legend.warrior({ space: 28 }).play('pay:goal-toll');
  expect([legend.hero().gold, legend.outcome.winners]).toEqual([1, BOTH]);
});

test('a figure is led so far for an hour, and helps on its space', () => {
  const legend = new Written(`
    figures: { prince: { helps: 4, moves: 2 } }
    cards: { A: { place: [{ figure: prince, space: 0 }, { gor: 13 }] } }
    goals: { lead: prince, to: 48 }`);
  expect(legend.play('lead:prince').moves).not.toContain('to:16');
  expect(legend.play('to:13').beats(13).last('Heroes').terms).toContainEqual([4, 'from the prince']);
  expect(legend.warrior({}).plays('lead:prince', 'to:48').outcome.winners).toEqual(BOTH);
});

test('the card on the letter until which the castle is held is read', () => {
  const legend = new Written('{ cards: { C: { text: Dawn. } }, goals: { hold: C } }').sleepsUntil('C');
  expect([legend.text.includes('Dawn.'), legend.outcome.winners]).toEqual([true, BOTH]);
});

test('heroes who never come upon a goal have not won', () => {
  const legend = new Written('{ cards: { cave: { when: { enter: 60 } } }, goals: { visit: 61, from: cave } }');
  expect(legend.sleepsUntil('N').outcome.winners).toEqual([]);
});

test('any of several things will do for a battle that needs one, and the table warns where none is there', () => {
  const withLampsOn = (spaces) =>
    new Written(`
      things: { lamp: {} }
      foes: { hag: { strength: 1, willpower: 1 } }
      cards: { A: { place: [{ thing: lamp, space: [${spaces}] }, { foe: hag, space: 17 }] } }
      goals: { defeat: hag, with: lamp }`);
  expect(withLampsOn([5, 17]).beats(17, 'hag').outcome.winners).toEqual(BOTH);
  const dark = withLampsOn([5]).warrior({ space: 17 });
  expect(words(dark.game.warning(dark.view(), 'fight:hag'))).toMatch(/Without the lamp/);
});

test('a counted fall before the goal’s card does not count', () => {
  const legend = new Written(`
    foes: { rat: { like: gor, still: true } }
    cards: { A: { place: { foe: rat, space: 60 } }, C: { place: { foe: rat, space: 61 } } }
    goals: { defeat: rat, count: 1, from: C }`);
  expect(legend.beats(60).sleepsUntil('C').outcome).toBeUndefined();
  expect(legend.beats(61).outcome.winners).toEqual(BOTH);
});

test('card N is read before its deadlines are kept', () => {
  const endingWith = (card) => new Written(`{ cards: { N: ${card} }, goals: { visit: 60 } }`).sleepsUntil('N').outcome;
  expect([endingWith('{ win: You held out. }').reason, endingWith('{}').winners]).toEqual(['You held out.', []]);
});
