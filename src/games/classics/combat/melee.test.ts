import { describe, expect, test } from 'vitest';
import { duel, roll } from '../../../../test/support/games/arena.ts';
import { bodyOf, fits, isEngaged } from '../board/bodies.ts';
import { hexAt } from '../board/hex.ts';
import { bareHands } from './arms.ts';
import { adjDx } from './dexterity.ts';

const GIANT = { st: 30, dx: 9, size: 3, weapon: 'giant-club' };
const DRAGON = { st: 30, dx: 13, size: 4, weapon: 'talons', armour: 'hide' };
const man = (name, at, facing) => ({ name, st: 12, dx: 12, at, facing });
const verbs = (moves) => [...new Set(moves.map((move) => move.split(':')[0]))].sort();

describe('movement', () => {
  test('the winner of the initiative moves first or last', () => {
    expect([duel().play('first').seat, duel().play('last').seat]).toEqual(['red', 'blue']);
  });

  test.each([
    ['none', 10, 12],
    ['leather', 8, 10],
    ['chainmail', 6, 8],
    ['plate', 4, 6],
  ])('in %s a figure has MA %i and adjDX %i', (armour, ma, dx) => {
    const fight = duel({ armour, at: [-8, 0] }, { at: [8, 0] }).play('first');
    expect([
      fight.moves.includes(`go:${ma - 8},0`),
      fight.moves.includes(`go:${ma - 7},0`),
      adjDx(fight.state, fight.figure('ragna')),
    ]).toEqual([true, false, dx]);
  });

  test('later chainmail costs 3 DX, and a large shield 1', () => {
    const fight = duel({ armour: 'chainmail', shield: 'large' }, {}, { options: { chainmail: 'later' } });
    expect(adjDx(fight.state, fight.figure('ragna'))).toBe(8);
  });

  test('a figure stops in an enemy’s front hex, so the way round is longer', () => {
    const reaches = (facing) =>
      duel({ at: [-1, 0], ma: 3 }, { facing })
        .play('first')
        .moves.includes('go:2,-1');
    expect([reaches(3), reaches(0)]).toEqual([false, true]);
  });

  test('an engaged figure shifts one hex, staying next to its enemy, and ends facing any way', () => {
    const fight = duel().play('first');
    expect(fight.moves.sort()).toEqual(['go:0,0', 'go:0,1', 'go:1,-1', 'stay']);
    expect(fight.play('go:0,1').moves).toHaveLength(6);
  });

  test.each([
    [1, ['dodge', 'drop', 'ready', 'shoot']],
    [2, ['dodge', 'drop', 'ready']],
    [5, ['dodge', 'drop']],
    [6, []],
  ])('after %i hexes an archer may %j', (moved, open) => {
    const fight = duel({ weapon: 'longbow', carries: ['dagger'] }, { at: [7, 0] });
    fight.figure('ragna').turn.moved = moved;
    expect(verbs(fight.options('ragna'))).toEqual(open);
  });

  test('an engaged figure attacks, defends, changes weapons, grapples or disengages', () => {
    expect(verbs(duel({ carries: ['dagger'] }).options('ragna'))).toEqual([
      'attack',
      'defend',
      'disengage',
      'grapple',
      'ready',
    ]);
    expect(duel({ facing: 2 }).options('ragna')).not.toContain('attack:ulf');
    expect(duel({ weapon: 'none' }).options('ragna')).not.toContain('defend');
  });

  test('standing up takes the turn', () => {
    const fight = duel().put('ragna', [0, 0], 0, { posture: 'prone' }).plays('first', 'stand', 'stay', 'stay');
    expect([fight.figure('ragna').posture, fight.seat, fight.options('ragna')]).toEqual(['standing', 'blue', []]);
  });

  test('one move holds all the figures that are left', () => {
    expect(
      duel({}, {}, { red: [man('A', [-3, 0], 0), man('B', [-4, 0], 0)] }).plays('first', 'select:b', 'stay', 'hold')
        .seat,
    ).toBe('blue');
  });
});

describe('attacks', () => {
  test('the higher adjDX acts first, and dice break a tie', () => {
    expect(duel({}, { dx: 13 }).plays('first', 'stay', 'stay').seat).toBe('blue');
    expect(duel().plays('first', 'stay').play('stay', 2, 2, 5, 1).seat).toBe('red');
  });

  test.each([
    [3, 1, 12],
    [4, 1, 8],
    [5, 1, 4],
    [6, 1, 0],
    [12, 12, 4],
    [13, 12, 0],
    [15, 20, 4],
    [16, 20, 0],
  ])('a roll of %i at DX %i makes a damage roll of 4 into %i hits', (sum, dx, hits) => {
    expect(
      duel({ dx }, { st: 20 })
        .acts('ragna', 'attack:ulf', roll(sum), hits ? [2, 2] : [])
        .figure('ulf').hits,
    ).toBe(hits);
  });

  test('17 drops the weapon, which takes a stooping turn to pick up; 18 breaks it', () => {
    expect(duel().acts('ragna', 'attack:ulf', roll(18)).state.ground).toEqual([]);
    const fight = duel().acts('ragna', 'attack:ulf', roll(17)).endsTurn(6, 1).plays('first', 'pick-up', 'stay');
    fight.play('attack:ragna', roll(16));
    expect([fight.last('adjDX'), fight.figure('ragna').weapon]).toEqual([16, 'broadsword']);
  });

  test.each([
    [3, 12],
    [2, 12],
    [1, 14],
    [0, 16],
  ])('against facing %i the adjDX is %i', (facing, dx) => {
    expect(duel({}, { facing }).acts('ragna', 'attack:ulf').last('adjDX')).toBe(dx);
  });

  test.each([
    [[1, 1, 1, 1], 3, 0, 'broadsword'],
    [[3, 3, 3, 3], 12, 4, 'broadsword'],
    [[5, 5, 5, 5], 25, 0, 'broadsword'],
    [[5, 5, 5, 6], 25, 0, null],
    [[6, 6, 6, 5], 25, 0, null],
  ])('against a defender, %j at DX %i gives %i hits', (dice, dx, hits, weapon) => {
    const fight = duel({ dx })
      .turnOf('ragna')
      .play('attack:ulf')
      .play('defend', dice, hits ? [2, 2] : []);
    expect([fight.figure('ulf').hits, fight.figure('ragna').weapon]).toEqual([hits, weapon]);
  });

  test.each([
    [3, 2],
    [1, 4],
  ])('chainmail always counts, and a shield only in front (facing %i)', (facing, hits) => {
    expect(
      duel({}, { armour: 'chainmail', shield: 'large', facing })
        .acts('ragna', 'attack:ulf', roll(9), 3, 4)
        .figure('ulf').hits,
    ).toBe(hits);
  });

  test('bare hands go by ST', () => {
    expect([8, 10, 12, 14, 16, 20, 24, 30, 31].map(bareHands)).toEqual([
      [1, -4],
      [1, -3],
      [1, -2],
      [1, -1],
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 3],
      [2, 1],
    ]);
  });

  test.each([
    [4, 12, 'standing', 'fighting'],
    [5, 10, 'standing', 'fighting'],
    [8, 10, 'prone', 'fighting'],
    [9, 7, 'prone', 'fighting'],
    [11, 7, 'standing', 'unconscious'],
    [12, 7, 'standing', 'dead'],
  ])('%i hits leave adjDX %i for the next turn, %s and %s', (hits, dx, posture, status) => {
    const fight = duel().acts('ragna', 'attack:ulf', roll(9), hits >> 1, hits - (hits >> 1));
    expect(fight.figure('ulf')).toMatchObject({ posture, status });
    if (status === 'fighting') expect(adjDx(fight.endsTurn().state, fight.figure('ulf'))).toBe(dx);
    else expect(fight.outcome.winners).toEqual(['red']);
  });

  test('a slower enemy strikes at one who disengaged, at the difference in adjDX', () => {
    const fight = duel({ dx: 15 }).turnOf('ragna').play('disengage:-1,0').play('attack:ragna');
    expect(fight.last('adjDX')).toBe(9);
  });

  test('a pole weapon that meets a charge strikes first, at +2, for double damage', () => {
    const fight = duel({ weapon: 'spear', dx: 8 }, { at: [4, 0], dx: 15 })
      .plays('first', 'stay', 'go:1,0', 'stay')
      .play('attack:ulf', roll(10), 2);
    expect([fight.last('adjDX'), fight.figure('ulf').hits]).toEqual([10, 6]);
  });

  test('one who hit and was not hit may push and follow', () => {
    const fight = duel()
      .turnOf('ragna')
      .play('attack:ulf')
      .play('pass', roll(9), 1, 1)
      .play('attack:ragna', roll(16))
      .plays('push:2,0', 'follow');
    expect([fight.where('ragna'), fight.where('ulf')]).toEqual(['1,0', '2,0']);
    expect(
      duel().turnOf('ragna').play('attack:ulf').play('pass', roll(9), 1, 1).play('attack:ragna', roll(9), 1, 1).step,
    ).toBe('initiative');
  });

  test('with nowhere to retreat, the loser rolls against DX or falls', () => {
    const fight = duel({ at: [7, 0] }, { at: [8, 0] }, { blue: [man('A', [8, -1], 0), man('B', [7, 1], 0)] });
    fight.acts('ragna', 'attack:ulf', roll(9), 1, 1).play('stay').play('push:down', roll(13));
    expect(fight.figure('ulf').posture).toBe('prone');
  });

  test('a fight that nobody has won after 100 turns is a draw', () => {
    const fight = duel();
    fight.state.turn = 100;
    expect(fight.endsTurn().outcome.winners).toEqual([]);
  });
});

describe('missiles', () => {
  test('a throw is at −1 a hex, rolls to miss a friend, flies on, and lands', () => {
    const fight = duel(
      { weapon: 'spear' },
      { at: [4, 0] },
      { red: [man('Friend', [2, 0], 0)], blue: [man('Beyond', [6, 0], 3)] },
    );
    fight.acts('ragna', 'throw:ulf', roll(10), roll(9), roll(6), 4);
    expect(['friend', 'ulf', 'beyond'].map((id) => fight.figure(id).hits)).toEqual([0, 0, 5]);
    expect(fight.state.ground).toEqual([{ weapon: 'spear', at: hexAt(6, 0) }]);
  });

  test('failing to miss the friend hits him', () => {
    expect(
      duel({ weapon: 'spear' }, { at: [4, 0] }, { red: [man('Friend', [2, 0], 0)] })
        .acts('ragna', 'throw:ulf', roll(11), 2)
        .figure('friend').hits,
    ).toBe(3);
  });

  test.each([
    [6, 12],
    [7, 11],
    [12, 11],
    [13, 10],
  ])('a shot at %i hexes is at adjDX %i', (range, dx) => {
    expect(
      duel({ weapon: 'longbow', at: [-7, 0] }, { at: [range - 7, 0] })
        .acts('ragna', 'shoot:ulf')
        .last('adjDX'),
    ).toBe(dx);
  });

  test('a dodger is shot at with four dice', () => {
    expect(
      duel({ weapon: 'longbow' }, { at: [5, 0] })
        .turnOf('ragna')
        .play('shoot:ulf')
        .play('dodge', 4, 4, 4, 1)
        .figure('ulf').hits,
    ).toBe(0);
  });
});

describe('hand-to-hand', () => {
  const slow = { armour: 'leather', carries: ['dagger'], shield: 'small' };

  test('an equal foe in front must agree', () => {
    const fight = duel().turnOf('ragna').play('grapple:ulf');
    expect([fight.seat, fight.moves]).toEqual(['blue', ['pass', 'agree']]);
    expect(fight.play('pass').moves).toContain('attack:ulf');
  });

  test.each([
    [1, 'brawling', null],
    [4, 'brawling', 'dagger'],
    [5, 'standing', 'broadsword'],
  ])('on a %i the defender is %s, with %s', (die, posture, weapon) => {
    expect(duel({}, slow).acts('ragna', 'grapple:ulf', die).figure('ulf')).toMatchObject({
      posture,
      weapon,
      shield: die < 5 ? 'none' : 'small',
    });
  });

  test('a 6 is a free hit, but is rolled again from the rear', () => {
    expect(duel({}, slow).acts('ragna', 'grapple:ulf', 6, 2, 2).figure('ragna').hits).toBe(4);
    expect(duel({}, { facing: 0 }).acts('ragna', 'grapple:ulf', 6, 1).figure('ragna')).toMatchObject({
      hits: 0,
      posture: 'brawling',
    });
  });

  test('in a pile all strike at +4, and a dagger, drawn on 1–3, does 1d+2', () => {
    const fight = duel({}, slow).acts('ragna', 'grapple:ulf', 1, roll(16));
    expect(fight.acts('ulf', 'draw-dagger', 4).figure('ulf').weapon).toBe(null);
    fight.acts('ulf', 'draw-dagger', 3).acts('ulf', 'attack:ragna', roll(14), 3);
    expect([fight.last('adjDX'), fight.figure('ragna').hits]).toEqual([14, 5]);
  });

  test.each([
    [13, 1, 3],
    [12, 1, 1],
    [13, 2, 1],
  ])('at DX %i against %i foes of DX 12, breaking free takes a die of at most %i', (dx, foes, most) => {
    // Her armour makes her adjDX the lower, and does not count.
    const fight = duel({ dx, armour: 'leather' }, { ...slow, ma: 6 }, { blue: [man('Second', [2, 0], 3)] });
    fight.acts('ragna', 'grapple:ulf', 1, roll(16));
    if (foes === 2) fight.acts('second', 'grapple:ragna', roll(16));
    expect(fight.acts('ragna', 'break-free:0,0', most + 1).figure('ragna').posture).toBe('brawling');
    fight.acts('ragna', 'break-free:0,0', most);
    expect([fight.where('ragna'), fight.figure('ragna').posture, fight.figure('ulf').posture]).toEqual([
      '0,0',
      'standing',
      'prone',
    ]);
  });

  test('a miss from outside rolls again for the others in the pile, and joining needs no roll', () => {
    const pile = () => duel({}, slow, { red: [man('Friend', [2, 0], 3)] }).acts('ragna', 'grapple:ulf', 1, roll(16));
    expect(pile().acts('friend', 'attack:ulf', roll(16), roll(9), 6).figure('ragna').hits).toBe(4);
    expect(pile().acts('friend', 'grapple:ulf', roll(16)).where('friend')).toBe('1,0');
  });
});

describe('large figures', () => {
  test('a giant fills three hexes and a dragon four, and it takes two small figures to engage one', () => {
    expect([GIANT, DRAGON].map((kind) => new Set(bodyOf(duel(kind).figure('ragna'))).size)).toEqual([3, 4]);
    const engaged = (fight) => isEngaged(fight.state, fight.figure('ragna'));
    expect([duel(GIANT), duel(GIANT, {}, { blue: [man('Second', [0, 1], 4)] })].map(engaged)).toEqual([false, true]);
  });

  test('a giant pushes a small figure aside, who rolls against DX or falls', () => {
    const fight = duel(GIANT).plays('first', 'go:1,0').play('stay', roll(13));
    expect([fight.where('ulf') === '1,0', fight.figure('ulf').posture]).toEqual([false, 'prone']);
  });

  test.each([
    [29, true],
    [30, false],
  ])('a giant of ST 30 may push aside a figure of ST %i: %s', (st, may) => {
    expect(duel(GIANT, { st }).play('first').moves.includes('go:1,0')).toBe(may);
  });

  test('the ST of all who are pushed counts together, as it stands', () => {
    const fight = duel(GIANT, { st: 15 }, { blue: [{ ...man('Second', [1, 1], 3), st: 15 }] });
    const giant = fight.figure('ragna');
    const fitsOnBoth = () => fits(fight.state, giant, hexAt(1, 1), 0, true);
    expect(fitsOnBoth()).toBe(false);
    fight.figure('ulf').hits = 1;
    expect(fitsOnBoth()).toBe(true);
  });

  test('a giant’s bare hands do 2d−1', () => {
    expect(
      duel({ ...GIANT, weapon: 'none' })
        .acts('ragna', 'attack:ulf', roll(9), 2, 3)
        .last('Hits'),
    ).toBe(4);
  });

  test.each([
    [[14], 'standing'],
    [[13, 12], 'standing'],
    [[13, 13], 'prone'],
  ])('the tail rolls against DX 13 to hit, and its victim against 12: after %j he is %s', (sums, posture) => {
    const fight = duel(DRAGON, {}, { blue: [man('Behind', [-2, -1], 1)] });
    expect(fight.acts('ragna', 'tail', ...sums.map(roll)).figure('behind').posture).toBe(posture);
  });

  test.each([
    [8, false, 'standing'],
    [9, true, 'standing'],
    [16, true, 'prone'],
  ])('at %i hits a giant reels: %s, and is %s', (hits, reeling, posture) => {
    expect(
      duel(GIANT, { st: 15, weapon: 'battleaxe' })
        .acts('ulf', 'attack:ragna', roll(9), roll(hits))
        .endsTurn()
        .figure('ragna'),
    ).toMatchObject({ reeling, posture });
  });

  test('a dragon claws, breathes for 3 ST and sweeps its tail in one turn', () => {
    const fight = duel(DRAGON, { st: 20 }, { blue: [man('Behind', [-2, -1], 0)] })
      .acts('ragna', 'attack:ulf', roll(9), 2, 2)
      .play('stay');
    fight.play('breathe:ulf', roll(12), 2, 2).play('tail', roll(9), roll(13));
    expect([fight.figure('ulf').hits, fight.figure('ragna').hits, fight.figure('behind').posture]).toEqual([
      6,
      3,
      'prone',
    ]);
  });
});

test('figures that share a name are numbered, and keep their ids', () => {
  const fight = duel({ name: 'Orc' }, { name: 'orc' }, { blue: [man('Orc 1', [3, 0], 3)] });
  expect(fight.state.figures.map(({ id, name }) => [id, name])).toEqual([
    ['orc', 'Orc 2'],
    ['orc-2', 'orc 3'],
    ['orc-1', 'Orc 1'],
  ]);
  expect(duel({ name: 'Orc' }, { name: 'Orc' }).acts('orc', 'attack:orc-2', roll(15)).text).toContain(
    'Orc 1 attacks Orc 2',
  );
});
