import { sure } from '../../engine/errors.ts';
import type { Move, Table } from '../../engine/game.ts';
import { seeded } from '../../engine/random.ts';
import { type Offer, offersOf, present, run } from './andor/agenda.ts';
import { TAVERN } from './andor/board.ts';
import { bringIn } from './andor/cards.ts';
import { checklist } from './andor/set-up.ts';
import { type HeroId, heroOf, type State, type Tale } from './andor/state.ts';
import { beginTurn, offerAsides } from './andor/turn.ts';
import { ENEMIES } from './enemies/index.ts';
import { HELPERS } from './legend/helpers.ts';
import { beginLegend } from './legend/legend.ts';
import { freshThoughts } from './legend/thoughts.ts';
import type { Options } from './options.ts';
import { TASKS } from './tasks/index.ts';

/** For a look at the rules in which nothing is rolled. */
const IDLE = seeded(0);

export const taleOf = (state: State, table: Table = IDLE): Tale => ({ state, table, queued: [] });

export function setUp({ heroes, task, enemy, helpers }: Options, table: Table): State {
  const state = checklist(heroes, TAVERN, 2);
  const tale = taleOf(state, table);
  state.decks.thoughts = freshThoughts();
  state.marks.task = task === 'random' ? table.draw([...TASKS.keys()]) : TASKS.findIndex(({ id }) => id === task);
  if (enemy !== 'random') state.marks.enemy = ENEMIES.findIndex(({ id }) => id === enemy);
  beginLegend(tale, sure(TASKS[state.marks.task]));
  if (helpers !== 'none') {
    bringIn(state, HELPERS[helpers]);
    HELPERS[helpers].narratorMoved(tale, 'A');
  }
  beginTurn(tale, state.active);
  run(tale);
  return state;
}

/** The answers to the present question, if it is this hero's, and then what the hero may do on the side. */
function offerAll(tale: Tale, hero: HeroId, answer: Offer, aside = answer): void {
  const step = present(tale.state);
  if (tale.state.outcome) return;
  if (step.hero === hero) offersOf(tale, step, answer);
  offerAsides(tale, heroOf(tale.state, hero), aside);
}

export function movesOf(state: State, hero: HeroId): Move[] {
  const moves: Move[] = [];
  offerAll(taleOf(state), hero, (move) => moves.push(move));
  return moves;
}

/** Each legal move, with its words. */
export function menuOf(state: State, hero: HeroId): Map<Move, string> {
  const menu = new Map<Move, string>();
  offerAll(taleOf(state), hero, (move, words) => menu.set(move, words));
  return menu;
}

export function apply(state: State, hero: HeroId, move: Move, table: Table): void {
  const tale = taleOf(state, table);
  const step = present(state);
  let chosen: (() => void) | undefined;
  const seek: Offer = (offered, _, effect) => {
    if (offered === move) chosen = effect;
  };
  if (step.hero === hero) offersOf(tale, step, seek);
  // An answer ends the question; a move on the side leaves it standing.
  if (chosen) state.agenda.pop();
  else offerAsides(tale, heroOf(state, hero), seek);
  sure<() => void>(chosen)();
  run(tale);
}
