import { sure } from '../../../../engine/errors.ts';
import { usualDice } from '../../base/battle/foes.ts';
import { addFigure, moveFigure } from '../../base/board/creatures.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { figureOf } from '../../base/state.ts';
import type { Figure, Part, State } from '../state.ts';
import { behaves, champion, enemy, nextOn, restOf } from './enemy.ts';

const BORDER = 84;
const WAY = [67, 69, 81, BORDER];

const giantOf = (state: State): Figure => sure(figureOf(state, 'krahder'));

const giant = champion('the Krahder', {
  strength: ({ order }, { party }) => [
    [10 * party, 'strength (10 for each attacker)'],
    [2 * (order.length - party), 'for the other heroes (2 each)'],
  ],
  roll: usualDice('black'),
  usual: 12,
});

export const krahder = {
  card: enemy({
    id: 'krahder',
    title: 'the Krahder',
    story:
      'The Troll lowers his voice, which is a thing that nobody has heard him do. “Bigger than me. Had a whip.” A slaver from beyond the mountains has taken the mead as a sample, and is on his way home to tell his brothers what a soft, sweet land this is. He must not arrive.',
    rules: (heroes) => [
      'Defeat the Krahder before he leaves Andor.',
      'He starts on 67, even if boulders still lie there; they are cleared as usual. Creatures leap over him.',
      `At each sunrise, when the wells refill, he climbs two spaces: at the first to 69, at the second to 81, and at the third to ${BORDER}. From there he leaves with the narrator’s next step, which is in that same sunrise, and the legend is lost.`,
      `He has 10 strength for each hero who begins the battle, and 2 for each who does not: ${10 + 2 * (heroes - 1)} against one hero, ${10 * heroes} against the whole party. That does not change when heroes leave.`,
      'He has 20 willpower, and recovers if he survives a battle. He rolls 2 black dice, which add up if they are equal, or 1 below 7 willpower.',
    ],
    begin: (context) => addFigure(context, { id: 'krahder', space: 67, solid: true, foe: 'krahder' }),
    wellsRefill: (context) => moveFigure(context, giantOf(context.state), nextOn(WAY, giantOf(context.state).space)),
    narratorMoved(context) {
      if (giantOf(context.state).space === BORDER && !context.state.vanquished) lose(context, 'krahder-escapes');
    },
    foresee: (state, present) => behaves(present, 'krahder', { way: restOf(WAY, giantOf(state).space, 'wells') }),
    progress: (state) =>
      `On ${giantOf(state).space}. His way is ${WAY.join(', ')}; from ${BORDER} he escapes with the narrator’s next step.`,
  }),
  foes: { krahder: giant },
  figures: {
    krahder: {
      name: 'the Krahder',
      about: 'He climbs toward 84 at each sunrise. The more attack him, the stronger he is.',
    },
  },
  losses: { 'krahder-escapes': lossWords('The Krahder has left Andor.', 'The Krahder would leave Andor.') },
} satisfies Part;
