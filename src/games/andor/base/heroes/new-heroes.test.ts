import { describe, expect, test } from 'vitest';
import { fog, Legend } from '../../../../../test/support/games/legend.ts';
import { byRank, diceOf, HEROES } from './heroes.ts';

/** The hero begins, with the dwarf beside it and a creature on their space. */
const withHero = (id, values = {}, kind = 'troll') =>
  new Legend({ heroes: [id, 'dwarf'] }).where({ creatures: [{ kind, space: 72 }] }).set(id, values);
const diceAt = (id, ...willpowers) => willpowers.map((willpower) => diceOf({ id, willpower }));
const rolledBy = (legend) => legend.state.battle.rolls.map(({ dice }) => dice);

test('their ranks are 15, 22, 29 and 50', () => {
  const four = ['taurean', 'tracker', 'protector', 'keeper'];
  expect(four.map((id) => HEROES[id].rank)).toEqual([15, 22, 29, 50]);
  const { state } = new Legend({ heroes: ['keeper', 'wizard', 'archer', 'taurean', 'protector', 'warrior'] });
  expect(byRank(state).map(({ id }) => id)).toEqual(['warrior', 'taurean', 'archer', 'protector', 'wizard', 'keeper']);
});

test('what an event gives to the archer is not for the keeper or the taurean', () => {
  const legend = new Legend({ heroes: ['keeper', 'taurean', 'archer'] }).drawsEvent(12);
  expect(['keeper', 'taurean', 'archer'].map((id) => legend.hero(id).willpower)).toEqual([7, 7, 10]);
});

describe('the taurean', () => {
  test('rolls 1 die up to 4 willpower, 2 up to 14, and 3 from 15', () => {
    expect(diceAt('taurean', 4, 5, 14, 15)).toEqual([1, 2, 2, 3]);
  });

  test('has at most 19 willpower', () => {
    expect(withHero('taurean', { space: 5, willpower: 18 }).play('well').hero('taurean').willpower).toBe(19);
  });

  test('takes strength from a well only with 15 willpower or more', () => {
    expect(withHero('taurean', { space: 5, willpower: 14 }).moves).not.toContain('well:strength');
    expect(withHero('taurean', { space: 5, willpower: 15 }).play('well:strength').hero('taurean')).toMatchObject({
      strength: 3,
      willpower: 15,
    });
  });

  test('buys no helm and nothing large, and a shield that he is given lands on his space', () => {
    const { moves } = withHero('taurean', { space: 18, gold: 2 });
    expect(moves.filter((move) => move.startsWith('buy'))).toEqual(['buy:strength', 'buy:wineskin', 'buy:telescope']);
    const legend = withHero('taurean', { space: 57 }).drawsEvent(29);
    expect([legend.hero('taurean').items, legend.spaces('shield')]).toEqual([[], [57]]);
  });

  test('throws his spear from next door, one die at a time, and rolls together up close', () => {
    const far = withHero('taurean', { space: 18, willpower: 15 }).fights('taurean', 72, 2);
    const near = withHero('taurean', { willpower: 15, strength: 14 }).fights('taurean', 72, 2, 3, 4, 1, 2, 3);
    expect([rolledBy(far), far.moves, rolledBy(near)]).toEqual([[[2]], ['keep', 'roll-again'], [[2, 3, 4]]]);
  });
});

describe('the tracker', () => {
  test('rolls 1 die up to 4 willpower, and else 2', () => {
    expect(diceAt('tracker', 4, 5, 14)).toEqual([1, 2, 2]);
  });

  test('has at most 10 strength and 14 willpower', () => {
    expect(withHero('tracker', { space: 18, strength: 10, gold: 2 }).moves).not.toContain('buy:strength');
    expect(withHero('tracker', { space: 5, willpower: 13 }).play('well').hero('tracker').willpower).toBe(14);
  });

  test('rerolls one of his hero dice with the knife, once a day, but not the black die', () => {
    const legend = withHero('tracker', { strength: 10 }).fights('tracker', 72, 1, 2).play('knife:1', 6, 1, 2, 3);
    expect([legend.last('Heroes'), legend.play('fight-on', 1, 2, 1, 2, 3).last('Heroes')]).toEqual([16, 12]);
    const items = [6, 7, 8].map((value) => ({ kind: 'rune-stone', value }));
    expect(
      withHero('tracker', { strength: 10, items }).fights('tracker', 72).play('roll:black', 1).last('Heroes'),
    ).toBe(16);
  });

  test('turns up a token anywhere with the raven, once a day', () => {
    const legend = withHero('tracker').play('raven:64', fog('gold'));
    expect([legend.moves.includes('raven:63'), legend.sleeps().moves.includes('raven:63')]).toEqual([false, true]);
  });

  test('gives every fighter their greatest number of dice with the horn, for one round a day', () => {
    const legend = withHero('tracker', { willpower: 4, strength: 8 })
      .plays('fight:72', 'invite:dwarf', 'join')
      .play('horn', 1, 2)
      .play('keep', 3, 4, 5, 1, 2, 3);
    expect(rolledBy(legend)).toEqual([
      [1, 2],
      [3, 4, 5],
    ]);
    expect(legend.hero('tracker').willpower).toBe(4);
    expect(rolledBy(legend.play('fight-on').play('fight-on', 4).play('keep', 4, 1, 1, 2, 3))).toEqual([[4], [4, 1]]);
  });
});

describe('the protector', () => {
  test('rolls 1 die at any willpower', () => {
    expect(diceAt('protector', 1, 7, 20)).toEqual([1, 1, 1]);
  });

  test('has a white die of 4, 5, 5, 6, 6 and 7', () => {
    const shows = (side) => withHero('protector').fights('protector', 72).play('roll:white', side).last('Heroes') - 2;
    expect([1, 2, 3, 4, 5, 6].map(shows)).toEqual([4, 5, 5, 6, 6, 7]);
  });

  test('lends it to one fighter a round', () => {
    const legend = withHero('protector', { strength: 14 }).plays('fight:72', 'invite:dwarf', 'join', 'roll:white');
    expect(legend.state.battle.rolls.map(({ die }) => die)).toEqual(['white', 'hero']);
  });

  test('moves her spirit 4 spaces for an hour, over boulders too', () => {
    const legend = withHero('protector').where({ tokens: [{ kind: 'rubble', value: 5, space: 38, fixed: true }] });
    const { moves } = legend.play('lead:spirit');
    // By way of 38, it is four steps to 43 and five to 45.
    expect([moves.includes('to:43'), moves.includes('to:45'), legend.state.markers[0]]).toEqual([true, false, 1]);
  });
});

describe('the keeper', () => {
  test('rolls 1, 2 and 3 dice in the usual bands', () => {
    expect(diceAt('keeper', 6, 7, 13, 14)).toEqual([1, 2, 2, 3]);
  });

  test('fights from next door, and rolls one die at a time even up close', () => {
    for (const space of [18, 72])
      expect(withHero('keeper', { space }).fights('keeper', 72, 2).moves).toEqual(['keep', 'roll-again']);
  });

  test.each([
    ['gor', 0, 0],
    ['skral', 2, 2],
    ['wardrak', 6, 4],
  ])('gives a %s strength %i and a reward of %i', (kind, strength, reward) => {
    const legend = withHero('keeper', { strength: 14 }, kind).fights('keeper', 72).play('weaken', 6, 1, 3);
    const roll = kind === 'wardrak' ? 8 : 3;
    if (kind === 'wardrak') legend.play('fight-on', 6, 3);
    expect([legend.last('Foe') - roll, legend.state.agenda.at(-1).amount ?? 0]).toEqual([strength, reward]);
  });

  test('never weakens a Troll', () => {
    expect(withHero('keeper').play('fight:72').moves).toEqual(['begin', 'invite:dwarf']);
  });
});
