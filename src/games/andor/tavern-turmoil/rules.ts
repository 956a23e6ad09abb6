import type { Table } from '../../../engine/game.ts';
import { keysOf } from '../../../engine/lists.ts';
import { contextOf, queue, run } from '../base/agenda.ts';
import { TAVERN } from '../base/board/graph.ts';
import { bringIn } from '../base/cards.ts';
import type { AndorEvent } from '../base/events.ts';
import { share } from '../base/heroes/sharing.ts';
import { LEVELS } from '../base/options.ts';
import { rulesFor } from '../base/rules.ts';
import { checklist } from '../base/set-up.ts';
import { drawId, shuffled } from '../base/sunrise/deck.ts';
import { FIRST_STRENGTH, PRINTED_PURSE, TRAINING } from './difficulty.ts';
import { TASK_NUMBERS, THOUGHT_NUMBERS } from './ids.ts';
import { legend } from './legend.ts';
import type { Options } from './options.ts';
import { because, type Context, type Fields, STATE_FORMAT, type State, type Tavern } from './state.ts';

export const RULES = rulesFor(legend);

/** Without a table, for a look at the rules in which nothing is rolled. */
export const contextFor = (state: State, table?: Table<AndorEvent<Tavern>>): Context =>
  contextOf<Tavern>(RULES, state, table);

/** The options of a match that an earlier release stored name no level, and its rematch is set up from them. */
export function setUp(
  { heroes, task, enemy, helpers, difficulty = 'printed' }: Options,
  table: Table<AndorEvent<Tavern>>,
): State {
  const fields: Fields = {
    format: STATE_FORMAT,
    task: task === 'random' ? drawId(table, keysOf(TASK_NUMBERS), (id) => TASK_NUMBERS[id]) : task,
    enemy: enemy === 'random' ? null : enemy,
    cured: false,
    wolves: null,
    repaired: false,
    told: false,
    vanquished: false,
    thoughts: shuffled(keysOf(THOUGHT_NUMBERS)),
    muddied: [],
    washing: null,
    marks: {},
  };
  // With a spread, each state would get its own hidden class in V8, which slows every access.
  const state: State = Object.assign(checklist<Tavern>(heroes, TAVERN, FIRST_STRENGTH), fields);
  // The two small logs and the red gem are set aside, for the cards that put them out.
  state.bags.log = state.bags.log.filter((value) => value !== 2);
  state.bags.gem = state.bags.gem.filter((value) => value !== 6);
  const context = contextFor(state, table);
  bringIn(context, 'legend');
  if (difficulty !== 'printed') bringIn(context, difficulty);
  bringIn(context, 'drunken-troll');
  bringIn(context, state.task);
  if (helpers !== 'none') bringIn(context, helpers);
  share(context, because('purse'), PRINTED_PURSE + LEVELS[difficulty].gold, ['gold']);
  share(context, because('training'), TRAINING, ['strength']);
  queue(context, { kind: 'turn-begins', who: state.active });
  run(context);
  return state;
}
