import type { Phrase } from '../../../../engine/language/message.ts';
import { bury, FOE_DICE, rage, usualDice, WOUNDED_BELOW } from '../../base/battle/foes.ts';
import { creatureTarget } from '../../base/battle/targets.ts';
import { spawn } from '../../base/board/creatures.ts';
import { MINE } from '../../base/board/graph.ts';
import { lose, lossWords } from '../../base/cards.ts';
import { lay } from '../../base/items/items.ts';
import type { ItemRules } from '../../base/legend.ts';
import { say } from '../messages/index.ts';
import { type Creature, marked, type Part, type State } from '../state.ts';
import { STRENGTH } from '../words/terms.ts';
import { behaves, champion, enemy, vanquish } from './enemy.ts';

const STARTS = [17, 21, 33];
const BROTHER = { strength: 8, perHero: 2, willpower: 15 };
const FOR_HEROES = say('term-heroes', { each: BROTHER.perHero });

const trioIn = (state: State): Creature[] => marked(state, 'skral-brother');

const brother = champion(say('foe-skral-brother'), {
  about: say('about-skral-brother'),
  strength: (state) => [[BROTHER.strength, STRENGTH], [BROTHER.perHero * state.order.length, FOR_HEROES], rage(state)],
  willpower: () => BROTHER.willpower,
  roll: usualDice('red'),
  usual: 6,
  defeated(context, battle) {
    bury(context, battle);
    if (trioIn(context.state).length === 0) vanquish(context);
  },
});

const lure = (name: Phrase): ItemRules => ({
  name,
  slot: 'free',
  lures: true,
  extra: true,
  about: say('about-lure'),
});

export const skralTrio = {
  card: enemy({
    id: 'skral-trio',
    title: say('enemy-skral-trio'),
    story: say('skral-trio-story'),
    rules: (heroes) => [
      say('skral-trio-goal'),
      say('skral-trio-start', { spaces: STARTS }),
      say('skral-trio-numbers', {
        willpower: BROTHER.willpower,
        dice: FOE_DICE.red,
        fewerDice: FOE_DICE.red - 1,
        wounded: WOUNDED_BELOW,
        strength: BROTHER.strength + BROTHER.perHero * heroes,
      }),
      say('skral-trio-rewards'),
      say('skral-trio-lures', { mine: MINE }),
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
    progress: (state) => say('skral-trio-progress', { spaces: trioIn(state).map(({ space }) => space) }),
  }),
  foes: { 'skral-brother': brother },
  items: { 'green-lure': lure(say('item-green-lure')), 'blue-lure': lure(say('item-blue-lure')) },
  losses: {
    'trio-reaches-castle': lossWords(say('lost-trio-reaches-castle'), say('would-lose-trio-reaches-castle')),
    'trio-survives': lossWords(say('lost-trio-survives'), say('would-lose-trio-survives')),
  },
} satisfies Part;
