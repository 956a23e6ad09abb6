import { sure } from '../../../../engine/errors.ts';
import { common } from '../../base/battle/foes.ts';
import { creatureTarget, fightMove } from '../../base/battle/targets.ts';
import { spawn } from '../../base/board/creatures.ts';
import { arrowFrom } from '../../base/board/graph.ts';
import { lose, lossWords, tellStory } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { fromSupply } from '../../base/items/items.ts';
import type { ItemRules } from '../../base/legend.ts';
import { creatureOn, heroOf } from '../../base/state.ts';
import type { Outlook, Prospect } from '../../planner/outlook.ts';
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

const AMBUSH =
  'A hero who enters his space with the herb or the water must stop, and with the next turn beat him in a single round, or the legend is lost.';

const lurker: Foe = {
  ...common,
  name: () => 'the lurking Gor',
  about: AMBUSH,
  warns: (state, { space }) =>
    isAmbushOn(state, space) && !potionOf(state).waylaid.includes(state.active)
      ? 'This Gor has waylaid the potion’s bearer. Unless he falls in the first round, the legend is lost.'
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
  tellStory(context, {
    title: 'At the well',
    story: 'The herb comes up with a scent that carries for miles, and two snouts lift in the undergrowth.',
    rule: 'A bearer who enters the space of either Gor must stop and kill it in a single round, or the legend is lost.',
    card: 'healing-potion',
  });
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

const ingredient = (name: string): ItemRules => ({
  name,
  slot: 'small',
  heavy: true,
  about: 'Carry it to the tavern by hand, and keep off the spaces of the lurking Gors.',
});

export const healingPotion = {
  card: task({
    id: 'healing-potion',
    title: 'the healing potion',
    story:
      'Beside the well in the Watchful Forest grows a small grey herb that remembers every rain that ever fell on it. Steeped in that well’s own water, it lends the gift to whoever drinks. It must be carried as gently as an egg. Gors, unfortunately, are mad about the smell.',
    rules: () => [
      `Bring the herb and the water from the well on ${WELL} to the tavern before the narrator reaches D. No falcon carries them.`,
      'Once both are picked up, that well is emptied without giving willpower, and lurking Gors appear on 48 and 51. They march like any others. Until then, nobody may drink from that well.',
      'A hero who enters a lurking Gor’s space with the herb or the water must stop, and fight it with the next turn. Others may join. Unless it falls in the first round, the legend is lost, even where another hero attacks it first.',
      'If that hero has no hour left, the Gor waits there overnight, and the fight is the hero’s first turn of the morning.',
      'Afterwards the lurking Gors are ordinary ones.',
    ],
    first: 'second highest',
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
      context.tell?.({ kind: 'ambush', text: `The lurking Gor waylays ${nameOf(hero)}, and must fall in one round.` });
    },
    reservesWell: (state, space) => space === WELL && !potionOf(state).plucked,
    compels(state, hero) {
      const gor = potionOf(state).waylaid.includes(hero.id) && lurkerOn(state, hero.space);
      if (!gor) return undefined;
      return {
        moves: [fightMove(creatureTarget(gor))],
        why: 'must beat the lurking Gor in a single round, or the legend is lost.',
      };
    },
    aims: (state) => [
      ...ambushes(state).map(beat),
      ...bringHome(state, 'herb', 'well-herb'),
      ...bringHome(state, 'wineskin', 'well-water'),
    ],
    progress(state) {
      const [gor] = ambushes(state);
      if (gor) return `The lurking Gor on ${gor.space} must fall in a single round.`;
      return potionOf(state).plucked
        ? 'Bring both to the tavern, and keep off the lurking Gors.'
        : `Fetch the herb and the water from ${WELL}.`;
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
  items: { 'well-herb': ingredient('well herb'), 'well-water': ingredient('well water') },
  losses: {
    'potion-spoiled': lossWords(
      'The lurking Gor outlasted the first round, and spoiled the potion.',
      'The lurking Gor would spoil the potion.',
    ),
  },
} satisfies Part;
