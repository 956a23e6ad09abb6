import { best } from '../../../engine/lists.ts';
import { MINE, neighbours } from '../andor/board.ts';
import { spawn } from '../andor/creatures.ts';
import { bury, rage, redByWillpower } from '../andor/foes.ts';
import { lay, lift } from '../andor/items.ts';
import { type Creature, lose, type State } from '../andor/state.ts';
import { champion, enemy, vanquish } from './enemy.ts';

const trioIn = (state: State): Creature[] => state.creatures.filter(({ mark }) => mark === 'skral-brother');

const brother = champion('the Skral of the trio', {
  id: 'skral-brother',
  strength: (state) => [[8, 'strength'], [2 * state.order.length, '2 a hero'], rage(state)],
  willpower: () => 15,
  roll: redByWillpower,
  usual: 6,
  defeated(tale, battle) {
    bury(tale, battle);
    if (trioIn(tale.state).length === 0) vanquish(tale);
  },
});

export const skralTrio = enemy({
  id: 'skral-trio',
  title: 'the Skral trio',
  story:
    'Three Skrals want revenge, and march on the castle. All three must fall on one day. The dwarves offer two gems in the mine: a creature next to one goes there instead of along the arrow.',
  begin(tale) {
    const { state } = tale;
    state.creatures = state.creatures.filter(({ kind }) => kind !== 'skral');
    state.stock.skral = 3;
    for (const space of [17, 21, 33]) spawn(tale, 'skral', space, { mark: brother.id });
    lay(tale, MINE, { kind: 'gem', name: 'green lure', value: 2 });
    lay(tale, MINE, { kind: 'gem', name: 'blue lure', value: 4 });
  },
  lures(tale, { space }) {
    const gems = tale.state.tokens.filter(
      (token) => token.name?.endsWith(' lure') && neighbours(space).includes(token.space),
    );
    if (gems.length === 0) return undefined;
    const gem = best(gems, ({ value = 0 }) => value);
    lift(tale, gem);
    return gem.space;
  },
  reachedCastle: (tale, { mark }) =>
    mark === brother.id ? lose(tale, 'A Skral of the trio has reached the castle.') : undefined,
  dayEnds: (tale) =>
    trioIn(tale.state).length < 3 ? lose(tale, 'The day has ended with the Skral trio only partly beaten.') : undefined,
  next: (state) => [
    `Left: ${
      trioIn(state)
        .map(({ space }) => space)
        .join(', ') || 'none'
    }. All on one day.`,
    trioIn(state).map(({ space }) => space),
  ],
});
