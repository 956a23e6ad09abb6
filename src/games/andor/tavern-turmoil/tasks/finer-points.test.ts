// What the tasks' cards say, or leave open, about order and timing.
import { describe, expect, test } from 'vitest';
import { fog, Legend } from '../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../test/support/games/stage.ts';
import { words } from '../../../../engine/language/words.ts';
import { warning } from '../../base/forecast.ts';

describe('the lights', () => {
  const notesRead = () =>
    new Legend({ task: 'gildas-herb' }, 3)
      .where({ fog: [] })
      .set('warrior', { space: 43, strength: 14 })
      .set('archer', { space: 54 })
      .play('fight:43', 6, 6, 6, 1, 2, drawn(11))
      .play('gold:warrior:2');

  test('show the even numbers from 2 to 14', () => {
    expect(new Legend().state.bags.light).toEqual([2, 4, 6, 8, 10, 12, 14]);
  });

  test('one that appears under a hero waits until a hero enters its space', () => {
    const legend = notesRead().play('go:55');
    expect(legend.spaces('light')).toEqual([54]);
    expect(legend.play('go:54', drawn(14)).spaces('light')).toEqual([40]);
  });
});

describe('the healing potion', () => {
  const atTheWell = () => new Legend({ task: 'healing-potion' }).set('warrior', { space: 55 });

  test('its well gives no willpower before the plucking or by it, and refills like any other', () => {
    const legend = atTheWell();
    expect(legend.moves).not.toContain('well');
    expect(legend.play('take:well-herb').moves).not.toContain('well');
    expect(legend.play('take:well-water').moves).not.toContain('well');
    expect(legend.hero().willpower).toBe(7);
    legend.set('warrior', { space: 57 }).sleeps().set('dwarf', { space: 55 });
    expect(legend.as('dwarf', 'well').hero('dwarf').willpower).toBe(10);
  });

  test('another hero who attacks the waylaying Gor is warned, and loses the legend unless it falls at once', () => {
    const legend = atTheWell()
      .plays('take:well-herb', 'take:well-water', 'go:51', 'stop')
      .set('dwarf', { space: 51 })
      .turnOf('dwarf');
    expect(words(warning(legend.context, 'dwarf', 'fight:51'))).toMatch(/first round, the legend is lost/);
    expect(legend.play('fight:51').play('begin', 4, 1, 1, 2).state.loss).toEqual({ kind: 'potion-spoiled' });
  });

  test('a lurking Gor who has waylaid nobody may take several rounds', () => {
    const legend = atTheWell().plays('take:well-herb', 'take:well-water').set('dwarf', { space: 51 }).turnOf('dwarf');
    expect(legend.play('fight:51', 4, 1, 1, 2).moves).toContain('fight-on');
  });
});

test('the fog Gor sits out the first sunrise after the cure, and marches at the second', () => {
  const legend = new Legend({ task: 'fog-gor' }).where({ creatures: [] }).set('warrior', { space: 36, gold: 4 });
  legend.play('go:16').play('stop', fog('gor')).as('warrior', 'bribe');
  for (const token of legend.state.tokens) if (token.id) token.space = 72;
  legend.set('warrior', { space: 18 }).walks('warrior', 72);
  expect([legend.sleeps().spaces('gor'), legend.sleeps().spaces('gor')]).toEqual([[72], [18]]);
});

describe('Gilda, left alone on 14, is lost to a creature that does not stay', () => {
  function leftOn14(kind) {
    const legend = new Legend({ task: 'journey-of-the-past' }).where({ creatures: [{ kind, space: 18 }] });
    legend.state.tokens.find(({ id }) => id === 'gilda').space = 14;
    return legend;
  }

  test('a Gor that event 18 sends there at sunrise', () => {
    expect(leftOn14('gor').sleeps(18).play('decline').state.loss).toEqual({ kind: 'gilda-left-alone' });
  });

  test('a Wardrak on its first march', () => {
    expect(leftOn14('wardrak').sleeps().state.loss).toEqual({ kind: 'gilda-left-alone' });
  });

  test('but not with a hero beside her', () => {
    expect(leftOn14('gor').set('dwarf', { space: 14 }).sleeps(18).play('decline').outcome).toBeUndefined();
  });
});
