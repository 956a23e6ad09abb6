// "Back in the tavern": the wolves, their taming and their help.
import { sure } from '../../../../engine/errors.ts';
import { best, remove } from '../../../../engine/lists.ts';
import { noDice } from '../../base/battle/foes.ts';
import { eachLoses } from '../../base/battle/losses.ts';
import { figureTargets } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { bringIn, lose, lossWords, noted, read, tellStory } from '../../base/cards.ts';
import { nameOf } from '../../base/heroes/heroes.ts';
import { figureOf, heroOf } from '../../base/state.ts';
import type { Action, Figure, Foe, Goal, Page, Part, State } from '../state.ts';
import { LEGEND } from './letters.ts';
import { rouseTroll } from './troll-moves.ts';

const PACK: readonly Figure['id'][] = ['alpha-wolf', 'grey-wolf', 'brown-wolf'];

export const packOf = (state: State): Figure[] => state.figures.filter(({ id }) => PACK.includes(id));

export const wolvesPage: Page = () => ({
  id: 'wolves',
  group: LEGEND,
  title: 'Back in the tavern',
  story:
    'Gilda blinks, and for a moment the heroes dare to hope. “There was a cub,” she says slowly. “I fed him from a spoon. Where is my cub?” Nothing else will come until she has seen him. Far off in the southern woods, something that is no longer a cub begins to howl.',
  rules: [
    'Tame the alpha wolf on 24 before the narrator reaches H, and bring it to Gilda at the tavern.',
    'An attempt is one round of battle, by one hero alone on its space. Strength and roll must reach 4 times that hero’s strength, so the weak tame most easily. Brew and herbs help. A failure costs the difference in willpower.',
    'Two more wolves wait on 26 and 31. Unless the alpha is tamed, the wolf on the highest space leaves at F, and the next at G. If the alpha leaves, the legend is lost.',
    'The tamer is the Friend of the Wolves. The alpha follows only that hero, and takes no extra time.',
    'Once the alpha has reached the tavern, each wolf adds to a battle on its space the strength that the Friend had at the taming.',
    'From then on a hero, from anywhere, can spend a turn on moving the wolves. For each hour, the Friend moves each wolf up to 4 spaces, and any other hero up to 2.',
    'The taming also wakes the Drunken Troll.',
  ],
});

const taming: Foe = {
  duel: true,
  oneRound: true,
  name: () => 'the alpha wolf',
  victory: 'The alpha wolf is tamed.',
  strength: (state, { fighters: [id] }) => [
    [4 * (id ? heroOf(state, id).strength : 0), '(4 times the hero’s strength)'],
  ],
  willpower: () => 1,
  roll: noDice,
  usual: 0,
  settles(context, battle, lead) {
    if (lead >= 0) battle.willpower = 0;
    else eachLoses(context, -lead);
  },
  defeated(context, { fighters: [id] }) {
    const { state } = context;
    const hero = heroOf(state, sure(id));
    state.wolves = { friend: hero.id, strength: hero.strength, home: false };
    delete sure(figureOf(state, 'alpha-wolf')).foe;
    tellStory(context, {
      title: 'The Friend of the Wolves',
      story: `The alpha holds ${nameOf(hero)}’s gaze for a long time, and then sits down.`,
      rule: `Once it has been brought to Gilda, each wolf adds ${hero.strength} to a battle on its space.`,
      card: 'wolves',
    });
    rouseTroll(context);
  },
};

export const LEAD_WOLVES = 'lead:wolves';

const leadWolves: Action = leading({
  move: LEAD_WOLVES,
  whom: 'the wolves',
  figures: (state) => (state.wolves?.home ? packOf(state) : []),
  spaces: ({ wolves }, { id }) => (id === wolves?.friend ? 4 : 2),
});

function wolfGoals(state: State): Goal[] {
  const { wolves } = state;
  const alpha = figureOf(state, 'alpha-wolf');
  if (!alpha || wolves?.home) return [];
  if (wolves)
    return [
      {
        id: 'bring-wolf',
        deadline: 'N',
        done: false,
        aims: [{ kind: 'escort', figure: alpha.id, hero: wolves.friend, to: TAVERN }],
        card: 'wolves',
        text: 'Bring the alpha wolf to Gilda',
        progress: `It follows ${nameOf({ id: wolves.friend })}.`,
      },
    ];
  return [
    {
      id: 'tame-wolf',
      deadline: 'H',
      done: false,
      aims: [{ kind: 'defeat', targets: figureTargets([alpha]) }],
      card: 'wolves',
      text: 'Tame the alpha wolf',
      progress: `On ${alpha.space}. One hero’s strength and roll must reach 4 times that strength. A wolf leaves at F, and another at G.`,
    },
  ];
}

const ABOUT = 'Once the alpha has been brought to Gilda, it adds its strength to a battle on its space.';

export const wolves = {
  card: {
    pages: ({ wolves: tamed }) => [
      noted(
        wolvesPage,
        tamed ? `${nameOf({ id: tamed.friend })} is the Friend, and each wolf is worth ${tamed.strength}.` : undefined,
      ),
    ],
    goals: ({ state }) => wolfGoals(state),
    begin(context) {
      read(context, wolvesPage);
      context.state.figures.push(
        { id: 'alpha-wolf', space: 24, foe: 'taming' },
        { id: 'grey-wolf', space: 26 },
        { id: 'brown-wolf', space: 31 },
      );
    },
    narratorMoved(context, letter) {
      const { state } = context;
      if ((letter !== 'F' && letter !== 'G') || state.wolves) return;
      const wolf = best(packOf(state), ({ space }) => space);
      remove(state.figures, wolf);
      context.tell?.({ kind: 'wolf', text: `The wolf on ${wolf.space} slinks away for good.` });
      // The card says so, though nothing today can put the untamed alpha on the highest space.
      if (wolf.id === 'alpha-wolf') lose(context, 'wolf-left');
    },
    entered({ state }, hero, from) {
      const alpha = figureOf(state, 'alpha-wolf');
      if (alpha?.space === from && state.wolves?.friend === hero.id && !state.wolves.home) alpha.space = hero.space;
    },
    check(context) {
      const { state } = context;
      if (!state.wolves || state.wolves.home || figureOf(state, 'alpha-wolf')?.space !== TAVERN) return;
      state.wolves.home = true;
      bringIn(context, 'repair');
    },
    actions: [leadWolves],
    supports(state, { space }) {
      if (!state.wolves?.home) return undefined;
      return [packOf(state).filter((wolf) => wolf.space === space).length * state.wolves.strength, 'from the wolves'];
    },
  },
  foes: { taming },
  figures: {
    'alpha-wolf': { name: 'the alpha wolf', about: `Tamed, it follows its Friend. ${ABOUT}` },
    'grey-wolf': { name: 'the grey wolf', about: ABOUT },
    'brown-wolf': { name: 'the brown wolf', about: ABOUT },
  },
  losses: { 'wolf-left': lossWords('The alpha wolf has left.', 'The alpha wolf would leave.') },
} satisfies Part;
