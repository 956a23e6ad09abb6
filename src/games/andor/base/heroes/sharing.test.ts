// What the group loses together.
import { describe, expect, test } from 'vitest';
import { Legend } from '../../../../../test/support/games/legend.ts';
import { Written } from '../../../../../test/support/games/written-legend.ts';

describe('one loss of willpower beats a hero only once', () => {
  const ONCE_BEATEN = { strength: 4, willpower: 3 };

  test('in event 7', () => {
    const legend = new Legend({ heroes: 2 });
    for (const id of legend.state.order) legend.set(id, { strength: 5, willpower: 1 });
    legend.drawsEvent(7, 6).play('willpower:warrior:1');
    expect(legend.state.heroes).toMatchObject({ warrior: ONCE_BEATEN, archer: ONCE_BEATEN });
    expect(legend.asking).toBe('turn');
  });

  test('on a written card', () => {
    const legend = new Written('start: { strength: 5 }\ncards: { A: { take: { willpower: 50 } } }');
    expect(legend.play('willpower:dwarf:7').state.heroes).toMatchObject({ warrior: ONCE_BEATEN, dwarf: ONCE_BEATEN });
  });
});
