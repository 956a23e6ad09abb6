import { type AndorGame, andorGame } from '../base/game.ts';
import { bot, knowledge } from './bot/index.ts';
import { type Options, options } from './options.ts';
import { setUp } from './rules.ts';
import type { State, Tavern } from './state.ts';
import { bridgeFor } from './upgrade/bridge.ts';
import { upgrade } from './upgrade/index.ts';

function milestonesIn({ cured, wolves, repaired, told }: State): string[] {
  const reached = { 'task done': cured, 'wolf tamed': wolves, 'tavern repaired': repaired, 'enemy revealed': told };
  return Object.entries(reached).flatMap(([name, holds]) => (holds ? name : []));
}

export const tavernTurmoil: AndorGame<Tavern, Options> = {
  ...andorGame<Tavern>(() => knowledge),
  id: 'tavern-turmoil',
  title: 'Tavern Turmoil',
  rulesVersion: 3,
  options,
  setUp,
  upgrade,
  bridgeFor,
  factors(state, seat) {
    if (seat !== state.order[0]) return [];
    return [
      ['Task', state.task],
      ['Enemy', state.enemy ?? 'never revealed'],
      ...milestonesIn(state).map((name): [string, string] => ['Reached', name]),
    ];
  },
  bot,
};
