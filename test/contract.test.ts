import { describe, expect, test } from 'vitest';
import { RunningMatch } from '../src/engine/match/match.ts';
import { seeded } from '../src/engine/random.ts';
import { sumOf } from '../src/engine/sum.ts';
import { grendel } from '../src/games/grendel/index.ts';
import { heardInTwoWorlds, keepsTheContract } from './support/games/contract.ts';
import { SET_UPS } from './support/games/set-ups.ts';

for (const { name, game, options } of SET_UPS) describe(name, () => keepsTheContract(game, options));

const LEAKS = {
  'a fact': (hands) => ({ hands }),
  'an argument that no sentence shows': (hands) => ({
    sums: [sumOf({ id: 'grendel.sum-damage', args: { hands } }, [])],
  }),
};

test.each(Object.keys(LEAKS))('the comparison of two worlds finds a secret in %s', (leak) => {
  function apply(state, seat, move, table) {
    const tell = (event, audience) => table.tell({ ...event, ...LEAKS[leak](state.hands) }, audience);
    grendel.apply(state, seat, move, { ...table, tell });
  }
  const match = RunningMatch.start({ ...grendel, apply }, {}, seeded(1));
  match.play('grendel', 'pass');
  const { here, there } = heardInTwoWorlds(match, 'beowulf', seeded(2));
  expect(there.map(({ text }) => text)).toEqual(here.map(({ text }) => text));
  expect(there).not.toEqual(here);
});
