// Legends of Andor that are written as data: ours, and anybody's.

import type { Factor } from '../../../engine/game.ts';
import { type AndorGame, andorGame } from '../base/game.ts';
import { bridgeFromVersion2 } from '../base/upgrade.ts';
import { companions } from '../planner/index.ts';
import { legendOf } from './cache.ts';
import { legendFile } from './file/index.ts';
import { say } from './messages/index.ts';
import { type Options, options } from './options.ts';
import { setUp } from './set-up.ts';
import type { State, Written } from './state.ts';
import { upgrade } from './upgrade.ts';
import { variantsDrawn } from './variants.ts';
import { goalTitle } from './words/goals.ts';
import { readerOf } from './words/names.ts';

function factorsIn(state: State): Factor[] {
  const { book } = legendOf(state);
  const variants = variantsDrawn(book, state).map(({ card, title }) => ({
    group: say('factor-variant', { card }),
    name: title,
  }));
  const met = book.goals.filter(({ id }) => state.met.includes(id));
  return [
    ...variants,
    ...met.map((goal) => ({
      group: say('factor-goals-met'),
      name: goalTitle(readerOf(book, state), goal),
      isGoal: true as const,
    })),
  ];
}

const FROM_VERSION_2 = bridgeFromVersion2<State>((state) => legendOf(state).rules);

export const andor: AndorGame<Written, Options> = {
  ...andorGame<Written>(legendOf),
  id: 'andor',
  title: say('title'),
  rulesVersion: 3,
  options,
  file: legendFile,
  setUp,
  upgrade,
  bridgeFor: ({ rulesVersion }) => (rulesVersion ? undefined : FROM_VERSION_2),
  factors: (state, seat) => (seat === state.order[0] ? factorsIn(state) : []),
  bot: companions(legendOf),
};
