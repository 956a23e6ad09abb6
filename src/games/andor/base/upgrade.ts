// What all legends need for the games that earlier releases stored.

import type { Bridge, Move } from '../../../engine/game.ts';
import { askedIn, contextOf } from './agenda.ts';
import type { Cause } from './causes.ts';
import type { Rules } from './legend.ts';
import type { Ids } from './pieces.ts';
import { answersOf } from './rules.ts';
import { LIGHTS } from './set-up.ts';
import { present, type State } from './state.ts';

const FORMER_LIGHTS = [5, 6, 7, 8, 9, 10, 11];

/** The lights once ran from 5 to 11. A game in which some of them are out of the bag plays on with the rest. */
export function withPresentLights<Some extends State>(state: Some): Some {
  const { bags } = state;
  const isFormerSet = FORMER_LIGHTS.every((light) => bags.light.includes(light));
  return isFormerSet ? { ...state, bags: { ...bags, light: [...LIGHTS] } } : state;
}

const RELEASED_HEADINGS = new Map<string, Cause>([
  ['The reward', { kind: 'reward' }],
  ['The price', { kind: 'price' }],
  ['A sleepless night', { kind: 'event', event: 7 }],
  ['A fall', { kind: 'event', event: 33 }],
]);

/**
 * Releases stored the English heading of each gain or loss that was still to be shared out. `idOf` gives the legend's
 * cause for a heading that is not the base's.
 */
export function withCauses<Some extends State>(state: Some, idOf: (heading: string) => Ids['cause']): Some {
  if (!state.agenda.some((step) => 'why' in step)) return state;
  const agenda = state.agenda.map((step) => {
    if (step.kind !== 'share' || !('why' in step)) return step;
    const { why, ...rest } = step;
    return { ...rest, cause: RELEASED_HEADINGS.get(String(why)) ?? { kind: 'legend', id: idOf(String(why)) } };
  });
  return { ...state, agenda };
}

/** The rules before version 3 skipped some of these questions. This is the answer that they assumed for each. */
const TAKEN_FOR_GRANTED: Record<string, Move> = {
  consent: 'agree',
  'cover-group': 'decline',
  aim: 'keep',
  conjure: 'keep',
  improve: 'keep',
  'go-on': 'fight-on',
};

/** For replaying a game of the rules before version 3. */
export const bridgeFromVersion2 = <Some extends State>(rulesOf: (state: Some) => Rules): Bridge<Some> => ({
  instead(state, recorded) {
    if (state.outcome) return undefined;
    const [{ kind }, seat] = [present(state), askedIn(state)];
    const move = kind === 'encourage' ? answersOf(contextOf(rulesOf(state), state), seat)[0] : TAKEN_FOR_GRANTED[kind];
    if (move) return { seat, move };
    // Those rules also asked about a brew that would not have helped.
    return recorded === 'keep' ? 'later' : undefined;
  },
});
