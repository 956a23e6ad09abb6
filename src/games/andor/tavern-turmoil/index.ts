import type { Phrase } from '../../../engine/language/message.ts';
import { keysOf } from '../../../engine/lists.ts';
import { type AndorGame, andorGame } from '../base/game.ts';
import { bot, knowledge } from './bot/index.ts';
import { ENEMIES, TASKS } from './legend.ts';
import { say } from './messages/index.ts';
import { type Options, options } from './options.ts';
import { setUp } from './rules.ts';
import type { State, Tavern } from './state.ts';
import { bridgeFor } from './upgrade/bridge.ts';
import { upgrade } from './upgrade/index.ts';

function milestonesIn({ cured, wolves, repaired, told }: State): Phrase[] {
  const reached = { cured, wolves, repaired, told };
  return keysOf(reached).flatMap((milestone) => (reached[milestone] ? say(`milestone-${milestone}`) : []));
}

export const tavernTurmoil: AndorGame<Tavern, Options> = {
  ...andorGame<Tavern>(() => knowledge),
  id: 'tavern-turmoil',
  title: say('title'),
  rulesVersion: 3,
  options,
  setUp,
  upgrade,
  bridgeFor,
  factors(state, seat) {
    if (seat !== state.order[0]) return [];
    return [
      { group: say('factor-task'), name: TASKS[state.task].card.title },
      { group: say('factor-enemy'), name: state.enemy ? ENEMIES[state.enemy].card.title : say('factor-no-enemy') },
      ...milestonesIn(state).map((name) => ({ group: say('factor-reached'), name })),
    ];
  },
  bot,
};
