// Where cards meet each other, and our rulings on it.

import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../test/support/games/legend.ts';
import { drawn } from '../../../../test/support/games/stage.ts';
import { tryWords, words } from '../../../engine/language/words.ts';
import { forecast, warning } from '../base/forecast.ts';
import { COMBAT_NUMBERS } from './ids.ts';

describe('events never move a final enemy', () => {
  test('27 names a Skral of the trio, and nothing moves', () => {
    const legend = new Legend({ enemy: 'skral-trio' }).revealed().drawsEvent(27);
    expect([legend.asking, legend.spaces('skral')]).toEqual(['turn', [17, 21, 33]]);
  });

  test('18 still moves a Gor, who leaps over him', () => {
    const legend = new Legend({ enemy: 'skral-trio' }).revealed();
    legend.state.creatures.push({ kind: 'gor', space: 36 }, { kind: 'troll', space: 16 });
    legend.state.creatures.find(({ space }) => space === 17).space = 13;
    expect([legend.drawsEvent(18).play('decline').spaces('gor'), legend.spaces('skral')]).toEqual([[6], [13, 21, 33]]);
  });
});

test('the red gem’s carrier who walks to Merrik gets a fight; only his own run loses', () => {
  const legend = new Legend({ enemy: 'merrik', heroes: 2 })
    .revealed()
    .where({ fog: [] })
    .set('warrior', { space: 18 })
    .play('pass', drawn(1))
    .as('warrior', 'take:red-gem')
    .set('warrior', { space: 16 })
    .walks('warrior', 48);
  expect([legend.outcome, legend.turnOf('warrior').moves.includes('fight:merrik')]).toEqual([undefined, true]);
  expect(legend.sleeps().state.loss).toEqual({ kind: 'merrik-reaches-gem' });
});

describe('the muddied hero', () => {
  const muddied = (hour) =>
    new Legend({ enemy: 'varkur' })
      .meets('mud')
      .where({ markers: [hour, 0, 0, 0] })
      .turnOf('warrior');

  test('who ends the day instead of paying overtime has paid the lost turn', () => {
    const legend = muddied(7);
    expect(legend.moves).toEqual(['pass', 'end-day']);
    expect(words(legend.game.prompt(legend.view()))).toMatch(/washing off the Drunken Troll’s mud/);
    expect([legend.sleeps().seat, legend.moves.includes('go:3')]).toEqual(['warrior', true]);
  });

  test('must wait while the hour is free, and only once', () => {
    const legend = muddied(3);
    expect([legend.moves, legend.play('pass').turnOf('warrior').moves.includes('go:3')]).toEqual([['pass'], true]);
  });
});

describe('what happens on reaching a space also happens in passing', () => {
  test('52 brings out the ancient Gor', () => {
    const legend = new Legend({ task: 'curative-waters' }).set('warrior', { space: 50 }).plays('go:52', 'go:55');
    expect([legend.asking, legend.spaces('gor')]).toEqual(['walk', [17, 20, 52]]);
  });

  test('the alpha wolf on 72 makes Gilda remember, and stays there', () => {
    const legend = new Legend()
      .cured()
      .set('warrior', { space: 24 })
      .play('fight:alpha-wolf', 6, 1, 1)
      .turnOf('warrior')
      .plays('go:23', 'go:72', 'go:18');
    expect([legend.asking, legend.state.cards.at(-1), legend.at('alpha-wolf')]).toEqual(['walk', 'repair', 72]);
  });

  test('the cure on 72 cures her', () => {
    const items = [{ kind: 'parchment', id: 'spell', owner: 'spell' }];
    expect(new Legend().set('warrior', { space: 18, items }).plays('go:72', 'go:19').state.cured).toBe(true);
  });
});

describe('the potion’s bearer who meets a marked Gor on his last hour', () => {
  const nextMorning = (strength) =>
    new Legend({ task: 'healing-potion' })
      .where({ markers: [9, 0, 0, 0] })
      .set('warrior', { space: 55, strength, willpower: 9 })
      .plays('take:well-herb', 'take:well-water', 'go:51', 'stop')
      .turnOf('warrior')
      .sleeps();

  test('must still fight it first thing', () => {
    const { seat, moves } = nextMorning(2);
    expect([seat, moves.filter((move) => /^(go|fight|pass|end-day)/.test(move))]).toEqual(['warrior', ['fight:51']]);
  });

  test('loses the legend unless it falls in one round', () => {
    expect(nextMorning(2).play('fight:51', 5, 5, 5, 1, 3).state.loss).toEqual({ kind: 'potion-spoiled' });
    expect(nextMorning(4).play('fight:51', 5, 5, 5, 1, 3).asking).toBe('share');
  });
});

test('the Troll on 66 slips away to 65 while 67 is walled off', () => {
  const legend = new Legend({ enemy: 'varkur' })
    .tamed()
    .where({ narrator: 'H' })
    .set('warrior', { space: 66, strength: 12 });
  legend.state.figures[0].space = 66;
  legend.play('pass', drawn(0), 4);
  expect([legend.at('drunken-troll'), legend.state.thoughts.bottom]).toEqual([65, ['hurled-barrel']]);
});

describe('Antigor in the castle', () => {
  const atD = () => new Legend({ helpers: 'aehm' }).cured().where({ narrator: 'D' });

  test('is counted by the forecast, and takes a shield at E', () => {
    const legend = atD();
    const { shieldsLost, cautions } = forecast(legend.context);
    expect(shieldsLost).toBe(1);
    expect(cautions.map(words)).toEqual([expect.stringMatching(/Antigor/)]);
    expect(legend.sleeps().state.shields).toBe(0);
  });

  test('brings a warning before the day’s end or a kill moves the narrator to E, until he is led out', () => {
    const legend = atD().where({ creatures: [{ kind: 'gor', space: 72 }] });
    const warnings = () => ['end-day', 'fight:72'].map((move) => tryWords(warning(legend.context, 'warrior', move)));
    expect(warnings()).toEqual([expect.stringMatching(/Antigor would/), expect.stringMatching(/Antigor would/)]);
    legend.plays('lead:anti-gor', 'to:48').turnOf('warrior');
    expect(warnings()).toEqual([undefined, undefined]);
  });

  test('would lose the legend where no shield is free', () => {
    expect(forecast(atD().where({ shields: 0 }).context).doom).toMatchObject({ kind: 'castle-overrun' });
  });
});

describe('a move that would lose at once is warned of', () => {
  const warns = (legend, move) => tryWords(warning(legend.context, legend.seat, move));

  test('the hour that brings Varkur to the castle', () => {
    const legend = new Legend({ enemy: 'varkur' }).revealed().where({ markers: [3, 0, 0, 0] });
    expect(warns(legend, 'pass')).toBeUndefined();
    legend.state.figures.at(-1).space = 14;
    expect(['pass', 'go:18'].map((move) => warns(legend, move))).toEqual(
      Array(2).fill('This would lose the legend. Varkur would reach the castle.'),
    );
  });

  test('the step that leaves Gilda with a creature', () => {
    const legend = new Legend({ task: 'journey-of-the-past' }).plays('take:gilda', 'go:18', 'go:17', 'drop:gilda');
    expect([warns(legend, 'go:18'), warns(legend, 'stop')]).toEqual([expect.stringMatching(/Gilda alone/), undefined]);
  });

  test('a Herald’s last chance, and a battle that gives Korat the rune stones', () => {
    const heralds = new Legend({ enemy: 'black-heralds' }).revealed().set('warrior', { space: 38 });
    expect(warns(heralds, 'fight:east-herald')).toBeUndefined();
    heralds.state.figures.at(-1).space = 18;
    expect(warns(heralds.set('warrior', { space: 18 }), 'fight:east-herald')).toMatch(/he reaches the tavern/);
    const dragon = new Legend({ enemy: 'korat' }).revealed().set('warrior', { space: 69 });
    dragon.state.tokens.push({ kind: 'rune-stone', value: 6, space: 12 });
    expect(warns(dragon, 'fight:korat')).toMatch(/every rune stone/);
  });

  test('but not one that loses only with bad dice', () => {
    const legend = new Legend({ task: 'healing-potion' })
      .set('warrior', { space: 55, strength: 1 })
      .plays('take:well-herb', 'take:well-water', 'go:51', 'stop')
      .turnOf('warrior');
    expect(warns(legend, 'fight:51')).toBeUndefined();
    expect(words(legend.game.prompt(legend.view()))).toBe(
      'On 51 at hour 1: Warrior must beat the lurking Gor in a single round, or the legend is lost.',
    );
  });
});

test('the wolf that Irlok’s rage costs is one that is not helping', () => {
  const legend = new Legend({ enemy: 'irlok' })
    .revealed()
    .where({ fog: [] })
    .set('warrior', { space: 56, strength: 99 });
  for (const wolf of legend.state.figures) if (wolf.id === 'brown-wolf') wolf.space = 56;
  legend.fights('warrior', 'irlok', drawn(COMBAT_NUMBERS.furious));
  expect(['alpha-wolf', 'grey-wolf', 'brown-wolf'].map((id) => legend.at(id))).toEqual([24, undefined, 56]);
});

describe('Antigor supports the fighting heroes on his space', () => {
  function archersValue(antigorsSpace) {
    const legend = new Legend({ helpers: 'aehm' }).set('archer', { space: 18 });
    legend.state.figures.find(({ id }) => id === 'antigor').space = antigorsSpace;
    return legend.fights('archer', 17, 6).last('Heroes');
  }

  test('also an archer who shoots from next door', () => expect(archersValue(18)).toBe(2 + 6 + 2));
  test('and nobody where he stands alone with the foe', () => expect(archersValue(17)).toBe(2 + 6));
});

describe('Mjölnir’s strength comes from a merchant', () => {
  const offered = () =>
    new Legend({ helpers: 'dglm' })
      .cured()
      .set('warrior', { items: [{ kind: 'helm' }, { kind: 'bow' }] })
      .narrates('M')
      .play('barter');

  test('so a hero elsewhere gets none', () => {
    expect(offered().moves).not.toContain('barter:helm');
  });

  test('and a hero who comes to one gets it once', () => {
    const legend = offered().walks('warrior', 18).as('warrior', 'barter:helm');
    expect(legend.hero().strength).toBe(3);
    expect(legend.turnOf('warrior').moves).not.toContain('barter:bow');
  });
});

describe('the boulders', () => {
  test('heroes may fight them together, and add their strength and dice', () => {
    const legend = new Legend().tamed().set('warrior', { space: 66 }).set('dwarf', { space: 66 });
    legend.state.tokens = [7, 8].map((value) => ({ kind: 'rubble', value, space: 67, fixed: true, owner: 'repair' }));
    legend.plays('fight:boulders-67', 'invite:dwarf').play('join', 6, 1, 1, 5, 1);
    expect(legend.hero().items).toEqual([{ kind: 'boulder' }, { kind: 'boulder' }]);
  });

  test('wolves on their space add nothing', () => {
    const legend = new Legend().tamed().set('warrior', { space: 24 });
    legend.state.tokens.push({ kind: 'rubble', value: 8, space: 24, fixed: true });
    expect(legend.play('fight:boulders-24', 4, 1, 1).last('Heroes')).toBe(2 + 4);
  });
});

describe('the wolves are moved for as many hours as a hero likes, in one turn', () => {
  // From 24 it is 6 spaces to 39, and from 26 it is 7 to 43.
  test('the Friend moves each of them 8 spaces for two hours', () => {
    const legend = new Legend().tamed().play('lead:wolves');
    expect(legend.moves).not.toContain('to:39');
    legend.plays('another-hour', 'to:39', 'to:43', 'to:31');
    expect({ hour: legend.state.markers[0], grey: legend.at('grey-wolf'), next: legend.seat }).toEqual({
      hour: 2,
      grey: 43,
      next: 'archer',
    });
  });

  test('but not for an hour that the hero cannot pay', () => {
    const legend = new Legend()
      .tamed()
      .where({ markers: [6, 0, 0, 0] })
      .set('warrior', { willpower: 2 });
    expect(legend.play('lead:wolves').moves).not.toContain('another-hour');
  });
});

test('a creature is removed from the space onto which a Herald steps', () => {
  const legend = new Legend({ enemy: 'black-heralds' }).revealed().where({ creatures: [{ kind: 'gor', space: 36 }] });
  legend.set('warrior', { space: 38 }).fights('warrior', 'east-herald');
  expect({ herald: legend.at('east-herald'), gors: legend.spaces('gor'), narrator: legend.state.narrator }).toEqual({
    herald: 36,
    gors: [],
    narrator: 'H',
  });
});
