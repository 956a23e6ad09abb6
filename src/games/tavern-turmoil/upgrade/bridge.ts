// Today's rules ask some questions that the first release did not, and ask others before a `stop` instead of after it.
import type { Bridge, Move } from '../../../engine/game.ts';
import type { SetUp } from '../../../engine/record.ts';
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

/** Of the two releases that stated no version, the first named no cards in its story. */
export const bridgeFor = ({ rulesVersion, events = [] }: SetUp): Bridge<State> | undefined =>
  rulesVersion || events.some(({ card }) => card) ? undefined : FROM_THE_FIRST_RELEASE;
