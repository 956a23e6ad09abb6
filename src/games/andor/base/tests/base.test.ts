import { describe, expect, test } from 'vitest';
import { fog, Legend, QUIET } from '../../../../../test/support/games/legend.ts';
import { neighbours, SPACES } from '../board/graph.ts';
import { diceOf } from '../heroes/heroes.ts';

const against = (kind, hero = {}, options = {}) =>
  new Legend(options).where({ creatures: [{ kind, space: 72 }] }).set(options.heroes?.[0] ?? 'warrior', hero);
const two = (kind) => ({ kind, uses: 2 });
const ofAll = (value, { state }) => Object.values(state.heroes).map((hero) => hero[value]);

test('the board has 77 spaces, and each way runs both ways', () => {
  expect(SPACES).toHaveLength(77);
  expect(SPACES.flatMap((space) => neighbours(space).filter((next) => !neighbours(next).includes(space)))).toEqual([]);
});

test.each([
  ['dwarf', 1, 2, 3],
  ['warrior', 2, 3, 4],
  ['archer', 3, 4, 5],
  ['wizard', 1, 1, 1],
])('the %s’s dice go by willpower', (id, low, middle, high) => {
  expect([6, 7, 13, 14].map((willpower) => diceOf({ id, willpower }))).toEqual([low, middle, middle, high]);
});

describe('a day', () => {
  test('hours 8 to 10 cost 2 willpower, and never the last', () => {
    const legend = new Legend()
      .where({ markers: [7, 0, 0, 0] })
      .set('warrior', { willpower: 6 })
      .plays('go:18', 'go:72');
    expect([legend.hero().willpower, legend.moves]).toEqual([2, ['stop']]);
    expect(new Legend().where({ markers: [10, 0, 0, 0] }).moves).toEqual(['end-day']);
  });

  test('the first to end the day begins the next; creatures leap, wells refill, the narrator moves', () => {
    const legend = new Legend().where({
      creatures: [
        { kind: 'skral', space: 17 },
        { kind: 'gor', space: 16 },
        { kind: 'gor', space: 36 },
        { kind: 'wardrak', space: 48 },
      ],
    });
    for (const well of legend.state.wells) well.full = false;
    legend.set('dwarf', { space: 5 }).plays('pass').sleeps();
    expect([legend.spaces('gor'), legend.spaces('skral'), legend.state.shields]).toEqual([[13, 16], [6], 0]);
    expect([legend.seat, legend.state.narrator]).toEqual(['archer', 'B']);
    expect(legend.state.wells.map(({ full }) => full)).toEqual([false, true, true, true]);
  });

  test.each([
    [2, 3],
    [3, 2],
    [4, 1],
    [6, 1],
  ])('with %i heroes the castle has %i shields, and one creature more loses', (heroes, shields) => {
    const legend = new Legend({ heroes }).where({
      tokens: [],
      creatures: [1, 2, 4, 5].slice(0, shields + 1).map((space) => ({ kind: 'gor', space })),
    });
    expect([legend.state.shields, legend.sleeps().outcome.winners]).toEqual([shields, []]);
  });

  test('five heroes share four markers, and creatures are a quarter stronger', () => {
    const legend = against('skral', {}, { heroes: 5 }).plays('pass', 'pass', 'marker:1', 'pass');
    expect(legend.state.markers).toEqual([2, 1, 0, 0]);
    expect(legend.fights('warrior', 72, 1, 1, 1, 1, 2).last('Foe')).toBe(8 + 2);
    expect(new Legend({ heroes: 5 }).sleeps().state.day).toBe(2);
  });

  test.each([
    ['gold', { gold: 1 }],
    ['strength', { strength: 3 }],
    ['willpower-2', { willpower: 9 }],
    ['willpower-3', { willpower: 10 }],
    ['wineskin', { items: [two('wineskin')] }],
    ['witch', { items: [two('brew')] }],
  ])('fog with %s is turned at the end of a move only', (face, gain) => {
    const legend = new Legend().set('warrior', { space: 36 }).plays('go:16', 'go:32').play('stop', fog(face));
    expect([legend.hero(), legend.state.fog.length]).toMatchObject([gain, 14]);
  });
});

describe('free actions', () => {
  test('they are open out of turn, but not in passing, nor after the day’s end', () => {
    const legend = new Legend()
      .set('warrior', { space: 23 })
      .set('archer', { space: 5 })
      .as('archer', 'well')
      .play('go:35');
    expect(legend.moves).not.toContain('well');
    expect(legend.play('stop').as('warrior', 'well').hero().willpower).toBe(12);
    expect(legend.hero('archer').willpower).toBe(10);
    expect(legend.game.moves(legend.set('archer', { gold: 1 }).play('end-day').state, 'archer')).toEqual([]);
  });

  test('merchants ask 2 gold, the mine 1 of the dwarf, the witch 5 of four heroes and 4 of the archer', () => {
    const goldLeft = (id, space, move) => {
      const legend = new Legend().set(id, { space, gold: 5 });
      legend.state.figures.push({ id: 'witch', space: 8 });
      return legend.as(id, move).hero(id).gold;
    };
    expect(goldLeft('dwarf', 18, 'buy:strength')).toBe(3);
    expect(goldLeft('dwarf', 71, 'buy:strength')).toBe(4);
    expect(goldLeft('wizard', 57, 'buy:helm')).toBe(3);
    expect(goldLeft('wizard', 8, 'buy:brew')).toBe(0);
    expect(goldLeft('archer', 8, 'buy:brew')).toBe(1);
  });

  test('slots and stock limit what can be bought', () => {
    const legend = new Legend()
      .set('warrior', { space: 18, gold: 20 })
      .plays('buy:telescope', 'buy:telescope', 'buy:bow');
    expect(legend.moves.filter((move) => move.startsWith('buy'))).toEqual(['buy:strength', 'buy:wineskin', 'buy:helm']);
  });

  test('a wineskin pays two hours, and a herb its value', () => {
    const legend = new Legend().set('warrior', { items: [two('wineskin'), { kind: 'herb', value: 3 }] });
    legend.plays('stride:wineskin', 'go:18');
    legend.plays('stride:half-used-wineskin', 'stride:herb-3', 'go:72', 'go:18', 'go:72', 'go:18', 'go:72');
    expect([legend.state.markers[0], legend.hero().items]).toEqual([1, []]);
  });

  test('a telescope and the raven turn up fog without setting it off', () => {
    const legend = new Legend({ heroes: 5 })
      .set('warrior', { space: 36, items: [{ kind: 'telescope' }] })
      .play('telescope', fog('gor'))
      .as('tracker', 'raven:64', fog('witch'));
    expect(legend.state.fog.filter(({ face }) => face)).toEqual([
      { space: 16, face: 'gor' },
      { space: 64, face: 'witch' },
    ]);
    expect(legend.spaces('gor')).toEqual([17, 20]);
  });

  test('a falcon trades small things once a day', () => {
    const legend = new Legend()
      .set('warrior', { gold: 1, items: [{ kind: 'falcon' }, { kind: 'boulder' }] })
      .set('dwarf', { space: 0 })
      .play('falcon:dwarf');
    expect(legend.moves).toEqual(['done', 'send:gold']);
    expect(legend.plays('send:gold', 'done').moves).not.toContain('falcon:dwarf');
  });

  test('the gifts: flute, hourglass and torch', () => {
    const legend = against('gor', { items: ['flute', 'hourglass', 'torch'].map((kind) => ({ kind })) })
      .where({ markers: [0, 5, 0, 0] })
      .set('dwarf', { space: 0 })
      .set('archer', { space: 18 });
    legend.play('flute', 4).plays('hourglass:archer', 'torch:29');
    expect(legend.state.heroes).toMatchObject({ archer: { willpower: 11 }, dwarf: { willpower: 7 } });
    expect(legend.state.markers[1]).toBe(2);
    expect(legend.spaces('gor')).toEqual([29]);
  });

  test('the Star Shield skips a step of the sunrise', () => {
    const legend = new Legend().set('warrior', { items: [two('star-shield')] }).sleeps();
    expect(legend.plays('skip:gor', 'decline', 'decline').spaces('gor')).toEqual([17, 20]);
  });

  test('a farmer is a shield in the castle, and dies among creatures', () => {
    const carries = (...way) =>
      new Legend().set('warrior', { space: 6, items: [{ kind: 'farmer' }] }).walks('warrior', ...way).state.shields;
    expect([carries(0), carries(17, 6, 0)]).toEqual([2, 1]);
  });
});

describe('battle', () => {
  test('strength 5 with 4, 3, 3 gives 9, and 11 with a helm; a Troll with 3, 3, 5 has 20', () => {
    const fight = (items) =>
      against('troll', { strength: 5, willpower: 13, items }).fights('warrior', 72, 4, 3, 3, 3, 3, 5);
    expect(fight([]).last('Heroes')).toBe(9);
    expect(fight([{ kind: 'helm' }]).last('Heroes')).toBe(11);
    expect(fight([]).last('Foe')).toBe(20);
    expect(fight([]).hero().willpower).toBe(2);
  });

  test('three heroes with brew, herb and a turned die make 29 against a Skral’s 16, and split the reward', () => {
    const legend = against('skral', { strength: 3, willpower: 6, items: [two('brew')] })
      .set('dwarf', { items: [{ kind: 'herb', value: 3 }] })
      .plays('fight:72', 'invite:dwarf', 'join', 'invite:wizard', 'join');
    legend.play('begin', 5, 5).play('brew', 4, 4).play('herb:3', 2).play('turn:2', 5, 5);
    expect([legend.last('Heroes'), legend.last('Foe')]).toEqual([29, 16]);
    legend.plays('gold:dwarf:1', 'willpower:wizard:3');
    expect(legend.state.heroes).toMatchObject({ dwarf: { gold: 1 }, wizard: { willpower: 10 } });
    expect(legend.state).toMatchObject({ narrator: 'B', markers: [1, 0, 1, 1] });
  });

  test('the archer shoots from next door, one die at a time, and keeps the last', () => {
    const legend = against('troll').set('archer', { space: 18 }).fights('archer', 72, 5);
    expect(legend.play('roll-again', 2).play('keep', 1, 2, 3).last('Heroes')).toBe(4);
  });

  test('a hero at 0 leaves with 3 willpower and 1 strength less, unless a shield takes the loss', () => {
    expect(against('troll').fights('warrior', 72).hero()).toMatchObject({ willpower: 3, strength: 1 });
    const shielded = against('troll', { items: [two('shield')] }).fights('warrior', 72);
    expect(shielded.play('shield').hero()).toMatchObject({ willpower: 7, items: [{ uses: 1 }] });
  });

  test('a creature below 7 rolls fewer dice, and recovers when it is left', () => {
    const legend = against('wardrak', { strength: 14 })
      .fights('warrior', 72, 5, 1, 1, 1, 3)
      .play('fight-on', 1, 1, 1, 1)
      .play('leave');
    expect([legend.last('Foe'), legend.fights('warrior', 72, 6, 6, 4, 5).last('Foe')]).toEqual([16, 30]);
  });

  test('three colours of rune stone give the black die', () => {
    const legend = against('troll', { items: [6, 7, 8].map((value) => ({ kind: 'rune-stone', value })) });
    expect(legend.fights('warrior', 72).play('roll:black', 6).last('Heroes')).toBe(14);
  });

  test('the horned falcon leaves a creature one die', () => {
    const legend = against('troll', { items: [{ kind: 'horned-falcon' }] }).fights('warrior', 72);
    expect(legend.play('horned-falcon', 2).last('Foe')).toBe(16);
  });
});

describe('events', () => {
  const draws = (event, ...dice) => {
    const legend = new Legend()
      .set('warrior', { space: 20, willpower: 15, gold: 2, strength: 7 })
      .set('archer', { space: 57, willpower: 5 })
      .set('dwarf', { space: 38, asleep: true });
    legend.state.events.top = [2];
    return legend.drawsEvent(event, ...dice);
  };
  const wills = (legend) => ofAll('willpower', legend);
  const atHour = (hour, legend) => legend.where({ markers: [hour, 0, 0, 0] });

  test('32 are in use', () => {
    expect(new Legend().state.events.unseen).toHaveLength(32);
  });

  test.each([
    [2, [12, 5, 7, 7]],
    [5, [15, 2, 4, 7]],
    [12, [15, 8, 7, 10]],
    [13, [15, 10, 10, 10]],
    [14, [18, 5, 10, 7]],
    [17, [12, 5, 7, 7]],
    [24, [13, 5, 5, 7]],
    [31, [13, 5, 5, 7]],
    [25, [15, 8, 7, 7]],
    [28, [15, 5, 9, 7]],
    [32, [15, 5, 5, 7]],
  ])('%i leaves willpower at %j', (event, expected) => {
    expect(wills(draws(event))).toEqual(expected);
  });

  test.each([
    [1, ['buy:helm'], (legend) => [legend.hero().willpower, legend.hero().items.length], [12, 1]],
    [3, [], (legend) => legend.hero('archer').strength, 3],
    [4, [], (legend) => ofAll('items', legend).map(({ length }) => length), [0, 0, 1, 0]],
    [6, ['drink'], wills, [15, 5, 4, 7]],
    [7, ['willpower:warrior:3'], wills, [12, 5, 7, 7]],
    [QUIET, [], (legend) => legend.set('warrior', { space: 9 }).play('buy:2-strength').hero().strength, 9],
    [9, [], (legend) => atHour(9, legend).moves.includes('pass'), false],
    [10, ['buy:willpower'], wills, [18, 5, 7, 7]],
    [11, [], (legend) => legend.fights('warrior', 20, 1, 1, 1, 1, 1, 2).last('Foe'), 5],
    [15, [], (legend) => legend.state.wells.map(({ space }) => space), [5, 45, 55]],
    [16, ['remove'], (legend) => legend.state.events.top, []],
    [18, ['decline'], (legend) => legend.spaces('gor'), [6, 20]],
    [18, ['pay', 'willpower:warrior:6'], (legend) => [legend.spaces('gor'), legend.hero().willpower], [[17, 20], 9]],
    [19, [], (legend) => atHour(8, legend).play('pass').hero().willpower, 12],
    [20, [], (legend) => legend.asking, 'turn'],
    [22, [], (legend) => legend.state.wells.map(({ space }) => space), [5, 35, 55]],
    [23, ['strength:archer:1', 'strength:dwarf:1'], (legend) => ofAll('strength', legend), [7, 3, 3, 2]],
    [26, [], (legend) => atHour(7, legend).play('pass').hero().willpower, 15],
    [27, ['decline'], (legend) => legend.spaces('skral'), [30]],
    [
      27,
      ['pay', 'gold:warrior:2', 'willpower:wizard:2'],
      (legend) => [legend.spaces('skral'), legend.hero().gold],
      [[33], 0],
    ],
    [29, [], (legend) => legend.hero('archer').items, [two('shield')]],
    [33, ['strength:warrior:1'], (legend) => legend.hero().strength, 6],
    [34, ['trade:warrior'], (legend) => [legend.hero().strength, legend.hero().willpower], [5, 20]],
  ])('%i, answered %j, does as it says', (event, moves, look, expected) => {
    expect(look(draws(event).plays(...moves))).toEqual(expected);
  });

  test('a shield cancels a harmful one for all', () => {
    const legend = new Legend().set('dwarf', { items: [two('shield')] });
    expect(wills(legend.sleeps(32).play('shield:dwarf'))).toEqual([7, 7, 7, 7]);
  });
});
