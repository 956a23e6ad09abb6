// "Back in the tavern": the wolves, their taming and their help.

import { sure } from '../../../../engine/errors.ts';
import { best, remove } from '../../../../engine/lists.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { noDice } from '../../base/battle/foes.ts';
import { eachLoses } from '../../base/battle/losses.ts';
import { figureTargets } from '../../base/battle/targets.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { bringIn, lose, lossWords, noted, read, tellStory } from '../../base/cards.ts';
import { figureOf, heroOf } from '../../base/state.ts';
import { nameOf } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { Action, Figure, Foe, Goal, Page, Part, State } from '../state.ts';
import { LEGEND } from './letters.ts';
import { rouseTroll } from './troll-moves.ts';

const PACK: readonly Figure['id'][] = ['alpha-wolf', 'grey-wolf', 'brown-wolf'];

export const packOf = (state: State): Figure[] => state.figures.filter(({ id }) => PACK.includes(id));

export const DEN = 24;
/** Where the grey and the brown wolf wait. */
export const PACK_SPACES = [26, 31] as const;
/** How far each wolf goes for an hour: led by the Friend, and by anybody else. */
export const WOLF_RANGE: [friend: number, other: number] = [4, 2];
/** A taming takes so many times the hero's strength. */
const TAMING_TIMES = 4;

const TO_TAME = say('term-taming', { times: TAMING_TIMES });
const FROM_WOLVES = say('term-wolves');

export const wolvesPage: Page = () => ({
  id: 'wolves',
  group: LEGEND,
  title: say('wolves'),
  story: say('wolves-story'),
  rules: [
    say('wolves-goal', { den: DEN }),
    say('wolves-taming', { times: TAMING_TIMES }),
    say('wolves-leaving', { spaces: PACK_SPACES }),
    say('wolves-friend'),
    say('wolves-help'),
    say('wolves-leading', { friendRange: WOLF_RANGE[0], otherRange: WOLF_RANGE[1] }),
    say('wolves-troll'),
  ],
});

const taming: Foe = {
  duel: true,
  oneRound: true,
  name: () => say('figure-alpha-wolf'),
  victory: say('wolf-is-tamed'),
  strength: (state, { fighters: [id] }) => [[TAMING_TIMES * (id ? heroOf(state, id).strength : 0), TO_TAME]],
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
    tellStory(context, { kind: 'wolf-tamed', hero: hero.id, strength: hero.strength, card: 'wolves' });
    rouseTroll(context);
  },
};

export const LEAD_WOLVES = 'lead:wolves';

const leadWolves: Action = leading({
  move: LEAD_WOLVES,
  whom: say('the-wolves'),
  figures: (state) => (state.wolves?.home ? packOf(state) : []),
  spaces: ({ wolves }, { id }) => WOLF_RANGE[id === wolves?.friend ? 0 : 1],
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
        text: say('goal-bring-wolf'),
        progress: say('bring-wolf-progress', { hero: nameOf({ id: wolves.friend }) }),
      },
    ];
  return [
    {
      id: 'tame-wolf',
      deadline: 'H',
      done: false,
      aims: [{ kind: 'defeat', targets: figureTargets([alpha]) }],
      card: 'wolves',
      text: say('goal-tame-wolf'),
      progress: say('tame-wolf-progress', { times: TAMING_TIMES, space: alpha.space }),
    },
  ];
}

const ABOUT = say('about-wolf');

export const wolves = {
  card: {
    pages: ({ wolves: tamed }) => [
      noted(
        wolvesPage,
        tamed ? say('wolves-now', { hero: nameOf({ id: tamed.friend }), strength: tamed.strength }) : undefined,
      ),
    ],
    goals: ({ state }) => wolfGoals(state),
    begin(context) {
      read(context, 'wolves');
      context.state.figures.push(
        { id: 'alpha-wolf', space: DEN, foe: 'taming' },
        { id: 'grey-wolf', space: PACK_SPACES[0] },
        { id: 'brown-wolf', space: PACK_SPACES[1] },
      );
    },
    narratorMoved(context, letter) {
      const { state } = context;
      if ((letter !== 'F' && letter !== 'G') || state.wolves) return;
      const wolf = best(packOf(state), ({ space }) => space);
      remove(state.figures, wolf);
      context.tell?.({ kind: 'wolf-left', figure: wolf.id, space: wolf.space });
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
      context.tell?.({ kind: 'wolf-brought-home' });
      bringIn(context, 'repair');
    },
    actions: [leadWolves],
    supports(state, { space }) {
      if (!state.wolves?.home) return undefined;
      return [packOf(state).filter((wolf) => wolf.space === space).length * state.wolves.strength, FROM_WOLVES];
    },
  },
  foes: { taming },
  figures: {
    'alpha-wolf': { name: say('figure-alpha-wolf'), about: sentences(say('about-alpha-wolf'), ABOUT) },
    'grey-wolf': { name: say('figure-grey-wolf'), about: ABOUT },
    'brown-wolf': { name: say('figure-brown-wolf'), about: ABOUT },
  },
  losses: { 'wolf-left': lossWords(say('lost-wolf-left'), say('would-lose-wolf-left')) },
} satisfies Part;
