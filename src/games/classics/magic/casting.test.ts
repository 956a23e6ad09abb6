import { describe, expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { words } from '../../../engine/language/words.ts';
import { adjDx, allowance, iqOf } from '../combat/dexterity.ts';
import { scenarioFile } from '../file/index.ts';

const WORKS = roll(8);
const castsIn = (moves) => moves.filter((move) => move.startsWith('cast:'));

describe('the roll', () => {
  test('a thrown spell is at −1 a hex, a creation at no penalty, and a missile as a shot', () => {
    const against = (moves, at = [3, 0]) => circle({ at }).casts(moves, roll(16)).last('adjDX');
    expect([
      against('trip:ulf'),
      against('rope:ulf'),
      against('fireball:ulf st:1'),
      against('fireball:ulf st:1', [7, 0]),
    ]).toEqual([11, 14, 14, 13]);
  });

  test('a miss costs 1 ST, a 17 the whole cost, and an 18 also knocks the wizard down', () => {
    const after = (dice) => circle().casts('stop:ulf', roll(dice));
    expect([12, 17, 18].map((dice) => [after(dice).st(), after(dice).figure('groa').posture])).toEqual([
      [17, 'standing'],
      [15, 'standing'],
      [15, 'prone'],
    ]);
  });

  test('a missile is paid in full when it misses, and takes at most 3 ST', () => {
    expect(circle().casts('fireball:ulf st:3', roll(15)).st()).toBe(15);
    expect(circle().casts('fireball:ulf').moves).toEqual(['st:1', 'st:2', 'st:3', 'cancel']);
  });

  test('a missile must miss whoever is in its way, and can be dodged', () => {
    expect(
      circle({}, {}, { red: [man('Friend', [1, 0])] })
        .casts('lightning:ulf st:1', roll(15), 4)
        .st('friend'),
    ).toBe(8);
    const fight = circle().turnOf('groa').play('cast:lightning:ulf').play('st:1');
    fight.state.agenda.splice(-1, 0, { kind: 'face', figure: 0 });
    expect(fight.play('dodge', 4, 4, 4, 3).st('ulf')).toBe(12);
  });

  test('a 3 triples the effect and a 4 doubles it', () => {
    expect([3, 4].map((dice) => circle().casts('lightning:ulf st:1', roll(dice), 3).st('ulf'))).toEqual([3, 6]);
    expect(circle().casts('summon-wolf at:1,0', roll(3)).st('wolf')).toBe(30);
    expect(
      circle()
        .casts('stop:ulf', roll(4))
        .overTurns(9, (fight) => allowance(fight.figure('ulf')))
        .indexOf(10),
    ).toBe(8);
    expect(
      circle()
        .casts('blur:groa', roll(3))
        .overTurns(4, (fight) => fight.st()),
    ).toEqual([17, 17, 17, 16]);
  });

  test('the cost does not count as hits', () => {
    const fight = circle().casts('megahex-sleep:ulf', WORKS).nextTurn();
    expect([fight.figure('groa').posture, adjDx(fight.state, fight.figure('groa'))]).toEqual(['standing', 14]);
  });
});

describe('who can cast', () => {
  test('one who has moved at most 1', () => {
    const after = (moved) => {
      const fight = circle();
      fight.figure('groa').turn.moved = moved;
      return castsIn(fight.options('groa')).length > 0;
    };
    expect([1, 2].map(after)).toEqual([true, false]);
  });

  test('hand-to-hand, at −4 and only on himself or his foe', () => {
    const fight = circle({}, { spells: ['sleep', 'blur', 'fire', 'lightning'] }, { blue: [man('Far', [4, 0])] });
    fight.put('ulf', [0, 0], 0, { posture: 'brawling' }).put('groa', [0, 0], 0, { posture: 'brawling' });
    expect(castsIn(fight.options('groa'))).toEqual([
      'cast:sleep:ulf',
      'cast:blur:groa',
      'cast:blur:?',
      'cast:lightning:ulf',
    ]);
    expect(fight.casts('lightning:ulf st:1', roll(11)).last('adjDX')).toBe(10);
    fight.casts('sleep:ulf', WORKS);
    expect([
      fight.figure('ulf').posture,
      fight.figure('groa').posture,
      fight.where('ulf') === fight.where('groa'),
    ]).toEqual(['asleep', 'prone', false]);
  });

  test('a creation reaches his megahex and the six next to it', () => {
    expect(
      circle()
        .casts('shadow')
        .moves.filter((move) => move.startsWith('at:')),
    ).toHaveLength(49);
  });

  test('no spell leaves him unconscious', () => {
    const fight = circle({}, { st: 4, spells: ['sleep', 'trip', 'fireball'] });
    expect(castsIn(fight.options('groa'))).toEqual(['cast:trip:ulf', 'cast:fireball:ulf']);
    expect(fight.casts('fireball:ulf').moves).toEqual(['st:1', 'st:2', 'cancel']);
  });

  test('confusion takes away the spells above his IQ', () => {
    const fight = circle({ spells: ['fireball', 'trip'], iq: 12 }).casts('confusion:ulf', WORKS);
    expect(castsIn(fight.options('ulf'))).toEqual(['cast:trip:groa']);
  });

  test('a casting can be given up until it is whole', () => {
    const fight = circle().casts('3-hex-fire at:1,0 cancel');
    expect([fight.step, fight.st(), fight.state.patches]).toEqual(['act', 18, undefined]);
  });
});

describe('upkeep', () => {
  const keeping = () => circle().casts('blur:groa', WORKS).nextTurn().casts('summon-wolf at:1,0', WORKS).endsTurn();

  test('is paid after the initiative, spell by spell', () => {
    const fight = keeping();
    expect([fight.step, fight.st()]).toEqual(['initiative', 14]);
    expect(fight.play('first').moves).toEqual(['keep', 'end:blur:groa', 'end:wolf', 'pass']);
    expect([fight.plays('end:wolf', 'keep').st(), fight.status('wolf'), fight.figure('groa').effects.length]).toEqual([
      13,
      'vanished',
      1,
    ]);
  });

  test('a new being does nothing in its first turn, and then takes its master’s orders', () => {
    const fight = circle().casts('summon-wolf at:2,0', WORKS);
    expect(fight.turnOf('wolf').moves).not.toContain('attack:ulf');
    expect([fight.nextTurn().turnOf('wolf').seat, fight.moves.includes('attack:ulf')]).toEqual(['red', true]);
  });

  test('a wizard’s beings and spells end with him', () => {
    const fight = circle({ at: [1, 0], st: 15, weapon: 'battleaxe' }, { st: 12 }, { red: [man('Friend', [-1, 0])] });
    fight
      .casts('blur:friend', WORKS)
      .nextTurn()
      .casts('illusion:wolf at:0,2', WORKS)
      .acts('ulf', 'attack:groa', roll(8), 6, 6, 6);
    expect([fight.status('wolf'), fight.figure('friend').effects]).toEqual(['vanished', []]);
  });

  test('fire, walls and illusions last twelve turns', () => {
    const fight = circle().casts('fire at:1,0', WORKS).casts('illusion:wolf at:0,2', WORKS);
    const there = fight.overTurns(13, () => fight.state.patches.length + Number(fight.status('wolf') === 'fighting'));
    expect(there.slice(-2)).toEqual([2, 0]);
  });
});

test('a figure goes round a fire if its MA allows', () => {
  const fight = circle().casts('fire at:2,0', WORKS).walks('ulf', 'go:1,0');
  expect([fight.st('ulf'), fight.figure('ulf').turn.moved]).toEqual([12, 3]);
});

describe('the five spells of the first release', () => {
  test('are still cast by one move', () => {
    const after = (move) => circle().casts(move, WORKS);
    const aided = after('aid:groa');
    expect([adjDx(aided.state, aided.figure('groa')), iqOf(after('confusion:ulf').figure('ulf'))]).toEqual([16, 8]);
    expect([after('shadow:groa').patchesAt(0, 0), after('stone-flesh:groa').st()]).toEqual([['shadow'], 16]);
  });

  test('can be cast by a wizard who breaks the limits, of which a file is warned', () => {
    const spells = ['stone-flesh', 'aid', 'blur'];
    expect(circle({}, { iq: 2, spells }).options('groa')).toContain('cast:stone-flesh:groa');
    const sides = { red: [{ name: 'Gróa', st: 12, dx: 12, iq: 2, spells }], blue: [man('Ulf', [3, 0])] };
    expect(
      scenarioFile.checkContent({ sides }).warnings.map(({ message }) => words(message).replace(/^.*?: /, '')),
    ).toEqual([
      'Gróa has IQ 2, which is too low for Stone Flesh (IQ 13), Aid (IQ 9) and Blur (IQ 8).',
      'Gróa knows 3 spells, and IQ 2 allows 2.',
    ]);
  });
});
