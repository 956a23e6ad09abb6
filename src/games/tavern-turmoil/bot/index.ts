// The companions plan errands and routes. `strong` also budgets the narrator's steps, works overtime,
// posts relays and shops; `casual` only sees to what is due.
import { sure } from '../../../engine/errors.ts';
import type { Advice, BotKnowledge, Move } from '../../../engine/game.ts';
import { copy, total } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { askedIn } from '../../andor/agenda.ts';
import { LETTERS } from '../../andor/pieces.ts';
import { answersOf, apply } from '../../andor/rules.ts';
import { heroOf, partyOf, present } from '../../andor/state.ts';
import { contextFor } from '../rules.ts';
import type { State, View } from '../state.ts';
import { answer } from './answers.ts';
import { conduct } from './conduct.ts';
import { windfall } from './windfalls.ts';

function advise(view: View, moves: readonly Move[], keen: boolean): Advice {
  const context = contextFor(view);
  const hero = heroOf(view, sure(view.seat));
  const { kind } = present(view);
  const found = windfall(view, hero, moves);
  if (found) return found;
  if (askedIn(view) !== hero.id) return { move: sure(moves[0]), why: 'The game is not waiting for this hero.' };
  return kind === 'turn' || kind === 'walk'
    ? conduct(context, hero, moves, keen)
    : { move: answer(context, hero, moves), why: 'It serves the party best, by rule of thumb.' };
}

/** The share of battles that the heroes now in it win, when played out by the companions' rules of thumb. */
export function battleOdds(state: State, trials = 200): number {
  const random = seeded(1);
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const world = copy(state);
    const context = contextFor(world, random);
    const { battle } = world;
    while (world.battle && !world.outcome) {
      const hero = heroOf(world, askedIn(world));
      const moves = answersOf(context, hero.id);
      const toTheEnd = moves.find((move) => move === 'begin' || move === 'fight-on');
      apply(context, hero.id, toTheEnd ?? answer(context, hero, moves));
    }
    wins += Number(battle?.willpower === 0);
  }
  return wins / trials;
}

/** How far the party is ahead of the narrator. It is a rough gauge, not a measured chance. */
function evaluate(state: State): number {
  const { cured, wolves, repaired, told } = state;
  const milestones = [cured, wolves, wolves?.home, repaired, told].filter(Boolean).length;
  const strength = total(partyOf(state), (hero) => hero.strength) / state.order.length;
  return 1 / (1 + Math.exp(3 - 0.7 * milestones - 0.45 * strength + 0.3 * LETTERS.indexOf(state.narrator)));
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves) => advise(view, moves, false).move,
  strong: { kind: 'planner', advise: (view, moves) => advise(view, moves, true) },
  outOfTurn: (view, moves) => windfall(view, heroOf(view, sure(view.seat)), moves)?.move,
  evaluate,
};
