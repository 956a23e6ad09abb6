import { sure } from '../../../engine/errors.ts';
import { range } from '../../../engine/lists.ts';
import { CASTLE } from '../andor/board.ts';
import { addFigure, moveFigure } from '../andor/creatures.ts';
import { black, pairing } from '../andor/foes.ts';
import { usable, useUp } from '../andor/items.ts';
import { byHeroCount, type Figure, figureOf, lose, type State } from '../andor/state.ts';
import { FREE_HOURS } from '../andor/time.ts';
import { champion, enemy } from './enemy.ts';

const LEAP = 14;

const mageOf = (state: State): Figure => sure(figureOf(state, 'varkur'));

const mage = champion('Varkur', {
  id: 'varkur',
  strength: ({ order }) => [[10 * order.length, '10 a hero']],
  roll: (tale) => pairing(black(tale, 2)),
  usual: 12,
});

export const varkur = enemy({
  id: 'varkur',
  title: 'Varkur',
  story: `The dark mage steals time itself. Whenever a time marker reaches the marked hour, he leaps to the space ${LEAP} lower, and the castle is 0.`,
  begin(tale) {
    tale.state.marks.hour = tale.state.order.length;
    addFigure(tale, {
      id: 'varkur',
      name: 'Varkur',
      space: byHeroCount(tale.state, 56, 70, 84),
      solid: true,
      foe: mage.id,
    });
  },
  hourReached(tale, hour) {
    const { state } = tale;
    if (hour !== state.marks.hour || state.outcome) return;
    moveFigure(tale, mageOf(state), mageOf(state).space - LEAP);
    if (mageOf(state).space === CASTLE) lose(tale, 'Varkur has reached the castle.');
  },
  freeActions(tale, hero, offer) {
    const { marks } = tale.state;
    const shield = usable(hero, 'star-shield');
    for (const hour of shield && !marks.steered ? range(1, FREE_HOURS).filter((other) => other !== marks.hour) : []) {
      offer(`star-shield:${hour}`, `Star Shield: move Varkur’s mark to hour ${hour}`, () => {
        useUp(tale, hero, sure(shield));
        Object.assign(marks, { hour, steered: 1 });
      });
    }
  },
  next: (state) => [
    `On ${mageOf(state).space}. He leaps ${LEAP} lower whenever a marker reaches hour ${state.marks.hour}.`,
    [mageOf(state).space],
  ],
});
