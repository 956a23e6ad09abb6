import { sure } from '../../../engine/errors.ts';
import { addFigure, moveFigure } from '../andor/creatures.ts';
import { paired } from '../andor/foes.ts';
import { clearAway, fromSupply, lay, turnUp } from '../andor/items.ts';
import { type Figure, figureOf, type Item, lose, type State, tell } from '../andor/state.ts';
import { anySpace } from '../legend/places.ts';
import { champion, enemy } from './enemy.ts';

const isRune = ({ kind }: Item): boolean => kind === 'rune-stone';
const dragonOf = (state: State): Figure => sure(figureOf(state, 'korat'));
const nextPerch = (state: State): number => Math.max(-1, ...state.tokens.filter(isRune).map(({ space }) => space));

const dragon = champion('Korat', {
  id: 'korat',
  strength: ({ order }) => [[10 * order.length, '10 a hero']],
  roundBegins: ({ state }) => clearAway(state, isRune),
  roll({ table }) {
    const stones = [6, 6, 7, 7, 8, 8];
    const shown = [1, 2, 3].map(() => table.draw(stones));
    return [shown, paired(shown)];
  },
  usual: 11.6,
});

export const korat = enemy({
  id: 'korat',
  title: 'the dragon Korat',
  story:
    'A dragon has come for the rune stones. At each sunrise he flies to the one on the highest space, and with none left he burns the castle. A battle gives him them all: he fights with three of the six.',
  begin(tale) {
    addFigure(tale, { id: 'korat', name: 'Korat', space: 69, solid: true, foe: dragon.id });
    for (const stone of tale.state.tokens.filter(isRune)) turnUp(tale, stone);
    lay(tale, anySpace(tale, 'the herb'), fromSupply(tale, 'herb'));
  },
  check({ state }) {
    state.tokens = state.tokens.filter((token) => !isRune(token) || token.space !== dragonOf(state).space);
  },
  wellsRefill(tale) {
    const { state } = tale;
    if (nextPerch(state) < 0) lose(tale, 'With no rune stone left to hunt, Korat has attacked the castle.');
    else {
      moveFigure(tale, dragonOf(state), nextPerch(state));
      tell(tale, 'korat', 'Korat seizes the rune stone.');
      korat.check?.(tale);
    }
  },
  next: (state) => [
    `On ${dragonOf(state).space}. At sunrise he flies to ${nextPerch(state) < 0 ? 'the castle' : nextPerch(state)}.`,
    [dragonOf(state).space],
  ],
});
