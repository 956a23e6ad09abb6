import type { Phrase } from '../../../../engine/language/message.ts';
import { remove, total } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { single } from '../../base/actions.ts';
import { anySpace } from '../../base/battle/dice.ts';
import { common } from '../../base/battle/foes.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE, TAVERN } from '../../base/board/graph.ts';
import { SLOW_STEP_HOURS } from '../../base/board/movement.ts';
import { FOG } from '../../base/board/spaces.ts';
import { tellStory } from '../../base/cards.ts';
import { addGold } from '../../base/heroes/heroes.ts';
import { fromSupply, lay, stow, whereIs } from '../../base/items/items.ts';
import { heroesOn } from '../../base/state.ts';
import { type Outlook, type Prospect, THERE } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { type Action, type Aim, because, type Creature, type Hero, isItem, type Part, type State } from '../state.ts';
import { bringHome, isDelivered, layForTask, task, toBringHome, toCure } from './task.ts';

const HERB_SPACE = 37;
const WATER_SPACE = 63;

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
  words: ({ state }) => say('move-bribe', { gold: state.order.length }),
  requests: ({ state }, hero) =>
    sharesOf(state, hero).map(([{ id }, gold]) => ({ owner: id, favour: { kind: 'legend', id: 'fog-gor', gold } })),
  effect(context, hero) {
    const { state } = context;
    for (const [payer, gold] of sharesOf(state, hero)) addGold(context, payer, -gold, because('fog-gor'));
    remove(state.creatures, waitingGor(state));
    state.stock.gor++;
    stow(hero, { kind: 'companion', id: 'fog-gor', owner: state.task });
    context.tell?.({ kind: 'fog-gor-paid', hero: hero.id, space: hero.space });
  },
});

function gorAims(state: State): Aim[] {
  const gor = waitingGor(state);
  if (gor) return [{ kind: 'pay', gold: state.order.length, space: gor.space, move: 'bribe' }];
  if (isWonOver(state)) return bringHome(state, 'companion', 'fog-gor');
  const spaces = state.fog.filter(({ face }) => face === null || face === 'gor').map(({ space }) => space);
  return [{ kind: 'visit', spaces, count: 1, stop: true }];
}

function gorProgress(state: State): Phrase {
  const gor = waitingGor(state);
  if (gor) return say('fog-gor-progress-pay', { gold: state.order.length, space: gor.space });
  return isWonOver(state) ? say('fog-gor-progress-lead') : say('fog-gor-progress-search');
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
    return { ...prospect, aim: search, text: (space: number) => say('job-search-fog', { space }) };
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
    title: say('task-fog-gor'),
    story: say('fog-gor-story'),
    rules: (heroes) => [
      say('fog-gor-goal', { herb: HERB_SPACE, water: WATER_SPACE }),
      say('fog-gor-finding', { tokens: FOG.length }),
      say('fog-gor-price', { gold: heroes }),
      say('fog-gor-leading', { hours: SLOW_STEP_HOURS }),
      say('fog-gor-creatures'),
      say('fog-gor-afterwards'),
    ],
    first: 'lowest',
    begin(context) {
      layForTask(context, HERB_SPACE, 'river-herb', fromSupply(context, 'herb'));
      layForTask(context, WATER_SPACE, 'river-water', fromSupply(context, 'wineskin'));
      for (let coin = 0; coin < 3; coin++) lay(context, anySpace(context), { kind: 'gold', owner: 'fog-gor' });
    },
    foundInFog(context, gor) {
      const { state } = context;
      if (waitingGor(state) || isWonOver(state)) return;
      gor.mark = 'fog-gor';
      gor.still = true;
      tellStory(context, { kind: 'fog-gor-found', space: gor.space, price: state.order.length, card: 'fog-gor' });
    },
    freeActions: [bribe],
    bars: (_, hero, __, to) => to === CASTLE && hero?.items.some(isGor) === true,
    occupies: (state, space) => whereIs(state, isGor) === space,
    aims: (state) => [
      ...gorAims(state),
      ...bringHome(state, 'herb', 'river-herb'),
      ...bringHome(state, 'wineskin', 'river-water'),
    ],
    progress: (state) => sentences(gorProgress(state), say('fog-gor-progress-rest')),
    foresee,
    done: (state) =>
      isDelivered(state, 'fog-gor') && isDelivered(state, 'river-herb') && isDelivered(state, 'river-water'),
    finish: (context) => void spawn(context, 'gor', TAVERN, { mark: 'resting-gor', still: true }),
  }),
  foes: {
    'fog-gor': {
      ...common,
      peaceful: true,
      name: () => say('foe-fog-gor'),
      about: say('about-waiting-fog-gor'),
    },
    'resting-gor': { ...common, about: say('about-resting-gor') },
  },
  items: {
    'river-herb': { name: say('item-river-herb'), slot: 'small', about: say('about-fog-gor-ingredient') },
    'river-water': {
      name: say('item-river-water'),
      slot: 'small',
      about: say('about-fog-gor-ingredient'),
    },
    'fog-gor': {
      name: say('item-fog-gor'),
      slot: 'free',
      heavy: true,
      slows: true,
      about: say('about-fog-gor', { hours: SLOW_STEP_HOURS }),
    },
  },
} satisfies Part;
