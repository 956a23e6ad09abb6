// The Drunken Troll's card, which is in play from first to last, and card H.
import { remove } from '../../../../engine/lists.ts';
import { queue } from '../../base/agenda.ts';
import { TAVERN } from '../../base/board/graph.ts';
import { leading } from '../../base/board/leading.ts';
import { noted, read } from '../../base/cards.ts';
import { priceOfHours } from '../../base/heroes/time.ts';
import type { Action, Goal, Page, Part, State } from '../state.ts';
import { LEGEND } from './letters.ts';
import { TROLLS_BED } from './places.ts';
import { digitSum, isSought, meet, sendTroll, shoveTheWeak, trollOf, wakingPage } from './troll-moves.ts';
import { thoughtsDrawn, thoughtsPage } from './when-trolls-think.ts';

export const searchPage: Page = () => ({
  id: 'find-the-troll',
  group: LEGEND,
  title: 'Find the Troll',
  story:
    'Something has been nagging at Gilda. The Troll has pinched a barrel before, but he has never hurt a fly on purpose, and he has certainly never had a plan. Somebody gave him this one. Somebody should ask him who, and it had better be somebody large.',
  rules: [
    'End a turn on the Drunken Troll’s space to question him. It takes as much strength as the digits of that space add up to: 11 for space 29.',
    'A weaker hero cannot enter his space. One who is on it, or to whom he comes, is pushed to the lowest neighbouring space, and then turns up any fog there.',
    'Each hero is measured alone. A hero who is strong enough and still awake also questions him when he comes to that hero’s space. Of several, the highest rank does.',
    'Questioning him draws a card “When Trolls think…”.',
    'This is card H. If the alpha wolf is not tamed by then, the legend is lost.',
  ],
});

export const LEAD_TROLL = 'lead:troll';

const leadTroll: Action = leading({
  move: LEAD_TROLL,
  whom: 'the Troll',
  figures: (state) => (state.told ? [trollOf(state)] : []),
  spaces: () => 4,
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
        text: 'Question the Drunken Troll',
        progress: `On ${space}: it takes ${digitSum(space)} strength.`,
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
      text: 'Lead the Troll to the tavern',
      progress: `He is on ${space}.`,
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
      read(context, searchPage);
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
      return { moves, why: 'must spend this turn washing off the Troll’s mud.' };
    },
    actions: [leadTroll],
  },
  steps: { 'meet-troll': meet },
  figures: {
    'drunken-troll': {
      name: 'the Drunken Troll',
      about:
        'Until H, no hero can enter 25 while he is there. Awake, he staggers to the number of each event. From H he can be questioned, and once he has talked he is led 4 spaces for an hour. Whenever he is awake, creatures leap over him.',
    },
  },
} satisfies Part;
