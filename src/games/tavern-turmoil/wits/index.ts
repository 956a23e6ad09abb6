// The companions plan over goals and routes. `strong` also budgets the narrator's steps, works overtime,
// posts relays and shops; `casual` only sees to what is due.
import { sure } from '../../../engine/errors.ts';
import type { Advice, BotKnowledge, Move } from '../../../engine/game.ts';
import { copy, total } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { present } from '../andor/agenda.ts';
import { heroOf, LETTERS, partyOf, type State } from '../andor/state.ts';
import { apply, movesOf } from '../rules.ts';
import type { View } from '../view.ts';
import { answer } from './answers.ts';
import { conduct } from './conduct.ts';

function advise(state: State, seat: View['seat'], moves: readonly Move[], keen: boolean): Advice {
  const hero = heroOf(state, sure(seat));
  const { kind, hero: asked } = present(state);
  if (asked !== hero.id) return { move: sure(moves[0]), why: 'The game is not waiting for this hero.' };
  return kind === 'turn' || kind === 'walk'
    ? conduct(state, hero, moves, keen)
    : { move: answer(state, hero, moves), why: 'It serves the party best, by rule of thumb.' };
}

/** The share of battles that the heroes now in it win, when played out by the companions' rules of thumb. */
export function battleOdds(state: State, trials = 200): number {
  const random = seeded(1);
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const world = copy(state);
    const { battle } = world;
    while (world.battle && !world.outcome) {
      const hero = sure(present(world).hero);
      const moves = movesOf(world, hero);
      apply(
        world,
        hero,
        moves.includes('begin')
          ? 'begin'
          : moves.includes('fight-on')
            ? 'fight-on'
            : answer(world, heroOf(world, hero), moves),
        random,
      );
    }
    wins += Number(battle?.willpower === 0);
  }
  return wins / trials;
}

/** How far the party is ahead of the narrator. It is a rough gauge, not a measured chance. */
function evaluate(state: State): number {
  const milestones = total(['cured', 'wolves', 'remembered', 'repaired', 'told'], (mark) =>
    Number(Boolean(state.marks[mark])),
  );
  const strength = total(partyOf(state), (hero) => hero.strength) / state.order.length;
  return 1 / (1 + Math.exp(3 - 0.7 * milestones - 0.45 * strength + 0.3 * LETTERS.indexOf(state.narrator)));
}

export const wits: BotKnowledge<State, View> = {
  casual: (view, moves) => advise(view, view.seat, moves, false).move,
  strong: { kind: 'planner', advise: (view, moves) => advise(view, view.seat, moves, true) },
  evaluate,
};
