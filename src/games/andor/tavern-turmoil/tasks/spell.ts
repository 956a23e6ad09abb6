import type { Phrase } from '../../../../engine/language/message.ts';
import { MINE } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { clearAway, gathered, itemsIn } from '../../base/items/items.ts';
import { byHeroCount } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { isItem, type Part, type State, type Token } from '../state.ts';
import { bringHome, isDelivered, layForTask, task, toBringHome } from './task.ts';

const GEM_SPACES = [5, 26, 40, 52, 66];

const isGem = isItem('dwarves-gem');

const price = (heroes: number): number => byHeroCount(heroes, 3, 4, 5);
const paid = (state: State): number => gathered(state, MINE).filter(isGem).length;

/** The spell, for as long as the dwarves hold on to it. */
const unpaidSpell = ({ tokens }: State): Token | undefined => tokens.find(({ id, fixed }) => id === 'spell' && fixed);

function progress(state: State): Phrase {
  if (!unpaidSpell(state)) return say('spell-progress-paid');
  const due = price(state.order.length);
  const left = itemsIn(state).filter(isGem).length;
  // Only in a game that began while these gems still lured.
  if (left < due) return say('spell-progress-too-few', { left, due });
  return say('spell-progress-paying', { paid: paid(state), due });
}

function foresee(state: State, present: Prospect[]): Outlook {
  const home = toBringHome('parchment', 'spell', {
    finds: [{ item: { kind: 'parchment', id: 'spell' }, space: MINE }],
  });
  return { prospects: unpaidSpell(state) ? inTurn([...present, home]) : present };
}

export const spell = {
  card: task({
    id: 'spell',
    title: say('task-spell'),
    story: say('spell-story'),
    rules: (heroes) => [
      say('spell-goal', { gems: price(heroes), mine: MINE }),
      say('spell-gems', { spaces: GEM_SPACES }),
      say('spell-creatures'),
      say('spell-price'),
    ],
    first: 'lowest',
    begin(context) {
      for (const space of GEM_SPACES) layForTask(context, space, 'dwarves-gem', { kind: 'gem' });
      layForTask(context, MINE, 'spell', { kind: 'parchment', fixed: true });
    },
    check(context) {
      const { state } = context;
      const scroll = unpaidSpell(state);
      if (!scroll || paid(state) < price(state.order.length)) return;
      clearAway(context, isGem);
      delete scroll.fixed;
      tellStory(context, { kind: 'dwarves-paid', gems: price(state.order.length) });
    },
    aims: (state) =>
      unpaidSpell(state)
        ? [{ kind: 'deliver', item: { kind: 'gem', id: 'dwarves-gem' }, to: MINE, count: price(state.order.length) }]
        : bringHome(state, 'parchment', 'spell'),
    progress,
    foresee,
    done: (state) => isDelivered(state, 'spell'),
  }),
  items: {
    'dwarves-gem': {
      name: say('item-dwarves-gem'),
      slot: 'free',
      about: say('about-dwarves-gem'),
    },
    spell: {
      name: say('item-spell'),
      slot: 'small',
      heavy: true,
      about: say('about-spell'),
    },
  },
} satisfies Part;
