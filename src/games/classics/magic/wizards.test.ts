// What a wizard may hold and do, and where the spells follow Wizard's 2018 edition.

import { describe, expect, test } from 'vitest';
import { roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { words } from '../../../engine/language/words.ts';
import { allowance } from '../combat/dexterity.ts';
import { amountOf } from '../combat/modifiers.ts';
import { oddsOf } from '../combat/odds.ts';
import { classics } from '../index.ts';
import { parseMove } from '../notation.ts';

const WORKS = roll(8);
const BESIDE = { at: [1, 0] };
const castsIn = (moves) => moves.filter((move) => move.startsWith('cast:'));

describe('a wizard’s hands', () => {
  test.each([
    [{ weapon: 'broadsword', shield: 'small' }, 'broadsword and shield'],
    [{ weapon: 'dagger' }, 'dagger'],
    [{ shield: 'small' }, 'shield'],
  ])('with %j ready he casts nothing, and is told why', (gear, things) => {
    const fight = circle({}, gear);
    expect(castsIn(fight.options('groa'))).toEqual([]);
    expect(words(classics.whyNot(fight.view(), 'cast:trip:ulf'))).toBe(`Groa must first put down the ${things}.`);
  });

  test.each([{ weapon: 'staff' }, { weapon: 'claws' }, { carries: ['dagger'] }])('with %j he casts', (gear) => {
    expect(circle({}, gear).options('groa')).toContain('cast:trip:ulf');
  });

  test.each([
    ['broadsword', 14 - 4],
    ['dagger', 14 - 4],
    ['staff', 14],
    ['claws', 14],
  ])('he strikes with a %s at adjDX %i', (weapon, adjDx) => {
    expect(circle(BESIDE, { weapon }).acts('groa', 'attack:ulf', roll(16)).last('adjDX')).toBe(adjDx);
  });

  test('he throws and shoots at −4 too, and strikes with bare hands at no penalty', () => {
    expect(circle({}, { weapon: 'spear' }).acts('groa', 'throw:ulf', roll(16)).last('adjDX')).toBe(14 - 4 - 3);
    expect(circle({}, { weapon: 'longbow' }).acts('groa', 'shoot:ulf', roll(16)).last('adjDX')).toBe(14 - 4);
    expect(
      circle(BESIDE, { spells: ['trip'] })
        .acts('groa', 'attack:ulf', roll(16))
        .last('adjDX'),
    ).toBe(14);
  });

  test('a foe who is not shown his spells is shown the same chance of his blow', () => {
    const fight = circle(BESIDE, { weapon: 'broadsword', spells: ['image'] })
      .turnOf('groa')
      .play('attack:ulf');
    expect(words(classics.prompt(fight.view('blue')))).toContain('with 50% to hit');
  });

  test('one action puts down sword and shield, and readies the staff that he carries', () => {
    const fight = circle({}, { weapon: 'broadsword', shield: 'large' }).acts('groa', 'free-hands');
    expect(fight.figure('groa')).toMatchObject({ weapon: 'staff', shield: 'none', turn: { acted: true } });
    expect(fight.state.ground).toMatchObject([{ weapon: 'broadsword' }]);
    expect(fight.nextTurn().options('groa')).toContain('cast:trip:ulf');
  });
});

describe('a wizard who is down', () => {
  const down = () => circle().put('groa', [0, 0], 0, { posture: 'prone' }).play('first');

  test('may stay down and cast, and do nothing else', () => {
    const fight = down().plays('stay', 'stay');
    expect(fight.moves.filter((move) => !move.startsWith('cast:'))).toEqual(['pass']);
    expect(fight.casts('trip:ulf', WORKS).figure('ulf').posture).toBe('prone');
  });

  test('casts nothing in the turn in which he stands up', () => {
    expect(down().plays('stand', 'stay', 'stay').seat).toBe('blue');
  });
});

describe('a missile spell', () => {
  test.each([
    ['side', 1],
    ['rear', 0],
  ])('gains nothing from the %s', (_, facing) => {
    const fight = circle({ facing });
    expect(amountOf(oddsOf(fight.turnOf('groa').state, parseMove('cast:fireball:ulf')).terms)).toBe(14);
    expect(fight.casts('fireball:ulf st:1', roll(16)).last('adjDX')).toBe(14);
  });

  test.each([
    ['magic-fist', 3, [1, 1, 1], 3],
    ['magic-fist', 1, [2], 1],
    ['fireball', 2, [1, 1], 2],
    ['fireball', 2, [3, 3], 4],
  ])('%s for %i ST with dice %j does %i hits: at least its ST', (spell, st, dice, hits) => {
    expect(circle().casts(`${spell}:ulf st:${st}`, WORKS, dice).last('Hits')).toBe(hits);
  });

  test('meets armour after that', () => {
    expect(circle({ armour: 'leather' }).casts('magic-fist:ulf st:3', WORKS, 1, 1, 1).last('Hits')).toBe(3 - 2);
  });
});

describe('a thrown spell', () => {
  test.each([
    ['ahead', [4, 0], true],
    ['next to his back', [-1, 0], true],
    ['two hexes behind him', [-2, 0], false],
    ['two hexes off his side', [-2, 2], false],
  ])('reaches a figure or a hex %s: %j %s', (_, at, reaches) => {
    expect(circle({ at }).options('groa').includes('cast:trip:ulf')).toBe(reaches);
    expect(circle().casts('slippery-floor').moves.includes(`at:${at}`)).toBe(reaches);
  });

  test('reaches his own hex, and a creation still goes behind him', () => {
    expect(circle().options('groa')).toContain('cast:blur:groa');
    expect(circle().casts('fire').moves).toContain('at:-2,0');
  });
});

describe('a control spell', () => {
  const facing = (spell) =>
    circle({ iq: 12, spells: ['illusion', 'summon-wolf', 'summon-myrmidon'] }).castsBy('ulf', `${spell} at:2,0`, WORKS);

  test.each([
    ['wolf', 'animal', 2],
    ['myrmidon', 'person', 3],
  ])('ends the illusion of a %s, which has no roll to resist', (form, kind, cost) => {
    const fight = facing(`illusion:${form}`).casts(`control-${kind}:${form}`, WORKS);
    expect(fight.status(form)).toBe('vanished');
    expect(fight.text).not.toContain('to resist');
    expect(fight.st()).toBe(18 - cost);
  });

  test('takes over a real wolf that fails its roll', () => {
    const fight = facing('summon-wolf').casts('control-animal:wolf', WORKS, roll(7));
    expect(fight.figure('wolf')).toMatchObject({ side: 'red', being: { isProven: true } });
  });
});

test.each([
  ['slow-movement:ulf', 'ulf', 5],
  ['speed-movement:groa', 'groa', 20],
])('a second %s adds its time, and not its effect', (spell, id, ma) => {
  const fight = circle().casts(spell, WORKS).nextTurn().casts(spell, WORKS);
  // One of the eight turns has passed.
  expect(fight.overTurns(8, () => allowance(fight.figure(id)))).toEqual([...Array(7).fill(ma), 10]);
});

describe('standing up on a slippery floor', () => {
  const fallen = () => circle({}, {}, { blue: [man('Far', [9, 0])] }).casts('slippery-floor at:3,0', WORKS, roll(13));

  test.each([
    [12, 'standing'],
    [13, 'prone'],
  ])('takes a roll against adjDX 12: after a %i he is %s, and his turn is spent', (sum, posture) => {
    const fight = fallen().nextTurn().turnOf('ulf', 'movement');
    fight.state.agenda.splice(-1, 0, { kind: 'face', figure: 0 });
    expect(fight.play('stand', roll(sum)).figure('ulf')).toMatchObject({ posture, turn: { acted: true } });
  });

  test('shows its chance', () => {
    // Three dice show 12 or less in 160 of 216 rolls.
    const view = fallen().nextTurn().turnOf('ulf', 'movement').view();
    expect(words(classics.describe(view, 'stand'))).toBe('Stand up on the slippery floor: 74%');
  });
});
