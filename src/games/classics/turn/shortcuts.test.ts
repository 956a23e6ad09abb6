// A shortcut never hides a better move: the choices that are offered, against all that the rules allow.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { duel, roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { shortOrLong } from '../../../../test/support/length.ts';
import { around, distance, hexAt, labelOf } from '../board/hex.ts';
import { waysOf } from '../board/reach.ts';
import { classics } from '../index.ts';
import { SPELLS, spellOf } from '../magic/book/index.ts';
import { canHuddle } from '../scenarios/huddle.ts';
import { needsFacing } from './shortcuts.ts';

const WORKS = roll(8);
const FAR = { at: [8, 0] };
const withVerb = (moves, verb) => moves.filter((move) => move.split(':')[0] === verb).sort();
const holds = (property, numRuns) =>
  fc.assert(property, { seed: 793, numRuns: shortOrLong(numRuns, 20 * numRuns), endOnFailure: true });
const hexesWithin = (steps) =>
  Array.from({ length: 1024 }, (_, hex) => hex).filter((hex) => distance(hex, hexAt(0, 0)) <= steps);

describe('the action that is taken for a player', () => {
  const auto = (fight) => classics.autoMove(fight.turnOf('ragna').view(), fight.moves);

  test('is to pass, while no missile can come', () => {
    expect(auto(duel({}, FAR))).toBe('pass');
  });

  test.each([
    ['a bow', { weapon: 'longbow' }],
    ['a spear', { weapon: 'spear' }],
    ['a missile spell', { weapon: 'none', spells: ['fireball'] }],
  ])('is to dodge, while a slower foe has %s', (_, foe) => {
    expect(auto(duel({}, { ...FAR, ...foe }))).toBe('dodge');
  });

  test('is none, for one who could drop out of a friend’s line of fire', () => {
    const archerAt = (at) => ({ red: [man('Egil', at, { weapon: 'longbow', facing: 0 })] });
    expect(auto(duel({}, FAR, archerAt([-3, 0])))).toBeUndefined();
    expect(auto(duel({}, FAR, archerAt([-3, 3])))).toBe('pass');
  });

  test.each([{ weapon: 'spear' }, { carries: ['dagger'] }, { weapon: 'none', spells: ['blur'] }])(
    'is none, for a figure with %j',
    (gear) => expect(auto(duel(gear, FAR))).toBeUndefined(),
  );
});

describe('holding the rest in the movement', () => {
  const askedAfter = (friend, ...moves) => {
    const fight = duel({ dx: 15 }, { ...FAR, dx: 8 }, { red: [man('Orm', [-3, 3], { facing: 0, ...friend })] });
    fight.plays('first', ...moves, 'stay');
    const asked = [];
    for (; fight.step === 'act'; fight.play('pass')) asked.push(...fight.moves);
    return new Set(asked);
  };

  test.each([{ weapon: 'spear' }, { carries: ['broadsword'] }, { weapon: 'longbow' }])(
    'leaves a figure with %j every action that staying would',
    (friend) => expect(askedAfter(friend, 'hold')).toEqual(askedAfter(friend, 'stay', 'stay')),
  );

  test('spares the questions of those who could only drop or dodge', () => {
    const fight = duel({ dx: 15 }, { ...FAR, dx: 8 }, { red: [man('Orm', [-3, 3])] }).plays('first', 'hold', 'stay');
    expect(fight.seat).toBe('blue');
  });
});

test('holding the rest in the actions still asks a wizard for his spell', () => {
  const fight = circle(FAR, { dx: 10 }, { red: [man('Orm', [-3, 3], { dx: 15 })] }).turnOf('orm');
  expect(fight.plays('hold', 'pass').moves).toContain('cast:blur:groa');
});

describe('facing', () => {
  test('a figure may end any move looking any of the six ways', () => {
    for (const move of ['go:0,0', 'go:2,1']) expect(duel({}, FAR).plays('first', move).moves, move).toHaveLength(6);
  });

  test('the table asks for it wherever facing the nearest foe would turn from a target', () => {
    const asks = (fight, id) => needsFacing(fight.state, fight.figure(id), hexAt(1, 0), 1);
    const behind = { blue: [man('Orm', [-8, 0])] };
    expect(asks(duel({}, FAR, behind), 'ragna'), 'a swordsman').toBe(false);
    expect(asks(duel({ weapon: 'longbow' }, FAR), 'ragna'), 'an archer with one foe').toBe(false);
    expect(asks(duel({ weapon: 'longbow' }, FAR, behind), 'ragna'), 'an archer between two').toBe(true);
    expect(asks(circle(FAR, {}, { red: [man('Orm', [-3, 0])] }), 'groa'), 'a wizard before a friend').toBe(true);
  });
});

test('each weapon in a hex can be picked up', () => {
  const stoops = (move) => {
    const fight = duel({ weapon: 'none' }, FAR);
    fight.state.ground = ['dagger', 'broadsword', 'longbow'].map((weapon) => ({ weapon, at: hexAt(0, 0) }));
    return fight.plays('first', move, 'stay', 'pass').figure('ragna').weapon;
  };
  expect(['pick-up', 'pick-up:longbow', 'pick-up:dagger'].map(stoops)).toEqual(['broadsword', 'longbow', 'dagger']);
});

describe('the way to a hex', () => {
  /** The fewest fires entered on any way of at most so many steps, by trying all. */
  function fewestFires(fires, from, to, steps) {
    if (from === to) return 0;
    if (distance(from, to) > steps) return Infinity;
    return Math.min(
      ...around(from).map((next) => Number(fires.includes(next)) + fewestFires(fires, next, to, steps - 1)),
    );
  }

  test('crosses no more fires than any other of its length', () => {
    const fight = circle(FAR, { ma: 4 }).casts('fire at:1,0', WORKS).nextTurn();
    const [fire] = fight.state.patches;
    const crossesFewest = (fires, to, steps) => {
      fight.state.patches = fires.map((at) => ({ ...fire, at }));
      const most = Math.max(steps, distance(hexAt(0, 0), to));
      const way = waysOf(fight.state, fight.figure('groa')).safest(to, most);
      expect(way.moved).toBeLessThanOrEqual(most);
      expect(way.steps.filter(({ hex }) => fires.includes(hex))).toHaveLength(
        fewestFires(fires, hexAt(0, 0), to, most),
      );
    };
    const fires = fc.subarray(hexesWithin(2), { minLength: 4, maxLength: 14 });
    holds(fc.property(fires, fc.constantFrom(...hexesWithin(3)), fc.integer({ min: 1, max: 4 }), crossesFewest), 100);
  });

  test('may go through a fire, where the way round would cost the attack', () => {
    const fight = () =>
      circle({ at: [6, 0] })
        .casts('fire at:2,0', WORKS)
        .nextTurn();
    const round = fight().walks('ulf', 'go:1,0').play('stay');
    expect([round.figure('ulf').turn.moved, round.st('ulf')]).toEqual([6, 12]);
    const through = fight().walks('ulf', 'dash:1,0').play('stay');
    expect([through.figure('ulf').turn.moved, through.st('ulf')]).toEqual([5, 12 - 2]);
    expect(through.options('ulf')).toContain('attack:groa');
  });
});

describe('spells', () => {
  const among = () => circle({ at: [2, 0] }, {}, { red: [man('Orm', [1, 1], { weapon: 'broadsword' })] });
  const isForAnybody = (id) => {
    const { kind, target, isResisted } = spellOf(id);
    return kind !== 'missile' && target.figure && target.figure.side !== 'any' && !target.hex && !isResisted;
  };

  test.each(SPELLS.filter(isForAnybody))('%s can be cast on a friend and on a foe', (id) => {
    const fight = among().turnOf('groa');
    const named = fight.moves.filter((move) => move.startsWith(`cast:${id}:`));
    const others = withVerb(fight.play(`cast:${id}:?`).moves, 'on');
    expect([...named, ...others].map((move) => move.split(':').at(-1))).toEqual(expect.arrayContaining(['orm', 'ulf']));
  });

  test.each([
    ['clumsiness:ulf', 7, 5],
    ['clumsiness:ulf', 18, 10],
    ['fireball:ulf', 18, 3],
  ])('%s by a wizard of ST %i takes any ST up to %i', (spell, st, most) => {
    const amounts = Array.from({ length: most }, (_, less) => `st:${less + 1}`);
    expect(circle({}, { st }).casts(spell).moves).toEqual([...amounts, 'cancel']);
  });

  test.each(['fire', 'shadow'])('%s can be laid again where it would soon go out', (spell) => {
    const fight = circle().casts(`${spell} at:1,0`, WORKS).nextTurn().casts(`${spell} at:1,0`, WORKS);
    expect(fight.state.patches).toMatchObject([{ kind: spell, until: 2 + 11 }]);
  });

  test('Freeze can be renewed, and Sleep laid on one who might wake by himself', () => {
    expect(circle().casts('freeze:ulf', WORKS, 1, 1).nextTurn().options('groa')).toContain('cast:freeze:ulf');
    expect(circle().put('ulf', [3, 0], 3, { posture: 'asleep' }).options('groa')).toContain('cast:sleep:ulf');
  });

  test.each(['fire', 'shadow'])('Destroy Creation can take the %s from a hex that has both', (kind) => {
    const fight = circle().casts('fire at:1,0', WORKS).nextTurn().casts('shadow at:1,0', WORKS).nextTurn();
    expect(fight.casts(`destroy-creation as:${kind}`, WORKS).patchesAt(1, 0)).toEqual(
      ['fire', 'shadow'].filter((other) => other !== kind),
    );
  });
});

describe('a forced retreat', () => {
  const beaten = (ulf) => duel({}, ulf).acts('ragna', 'attack:ulf', roll(9), 1, 1).play('stay');

  test('goes to any free hex beside the loser', () => {
    const free = around(hexAt(1, 0)).filter((hex) => hex !== hexAt(0, 0));
    expect(withVerb(beaten().moves, 'push')).toEqual(free.map((hex) => `push:${labelOf(hex)}`).sort());
  });

  test('can be followed into each hex that a giant leaves beside the victor', () => {
    // His head is at 2,-1, and his back fills 1,-1 and 1,0.
    const fight = () => beaten({ st: 30, size: 3, at: [2, -1], facing: 5 }).play('push:3,-2');
    const follows = withVerb(fight().moves, 'follow');
    expect(follows.map((move) => fight().play(move).where('ragna')).sort()).toEqual(['1,-1', '1,0']);
  });
});

test('the Greeks may go to every hex from which they can still end as one group', () => {
  const isOneGroup = (hexes) => {
    const group = [hexes[0]];
    for (const member of group)
      group.push(...around(member).filter((hex) => hexes.includes(hex) && !group.includes(hex)));
    return group.length === hexes.length;
  };
  const canByAnyWay = (placed, [next, ...rest]) =>
    next ? next.some((hex) => !placed.includes(hex) && canByAnyWay([...placed, hex], rest)) : isOneGroup(placed);
  const some = (minLength, maxLength) => fc.shuffledSubarray(hexesWithin(2), { minLength, maxLength });
  const agrees = ([first, ...standing], coming) =>
    void expect(
      canHuddle(
        first,
        standing,
        coming.map((hexes) => new Set(hexes)),
      ),
    ).toBe(canByAnyWay([first, ...standing], coming));
  holds(fc.property(some(1, 2), fc.array(some(1, 6), { minLength: 1, maxLength: 3 }), agrees), 300);
});
