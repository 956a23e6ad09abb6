// The part of the game contract that is the same for every legend.

import type { Game } from '../../../engine/game.ts';
import { copy } from '../../../engine/lists.ts';
import type { KnowledgeOf } from '../planner/legend-knowledge.ts';
import { askedIn, contextOf } from './agenda.ts';
import { SPACES } from './board/graph.ts';
import type { AndorEvent } from './events.ts';
import { warning } from './forecast.ts';
import { say } from './messages/index.ts';
import type { HeroId, Ids } from './pieces.ts';
import { LETTERS } from './pieces.ts';
import { apply, describe, describeEvent, isLegal, movesOf, prompt } from './rules.ts';
import type { State } from './state.ts';
import { copyOfState } from './state.ts';
import { type View, viewOf } from './view.ts';
import { nameOf } from './words/names.ts';
import { cardsInPlay } from './words/pages.ts';
import { picture } from './words/picture.ts';

export interface AndorGame<Own extends Ids = Ids, Options = { heroes: HeroId[] }>
  extends Game<State<Own>, View<Own>, Options, AndorEvent<Own>> {
  knowledgeOf: KnowledgeOf<Own>;
}

type LeftToTheLegend = 'id' | 'title' | 'options' | 'setUp' | 'bot';

export function andorGame<Own extends Ids>(knowledgeOf: KnowledgeOf<Own>): Omit<AndorGame<Own>, LeftToTheLegend> {
  const lookAt = (state: State<Own>) => contextOf<Own>(knowledgeOf(state).rules, state);
  return {
    knowledgeOf,
    cooperative: true,
    spaces: SPACES,
    seats: ({ heroes }) => [...heroes],
    seatsIn: ({ order }) => [...order],
    seatName: (seat) => nameOf({ id: seat as HeroId }),
    hasSecrets: () => false,
    toMove: (state) => (state.outcome ? [] : [askedIn(state)]),
    moves: (state, seat) => movesOf(lookAt(state), seat as HeroId),
    isLegal: (state, seat, move) => isLegal(lookAt(state), seat as HeroId, move),
    apply: (state, seat, move, table) =>
      apply(contextOf<Own>(knowledgeOf(state).rules, state, table), seat as HeroId, move),
    outcome: (state) => state.outcome ?? undefined,
    view: (state, seat) => viewOf(lookAt(state), seat),
    imagine: copyOfState,
    clone: copy,
    describe: (view, move) => (view.seat && describe(lookAt(view), view.seat, move)) ?? move,
    describeEvent: (event, state) =>
      describeEvent({ rules: knowledgeOf(state).rules, heroes: state.order.length }, event),
    warning: (view, move) => (view.seat ? warning(lookAt(view), view.seat, move) : undefined),
    prompt: (view) => prompt(lookAt(view)),
    picture: (view) => picture(lookAt(view), view),
    cards: (view) => cardsInPlay(lookAt(view)),
    lostAt: ({ narrator }) => ({ order: LETTERS.indexOf(narrator), name: say('lost-at', { letter: narrator }) }),
    autoMove: (_, moves) => (moves.length === 1 && moves[0] === 'stop' ? 'stop' : undefined),
  };
}
