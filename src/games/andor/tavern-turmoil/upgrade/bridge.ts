// Today's rules ask some questions that the first release did not, and ask others before a `stop` instead of after it.
import type { Bridge, Move } from '../../../../engine/game.ts';
import type { SetUp } from '../../../../engine/match/record.ts';
import { askedIn } from '../../base/agenda.ts';
import { canSpend } from '../../base/heroes/time.ts';
import { heroOf, present } from '../../base/state.ts';
import { bridgeFromVersion2 } from '../../base/upgrade.ts';
import { RULES } from '../rules.ts';
import type { State } from '../state.ts';

const TAKEN_FOR_GRANTED: Partial<Record<State['agenda'][number]['kind'], Move>> = {
  'hold-back': 'decline',
  horn: 'keep',
  'go-on': 'leave',
  walk: 'stop',
};

const FROM_VERSION_2 = bridgeFromVersion2<State>(() => RULES);

const FROM_THE_FIRST_RELEASE: Bridge<State> = {
  instead(state, recorded) {
    if (recorded === 'stop') return 'later';
    // That release left a battle unasked only for a hero with no hour left.
    const mayFightOn = present(state).kind === 'go-on' && canSpend(state, heroOf(state, askedIn(state)));
    const move = mayFightOn ? undefined : TAKEN_FOR_GRANTED[present(state).kind];
    return move ? { seat: askedIn(state), move } : FROM_VERSION_2.instead?.(state, recorded);
  },
};

/** Of the two releases that stated no version, the first named no cards in its story. */
export function bridgeFor({ rulesVersion, events = [] }: SetUp): Bridge<State> | undefined {
  if (rulesVersion) return undefined;
  return events.some(({ card }) => card) ? FROM_VERSION_2 : FROM_THE_FIRST_RELEASE;
}
