import type { Game, Move, Seat, Table } from '../../engine/game.ts';
import { capital } from '../../engine/words.ts';
import { bot } from './bot/index.ts';
import { activeIn } from './combat/odds.ts';
import { isOut } from './figure.ts';
import { scenarioFile } from './file/index.ts';
import { entriesOf, sideNames } from './file/side-order.ts';
import { titleOf } from './magic/book/index.ts';
import { isSecretive } from './magic/secrets.ts';
import { parseMove, type Verb } from './notation.ts';
import { builtInNumbers, fileFor, type Options, options, scenarioFor } from './options.ts';
import { contextOf, rulesIn } from './scenarios/index.ts';
import { initialState } from './set-up.ts';
import { clone, type State } from './state.ts';
import { apply, decider, movesOf, run } from './turn/agenda.ts';
import { sides } from './turn/resigning.ts';
import { obviousAction } from './turn/shortcuts.ts';
import { upgrade } from './upgrade.ts';
import { imagine, type View, view } from './view.ts';
import { goalsInWords } from './words/goals.ts';
import { describe, warning } from './words/moves.ts';
import { picture } from './words/picture.ts';
import { prompt, whyNot } from './words/questions.ts';

/** The verbs whose worth the lab reports. */
const REPORTED_VERBS: Verb[] = [
  'throw',
  'shoot',
  'grapple',
  'defend',
  'dodge',
  'disengage',
  'push',
  'pick-up',
  'cast',
  'disbelieve',
  'breathe',
  'aid',
  'war-cry',
  'shadow',
];

function hasSecrets(chosen: Options): boolean {
  const scenario = scenarioFor(chosen);
  const hasSecretSpells = entriesOf(scenario).some(({ spells }) => spells?.some(isSecretive));
  return hasSecretSpells || (scenario.rules ?? []).some(({ secret }) => secret);
}

function setUp(chosen: Options, table: Table): State {
  const state = initialState(scenarioFor(chosen));
  state.lightMail = chosen.chainmail === 'later';
  if (!chosen.custom) state.scenario = chosen.scenario;
  const fight = { ...contextOf(state), table };
  table.tell?.({ kind: 'goal', text: `${state.title}. ${goalsInWords(state)}` });
  for (const rule of fight.rules) rule.setUp?.(fight);
  run(fight);
  return state;
}

function factors(state: State, seat: Seat, made: ReadonlySet<Move>): [group: string, name: string][] {
  const moves = [...made].map(parseMove);
  const verbs = new Set(moves.map(({ verb }) => verb).filter((verb) => REPORTED_VERBS.includes(verb)));
  const spells = new Set(moves.flatMap((move) => (move.verb === 'cast' ? move.spell : [])));
  const fallen = state.figures.filter((figure) => figure.home === seat && isOut(figure));
  return [
    ...[...verbs].map((verb): [string, string] => ['Deed', `${seat}: ${verb}`]),
    ...[...spells].map((spell): [string, string] => ['Spell', `${seat}: ${titleOf(spell)}`]),
    ...fallen.map(({ name }): [string, string] => ['Figure lost', name]),
  ];
}

export const classics: Game<State, View, Options> = {
  id: 'classics',
  title: 'Classics Simulated',
  rulesVersion: 3,
  options,
  file: { ...scenarioFile, builtIn: (chosen) => fileFor(chosen as Options) },
  numbers: builtInNumbers,
  seats: (chosen) => [...(scenarioFor(chosen).seats ?? sideNames(scenarioFor(chosen)))],
  seatsIn: (state) => state.seats,
  seatName: capital,
  sides,
  hasSecrets,
  setUp,
  upgrade,
  toMove: (state) => (state.outcome ? [] : [decider(state)]),
  moves: (state, seat) => movesOf(contextOf(state), seat),
  apply: (state, _, move, table) => apply({ state, rules: rulesIn(state), table }, move),
  outcome: (state) => state.outcome ?? undefined,
  view,
  imagine,
  clone,
  describe,
  whyNot,
  warning,
  prompt,
  picture,
  autoMove(seen, moves) {
    const figure = activeIn(seen);
    return figure && obviousAction(seen, figure, moves);
  },
  factors,
  bot,
};
