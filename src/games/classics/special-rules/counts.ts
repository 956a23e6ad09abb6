// `counts`: a number that rises by a die at the end of each turn, until it is full.

import { sure } from '../../../engine/errors.ts';
import { type Fight, ruleState, updateRule } from '../context.ts';
import { say } from '../messages/index.ts';
import type { State } from '../state.ts';
import { countName } from '../words/names.ts';
import type { FileRule } from './file-rule.ts';

interface Count {
  name: string;
  now: number;
  to: number;
}

export const countNamed = (state: State, name: string): Count =>
  sure(ruleState(state, counts).all.find((one) => one.name === name));

function raised({ state, table }: Fight, { name, now, to }: Count): Count {
  if (now === to) return { name, now, to };
  const die = table.roll(6, { name: countName(state, name) });
  const next = Math.min(to, now + die);
  table.tell?.({ kind: 'count', count: name, die, now: next, to });
  return { name, now: next, to };
}

export const counts: FileRule<{ all: Count[] }> = {
  id: 'counts',
  read(scenario) {
    const all = Object.entries(scenario.counts ?? {}).map(([name, { to }]) => ({ name, now: 0, to }));
    return all.length > 0 ? { all } : undefined;
  },
  turnEnds(fight) {
    updateRule(fight.state, counts, { all: ruleState(fight.state, counts).all.map((one) => raised(fight, one)) });
  },
  notes: (state) =>
    ruleState(state, counts).all.map(({ name, now, to }) =>
      say('note-count', { count: countName(state, name), now, to }),
    ),
};
