// Legends of Andor that are written as data: ours, and anybody's.
import { type AndorGame, andorGame } from '../base/game.ts';
import { checkStored } from '../base/rules.ts';
import { bridgeFromVersion2, withPresentLights } from '../base/upgrade.ts';
import { companions } from '../planner/index.ts';
import { legendOf } from './cache.ts';
import { legendFile } from './file/index.ts';
import { type Options, options } from './options.ts';
import { setUp } from './set-up.ts';
import type { State, Written } from './state.ts';
import { variantsDrawn } from './variants.ts';
import { goalTitle, readerOf } from './words/rules.ts';

function factorsIn(state: State): [group: string, name: string][] {
  const { book } = legendOf(state);
  const variants = variantsDrawn(book, state).map(({ card, title }): [string, string] => [`Variant of ${card}`, title]);
  const met = book.goals.filter(({ id }) => state.met.includes(id));
  return [
    ...variants,
    ...met.map((goal) => ({
      group: 'Goals that were met',
      name: goalTitle(readerOf(book, state), goal),
      isGoal: true as const,
    })),
  ];
}

const FROM_VERSION_2 = bridgeFromVersion2<State>((state) => legendOf(state).rules);

export const andor: AndorGame<Written, Options> = {
  ...andorGame<Written>(legendOf),
  id: 'andor',
  title: 'Andor',
  rulesVersion: 3,
  options,
  file: legendFile,
  setUp,
  upgrade(stored) {
    const state = withPresentLights(stored as State);
    checkStored(legendOf(state).rules, state);
    return state;
  },
  bridgeFor: ({ rulesVersion }) => (rulesVersion ? undefined : FROM_VERSION_2),
  factors: (state, seat) => (seat === state.order[0] ? factorsIn(state) : []),
  bot: companions(legendOf),
};
