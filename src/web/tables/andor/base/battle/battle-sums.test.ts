import { expect, test } from 'vitest';
import { Legend } from '../../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../../test/support/games/stage.ts';
import { COMBAT_NUMBERS } from '../../../../../games/andor/tavern-turmoil/ids.ts';
import { battleSums } from './battle-sums.ts';

test('once Irlok’s ally has fallen, the panel still shows the sum that was fought', () => {
  const legend = new Legend({ enemy: 'irlok', heroes: 2 })
    .revealed()
    .set('warrior', { space: 56, items: [{ kind: 'helm' }] })
    .where({
      creatures: [
        { kind: 'gor', space: 40 },
        { kind: 'troll', space: 30 },
      ],
    })
    .fights('warrior', 'irlok', drawn(COMBAT_NUMBERS['cross-eyed']), 6, 6, 6);
  const { heroes, foe } = battleSums(legend.context, legend.told);
  // Half of 20, the Gor's 2 and four stars. With the Troll, who would be his next ally, it would be 21.
  expect([legend.spaces('gor'), heroes.total, foe.total]).toEqual([[], 18, 15]);
});
