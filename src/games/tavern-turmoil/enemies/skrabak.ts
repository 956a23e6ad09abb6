import { sure } from '../../../engine/errors.ts';
import { remove, total } from '../../../engine/lists.ts';
import { TAVERN } from '../andor/board.ts';
import { addFigure, moveFigure, spawn } from '../andor/creatures.ts';
import { black, common, foe, red } from '../andor/foes.ts';
import { byHeroCount, creatureOn, type Figure, figureOf, lose, markOf, type State, tell } from '../andor/state.ts';
import { champion, enemy } from './enemy.ts';

const WAY = [26, 25, 23, TAVERN];

const chiefOf = (state: State): Figure => sure(figureOf(state, 'skrabak'));
const recruit = foe({ ...common, id: 'waiting-troll' });

const chief = champion('Skrabak', {
  id: 'skrabak',
  strength: (state) => [
    [byHeroCount(state, 24, 24, 24, 28, 32), 'strength'],
    [state.order.length * state.creatures.filter(({ kind }) => kind === 'troll').length, 'Trolls on the board'],
  ],
  willpower: (state) => 10 + 5 * markOf(state, 'banded'),
  roll(tale) {
    const dice = [...black(tale, 1), ...red(tale, byHeroCount(tale.state, 1, 2, 3))];
    return [dice, total(dice)];
  },
  usual: 18,
});

export const skrabak = enemy({
  id: 'skrabak',
  title: 'Skrabak',
  story:
    'The Troll chief rides a Wardrak toward the tavern, a space each sunrise, and gathers the Trolls who wait on his way. Every other Troll on the board makes him stronger. Trolls now bring no reward, and do not move the narrator.',
  begin(tale) {
    tale.state.stock.troll = Math.max(0, tale.state.stock.troll - 1);
    addFigure(tale, { id: 'skrabak', name: 'Skrabak', space: 26, solid: true, foe: chief.id });
    for (const space of [23, 25]) spawn(tale, 'troll', space, { mark: recruit.id, still: true });
    for (const space of [45, 48]) spawn(tale, 'troll', space);
  },
  worthless: (_, { kind }) => kind === 'troll',
  narratorMoved(tale, _, atSunrise) {
    const { state } = tale;
    if (!atSunrise) return;
    const space = sure(WAY[WAY.indexOf(chiefOf(state).space) + 1]);
    if (creatureOn(state, space)?.mark === recruit.id) {
      remove(state.creatures, creatureOn(state, space));
      state.marks.banded = markOf(state, 'banded') + 1;
      tell(tale, 'skrabak', 'A Troll joins Skrabak’s band.');
    }
    moveFigure(tale, chiefOf(state), space);
    if (space === TAVERN) lose(tale, 'Skrabak has reached the tavern.');
  },
  next: (state) => [`On ${chiefOf(state).space}. His way is ${WAY.join(', ')}.`, [chiefOf(state).space]],
});
