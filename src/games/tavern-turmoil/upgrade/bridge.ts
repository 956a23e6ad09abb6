// Today's rules ask some questions that the first release did not, and ask others before a `stop` instead of after it.
import type { Move, Seat } from '../../../engine/game.ts';
import { askedIn } from '../../andor/agenda.ts';
import { present } from '../../andor/state.ts';
import type { State } from '../state.ts';

const TAKEN_FOR_GRANTED: Partial<Record<State['agenda'][number]['kind'], Move>> = {
  'hold-back': 'decline',
  horn: 'keep',
  'go-on': 'leave',
  walk: 'stop',
};

export function bridge(state: State, recorded: Move): { seat: Seat; move: Move } | 'later' | undefined {
  if (recorded === 'stop') return 'later';
  const move = TAKEN_FOR_GRANTED[present(state).kind];
  return move ? { seat: askedIn(state), move } : undefined;
}
