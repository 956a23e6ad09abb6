import { expect, test, vi } from 'vitest';
import { Legend } from '../../../../../../test/support/games/legend.ts';
import { drawn } from '../../../../../../test/support/games/stage.ts';
import { amountOf } from '../../../../../engine/sum.ts';
import { COMBAT_NUMBERS } from '../../../../../games/andor/tavern-turmoil/ids.ts';
import { theme } from '../../tavern-turmoil/theme.ts';
import { foeSum, heroesSum, roundUnderWay } from './round.ts';
import { fightingOnFrom } from './usual-choices.ts';

vi.hoisted(() => vi.stubGlobal('icon', (name) => name));

test('once Irlok’s ally has fallen, the board still shows the sum that was fought', () => {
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
  const round = roundUnderWay(legend.context, theme, legend.told);
  // Half of 20, the Gor's 2 and four stars. With the Troll, who would be his next ally, it would be 21.
  expect([legend.spaces('gor'), amountOf(heroesSum(round)), amountOf(foeSum(round))]).toEqual([[], 18, 15]);
});

/** The moves that one touch plays. Every die shows 3, so a Gor has 8 in each round. */
function foughtOut(legend) {
  const next = fightingOnFrom(legend.game, legend.view());
  const ask = () => next({ view: legend.view(), movesBySeat: { [legend.seat]: legend.moves } });
  const played = [];
  for (let order = ask(); order; order = ask()) {
    played.push(order.move);
    legend.play(order.move);
  }
  return played;
}

const againstAGor = (hero, hour = 0) =>
  new Legend({ heroes: 2 })
    .set('warrior', { space: 17, strength: 6, ...hero })
    .where({ markers: [hour, 0] })
    .fights('warrior', 17);

test('one touch fights on to the victory, and leaves the reward to the player', () => {
  const legend = againstAGor();
  expect([foughtOut(legend), legend.asking]).toEqual([['fight-on', 'fight-on', 'fight-on'], 'share']);
});

test('it stops before each hour of overtime, which the next touch accepts', () => {
  const legend = againstAGor({ willpower: 14 }, 5);
  expect([foughtOut(legend), legend.hero().willpower]).toEqual([['fight-on'], 14]);
  expect([foughtOut(legend), legend.hero().willpower]).toEqual([['fight-on'], 12]);
});

test('it stops where a shield could take the blow', () => {
  const legend = againstAGor({ strength: 4, items: [{ kind: 'shield', uses: 2 }] }).play('decline');
  expect([foughtOut(legend), legend.asking]).toEqual([['fight-on'], 'take-loss']);
});
