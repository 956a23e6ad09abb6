// What the rules will do next, worked out on a copy.
import type { Move } from '../../engine/game.ts';
import { copy } from '../../engine/lists.ts';
import { seeded } from '../../engine/random.ts';
import { offersOf, present, run } from './andor/agenda.ts';
import { battleFor, fightMove, targetsIn } from './andor/battle.ts';
import { CASTLE } from './andor/board.ts';
import { foeOf } from './andor/foes.ts';
import { holderOf } from './andor/items.ts';
import { type Creature, type HeroId, heroOf, type State, type Tale } from './andor/state.ts';
import { sunrise } from './andor/sunrise.ts';
import { RETIRED } from './andor/time.ts';
import { taleOf } from './rules.ts';

/** Lets something happen on a copy, with the first answer to each question. */
function rehearse(state: State, act: (tale: Tale) => void): State {
  const tale = taleOf({ ...copy(state), agenda: [] }, seeded(0));
  act(tale);
  for (run(tale); !tale.state.outcome && tale.state.agenda.length > 0; run(tale)) {
    const effects: (() => void)[] = [];
    offersOf(tale, present(tale.state), (_, __, effect) => effects.push(effect));
    tale.state.agenda.pop();
    effects[0]?.();
  }
  return tale.state;
}

function dawn(tale: Tale): void {
  for (const hero of Object.values(tale.state.heroes)) hero.asleep = true;
  sunrise(tale);
  tale.state.today.push('skip:event');
}

export interface Forecast {
  /** Where each creature and each moving figure will stand, leaving the event aside. */
  marches: { name: string; from: number; to: number }[];
  /** Why that sunrise would lose the legend. */
  doom: string | undefined;
}

export function forecast(state: State): Forecast {
  let column: Creature[] = [];
  // With shields to spare, every creature gets to march.
  const after = rehearse({ ...state, shields: 99, narrator: 'A', outcome: null }, (tale) => {
    column = [...tale.state.creatures];
    dawn(tale);
  });
  const figures = state.figures.map(({ id, name, space }) => ({
    name,
    from: space,
    to: after.figures.find((figure) => figure.id === id)?.space ?? space,
  }));
  const creatures = state.creatures.map(({ kind, space }, index) => ({
    name: kind,
    from: space,
    to: column[index]?.space ?? CASTLE,
  }));
  return {
    marches: [...creatures, ...figures].filter(({ from, to }) => from !== to),
    doom: state.outcome ? undefined : rehearse(state, dawn).outcome?.reason,
  };
}

/** Why a move would lose the legend. */
export function warning(state: State, hero: HeroId, move: Move): string | undefined {
  if (move === 'end-day' && state.markers.filter((hour) => hour !== RETIRED).length <= 1) {
    const { doom } = forecast(state);
    const hope = holderOf(state, ({ kind }) => kind === 'star-shield')
      ? ' The Star Shield may yet skip that step.'
      : '';
    return doom && `The sunrise would lose the legend. ${doom}${hope}`;
  }
  const target = move.startsWith('fight:') ? targetsIn(state).find((one) => fightMove(one) === move) : undefined;
  if (!target) return undefined;
  const { outcome } = rehearse(state, (tale) => {
    const battle = battleFor(tale.state, target, [heroOf(tale.state, hero)]);
    foeOf(battle).defeated(tale, battle);
  });
  return outcome?.winners.length === 0 ? `Winning this battle would lose the legend. ${outcome.reason}` : undefined;
}
