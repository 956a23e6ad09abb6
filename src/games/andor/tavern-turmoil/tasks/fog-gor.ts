import { remove, total } from '../../../../engine/lists.ts';
import { single } from '../../base/actions.ts';
import { anySpace } from '../../base/battle/dice.ts';
import { common } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE, TAVERN } from '../../base/board/graph.ts';
import { tellStory } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { addGold } from '../../base/heroes/sharing.ts';
import { fromSupply, lay, stow, whereIs } from '../../base/items/items.ts';
import { heroesOn } from '../../base/state.ts';
import { type Outlook, type Prospect, THERE } from '../../planner/outlook.ts';
import { type Action, type Aim, type Creature, type Hero, isItem, type Part, type State } from '../state.ts';
import { bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const isGor = isItem('fog-gor');
const isWonOver = (state: State): boolean => whereIs(state, isGor) !== undefined;
const waitingGor = ({ creatures }: State): Creature | undefined => creatures.find(({ mark }) => mark === 'fog-gor');

/** What each pays, as far as the gold reaches: the hero first, and then those on the same space who are awake. */
function sharesOf(state: State, hero: Hero): [payer: Hero, gold: number][] {
  const others = heroesOn(state, hero.space).filter((other) => other !== hero && !other.asleep);
  const shares: [Hero, number][] = [];
  let due = state.order.length;
  for (const payer of [hero, ...others]) {
    const gold = Math.min(due, payer.gold);
    if (gold > 0) shares.push([payer, gold]);
    due -= gold;
  }
  return shares;
}

const bribe: Action = single({
  move: 'bribe',
  when: ({ state }, hero) =>
    waitingGor(state)?.space === hero.space && total(sharesOf(state, hero), ([, gold]) => gold) === state.order.length,
  words: ({ state }) => `Give the fog Gor ${state.order.length} gold`,
  requests: ({ state }, hero) =>
    sharesOf(state, hero).map(([{ id }, gold]) => ({ owner: id, what: `${gold} gold, to pay the fog Gor` })),
  effect(context, hero) {
    const { state } = context;
    for (const [payer, gold] of sharesOf(state, hero)) addGold(context, payer, -gold);
    remove(state.creatures, waitingGor(state));
    state.stock.gor++;
    stow(hero, { kind: 'companion', id: 'fog-gor', owner: state.task });
    context.tell?.({ kind: 'item', text: `The fog Gor bites each coin, and follows ${nameOf(hero)}.` });
  },
});

function gorAims(state: State): Aim[] {
  const gor = waitingGor(state);
  if (gor) return [{ kind: 'pay', gold: state.order.length, space: gor.space, move: 'bribe' }];
  if (isWonOver(state)) return bringHome(state, 'companion', 'fog-gor');
  const spaces = state.fog.filter(({ face }) => face === null || face === 'gor').map(({ space }) => space);
  return [{ kind: 'visit', spaces, count: 1, stop: true }];
}

function gorProgress(state: State): string {
  const gor = waitingGor(state);
  if (gor) return `Bring ${state.order.length} gold to the Gor on ${gor.space}.`;
  return isWonOver(state) ? 'Lead the Gor to the tavern.' : 'Find a Gor in the fog.';
}

function foresee(state: State, present: Prospect[]): Outlook {
  const arrivals = [{ when: ['cure-gilda'], kind: 'gor' as const, space: TAVERN }];
  if (isWonOver(state)) return { prospects: present, arrivals };
  // Two of the tokens hide a Gor, so the first usually comes a third of the way through them.
  const searching = present.map((prospect) => {
    const { aim } = prospect;
    if (aim.kind !== 'visit') return prospect;
    const seen = state.fog.filter(({ face }) => face === 'gor').map(({ space }) => space);
    const search = seen.length > 0 ? { ...aim, spaces: seen } : { ...aim, count: Math.ceil(aim.spaces.length / 3) };
    return { ...prospect, aim: search, text: 'Search the fog for a Gor' };
  });
  const pay = toCure(
    { kind: 'pay', gold: state.order.length, space: THERE, move: 'bribe' },
    { after: ['cure-gilda/visit'] },
  );
  const finds = [{ item: { kind: 'companion' as const, id: 'fog-gor' }, space: THERE }];
  const home = toBringHome('companion', 'fog-gor', { after: [pay.key], finds, doubt: waitingGor(state) ? 1 : 4 });
  return { prospects: [...searching, ...(waitingGor(state) ? [] : [pay]), home], arrivals };
}

export const fogGor = {
  card: task({
    id: 'fog-gor',
    title: 'the fog Gor',
    story:
      'One of the heroes once sat up late with the witch, and came away with a headache and a recipe. Her cure for forgetting takes a herb, a skin of river water, and one drop of blood from a fog Gor, fresh. The Gor need not be willing. He need only be paid.',
    rules: (heroes) => [
      'Bring the river herb from 37, the river water from 63 and a fog Gor to the tavern before the narrator reaches D.',
      'The first Gor found in the fog is the fog Gor; he does not march, and cannot be fought. Two of the 15 tokens hide a Gor, and the second is an ordinary one.',
      `For ${heroes} gold, paid on his space by the heroes there, he comes along. The gold is gone. Three coins lie about the land, on spaces chosen by two dice.`,
      'Each space with him takes 2 hours. He never moves alone, but can be handed over or left to wait. He will not enter the castle.',
      'He ignores other creatures, and they leap over him.',
      'Afterwards he is an ordinary Gor at the tavern. He sits out the next sunrise, and marches from then on.',
    ],
    first: 'lowest',
    begin(context) {
      layForTask(context, 37, 'river-herb', fromSupply(context, 'herb'));
      layForTask(context, 63, 'river-water', fromSupply(context, 'wineskin'));
      for (let coin = 0; coin < 3; coin++) lay(context, anySpace(context), { kind: 'gold', owner: 'fog-gor' });
    },
    foundInFog(context, gor) {
      const { state } = context;
      if (waitingGor(state) || isWonOver(state)) return;
      gor.mark = 'fog-gor';
      gor.still = true;
      tellStory(context, {
        title: 'The fog Gor',
        story: 'A small damp Gor looks the heroes over, and rubs a finger and thumb together.',
        rule: `For ${state.order.length} gold he will come along. Each space with him takes 2 hours.`,
        card: 'fog-gor',
      });
    },
    freeActions: [bribe],
    bars: (_, hero, __, to) => to === CASTLE && hero?.items.some(isGor) === true,
    occupies: (state, space) => whereIs(state, isGor) === space,
    aims: (state) => [
      ...gorAims(state),
      ...bringHome(state, 'herb', 'river-herb'),
      ...bringHome(state, 'wineskin', 'river-water'),
    ],
    progress: (state) => `${gorProgress(state)} The herb and the water must come to the tavern too.`,
    foresee,
    done: (state) =>
      isDelivered(state, 'fog-gor') && isDelivered(state, 'river-herb') && isDelivered(state, 'river-water'),
    finish: (context) => void spawn(context, 'gor', TAVERN, { mark: 'resting-gor', still: true }),
  }),
  foes: {
    'fog-gor': {
      ...common,
      peaceful: true,
      name: () => 'the fog Gor',
      about: 'He cannot be fought. For 1 gold for each hero of the party, he comes along.',
    },
    'resting-gor': { ...common, about: 'He sits out the next sunrise, and after that marches like any other.' },
  },
  items: {
    'river-herb': { name: 'river herb', slot: 'small', about: 'One of the three things that must come to the tavern.' },
    'river-water': {
      name: 'river water',
      slot: 'small',
      about: 'One of the three things that must come to the tavern.',
    },
    'fog-gor': {
      name: 'fog Gor',
      slot: 'free',
      heavy: true,
      slows: true,
      about: 'Lead him to the tavern. Each space with him takes 2 hours, and he will not enter the castle.',
    },
  },
} satisfies Part;
