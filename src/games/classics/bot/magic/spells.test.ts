import { describe, expect, test, vi } from 'vitest';
import { Arena, roll } from '../../../../../test/support/games/arena.ts';
import { circle } from '../../../../../test/support/games/wizards.ts';
import { createBot } from '../../../../index.ts';
import { distance } from '../../board/hex.ts';
import { spellOf } from '../../magic/book/index.ts';

describe.each(['casual', 'strong'])('%s', (level) => {
  const choice = (fight) => createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves);
  const action = (ulf, groa) => choice(circle(ulf, groa).turnOf('groa'));

  test('answers a bow with Reverse Missiles, and not a sword', () => {
    const groa = { spells: ['reverse-missiles'] };
    expect(action({ weapon: 'longbow', at: [9, 0] }, groa)).toBe('cast:reverse-missiles:groa');
    expect(action({ at: [9, 0] }, groa)).not.toMatch(/^cast/);
  });

  test('throws Sleep from near by, and shoots from afar', () => {
    const groa = { spells: ['sleep', 'magic-fist'] };
    expect(action({ at: [1, 0] }, groa)).toBe('cast:sleep:ulf');
    expect(action({ at: [10, 0] }, groa)).toBe('cast:magic-fist:ulf');
  });

  test('casts the Death Spell only at one who is weaker', () => {
    const groa = { spells: ['death-spell'] };
    expect(action({ st: 12, at: [1, 0] }, groa)).toBe('cast:death-spell:ulf');
    expect(action({ st: 20, at: [1, 0] }, groa)).not.toMatch(/^cast/);
  });

  test('sends an illusion at a dull fighter, and a real being at a keen one', () => {
    const groa = { st: 9, dx: 12, iq: 11, spells: ['illusion', 'image', 'summon-wolf'] };
    expect(action({ iq: 8, at: [8, 0] }, groa)).toMatch(/^cast:illusion/);
    expect(action({ iq: 11, at: [8, 0] }, groa)).toBe('cast:summon-wolf');
  });

  test.each([10, 12])('sends an illusion and no image at IQ %i, if its only summoning is too dear', (iq) => {
    const groa = { st: 9, dx: 12, iq: 11, spells: ['illusion', 'image', 'summon-bear'] };
    expect(action({ iq, at: [8, 0] }, groa)).toMatch(/^cast:illusion/);
  });

  test('takes to its staff against a sleeper, when it has no spell for him', () => {
    const fight = circle({}, { spells: ['staff', 'sleep'] })
      .casts('sleep:ulf', roll(8))
      .nextTurn();
    fight.turnOf('groa', 'movement').play(choice(fight));
    expect(distance(fight.figure('groa').at, fight.figure('ulf').at)).toBe(1);
  });

  test('puts down a dagger and a shield, and then casts', () => {
    const fight = circle({ at: [10, 0] }, { weapon: 'dagger', shield: 'small', spells: ['staff', 'fireball'] });
    fight.turnOf('groa', 'movement').play(choice(fight));
    expect(fight.figure('groa').turn.moved).toBeLessThanOrEqual(1);
    expect(choice(fight.turnOf('groa'))).toBe('free-hands');
    expect(choice(fight.acts('groa', 'free-hands').nextTurn().turnOf('groa'))).toBe('cast:fireball:ulf');
  });

  test('keeps a sword that does more than its spells', () => {
    expect(action({ at: [1, 0] }, { weapon: 'broadsword', spells: ['speed-movement'] })).toBe('attack:ulf');
  });

  test('takes up no weapon while it has spells to cast', () => {
    const lying = { scenario: { lying: [{ weapon: 'broadsword', at: [0, 0] }] } };
    const fight = circle({ at: [10, 0] }, { carries: ['dagger'], spells: ['sleep'] }, lying);
    expect(fight.turnOf('groa', 'movement').moves).toContain('pick-up');
    expect(choice(fight)).not.toBe('pick-up');
    expect(choice(fight.turnOf('groa'))).not.toBe('ready:dagger');
  });

  test('stays down for a spell that is worth the turn, and otherwise stands up', () => {
    const down = (spells) => circle({}, { spells }).put('groa', [0, 0], 0, { posture: 'prone' });
    expect(choice(down(['lightning']).turnOf('groa', 'movement'))).toBe('stay');
    expect(choice(down(['lightning']).turnOf('groa'))).toBe('cast:lightning:ulf');
    expect(choice(down(['speed-movement']).turnOf('groa', 'movement'))).toBe('stand');
  });

  test('turns round to throw a spell at a foe behind it', () => {
    const fight = circle({ at: [-3, 0], ma: 1 }, { spells: ['sleep'] }).turnOf('groa', 'movement');
    do fight.play(choice(fight));
    while (fight.step === 'face');
    expect(choice(fight.turnOf('groa'))).toBe('cast:sleep:ulf');
  });

  test('does not pay for a being that sleeps', () => {
    const fight = circle().casts('summon-wolf at:0,2', roll(8));
    fight.figure('wolf').posture = 'asleep';
    fight.endsTurn();
    if (fight.step === 'initiative') fight.play('first');
    expect([fight.step, choice(fight)]).toEqual(['upkeep', 'pass']);
  });

  test('keeps its ST for the being that it has, unless there is plenty', () => {
    const withAMyrmidon = (st) => {
      const fight = circle({ at: [9, 0] }, { st, dx: 12, iq: 10, spells: ['summon-myrmidon', 'magic-fist'] })
        .casts('summon-myrmidon at:0,2', roll(8))
        .nextTurn();
      fight.figure('groa').spells = ['magic-fist'];
      return choice(fight.turnOf('groa'));
    };
    // Summoning and one turn's upkeep leave 6 of 9, and he must keep 2: just enough for four more turns.
    expect(withAMyrmidon(9)).toBe('pass');
    expect(withAMyrmidon(16)).toBe('cast:magic-fist:ulf');
  });

  test('spends freely while it is strong, and keeps its last ST', () => {
    const spent = (st) => {
      const fight = circle({ st: 20, at: [10, 0] }, { st, spells: ['fireball'] }).turnOf('groa');
      if (choice(fight) !== 'cast:fireball:ulf') return 0;
      return Number(choice(fight.play('cast:fireball:ulf')).replace('st:', ''));
    };
    expect(spent(18)).toBe(3);
    expect(5 - spent(5)).toBeGreaterThan(3);
  });
});

test.each(['casual', 'strong'])('%s weighs no more targets among 200 wizards than among 20', (level) => {
  const weighedAmong = (wizards) => {
    const side = (name) => Array(wizards / 2).fill({ name, st: 20, dx: 14, iq: 16, spells: ['fireball', 'blur'] });
    const custom = { board: { width: 19, height: 17 }, sides: { red: side('Red'), blue: side('Blue') } };
    const fight = new Arena({ custom }).turnOf('red');
    const worths = ['fireball', 'blur'].map((id) => vi.spyOn(spellOf(id), 'worth'));
    createBot('classics', level, { seed: 1 }).choose(fight.view(), fight.moves);
    const weighed = worths.flatMap(({ mock }) => mock.calls).length;
    vi.restoreAllMocks();
    return weighed;
  };
  const few = weighedAmong(20);
  expect(few).toBeGreaterThan(0);
  expect(weighedAmong(200)).toBeLessThanOrEqual(few);
});
