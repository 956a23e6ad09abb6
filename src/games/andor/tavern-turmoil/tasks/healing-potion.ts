import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { common } from '../../base/battle/foes.ts';
import { creatureTarget, fightMove } from '../../base/battle/targets.ts';
import { spawn } from '../../base/board/creatures.ts';
import { arrowFrom } from '../../base/board/graph.ts';
import { lose, lossWords, tellStory } from '../../base/cards.ts';
import { fromSupply } from '../../base/items/items.ts';
import type { ItemRules } from '../../base/legend.ts';
import { creatureOn, heroOf } from '../../base/state.ts';
import { nameOf } from '../../base/words/names.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
import { say } from '../messages/index.ts';
import { type Context, type Creature, type Foe, type Item, marked, type Part, type State } from '../state.ts';
import { beat, bringHome, isDelivered, layForTask, task } from './task.ts';

const WELL = 55;
const LURKS = [48, 51];

const isIngredient = ({ id }: Item): boolean => id === 'well-herb' || id === 'well-water';

const potionOf = ({ marks }: State): NonNullable<State['marks']['potion']> => sure(marks.potion);

function lurkerOn(state: State, space: number): Creature | undefined {
  const creature = creatureOn(state, space);
  return creature?.mark === 'lurking-gor' ? creature : undefined;
}

/** The Gors that hold a bearer at bay. */
const ambushes = (state: State): Creature[] =>
  potionOf(state).waylaid.flatMap((id) => lurkerOn(state, heroOf(state, id).space) ?? []);

const isAmbushOn = (state: State, space: number): boolean => ambushes(state).some((gor) => gor.space === space);

const AMBUSH = say('about-lurking-gor');

const lurker: Foe = {
  ...common,
  name: () => say('foe-lurking-gor'),
  about: AMBUSH,
  warns: (state, { space }) =>
    isAmbushOn(state, space) && !potionOf(state).waylaid.includes(state.active)
      ? say('warning-lurking-gor')
      : undefined,
  roundBegins({ state }, { space, round }) {
    round.isLast = isAmbushOn(state, space);
  },
  survived(context, { round }) {
    if (round.isLast) lose(context, 'potion-spoiled');
  },
};

function pluck(context: Context): void {
  const { state } = context;
  potionOf(state).plucked = true;
  for (const well of state.wells) well.full &&= well.space !== WELL;
  tellStory(context, { kind: 'potion-plucked', space: WELL, card: 'healing-potion' });
  for (const space of LURKS) spawn(context, 'gor', space, { mark: 'lurking-gor' });
}

function foresee(state: State, prospects: Prospect[]): Outlook {
  const { plucked } = potionOf(state);
  const spaces = plucked ? marked(state, 'lurking-gor').map(({ space }) => space) : LURKS;
  return {
    prospects,
    shunned: { spaces, by: isIngredient as (item: object) => boolean },
    // By the cure they will have marched about once.
    arrivals: plucked ? [] : LURKS.map((space) => ({ when: ['cure-gilda'], kind: 'gor', space: arrowFrom(space) })),
  };
}

const ingredient = (name: Phrase): ItemRules => ({
  name,
  slot: 'small',
  heavy: true,
  about: say('about-well-ingredient'),
});

export const healingPotion = {
  card: task({
    id: 'healing-potion',
    title: say('task-healing-potion'),
    story: say('healing-potion-story'),
    rules: () => [
      say('healing-potion-goal', { well: WELL }),
      say('healing-potion-gors', { spaces: LURKS }),
      say('healing-potion-ambush'),
      say('healing-potion-overnight'),
      say('healing-potion-afterwards'),
    ],
    first: 'second-highest',
    begin(context) {
      context.state.marks.potion = { plucked: false, waylaid: [] };
      layForTask(context, WELL, 'well-herb', fromSupply(context, 'herb'));
      layForTask(context, WELL, 'well-water', fromSupply(context, 'wineskin'));
    },
    check(context) {
      const { state } = context;
      const potion = potionOf(state);
      if (potion.waylaid.length > 0)
        potion.waylaid = potion.waylaid.filter((id) => lurkerOn(state, heroOf(state, id).space));
      if (!potion.plucked && !state.tokens.some((token) => isIngredient(token) && token.space === WELL)) pluck(context);
    },
    entered(context, hero) {
      const gor = lurkerOn(context.state, hero.space);
      if (!gor || !hero.items.some(isIngredient)) return;
      potionOf(context.state).waylaid.push(hero.id);
      gor.still = true;
      context.tell?.({ kind: 'bearer-waylaid', hero: hero.id, space: hero.space });
    },
    reservesWell: (state, space) => space === WELL && !potionOf(state).plucked,
    compels(state, hero) {
      const gor = potionOf(state).waylaid.includes(hero.id) && lurkerOn(state, hero.space);
      if (!gor) return undefined;
      return {
        moves: [fightMove(creatureTarget(gor))],
        why: say('duty-beat-lurking-gor', { hero: nameOf(hero) }),
      };
    },
    aims: (state) => [
      ...ambushes(state).map(beat),
      ...bringHome(state, 'herb', 'well-herb'),
      ...bringHome(state, 'wineskin', 'well-water'),
    ],
    progress(state) {
      const [gor] = ambushes(state);
      if (gor) return say('healing-potion-progress-ambush', { space: gor.space });
      return potionOf(state).plucked
        ? say('healing-potion-progress-carry')
        : say('healing-potion-progress-fetch', { well: WELL });
    },
    foresee,
    done: (state) => isDelivered(state, 'well-herb') && isDelivered(state, 'well-water'),
    finish({ state }) {
      potionOf(state).waylaid = [];
      for (const gor of marked(state, 'lurking-gor')) {
        delete gor.mark;
        delete gor.still;
      }
    },
  }),
  foes: { 'lurking-gor': lurker },
  items: { 'well-herb': ingredient(say('item-well-herb')), 'well-water': ingredient(say('item-well-water')) },
  losses: {
    'potion-spoiled': lossWords(say('lost-potion-spoiled'), say('would-lose-potion-spoiled')),
  },
} satisfies Part;
