import { sure } from '../../../../engine/errors.ts';
import { remove, total } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/words.ts';
import { black, red } from '../../base/battle/dice.ts';
import { common } from '../../base/battle/foes.ts';
import { addFigure, moveFigure, spawn } from '../../base/board/creatures.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { byHeroCount, creatureOn, figureOf } from '../../base/state.ts';
import type { Figure, Part, State } from '../state.ts';
import { behaves, champion, enemy, nextOn, restOf } from './enemy.ts';

const WAY = [26, 25, 23, TAVERN];

const chiefOf = (state: State): Figure => sure(figureOf(state, 'skrabak'));
const strengthFor = (heroes: number): number => byHeroCount(heroes, 24, 24, 24, 28, 32);
const redDiceFor = (heroes: number): number => byHeroCount(heroes, 1, 2, 3);

const chief = champion('Skrabak', {
  strength: ({ order, creatures }) => [
    [strengthFor(order.length), 'strength'],
    [order.length * creatures.filter(({ kind }) => kind === 'troll').length, 'from the Trolls on the board'],
  ],
  willpower: ({ marks }) => 10 + 5 * sure(marks.skrabak).banded,
  roll(context) {
    const dice = [...black(context, 1), ...red(context, redDiceFor(context.state.order.length))];
    return [dice, total(dice)];
  },
  usual: 18,
});

export const skrabak = {
  card: enemy({
    id: 'skrabak',
    title: 'Skrabak',
    story:
      '“Chief said go and taste it. Chief said if it’s good, everybody’s coming.” It was good. Out of the southern woods rides Skrabak on a Wardrak, with a drinking horn as long as a boat, and all along the road his cousins are crawling out from under the bridges.',
    rules: (heroes) => [
      'Defeat Skrabak before he reaches the tavern.',
      'He starts on 26. When the narrator moves at sunrise, but not for a kill, he rides on: to 25, 23 and the tavern, where the legend is lost. Creatures leap over him.',
      'Two marked Trolls wait on 25 and 23, and do not march. When he comes to one it joins his band, and can no longer be fought by itself. Two ordinary Trolls appear on 45 and 48.',
      `He has ${strengthFor(heroes)} strength, and ${heroes} more for every Troll on the board that has not joined him. The Drunken Troll does not count.`,
      'He has 10 willpower, and 5 more for each Troll in his band. He recovers if he survives a battle.',
      `He rolls 1 black die and ${count(redDiceFor(heroes), 'red die', 'red dice')}, and adds them all up.`,
      'From now on a Troll’s fall brings no reward, and does not move the narrator.',
    ],
    begin(context) {
      const { state } = context;
      state.marks.skrabak = { banded: 0 };
      state.stock.troll = Math.max(0, state.stock.troll - 1);
      addFigure(context, { id: 'skrabak', space: 26, solid: true, foe: 'skrabak' });
      for (const space of [23, 25]) spawn(context, 'troll', space, { mark: 'waiting-troll', still: true });
      for (const space of [45, 48]) spawn(context, 'troll', space);
    },
    worthless: (_, { kind }) => kind === 'troll',
    narratorMoved(context, _, atSunrise) {
      const { state } = context;
      if (!atSunrise) return;
      const space = nextOn(WAY, chiefOf(state).space);
      if (creatureOn(state, space)?.mark === 'waiting-troll') {
        remove(state.creatures, creatureOn(state, space));
        sure(state.marks.skrabak).banded++;
        context.tell?.({ kind: 'skrabak', text: `The Troll on ${space} joins Skrabak’s band.` });
      }
      moveFigure(context, chiefOf(state), space);
      if (space === TAVERN) lose(context, 'skrabak-arrives');
    },
    foresee: (state, present) =>
      behaves(present, 'skrabak', {
        strength: strengthFor(state.order.length),
        drawsOn: { kind: 'troll', strength: state.order.length },
        absorbs: 5,
        way: restOf(WAY, chiefOf(state).space, 'letter-at-sunrise'),
      }),
    progress: (state) => `On ${chiefOf(state).space}. His way is ${WAY.join(', ')}.`,
  }),
  foes: {
    skrabak: chief,
    'waiting-troll': {
      ...common,
      about: 'It waits to join Skrabak.',
    },
  },
  figures: {
    skrabak: {
      name: 'Skrabak',
      about: 'He rides toward the tavern at each sunrise. Every Troll on the board strengthens him.',
    },
  },
  losses: { 'skrabak-arrives': lossWords('Skrabak has reached the tavern.', 'Skrabak would reach the tavern.') },
} satisfies Part;
