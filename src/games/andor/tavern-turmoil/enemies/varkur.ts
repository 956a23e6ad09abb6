import { sure } from '../../../../engine/errors.ts';
import { range } from '../../../../engine/lists.ts';
import { NONE, withChoices } from '../../base/actions.ts';
import { black, pairing } from '../../base/battle/dice.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { FREE_HOURS } from '../../base/heroes/time.ts';
import { usable, useUp } from '../../base/items/items.ts';
import { byHeroCount, figureOf } from '../../base/state.ts';
import type { Action, Figure, Marks, Part, State } from '../state.ts';
import { behaves, champion, enemy, tenForEachHero } from './enemy.ts';

const LEAP = 14;

const mageOf = (state: State): Figure => sure(figureOf(state, 'varkur'));
const clockOf = ({ marks }: State): NonNullable<Marks['varkur']> => sure(marks.varkur);
const startFor = (heroes: number): number => byHeroCount(heroes, 56, 70, 84);
const leapsFrom = (start: number): number[] => range(1, start / LEAP - 1).map((leaps) => start - leaps * LEAP);

const mage = champion('Varkur', {
  strength: tenForEachHero,
  roll: (context) => pairing(black(context, 2)),
  usual: 12,
});

const moveTheMark: Action = withChoices({
  verb: 'star-shield',
  choices: ({ state }, hero) =>
    usable(hero, 'star-shield') && !clockOf(state).steered
      ? range(1, FREE_HOURS).filter((hour) => hour !== clockOf(state).hour)
      : NONE,
  subject: (hour) => hour,
  words: (_, __, hour) => `Star Shield: move Varkur’s mark to hour ${hour}`,
  effect(context, hero, hour) {
    useUp(context, hero, sure(usable(hero, 'star-shield')));
    context.state.marks.varkur = { hour, steered: true };
    context.tell?.({ kind: 'shield', text: `The Star Shield moves Varkur’s mark to hour ${hour}.` });
  },
});

export const varkur = {
  card: enemy({
    id: 'varkur',
    title: 'Varkur',
    story:
      '“Man in a hood. Said all he wanted was a bit of your time.” And he has had it: every hour spent on Gilda has gone into Varkur’s spell. Now he stands far off in the east, and each time a certain hour strikes for one of the heroes, he is suddenly standing somewhere nearer.',
    rules: (heroes) => [
      'Defeat Varkur before he reaches the castle.',
      `He starts on ${startFor(heroes)}, and hour ${heroes} of the time track is marked. Whenever any time marker moves forward onto that hour, also in a battle, he leaps to the space ${LEAP} lower: ${leapsFrom(startFor(heroes)).join(', ')}, and then the castle, where the legend is lost.`,
      'Once, a use of the Star Shield moves the mark to another hour from 1 to 7.',
      `He has ${10 * heroes} strength and 20 willpower, and recovers if he survives a battle. He always rolls 2 black dice, which add up if they are equal.`,
      'Creatures leap over him.',
    ],
    begin(context) {
      const heroes = context.state.order.length;
      context.state.marks.varkur = { hour: heroes, steered: false };
      addFigure(context, { id: 'varkur', space: startFor(heroes), solid: true, foe: 'varkur' });
    },
    hourReached(context, hour) {
      const { state } = context;
      if (hour !== clockOf(state).hour || state.outcome) return;
      moveFigure(context, mageOf(state), mageOf(state).space - LEAP);
      if (mageOf(state).space === CASTLE) lose(context, 'varkur-arrives');
    },
    freeActions: [moveTheMark],
    foresee: (state, present) => ({
      ...behaves(present, 'varkur', { way: { by: 'alarm', spaces: leapsFrom(mageOf(state).space) } }),
      alarm: clockOf(state).hour,
    }),
    progress(state) {
      const { space } = mageOf(state);
      const target = space - LEAP === CASTLE ? 'the castle, and the legend is lost' : space - LEAP;
      return `On ${space}. When a marker next reaches hour ${clockOf(state).hour}, he leaps to ${target}.`;
    },
  }),
  foes: { varkur: mage },
  figures: {
    varkur: { name: 'Varkur', about: `He leaps ${LEAP} spaces lower whenever a time marker reaches the marked hour.` },
  },
  losses: { 'varkur-arrives': lossWords('Varkur has reached the castle.', 'Varkur would reach the castle.') },
} satisfies Part;
