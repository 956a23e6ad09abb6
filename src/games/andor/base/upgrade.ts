// What all legends need for the games that earlier releases stored.
import type { Bridge, Move } from '../../../engine/game.ts';
import { askedIn, contextOf } from './agenda.ts';
import type { Rules } from './legend.ts';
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
