import { listed } from '../../../../engine/words.ts';
import { bury, rage, usualDice } from '../../base/battle/foes.ts';
import { creatureTarget } from '../../base/battle/targets.ts';
import { spawn } from '../../base/board/creatures.ts';
import { MINE } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { lay } from '../../base/items/items.ts';
import type { ItemRules } from '../../base/legend.ts';
import { type Creature, marked, type Part, type State } from '../state.ts';
import { behaves, champion, enemy, vanquish } from './enemy.ts';

const STARTS = [17, 21, 33];

const trioIn = (state: State): Creature[] => marked(state, 'skral-brother');

const brother = champion('the Skral of the trio', {
  about: 'If he reaches the castle, the legend is lost. All three must fall on one day.',
  strength: (state) => [[8, 'strength'], [2 * state.order.length, 'for the heroes (2 each)'], rage(state)],
  willpower: () => 15,
  roll: usualDice('red'),
  usual: 6,
  defeated(context, battle) {
    bury(context, battle);
    if (trioIn(context.state).length === 0) vanquish(context);
  },
});

const lure = (name: string): ItemRules => ({
  name,
  slot: 'free',
  lures: true,
  extra: true,
  about:
    'Leave it next to a creature: at sunrise that one steps onto it instead of following its arrow, and the gem is gone. Blue draws more than green. It buys nothing.',
});

export const skralTrio = {
  card: enemy({
    id: 'skral-trio',
    title: 'the Skral trio',
    story:
      '“Three brothers. She threw them out, once. With a broom.” Skrals do not forget a thing like that. The tavern was only the beginning: they mean to burn the castle that lets such a woman keep a broom. They have sworn that while one of them sees a sunrise, the oath stands.',
    rules: (heroes) => [
      'Defeat all three Skrals on one day. A day that ends with only one or two beaten loses the legend.',
      `All other Skrals leave the board. The three start on ${listed(STARTS)}, and march at sunrise as Skrals do. If one reaches the castle the legend is lost, whatever shields are left.`,
      `Each has ${8 + 2 * heroes} strength and 15 willpower, and recovers if he survives a battle. He rolls 3 red dice, or 2 below 7 willpower; equal dice add up.`,
      'The fall of one brings no reward, and does not move the narrator. No event moves them, and the keeper cannot weaken them.',
      `The dwarves put out a green and a blue gem in the mine, space ${MINE}. They buy nothing. At sunrise, in the usual order, a creature next to one steps onto it instead of following its arrow, and that gem is gone. Next to both, it takes the blue.`,
    ],
    begin(context) {
      const { state } = context;
      state.creatures = state.creatures.filter(({ kind }) => kind !== 'skral');
      state.stock.skral = STARTS.length;
      for (const space of STARTS) spawn(context, 'skral', space, { mark: 'skral-brother' });
      lay(context, MINE, { kind: 'gem', id: 'green-lure', value: 2 });
      lay(context, MINE, { kind: 'gem', id: 'blue-lure', value: 4 });
    },
    reachedCastle(context, { mark }) {
      if (mark === 'skral-brother') lose(context, 'trio-reaches-castle');
    },
    dayEnds(context) {
      if (trioIn(context.state).length < STARTS.length) lose(context, 'trio-survives');
    },
    aims: (state) => trioIn(state).map((skral) => ({ kind: 'defeat', targets: [creatureTarget(skral)] })),
    foresee: (state, present) =>
      behaves(present, 'skral-brother', {
        sameDay: trioIn(state).length < STARTS.length ? 'today' : 'any',
        fatal: true,
      }),
    progress: (state) => `On ${listed(trioIn(state).map(({ space }) => space))}. All must fall on one day.`,
  }),
  foes: { 'skral-brother': brother },
  items: { 'green-lure': lure('green gem'), 'blue-lure': lure('blue gem') },
  losses: {
    'trio-reaches-castle': lossWords(
      'A Skral of the trio has reached the castle.',
      'A Skral of the trio would reach the castle.',
    ),
    'trio-survives': lossWords(
      'The day has ended with the Skral trio only partly beaten.',
      'The day would end with the Skral trio only partly beaten.',
    ),
  },
} satisfies Part;
