// What stops a creature, and what it does to those on whose space it comes.
import { describe, expect, test } from 'vitest';
import { fog, Legend } from '../../../../../test/support/games/legend.ts';
import { Written } from '../../../../../test/support/games/written-legend.ts';
import { forecast } from '../forecast.ts';

const gors = (...spaces) => spaces.map((space) => ({ kind: 'gor', space }));

describe('the bridge from 47 to 46, while Irlok blocks it', () => {
  const blocked = (...spaces) =>
    new Legend({ enemy: 'irlok' })
      .revealed()
      .narrates('I')
      .where({ creatures: gors(...spaces) });

  test('a creature waits before it, and crosses once he has swum on', () => {
    const legend = blocked(47);
    expect(forecast(legend.context).marches.filter(({ name }) => name === 'Gor')).toEqual([]);
    expect([legend.sleeps().spaces('gor'), legend.sleeps().spaces('gor')]).toEqual([[47], [46]]);
  });

  test('the creature behind it does not leap across', () => {
    expect(blocked(47, 53).sleeps().spaces('gor')).toEqual([47, 53]);
  });

  test('no event sends one across, so no ransom is asked', () => {
    const legend = blocked(47).drawsEvent(18);
    expect({ asked: legend.asking, gors: legend.spaces('gor') }).toEqual({ asked: 'turn', gors: [47] });
  });

  test('no torch drives one across', () => {
    const { moves } = blocked(47).set('warrior', { space: 47, items: [{ kind: 'torch' }] });
    expect(moves.filter((move) => move.startsWith('torch'))).toEqual(['torch:48', 'torch:53', 'torch:54', 'torch:56']);
  });

  test('a Gor from the fog, who finds 47 taken, stays on that bank', () => {
    const legend = blocked(47).where({ tokens: [] }).set('warrior', { space: 53 });
    expect(legend.play('go:47').play('stop', fog('gor')).spaces('gor')).toEqual([47, 48]);
  });
});

test('a creature waits before boulders', () => {
  const legend = new Written('cards: { A: { place: [{ gor: 17 }, { boulder: 6 }] } }');
  expect(legend.sleeps().spaces('gor')).toEqual([17]);
});

describe('a creature that is on a space only between two of its moves', () => {
  const ON_ITS_WAY = (piece) => `things: { child: { like: farmer, frail: true } }
cards: { A: { place: [{ wardrak: 18 }, ${piece}] } }`;

  test('kills a farmer there', () => {
    const legend = new Written(ON_ITS_WAY('{ farmer: 14 }')).sleeps();
    expect({ wardraks: legend.spaces('wardrak'), farmers: legend.spaces('farmer') }).toEqual({
      wardraks: [2],
      farmers: [],
    });
  });

  test('finds a frail thing alone there', () => {
    expect(new Written(ON_ITS_WAY('{ thing: child, space: 14 }')).sleeps().state.loss).toEqual({
      kind: 'left-alone:child',
    });
  });
});

test('a gem that a written legend places does not lure', () => {
  const legend = new Written('cards: { A: { place: [{ gor: 17 }, { gem: 18 }] } }').sleeps();
  expect({ gors: legend.spaces('gor'), gems: legend.spaces('gem') }).toEqual({ gors: [6], gems: [18] });
});
