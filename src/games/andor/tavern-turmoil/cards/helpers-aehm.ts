// The Tavern Heroes who come at A, E, H and M.

import { sure } from '../../../../engine/errors.ts';
import { remove } from '../../../../engine/lists.ts';
import type { Term } from '../../../../engine/sum.ts';
import { doNothing, withChoices } from '../../base/actions.ts';
import { queue } from '../../base/agenda.ts';
import { spawn } from '../../base/board/creatures.ts';
import { CASTLE } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { isSmallOrGold, looseOn } from '../../base/items/handling.ts';
import { spellItem } from '../../base/items/item-rules.ts';
import { clearAway, hasRoom, lift, receive } from '../../base/items/items.ts';
import { figureOf, heroOf, partyOf } from '../../base/state.ts';
import { itemName, nameOf } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import {
  type Action,
  because,
  type Context,
  type DieTrick,
  type Goal,
  isItem,
  type Part,
  type State,
} from '../state.ts';
import { ANTIGOR, type Helpers, helpersPage, introduce } from './helpers.ts';

const HELPERS: Helpers = { A: 'antigor', E: 'ent', H: 'horus', M: 'markus' };

export const aehmPage = helpersPage('aehm', HELPERS);

export const LEAD_ANTIGOR = 'lead:anti-gor';

const leadAntigor: Action = leading({
  move: LEAD_ANTIGOR,
  whom: say('helper-antigor'),
  figures: ({ figures }) => figures.filter(({ id }) => id === 'antigor'),
  spaces: () => ANTIGOR.spaces,
});

const markus: DieTrick = {
  id: 'markus',
  by: say('helper-markus'),
  turn: 'flip',
  reroll: 'reroll',
  when: ({ marks }) => marks.markus?.usedThisRound === false,
  spend({ marks }) {
    sure(marks.markus).usedThisRound = true;
  },
};

function antigorGoals(state: State): Goal[] {
  const space = figureOf(state, 'antigor')?.space;
  if (space === undefined) return [];
  const done = space !== CASTLE;
  return [
    {
      id: 'lead-antigor',
      deadline: 'E',
      done,
      optional: true,
      aims: done ? [] : [{ kind: 'lead', figure: 'antigor', move: LEAD_ANTIGOR, from: CASTLE }],
      card: 'aehm',
      text: say('goal-lead-antigor'),
      progress: done ? say('lead-antigor-done', { space }) : say('lead-antigor-progress'),
    },
  ];
}

function entComes(context: Context): void {
  const { state } = context;
  const antigor = sure(figureOf(state, 'antigor'));
  context.tell?.({ kind: 'antigor-turned', space: antigor.space });
  remove(state.figures, antigor);
  spawn(context, 'gor', antigor.space);
  for (const hero of partyOf(state)) hero.items.push({ kind: 'wineskin', id: 'mead', uses: 2 });
}

const ANTIGORS_HELP: Term = [ANTIGOR.help, say('term-antigor')];

export const aehm = {
  card: {
    last: true,
    pages: () => [aehmPage],
    goals: ({ state }) => antigorGoals(state),
    caution: (state) =>
      figureOf(state, 'antigor')?.space === CASTLE ? { letter: 'E', text: say('warning-antigor') } : undefined,
    begin(context) {
      context.state.figures.push({ id: 'antigor', space: CASTLE });
      introduce(context, 'aehm', HELPERS.A);
    },
    narratorMoved(context, letter) {
      const { state } = context;
      introduce(context, 'aehm', HELPERS[letter]);
      if (letter === 'E') entComes(context);
      else if (letter === 'H') for (const hero of state.order) queue(context, { kind: 'wings', hero });
      else if (letter === 'M') state.marks.markus = { usedThisRound: false };
    },
    dayEnds: (context) => clearAway(context, isItem('mead')),
    roundBegins({ state: { marks } }) {
      if (marks.markus) marks.markus.usedThisRound = false;
    },
    actions: [leadAntigor],
    dieTricks: [markus],
    supports(state, { fighters }) {
      const space = figureOf(state, 'antigor')?.space;
      return fighters.some((id) => heroOf(state, id).space === space) ? ANTIGORS_HELP : undefined;
    },
  },
  steps: {
    wings: {
      ask: (_, hero) => say('ask-wings', { hero: nameOf(hero) }),
      answers: [
        doNothing('decline', say('move-fetch-nothing')),
        withChoices({
          verb: 'fetch',
          choices: (context, hero) =>
            [...new Set(context.state.tokens.map(({ space }) => space))]
              .flatMap((space) => looseOn(context, space))
              .filter((token) => isSmallOrGold(context, token) && hasRoom(context, hero, token)),
          subject: (token, context) => `${spellItem(context, token)}:${token.space}`,
          words: (context, _, token) => say('move-fetch', { item: itemName(context, token), space: token.space }),
          effect: (context, hero, token) => receive(context, hero, lift(context, token), because('horus')),
        }),
        withChoices({
          verb: 'trade',
          choices: ({ state }, hero) => state.order.filter((id) => id !== hero.id),
          subject: (id) => id,
          words: (_, __, id) => say('move-trade', { hero: nameOf({ id }) }),
          effect: (context, hero, partner) => queue(context, { kind: 'trade', hero: hero.id, partner, magic: true }),
        }),
      ],
    },
  },
  figures: {
    antigor: {
      name: say('helper-antigor'),
      about: say('about-antigor', { help: ANTIGOR.help, spaces: ANTIGOR.spaces }),
    },
  },
  items: {
    mead: {
      name: say('item-mead'),
      slot: 'free',
      paysHours: true,
      personal: true,
      extra: true,
      about: say('about-mead'),
    },
  },
} satisfies Part;
