import { sure } from '../../../engine/errors.ts';
import { TAVERN } from '../andor/board.ts';
import { addFigure, CREATURES, moveFigure, scaled } from '../andor/creatures.ts';
import { black, foe, rage, redByWillpower } from '../andor/foes.ts';
import { byHeroCount, type Figure, figureOf, lose, markOf, type State } from '../andor/state.ts';
import { champion, enemy } from './enemy.ts';

const WAY = [30, 35, 34, TAVERN];

const thiefOf = (state: State): Figure => sure(figureOf(state, 'ken-dorr'));

const thief = champion('Ken Dorr', {
  id: 'ken-dorr',
  strength: ({ order }) => [[10 * order.length, '10 a hero']],
  roll(tale) {
    const [face = 0] = black(tale, 1);
    return [[face], face < 10 ? face + 4 : face];
  },
  usual: 10.7,
});

const escort = foe({
  id: 'ken-dorr-escort',
  name: () => 'a Troll of Ken Dorr’s',
  strength: (state) => [[scaled(state, CREATURES.troll.strength), 'strength'], rage(state)],
  willpower: () => 20,
  roll: redByWillpower,
  usual: 6,
  defeated({ state }) {
    state.marks.escort = markOf(state, 'escort') - 1;
    if (state.marks.escort === 0) thiefOf(state).foe = thief.id;
  },
});

export const kenDorr = enemy({
  id: 'ken-dorr',
  title: 'Ken Dorr',
  story:
    'The thief marches on the tavern with a guard of Trolls, a space with each step of the narrator. The Trolls must fall first, for no reward; without them he stands still.',
  begin(tale) {
    const { state } = tale;
    state.marks.escort = Math.min(byHeroCount(state, 1, 2, 3), state.stock.troll);
    state.stock.troll -= state.marks.escort;
    addFigure(tale, {
      id: 'ken-dorr',
      name: 'Ken Dorr',
      space: 30,
      solid: true,
      foe: state.marks.escort > 0 ? escort.id : thief.id,
    });
  },
  narratorMoved(tale) {
    const { state } = tale;
    if (!state.marks.escort) return;
    moveFigure(tale, thiefOf(state), sure(WAY[WAY.indexOf(thiefOf(state).space) + 1]));
    if (thiefOf(state).space === TAVERN) lose(tale, 'Ken Dorr and his Trolls have reached the tavern.');
  },
  next: (state) => [
    `On ${thiefOf(state).space}; Trolls with him: ${state.marks.escort}. His way is ${WAY.join(', ')}.`,
    [thiefOf(state).space],
  ],
});
