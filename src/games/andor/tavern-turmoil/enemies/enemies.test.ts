import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { words } from '../../../../engine/language/words.ts';
import { warning } from '../../base/forecast.ts';
import { COMBAT_NUMBERS } from '../ids.ts';

const facing = (enemy, heroes = 4) => new Legend({ enemy, heroes }).revealed();
/** A warrior so strong that only the foe's rules are in question. */
const mighty = (legend, space, strength = 90) => legend.set('warrior', { space, strength });
const lost = (legend) => legend.outcome?.reason;
const rune = (space) => ({ kind: 'rune-stone', value: 6, space });

test('a random enemy is in no state until the Troll talks', () => {
  expect(new Legend().tamed().state.enemy).toBeNull();
});

describe('Korat', () => {
  test('he takes the highest rune stone each sunrise, and then the castle', () => {
    const legend = facing('korat').where({ tokens: [rune(12), rune(40)] });
    expect([legend.at('korat'), legend.sleeps().at('korat'), legend.sleeps().at('korat')]).toEqual([69, 40, 12]);
    expect(lost(legend.sleeps())).toMatch(/Korat/);
  });

  test.each([
    [[6, 7, 8], 48],
    [[7, 7, 6], 54],
  ])('with the stones %j he has %i, and a battle gives him them all', (stones, value) => {
    const legend = mighty(facing('korat').where({ tokens: [rune(12)] }), 69, 50);
    legend.fights('warrior', 'korat', 1, 1, 1, drawn(...stones));
    expect([legend.last('Foe'), legend.spaces('rune-stone')]).toEqual([value, []]);
  });
});

describe('the Black Heralds', () => {
  test('with 3 heroes and parchment 11, a Herald has 11 willpower and 41 strength', () => {
    const fight = (strength) =>
      mighty(facing('black-heralds', 3), 38, strength).fights('warrior', 'east-herald', drawn(11), 1, 1, 1);
    const won = fight(51);
    expect([won.last('Foe'), won.at('east-herald'), won.state.narrator]).toEqual([41, undefined, 'H']);
    expect(fight(50).at('east-herald')).toBe(36);
    expect(fight(2).hero().willpower).toBe(7);
  });

  test('the third failure loses; the second fall ends the legend', () => {
    const legend = facing('black-heralds');
    for (const space of [38, 36, 18]) mighty(legend, space, 2).fights('warrior', 'east-herald');
    expect(lost(legend)).toMatch(/Herald has reached the tavern/);
    const oneLeft = mighty(facing('black-heralds'), 38).fights('warrior', 'east-herald');
    expect(mighty(oneLeft, 26).fights('warrior', 'west-herald').state.narrator).toBe('N');
  });
});

describe('Irlok', () => {
  const round = (card, hero, ...dice) =>
    facing('irlok')
      .set('warrior', { space: 56, ...hero })
      .where({ fog: [], creatures: [{ kind: 'skral', space: 40 }] })
      .fights('warrior', 'irlok', drawn(COMBAT_NUMBERS[card]), ...dice);
  const left = (legend) => legend.state.battle.willpower;

  test('he swims with the narrator, drinks a star away, blocks bridges, and escapes past 49', () => {
    const legend = facing('irlok').set('warrior', { space: 46 }).narrates('I');
    expect([legend.at('irlok'), legend.state.marks.irlok.stars]).toEqual([47, 3]);
    expect(legend.moves).not.toContain('go:47');
    expect(legend.moves).not.toContain('fight:irlok');
    expect(legend.set('archer', { space: 46 }).turnOf('archer').moves).toContain('fight:irlok');
    expect(lost(legend.narrates('J').narrates('K').narrates('L'))).toMatch(/sea/);
  });

  test('his mead gives two hours back, and the Star Shield moves him once', () => {
    const legend = facing('irlok')
      .where({ markers: [4, 0, 0, 0] })
      .set('warrior', { space: 53, items: [{ kind: 'star-shield', uses: 2 }] })
      .play('star-shield:up');
    expect(legend.at('irlok')).toBe(63);
    expect(legend.moves).not.toContain('star-shield:down');
    expect(legend.plays('go:47', 'drink').state.markers[0]).toBe(3);
  });

  test('furious: all starred creatures count; a win costs a wolf and does at most 10, a loss at most 3 and a star', () => {
    const won = round('furious', { strength: 99 }, 1, 1, 1, 1, 3);
    expect([won.last('Foe'), left(won), won.at('brown-wolf')]).toEqual([40 + 32 + 8, 10, undefined]);
    expect(won.play('leave').state.marks.irlok.willpower).toBe(10);
    const beaten = round('furious', {}, 1, 1, 1, 1, 3).play('strength:dwarf:2');
    expect([beaten.hero().willpower, beaten.state.marks.irlok.stars]).toEqual([4, 3]);
  });

  test('cross-eyed: halved with an ally, against dice alone', () => {
    const beaten = round('cross-eyed', { strength: 14, willpower: 20 }, 1, 2, 2, 2).play('upend:1');
    expect([beaten.last('Foe'), beaten.last('Heroes')]).toEqual([27, 6]);
    expect([beaten.spaces('skral'), beaten.asking]).toEqual([[40], 'hand-out']);
    const won = facing('irlok', 2)
      .set('warrior', { space: 56, items: [{ kind: 'helm' }] })
      .where({ creatures: [{ kind: 'gor', space: 40 }] })
      .fights('warrior', 'irlok', drawn(COMBAT_NUMBERS['cross-eyed']), 6, 6, 6);
    expect([left(won), won.spaces('gor'), won.hero().willpower, won.state.narrator]).toEqual([17, [], 6, 'H']);
  });

  test('dogged: Thorn’s helm makes 4, 4, 6 into 8, and one 4 is removed', () => {
    const beaten = round('dogged', { items: [{ kind: 'helm' }] }, 4, 4, 6, 1, 2, 3);
    expect([beaten.last('Heroes'), beaten.last('Foe')]).toEqual([2 + 4, 40 + 6 + 3]);
    expect([beaten.hero().willpower, beaten.state.markers[0]]).toEqual([3, 0]);
    expect(round('dogged', { strength: 52 }, 4, 4, 6, 1, 2, 3).play('strength:dwarf:1').hero('dwarf').strength).toBe(1);
  });

  test('diving: second-best dice, at most 5, and a search after a loss', () => {
    expect(left(round('diving', { strength: 90 }, 6, 4, 1, 1, 2))).toBe(15);
    const [hidden, found] = [3, 4].map((die) => round('diving', {}, 6, 4, 1, 1, 2, die));
    expect([hidden.last('Heroes'), hidden.last('Foe')]).toEqual([6, 50]);
    expect([hidden.hero().willpower, hidden.state.markers[0]]).toEqual([6, 2]);
    expect(hidden.state).toMatchObject({ battle: null, marks: { irlok: { deck: { top: ['diving'] } } } });
    expect(found.asking).toBe('go-on');
  });

  test('clinging: highest and lowest die; a win costs an hour, a loss brings a brew', () => {
    const won = round('clinging', { strength: 50 }, 6, 4, 2, 1, 3);
    expect([won.last('Heroes'), left(won), won.state.markers[0]]).toEqual([58, 18, 2]);
    expect(round('clinging', { strength: 45 }, 6, 4, 2, 1, 3).play('to:warrior').hero()).toMatchObject({
      willpower: 4,
      items: [{ kind: 'brew' }],
    });
  });
});

test('Ken Dorr: Trolls of 20 willpower first, for nothing; he moves only with them, and turns his die up', () => {
  const marching = facing('ken-dorr');
  expect(marching.state.marks.kenDorr.escort).toBe(3);
  expect([marching.narrates('I').at('ken-dorr'), marching.narrates('J').at('ken-dorr')]).toEqual([35, 34]);
  expect(lost(marching.narrates('K'))).toMatch(/Ken Dorr/);
  const legend = mighty(facing('ken-dorr', 2), 30, 35).fights('warrior', 'ken-dorr', 1, 1, 1, 1, 2, 3);
  expect(legend.state.battle.willpower).toBe(1);
  expect(legend.play('fight-on').state.narrator).toBe('H');
  expect(legend.narrates('I').at('ken-dorr')).toBe(30);
  expect(legend.fights('warrior', 'ken-dorr', 1, 1, 1, 3).last('Foe')).toBe(32);
});

test('the Krahder: 10 a fighter and 2 for the others; he leaves from 84', () => {
  expect(facing('krahder').set('archer', { space: 66 }).fights('archer', 'krahder', 6, 6, 6).last('Foe')).toBe(16 + 24);
  const legend = facing('krahder');
  expect([legend.sleeps().at('krahder'), legend.sleeps().at('krahder')]).toEqual([69, 81]);
  expect(lost(legend.sleeps())).toMatch(/left Andor/);
});

describe('Merrik', () => {
  const asks = (space, heroes = 2) => facing('merrik', heroes).where({ fog: [] }).set('warrior', { space });

  test.each([
    [18, 48, 17],
    [57, 48, 54],
    [71, 41, 39],
  ])('the red gem on %i puts him on %i; he runs to %i, and then reaches it', (merchant, start, next) => {
    const legend = asks(merchant).play('pass', drawn(1));
    expect([legend.at('merrik'), legend.sleeps().at('merrik')]).toEqual([start, next]);
    expect(lost(legend.sleeps())).toMatch(/Merrik/);
  });

  test('other gems make him stronger, and the red one takes two hours a space', () => {
    const legend = asks(18, 3)
      .play('pass', drawn(2, 4, 1))
      .turnOf('warrior')
      .plays('take:red-gem', 'go:72', 'stop');
    expect([legend.spaces('gem').length, legend.state.markers[0]]).toEqual([4, 3]);
    legend.play('end-day').set('dwarf', { space: 48, strength: 40 }).fights('dwarf', 'merrik', 1, 1, 1, 2, 3);
    expect([legend.last('Foe'), legend.state.battle.willpower]).toEqual([20 + 15 + 2 + 3, 14 - 1]);
  });
});

test('Skrabak with 3 heroes, one Troll banded and four not, has 36 strength and 15 willpower', () => {
  const legend = facing('skrabak', 3).sleeps();
  legend.state.creatures.push({ kind: 'troll', space: 60 });
  mighty(legend, 25, 44).fights('warrior', 'skrabak', 1, 1, 1, 1, 1, 2);
  expect([legend.last('Foe') - 9, legend.state.battle.willpower]).toEqual([36, 15]);
  mighty(legend.play('leave'), 60).fights('warrior', 60);
  expect([legend.state.narrator, lost(legend.sleeps().sleeps())]).toEqual(['I', expect.stringMatching(/Skrabak/)]);
});

describe('the Skral trio', () => {
  test('each has 8 strength and 2 a hero, and all must fall on one day', () => {
    const one = () => mighty(facing('skral-trio'), 17).fights('warrior', 17, 1, 1, 1, 1, 2, 3);
    expect([one().last('Foe'), one().state.narrator]).toEqual([19, 'H']);
    expect(lost(one().sleeps())).toMatch(/partly/);
    expect(mighty(mighty(one(), 21).fights('warrior', 21), 33).fights('warrior', 33).state.narrator).toBe('N');
  });

  test('one in the castle loses; the dearer of two gems lures it away', () => {
    expect(lost(facing('skral-trio', 2).sleeps().sleeps())).toMatch(/trio has reached/);
    const legend = facing('skral-trio');
    for (const gem of legend.state.tokens.filter(({ kind }) => kind === 'gem')) gem.space = gem.value === 4 ? 36 : 18;
    expect([legend.sleeps().spaces('skral'), legend.spaces('gem')]).toEqual([[4, 30, 36], [18]]);
  });
});

test.each([
  [2, 56],
  [3, 70],
  [4, 84],
])('with %i heroes Varkur starts on %i, and leaps 14 at that hour', (heroes, space) => {
  const legend = facing('varkur', heroes).where({ markers: Array(heroes).fill(heroes - 1) });
  expect(legend.at('varkur')).toBe(space);
  expect(legend.play('pass').at('varkur')).toBe(space - 14);
  expect(legend.turnOf('warrior').play('pass').at('varkur')).toBe(space - 14);
  legend.state.figures.at(-1).space = 14;
  expect(lost(legend.play('pass'))).toMatch(/Varkur/);
});

test('the Star Shield moves Varkur’s hour once, and he fights with two black dice', () => {
  const legend = mighty(facing('varkur'), 84, 50)
    .set('warrior', { items: [{ kind: 'star-shield', uses: 2 }] })
    .play('star-shield:7');
  expect(legend.state.marks.varkur.hour).toBe(7);
  expect(legend.moves).not.toContain('star-shield:1');
  expect(legend.fights('warrior', 'varkur', 1, 1, 1, 4, 5).last('Foe')).toBe(60);
});

test('the table warns of a sunrise, a kill or a last blow that would lose', () => {
  const early = new Legend().where({ narrator: 'C' }).set('warrior', { space: 17 });
  expect(words(warning(early.context, 'warrior', 'fight:17'))).toMatch(/not cured/);
  expect(warning(early.context, 'warrior', 'end-day')).toBeUndefined();
  early.plays('end-day', 'end-day', 'end-day');
  expect(words(warning(early.context, 'wizard', 'end-day'))).toMatch(/sunrise would lose/);
  expect(words(warning(mighty(facing('varkur'), 84).context, 'warrior', 'fight:varkur'))).toMatch(/not repaired/);
});

test('when the hour of a round brings Varkur down on the creature, it moves on and the battle ends', () => {
  const legend = facing('varkur', 2)
    .where({ markers: [1, 0], creatures: [{ kind: 'gor', space: 42 }], fog: [] })
    .set('warrior', { space: 42 })
    .fights('warrior', 42);
  expect([legend.at('varkur'), legend.spaces('gor'), legend.state.battle]).toEqual([42, [39], null]);
});
