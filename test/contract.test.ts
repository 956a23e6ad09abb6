import { describe, expect, test } from 'vitest';
import { RunningMatch } from '../src/engine/match/match.ts';
import { seeded } from '../src/engine/random.ts';
import { grendel } from '../src/games/grendel/index.ts';
import { heardInTwoWorlds, keepsTheContract } from './support/games/contract.ts';
import { SET_UPS } from './support/games/set-ups.ts';

for (const { name, game, options } of SET_UPS) describe(name, () => keepsTheContract(game, options));

const LEAKS = {
  'a fact': {
    apply: (state, seat, move, table) =>
      grendel.apply(state, seat, move, {
        ...table,
        tell: (event, to) => table.tell({ ...event, hands: state.hands }, to),
      }),
  },
  'an argument that no sentence shows': {
    describeEvent(event, state) {
      const { id, args } = grendel.describeEvent(event, state);
      return { id, args: { ...args, hands: state.hands } };
    },
  },
};

test.each(Object.keys(LEAKS))('the comparison of two worlds finds a secret in %s', (leak) => {
  const match = RunningMatch.start({ ...grendel, ...LEAKS[leak] }, {}, seeded(1));
  match.play('grendel', 'pass');
  const { here, there } = heardInTwoWorlds(match, 'beowulf', seeded(2));
  expect(there.map(({ text }) => text)).toEqual(here.map(({ text }) => text));
  expect(there).not.toEqual(here);
});
