// Each spell, with the numbers of Wizard's table.
import { describe, expect, test } from 'vitest';
import { roll } from '../../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../../test/support/games/wizards.ts';
import { armourOf } from '../../combat/arms.ts';
import { adjDx, allowance, iqOf } from '../../combat/dexterity.ts';
import { damageOf } from '../../combat/injury.ts';
import { SPELLS, spellOf } from './index.ts';

const WORKS = roll(8);
const BESIDE = { at: [1, 0] };
const ARCHER = { weapon: 'longbow' };
const dxOf = (id) => (fight) => adjDx(fight.state, fight.figure(id));
const maOf = (id) => (fight) => allowance(fight.figure(id));
const toHitGroa = (fight) => fight.acts('ulf', 'shoot:groa', roll(16)).last('adjDX');
const hitsOnGroa = (fight) => fight.acts('ulf', 'attack:groa', roll(8), 5, 5).last('Hits');
const hexes = (...labels) => labels.map((label) => `at:${label}`).join(' ');
const THREE = hexes('1,0', '1,1', '2,-1');
const SEVEN = hexes('1,0', '1,1', '2,-1', '2,-2', '0,2', '1,-1', '2,0');

/** By spell: its IQ, its kind, its cost in the trial, its upkeep, and the trial, which gives the fight just after casting. */
const TRIALS = {};
function spell(id, [iq, kind, cost, upkeep = 0], cast, check) {
  TRIALS[id] = true;
  test(id, () => {
    const fight = cast();
    expect([spellOf(id).iq, spellOf(id).kind[0].toUpperCase(), 18 - fight.st()]).toEqual([iq, kind, cost]);
    expect(spellOf(id).upkeep ?? 0).toBe(upkeep);
    check(fight);
  });
}
const cast = (moves, ulf, groa, more) => () => circle(ulf, groa, more).casts(moves, WORKS);

describe('missiles and other harm', () => {
  spell(
    'magic-fist',
    [8, 'M', 3],
    () => circle().casts('magic-fist:ulf st:3', WORKS, 4, 4, 3),
    (fight) => {
      expect([fight.st('ulf'), fight.figure('ulf').posture]).toEqual([7, 'standing']);
      const struck = (save) =>
        circle({ armour: 'leather', dx: 10 }).casts('magic-fist:ulf st:2', WORKS, 5, 5, roll(save)).figure('ulf');
      // Six hits before armour leave ST 8, and his adjDX is 8.
      expect([8, 9].map((save) => struck(save).posture)).toEqual(['standing', 'prone']);
    },
  );
  spell(
    'fireball',
    [12, 'M', 2],
    () => circle().casts('fireball:ulf st:2', WORKS, 4, 3),
    (fight) => expect(fight.st('ulf')).toBe(7),
  );
  spell(
    'lightning',
    [14, 'M', 2],
    () => circle().casts('lightning:ulf st:2', WORKS, 4, 3),
    (fight) => {
      expect(fight.st('ulf')).toBe(5);
      const wall = (die) =>
        circle().casts('create-wall at:1,0', WORKS).casts('lightning st:1', WORKS, die).patchesAt(1, 0);
      expect([wall(4), wall(5)]).toEqual([['wall'], []]);
    },
  );
  spell(
    'blast',
    [12, 'S', 2],
    () => circle(BESIDE, {}, { red: [man('Near', [-1, 0]), man('Far', [-2, 0])] }).casts('blast', WORKS, 2, 5),
    (fight) => expect(['near', 'far', 'ulf'].map((id) => fight.st(id))).toEqual([10, 12, 7]),
  );
  spell('shock-shield', [10, 'T', 2, 1], cast('shock-shield:groa'), (fight) => {
    fight.put('ulf', [0, 0], 0, { posture: 'brawling' }).put('groa', [0, 0], 0, { posture: 'brawling' }).endsTurn(5);
    expect([fight.st('ulf'), fight.st()]).toEqual([7, 16]);
  });
  spell('death-spell', [16, 'T', 12], cast('death-spell:ulf'), (fight) => {
    expect(fight.figure('ulf').status).toBe('dead');
    const weaker = circle({ st: 30 }).casts('death-spell:ulf', WORKS);
    expect([weaker.figure('groa').status, weaker.st('ulf')]).toEqual(['dead', 12]);
  });
});

describe('curses', () => {
  spell('drop-weapon', [8, 'T', 1], cast('drop-weapon:ulf'), (fight) => {
    expect([fight.figure('ulf').weapon, fight.state.ground[0].weapon]).toEqual([null, 'broadsword']);
    const strong = circle({ st: 20, shield: 'small' }).casts('drop-weapon:ulf as:shield', WORKS);
    expect([strong.st(), strong.figure('ulf').shield, strong.figure('ulf').weapon]).toEqual([16, 'none', 'broadsword']);
  });
  spell('break-weapon', [12, 'T', 3], cast('break-weapon:ulf', BESIDE), (fight) => {
    expect(hitsOnGroa(fight)).toBe(5);
    expect(circle({ weapon: 'spear' }).casts('break-weapon:ulf', WORKS).figure('ulf').weapon).toBe(null);
  });
  spell('slow-movement', [8, 'T', 2], cast('slow-movement:ulf'), (fight) =>
    expect(fight.overTurns(5, maOf('ulf'))).toEqual([5, 5, 5, 5, 10]),
  );
  spell('stop', [13, 'T', 3], cast('stop:ulf'), (fight) =>
    expect(fight.overTurns(5, maOf('ulf'))).toEqual([0, 0, 0, 0, 10]),
  );
  spell('clumsiness', [9, 'T', 2], cast('clumsiness:ulf st:2'), (fight) => {
    expect(fight.overTurns(4, dxOf('ulf'))).toEqual([8, 8, 8, 12]);
    expect(circle({ st: 30 }).casts('clumsiness:ulf st:1', WORKS).overTurns(2, dxOf('ulf'))).toEqual([10, 12]);
  });
  spell('confusion', [9, 'T', 3], cast('confusion st:3'), (fight) =>
    expect(fight.overTurns(4, () => iqOf(fight.figure('ulf')))).toEqual([4, 4, 4, 10]),
  );
  spell('dazzle', [10, 'S', 3], cast('dazzle', {}, { at: [-8, 0] }, { blue: [man('Far', [10, 0])] }), (fight) => {
    expect([dxOf('groa')(fight), dxOf('far')(fight)]).toEqual([14, 12]);
    expect(fight.overTurns(4, dxOf('ulf'))).toEqual([9, 9, 9, 12]);
  });
  spell('trip', [10, 'T', 2], cast('trip:ulf'), (fight) => {
    expect(fight.figure('ulf').posture).toBe('prone');
    expect(circle({ st: 30 }).casts('trip:ulf', WORKS).st()).toBe(14);
  });
  spell('rope', [11, 'C', 2], cast('rope:ulf'), (fight) => {
    expect([maOf('ulf')(fight), ...fight.overTurns(3, dxOf('ulf'))]).toEqual([5, 10, 9, 8]);
    expect([9, 8].map((dice) => dxOf('ulf')(fight.acts('ulf', 'untie:ulf', roll(dice))))).toEqual([8, 12]);
    expect(circle({ st: 20 }).options('groa')).not.toContain('cast:rope:ulf');
  });
  spell('giant-rope', [15, 'C', 5], cast('giant-rope:ulf'), (fight) => {
    expect([dxOf('ulf')(fight), dxOf('ulf')(fight.acts('ulf', 'untie:ulf', roll(8)))]).toEqual([8, 10]);
    expect(dxOf('ulf')(circle({ st: 20 }).casts('giant-rope:ulf', WORKS))).toBe(10);
  });
});

describe('mastery', () => {
  const CROWD = { blue: [man('Beside', [4, 0]), man('Apart', [5, 0]), man('Strong', [3, 1], { st: 20 })] };
  spell('avert', [9, 'T', 2, 1], cast('avert:ulf'), (fight) => {
    const { moves } = fight.turnOf('ulf', 'movement');
    expect(['go:5,0', 'go:4,0', 'stay'].map((move) => moves.includes(move))).toEqual([true, false, false]);
    const held = (save) =>
      circle(BESIDE).casts('avert:ulf', WORKS).walks('ulf', 'go:1,0', roll(save)).figure('ulf').posture;
    expect([held(12), held(13)]).toEqual(['standing', 'prone']);
  });
  spell('megahex-avert', [15, 'T', 3, 1], cast('megahex-avert at:3,0', {}, {}, CROWD), (fight) => {
    expect(
      ['ulf', 'beside', 'strong', 'apart'].map((id) => fight.turnOf(id, 'movement').moves.includes('stay')),
    ).toEqual([false, false, false, true]);
    expect(fight.nextTurn().st()).toBe(14);
  });
  spell('sleep', [11, 'T', 3], cast('sleep:ulf', BESIDE, {}, { blue: [man('Friend', [2, 0])] }), (fight) => {
    expect(fight.overTurns(3, () => fight.figure('ulf').posture)).toEqual(['asleep', 'asleep', 'asleep']);
    expect(fight.acts('friend', 'wake:ulf').figure('ulf').posture).toBe('prone');
    expect(fight.casts('sleep:ulf', WORKS).acts('groa', 'attack:ulf', roll(8), 1).figure('ulf').posture).toBe('prone');
    expect(circle({ st: 20 }).options('groa')).not.toContain('cast:sleep:ulf');
  });
  spell('megahex-sleep', [16, 'T', 8], cast('megahex-sleep at:3,0', {}, {}, CROWD), (fight) => {
    expect(['ulf', 'beside', 'strong', 'apart'].map((id) => fight.figure(id).posture)).toEqual([
      'asleep',
      'asleep',
      'standing',
      'standing',
    ]);
    expect(circle({ st: 50 }).casts('megahex-sleep:ulf', WORKS).figure('ulf').posture).toBe('asleep');
    expect(circle({ st: 51 }).options('groa')).not.toContain('cast:megahex-sleep:ulf');
  });
  spell(
    'freeze',
    [12, 'T', 4],
    () => circle().casts('freeze:ulf', WORKS, 1, 2),
    (fight) => {
      expect([1, 2, 3].map(() => fight.nextTurn().options('ulf').length > 0)).toEqual([false, false, true]);
      expect(circle({ st: 30 }).options('groa')).not.toContain('cast:freeze:ulf');
    },
  );
  spell(
    'control-person',
    [13, 'T', 3, 1],
    () => circle().casts('control-person:ulf', WORKS, roll(11)),
    (fight) => {
      expect(fight.overTurns(3, () => fight.figure('ulf').side)).toEqual(['red', 'red', 'red']);
      const resisted = circle().casts('control-person:ulf', WORKS, roll(10));
      expect([resisted.figure('ulf').side, resisted.st()]).toEqual(['blue', 17]);
      const worksOn = (ulf) =>
        circle({ at: [4, 0], ...ulf })
          .options('groa')
          .includes('cast:control-person:ulf');
      expect([{ size: 3 }, { size: 4 }, { animal: true }].map(worksOn)).toEqual([true, false, false]);
    },
  );
  spell(
    'control-animal',
    [11, 'T', 2, 1],
    () => circle({ animal: true }).casts('control-animal:ulf', WORKS, roll(11)),
    (fight) => {
      expect(fight.figure('ulf').side).toBe('red');
      expect(fight.endsTurn().play('pass').figure('ulf').side).toBe('blue');
      expect(circle().options('groa')).not.toContain('cast:control-animal:ulf');
    },
  );
});

describe('boons', () => {
  spell('blur', [8, 'T', 1, 1], cast('blur:groa', ARCHER), (fight) => expect(toHitGroa(fight)).toBe(8));
  spell('stone-flesh', [13, 'T', 2, 1], cast('stone-flesh:groa', BESIDE, { armour: 'leather' }), (fight) =>
    expect(hitsOnGroa(fight)).toBe(4),
  );
  spell('iron-flesh', [15, 'T', 3, 1], cast('iron-flesh:groa', BESIDE), (fight) =>
    expect([hitsOnGroa(fight), hitsOnGroa(fight.casts('stone-flesh:groa', WORKS))]).toEqual([4, 4]),
  );
  spell('reverse-missiles', [11, 'T', 2, 1], cast('reverse-missiles:groa', ARCHER), (fight) => {
    fight.acts('ulf', 'shoot:groa', roll(8), 3);
    expect([fight.st(), fight.st('ulf')]).toEqual([16, 7]);
  });
  spell('invisibility', [12, 'T', 3, 1], cast('invisibility:groa', BESIDE), (fight) => {
    expect(fight.options('ulf')).not.toContain('attack:groa');
    expect(fight.acts('ulf', 'strike-at:0,0', roll(7)).last('adjDX')).toBe(6);
    expect(fight.acts('ulf', 'strike-at:0,0', roll(6), 1, 1).st()).toBe(13);
    expect(fight.acts('ulf', 'attack:groa', roll(15)).last('adjDX')).toBe(6);
  });
  spell(
    'mage-sight',
    [12, 'T', 2, 1],
    cast('mage-sight:groa', { spells: ['blur', 'shadow', 'invisibility'], st: 16, dx: 16, iq: 12 }),
    (fight) => {
      for (const veil of ['blur', 'invisibility', 'shadow']) fight.castsBy('ulf', `${veil}:ulf`, WORKS);
      expect(fight.casts('fireball:ulf st:1', roll(16)).last('adjDX')).toBe(14);
    },
  );
  spell(
    'spell-shield',
    [14, 'T', 3, 1],
    cast('spell-shield:groa', { spells: ['trip', 'fireball', 'dazzle', 'rope'], iq: 12 }),
    (fight) => {
      expect(fight.options('ulf').filter((move) => move.startsWith('cast:'))).toEqual([
        'cast:dazzle',
        'cast:rope:groa',
      ]);
      expect(dxOf('groa')(fight.castsBy('ulf', 'dazzle', WORKS))).toBe(14);
    },
  );
  spell('aid', [9, 'T', 3], cast('aid as:dx st:3'), (fight) => {
    expect(fight.overTurns(3, dxOf('groa'))).toEqual([17, 17, 14]);
    expect(iqOf(circle().casts('aid as:iq st:2', WORKS).figure('groa'))).toBe(18);
    const lent = circle({}, {}, { red: [man('Friend', [-1, 0])] }).casts('aid on:friend as:st st:4', WORKS);
    expect(lent.overTurns(3, () => lent.st('friend'))).toEqual([16, 16, 12]);
  });
  spell('speed-movement', [10, 'T', 2], cast('speed-movement:groa'), (fight) =>
    expect(fight.overTurns(5, maOf('groa'))).toEqual([20, 20, 20, 20, 10]),
  );
  spell(
    'staff',
    [8, 'S', 5],
    () => circle().put('groa', [0, 0], 0, { weapon: null }).casts('staff', WORKS),
    (fight) => {
      expect([fight.figure('groa').weapon, damageOf(fight.figure('groa'), 'attack')]).toEqual(['staff', [1, 0]]);
      expect([circle().figure('groa').weapon, circle().st()]).toEqual(['staff', 18]);
    },
  );
  // [4, 2] is the centre of the second megahex in that direction.
  spell('teleport', [15, 'S', 2], cast('teleport at:4,2'), (fight) => {
    expect(fight.where('groa')).toBe('4,2');
    const trap = circle({ spells: ['invisibility'], iq: 12 }).castsBy('ulf', 'invisibility:ulf', WORKS);
    expect(trap.casts('teleport at:3,0', WORKS).figure('groa').status).toBe('dead');
  });
});

describe('the ground', () => {
  const laid = (kind, count) => (fight) =>
    expect(fight.state.patches.map((patch) => patch.kind)).toEqual(Array(count).fill(kind));
  spell('fire', [9, 'C', 1], cast('fire at:2,0', { ma: 2 }), (fight) => {
    expect(fight.walks('ulf', 'go:1,0').st('ulf')).toBe(10);
    expect([fight.put('ulf', [2, 0], 3).endsMovement().st('ulf'), dxOf('ulf')(fight)]).toEqual([6, 10]);
  });
  spell('3-hex-fire', [12, 'C', 2], cast(`3-hex-fire ${THREE}`), laid('fire', 3));
  spell('7-hex-fire', [16, 'C', 4], cast(`7-hex-fire ${SEVEN}`), laid('fire', 7));
  spell('create-wall', [11, 'C', 2], cast('create-wall at:1,0', ARCHER), (fight) => {
    expect(fight.options('ulf')).not.toContain('shoot:groa');
    expect(fight.turnOf('ulf', 'movement').moves).not.toContain('go:1,0');
    expect(fight.acts('groa', 'cast:create-wall').moves).not.toContain('at:0,0');
  });
  spell('3-hex-wall', [13, 'C', 4], cast(`3-hex-wall ${THREE}`), laid('wall', 3));
  spell('7-hex-wall', [16, 'C', 6], cast(`7-hex-wall ${SEVEN}`), laid('wall', 7));
  spell('shadow', [10, 'C', 1], cast('shadow at:1,0', ARCHER), (fight) => {
    const [through, into] = [toHitGroa(fight), toHitGroa(fight.put('groa', [1, 0], 0))];
    expect([through, into, toHitGroa(fight.put('groa', [-2, 0], 0).put('ulf', [1, 0], 3))]).toEqual([6, 8, 6]);
  });
  spell('3-hex-shadow', [12, 'C', 2], cast(`3-hex-shadow ${THREE}`), laid('shadow', 3));
  spell('7-hex-shadow', [15, 'C', 3], cast(`7-hex-shadow ${SEVEN}`), laid('shadow', 7));
  spell(
    'slippery-floor',
    [13, 'T', 3],
    () => circle().casts('slippery-floor at:3,0', WORKS, roll(12)),
    (fight) => {
      laid('slippery', 7)(fight);
      fight.walks('ulf', 'go:6,0', roll(13));
      expect([fight.where('ulf'), fight.figure('ulf').posture]).toEqual(['4,0', 'prone']);
    },
  );
});

describe('beings', () => {
  const numbersOf = (figure) => [
    figure.st,
    figure.dx,
    figure.iq,
    figure.ma,
    ...damageOf(figure, 'attack'),
    armourOf(figure).stops,
    figure.size,
  ];
  for (const [id, form, iq, cost, numbers] of [
    ['summon-wolf', 'wolf', 9, 2, [10, 14, 6, 12, 1, 1, 1, 1]],
    ['summon-myrmidon', 'myrmidon', 10, 2, [12, 12, 8, 10, 2, 0, 0, 1]],
    ['summon-bear', 'bear', 11, 4, [30, 11, 6, 8, 2, 2, 2, 1]],
    ['summon-gargoyle', 'gargoyle', 13, 4, [20, 11, 8, 8, 2, 0, 3, 1]],
    ['summon-giant', 'giant', 14, 4, [30, 9, 8, 10, 3, 3, 0, 3]],
    ['summon-small-dragon', 'dragon', 15, 5, [30, 13, 16, 6, 2, -2, 3, 4]],
  ])
    spell(id, [iq, 'C', cost, 1], cast(`${id} at:0,3`), (fight) => {
      expect(numbersOf(fight.figure(form))).toEqual(numbers);
      expect(fight.nextTurn().st()).toBe(18 - cost - 1);
      expect(fight.acts('ulf', `disbelieve:${form}`, roll(3)).figure(form).status).toBe('fighting');
    });
  spell('image', [8, 'C', 1], cast('image:bear at:2,0'), (fight) => {
    expect(fight.acts('ulf', 'attack:bear', roll(15)).status('bear')).toBe('fighting');
    expect(fight.acts('ulf', 'attack:bear', roll(8)).status('bear')).toBe('vanished');
    fight.casts('image:wolf at:2,0', WORKS).acts('wolf', 'attack:ulf', roll(8));
    expect([fight.status('wolf'), fight.st('ulf')]).toEqual(['vanished', 12]);
  });
  spell('4-hex-image', [13, 'C', 2], cast('4-hex-image:dragon at:0,3', ARCHER), (fight) =>
    expect([fight.figure('dragon').size, fight.acts('ulf', 'shoot:dragon', roll(8)).status('dragon')]).toEqual([
      4,
      'vanished',
    ]),
  );
  spell('illusion', [11, 'C', 2], cast('illusion:wolf at:2,0'), (fight) => {
    expect(fight.nextTurn().st()).toBe(16);
    expect(fight.acts('wolf', 'attack:ulf', roll(8), 3).st('ulf')).toBe(8);
    expect([11, 10].map((dice) => fight.acts('ulf', 'disbelieve:wolf', roll(dice)).status('wolf'))).toEqual([
      'fighting',
      'vanished',
    ]);
  });
  spell('4-hex-illusion', [14, 'C', 3], cast('4-hex-illusion:dragon at:0,3', ARCHER), (fight) => {
    expect(fight.acts('ulf', 'shoot:dragon', roll(8), 6).st('dragon')).toBe(25);
    expect(fight.acts('ulf', 'disbelieve:dragon', roll(10)).status('dragon')).toBe('vanished');
  });
});

describe('undoing', () => {
  const RIVAL = {
    spells: ['summon-wolf', 'illusion', 'image', 'fire', 'rope', 'blur', 'spell-shield'],
    st: 19,
    iq: 14,
  };
  const after = (...castings) => castings.reduce((fight, moves) => fight.castsBy('ulf', moves, WORKS), circle(RIVAL));
  spell(
    'destroy-creation',
    [11, 'T', 1],
    () => after('fire at:1,0', 'fire at:2,0').casts('destroy-creation at:1,0', WORKS),
    (fight) => {
      expect([fight.patchesAt(1, 0), fight.patchesAt(2, 0)]).toEqual([[], ['fire']]);
      const wolf = (moves) => after(moves).casts('destroy-creation:wolf', WORKS).status('wolf');
      expect(['illusion:wolf at:2,0', 'summon-wolf at:2,0'].map(wolf)).toEqual(['vanished', 'fighting']);
      expect(dxOf('groa')(after('rope:groa').casts('destroy-creation:groa', WORKS))).toBe(14);
    },
  );
  spell(
    'remove-thrown-spell',
    [14, 'T', 2],
    () => after('blur:ulf').casts('remove-thrown-spell:ulf', roll(7)),
    (fight) => {
      expect(fight.figure('ulf').effects).toEqual([]);
      expect(after('spell-shield:ulf').options('groa')).not.toContain('cast:remove-thrown-spell:ulf');
    },
  );
  spell(
    'dispel-illusions',
    [14, 'S', 5],
    () => after('illusion:bear at:2,0', 'summon-wolf at:4,0').casts('dispel-illusions', WORKS),
    (fight) => expect(['bear', 'wolf'].map((id) => fight.status(id))).toEqual(['vanished', 'fighting']),
  );
});

test('every spell of the book has its trial', () => {
  expect(Object.keys(TRIALS).sort()).toEqual(SPELLS.toSorted());
});
