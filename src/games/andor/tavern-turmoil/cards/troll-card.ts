// The Drunken Troll's card, which is in play from first to last, and card H.

import { remove } from '../../../../engine/lists.ts';
import { queue } from '../../base/agenda.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { noted, read } from '../../base/cards.ts';
import { priceOfHours } from '../../base/heroes/time.ts';
import { nameOf } from '../../base/words/names.ts';
import { say } from '../messages/index.ts';
import type { Action, Goal, Page, Part, State } from '../state.ts';
import { LEGEND } from './letters.ts';
import { TROLL_RANGE, TROLLS_BED } from './places.ts';
import { digitSum, isSought, meet, sendTroll, shoveTheWeak, trollOf, wakingPage } from './troll-moves.ts';
import { thoughtsDrawn, thoughtsPage } from './when-trolls-think.ts';

export const searchPage: Page = () => ({
  id: 'find-the-troll',
  group: LEGEND,
  title: say('search'),
  story: say('search-story'),
  rules: [say('search-goal'), say('search-weak'), say('search-strong'), say('search-cards'), say('search-deadline')],
});

export const LEAD_TROLL = 'lead:troll';

const leadTroll: Action = leading({
  move: LEAD_TROLL,
  whom: say('figure-drunken-troll'),
  figures: (state) => (state.told ? [trollOf(state)] : []),
  spaces: () => TROLL_RANGE,
});

function trollGoals(state: State): Goal[] {
  const { space } = trollOf(state);
  if (isSought(state))
    return [
      {
        id: 'question-troll',
        deadline: 'N',
        done: false,
        aims: [{ kind: 'visit', spaces: [space], count: 1, stop: true, strength: digitSum(space) }],
        card: 'find-the-troll',
        text: say('goal-question-troll'),
        progress: say('question-troll-progress', { space, strength: digitSum(space) }),
      },
    ];
  if (!state.told) return [];
  const done = space === TAVERN;
  return [
    {
      id: 'lead-troll',
      deadline: 'N',
      done,
      aims: done ? [] : [{ kind: 'lead', figure: 'drunken-troll', move: LEAD_TROLL, to: TAVERN }],
      card: 'ending',
      text: say('goal-lead-troll'),
      progress: say('lead-troll-progress', { space }),
    },
  ];
}

export const drunkenTroll = {
  card: {
    pages: (state) => [
      ...(state.wolves && !state.told ? [wakingPage] : []),
      ...(isSought(state) ? [searchPage, noted(thoughtsPage, thoughtsDrawn(state))] : []),
    ],
    goals: ({ state }) => trollGoals(state),
    begin: ({ state }) => void state.figures.push({ id: 'drunken-troll', space: TROLLS_BED }),
    bars(state, hero, _, to) {
      if (!hero || state.told || to !== trollOf(state).space) return false;
      return isSought(state) ? hero.strength < digitSum(to) : to === TROLLS_BED;
    },
    eventDrawn(context, event) {
      if (context.state.wolves && !context.state.told) sendTroll(context, event);
    },
    narratorMoved(context, letter) {
      if (letter !== 'H') return;
      read(context, 'find-the-troll');
      queue(context, { kind: 'meet-troll' });
    },
    turnBegins({ state }, { id }) {
      if (remove(state.muddied, id)) state.washing = id;
    },
    turnEnds(context, hero) {
      const { state } = context;
      state.washing = null;
      if (isSought(state) && hero.space === trollOf(state).space) queue(context, { kind: 'meet-troll' });
    },
    check: shoveTheWeak,
    compels(state, hero) {
      if (state.washing !== hero.id) return undefined;
      const moves = priceOfHours(state, hero, 1) > 0 ? ['pass', 'end-day'] : ['pass'];
      return { moves, why: say('duty-wash', { hero: nameOf(hero) }) };
    },
    actions: [leadTroll],
  },
  steps: { 'meet-troll': meet },
  figures: {
    'drunken-troll': {
      name: say('figure-drunken-troll'),
      about: say('about-drunken-troll', { bed: TROLLS_BED, spaces: TROLL_RANGE }),
    },
  },
} satisfies Part;
