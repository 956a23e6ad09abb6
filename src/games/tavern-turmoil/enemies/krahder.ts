import { sure } from '../../../engine/errors.ts';
import { addFigure, moveFigure } from '../andor/creatures.ts';
import { black, pairing } from '../andor/foes.ts';
import { type Figure, figureOf, lose, type State } from '../andor/state.ts';
import { champion, enemy } from './enemy.ts';

const WAY = [67, 69, 81, 84];

const giantOf = (state: State): Figure => sure(figureOf(state, 'krahder'));

const giant = champion('the Krahder', {
  id: 'krahder',
  strength: ({ order }, { party }) => [
    [10 * party, '10 a fighter'],
    [2 * (order.length - party), '2 for each other hero'],
  ],
  roll: (tale, { willpower }) => pairing(black(tale, willpower >= 7 ? 2 : 1)),
  usual: 12,
});

export const krahder = enemy({
  id: 'krahder',
  title: 'the Krahder',
  story:
    'A slaver giant is carrying the mead into the mountains, two spaces each sunrise. He has 10 strength for each hero who attacks him, and 2 for each who does not.',
  begin: (tale) => addFigure(tale, { id: 'krahder', name: 'the Krahder', space: 67, solid: true, foe: giant.id }),
  wellsRefill: (tale) => moveFigure(tale, giantOf(tale.state), WAY[WAY.indexOf(giantOf(tale.state).space) + 1] ?? 84),
  narratorMoved(tale) {
    if (giantOf(tale.state).space === 84 && !tale.state.marks.vanquished) lose(tale, 'The Krahder has left Andor.');
  },
  next: (state) => [
    `On ${giantOf(state).space}. His way is ${WAY.join(', ')}; from 84 he escapes with the narrator’s next step.`,
    [giantOf(state).space],
  ],
});
