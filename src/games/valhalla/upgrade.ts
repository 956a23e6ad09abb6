// Games that the first release stored. It had no `fenrirFirst`, and sent all of a winning defender's armed warriors.
import type { Bridge, GameEvent } from '../../engine/game.ts';
import { present, type State, seatOf } from './state.ts';

export function upgrade(stored: unknown): State {
  const state = stored as State;
  return 'fenrirFirst' in state.options
    ? state
    : { ...state, options: { ...(stored as State).options, fenrirFirst: false } };
}

const FROM_THE_FIRST_RELEASE: Bridge<State> = {
  instead(state) {
    const step = state.outcome ? undefined : present(state);
    return step?.kind === 'ascend' ? { seat: seatOf(step.player), move: 'ascend' } : undefined;
  },
};

/** That release did not tell the size of the deck. */
export const bridgeFor = (setUp: readonly GameEvent[]): Bridge<State> | undefined =>
  setUp.some(({ kind }) => kind === 'deck') ? undefined : FROM_THE_FIRST_RELEASE;
