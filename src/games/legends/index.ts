// Legends of Andor that are written as data: ours, and anybody's.
import { capital } from '../../engine/words.ts';
import { type AndorGame, andorGame } from '../andor/game.ts';
import { companions } from '../andor/planner/index.ts';
import { checkStored } from '../andor/rules.ts';
import { isLetter } from './book.ts';
import { legendFile } from './file/index.ts';
import { legendOf } from './library.ts';
import { cardTitle, inWords } from './names.ts';
import { type Options, options } from './options.ts';
import { setUp } from './set-up.ts';
import { hasRead, heroesIn, type State, type Written } from './state.ts';
import { goalTitle } from './words.ts';

function factorsIn(state: State): [group: string, name: string][] {
  const { book } = legendOf(state);
  const variants = [...book.cards].flatMap(([id, { variants = {} }]) =>
    Object.entries(variants)
      .filter(([variant]) => hasRead(state, variant))
      .map(([variant, { title }]): [string, string] => [
        `Variant of ${isLetter(id) ? id : cardTitle(book, id)}`,
        title ?? capital(inWords(variant)),
      ]),
  );
  const met = book.goals.filter(({ id }) => state.met.includes(id));
  return [
    ...variants,
    ...met.map((goal): [string, string] => ['Goal met', goalTitle({ book, heroes: heroesIn(state) }, goal)]),
  ];
}

export const andor: AndorGame<Written, Options> = {
  ...andorGame<Written>(legendOf),
  id: 'andor',
  title: 'Andor',
  options,
  file: legendFile,
  setUp,
  upgrade(stored) {
    const state = stored as State;
    checkStored(legendOf(state).rules, state);
    return state;
  },
  factors: (state, seat) => (seat === state.order[0] ? factorsIn(state) : []),
  bot: companions(legendOf),
};
