import { listed } from '../../../../engine/words.ts';
import { MINE } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { clearAway, gathered, itemsIn } from '../../base/items/items.ts';
import { byHeroCount } from '../../base/state.ts';
import { inTurn, type Outlook, type Prospect } from '../../planner/outlook.ts';
import { isItem, type Part, type State, type Token } from '../state.ts';
import { bringHome, isDelivered, layForTask, task, toBringHome } from './task.ts';

const GEM_SPACES = [5, 26, 40, 52, 66];

const isGem = isItem('dwarves-gem');

const price = (heroes: number): number => byHeroCount(heroes, 3, 4, 5);
const paid = (state: State): number => gathered(state, MINE).filter(isGem).length;

/** The spell, for as long as the dwarves hold on to it. */
const unpaidSpell = ({ tokens }: State): Token | undefined => tokens.find(({ id, fixed }) => id === 'spell' && fixed);

function progress(state: State): string {
  if (!unpaidSpell(state)) return 'Bring the spell to the tavern.';
  const due = price(state.order.length);
  const left = itemsIn(state).filter(isGem).length;
  // Only in a game that began while these gems still lured.
  if (left < due) return `Creatures have taken too many gems: ${left} are left, and the dwarves ask ${due}.`;
  return `Gems in the mine: ${paid(state)} of ${due}.`;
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
    title: 'the spell',
    story:
      'When the keepers last counted their scrolls, one was missing: the spell that puts memories back where they belong. The dwarves say that they have not got it, have never seen it, and could not possibly let it go for less than a handful of gems.',
    rules: (heroes) => [
      `Bring ${price(heroes)} gems to the mine, space ${MINE}, and then the spell from there to the tavern, before the narrator reaches D.`,
      `Five gems lie on ${listed(GEM_SPACES)}. They take no slot, and count whether they lie in the mine or are in the hands of heroes there.`,
      'Creatures ignore the gems.',
      'Once the price is paid, all gems are gone and the spell can be picked up. No falcon carries it.',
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
      tellStory(context, {
        title: 'The dwarves’ price',
        story: 'The gems are counted, weighed, and counted again. Then somebody happens to find the spell.',
        rule: 'It lies ready in the mine.',
      });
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
      name: 'dwarves’ gem',
      slot: 'free',
      about: 'Bring it to the mine. Creatures ignore it.',
    },
    spell: {
      name: 'spell',
      slot: 'small',
      heavy: true,
      about: 'Once the dwarves have their gems, pick it up and bring it to the tavern. No falcon carries it.',
    },
  },
} satisfies Part;
