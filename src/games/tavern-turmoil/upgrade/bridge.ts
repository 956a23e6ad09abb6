// Today's rules ask some questions that the first release did not, and ask others before a `stop` instead of after it.
import type { Bridge, GameEvent, Move } from '../../../engine/game.ts';
import { askedIn } from '../../andor/agenda.ts';
import { present } from '../../andor/state.ts';
import type { State } from '../state.ts';

const TAKEN_FOR_GRANTED: Partial<Record<State['agenda'][number]['kind'], Move>> = {
  'hold-back': 'decline',
  horn: 'keep',
  'go-on': 'leave',
  walk: 'stop',
};

const FROM_THE_FIRST_RELEASE: Bridge<State> = {
  instead(state, recorded) {
    if (recorded === 'stop') return 'later';
    const move = TAKEN_FOR_GRANTED[present(state).kind];
    return move ? { seat: askedIn(state), move } : undefined;
  },
};

/** That release's story named no cards. This stays true of its games when they are played on and saved again. */
export const bridgeFor = (setUp: readonly GameEvent[]): Bridge<State> | undefined =>
  setUp.some(({ card }) => card) ? undefined : FROM_THE_FIRST_RELEASE;
