// Games of earlier releases. The first had no house rule and no hits among its options, and neither kept the `Counts`.
import type { Bridge } from '../../engine/game.ts';
import { keysOf } from '../../engine/lists.ts';
import type { SetUp } from '../../engine/match/record.ts';
import { freshCounts, options, type State } from './state.ts';

export function upgrade(stored: unknown): State {
  const state = stored as State;
  return { ...freshCounts(state.hits), ...state, options: options.parse(state.options) };
}

const WITHOUT_COUNTS: Bridge<State> = { newFields: keysOf(freshCounts([0, 0])) };

export const bridgeFor = ({ rulesVersion }: SetUp): Bridge<State> | undefined =>
  rulesVersion ? undefined : WITHOUT_COUNTS;
