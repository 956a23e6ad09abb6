import type { Factor, Game, Move, Seat, Table } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { bot } from './bot/index.ts';
import { activeIn } from './combat/odds.ts';
import type { FightEvent } from './events.ts';
import { isOut } from './figure.ts';
import { scenarioFile } from './file/index.ts';
import { entriesOf, sideNames } from './file/side-order.ts';
import { isSecretive } from './magic/secrets.ts';
import { say } from './messages/index.ts';
import { parseMove, type Verb } from './notation.ts';
import { builtInNumbers, fileFor, type Options, options, scenarioFor } from './options.ts';
import { contextOf, rulesIn } from './scenarios/index.ts';
import { initialState } from './set-up.ts';
import { clone, type State } from './state.ts';
import { apply, decider, movesOf, run } from './turn/agenda.ts';
import { sides } from './turn/resigning.ts';
import { mustWait, obviousAction } from './turn/shortcuts.ts';
import { upgrade } from './upgrade.ts';
import { imagine, type View, view } from './view.ts';
import { describeEvent } from './words/events.ts';
import { describe, warning } from './words/moves.ts';
import { actionName, nameOf, sideName, spellName } from './words/names.ts';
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

function setUp(chosen: Options, table: Table<FightEvent>): State {
  const state = initialState(scenarioFor(chosen));
  state.lightMail = chosen.chainmail === 'later';
  if (!chosen.custom) state.scenario = chosen.scenario;
  const fight = { ...contextOf(state), table };
  table.tell?.({ kind: 'goal' });
  for (const rule of fight.rules) rule.setUp?.(fight);
  run(fight);
  return state;
}

function factors(state: State, seat: Seat, made: ReadonlySet<Move>): Factor[] {
  const moves = [...made].map(parseMove);
  const verbs = new Set(moves.map(({ verb }) => verb).filter((verb) => REPORTED_VERBS.includes(verb)));
  const spells = new Set(moves.flatMap((move) => (move.verb === 'cast' ? move.spell : [])));
  const fallen = state.figures.filter((figure) => figure.home === seat && isOut(figure));
  const ofSide = (name: Phrase): Phrase => say('factor-of-side', { side: sideName(state, seat), name });
  return [
    ...[...verbs].map((verb) => ({ group: say('factor-deed'), name: ofSide(actionName(verb)) })),
    ...[...spells].map((spell) => ({ group: say('factor-spell'), name: ofSide(spellName(spell)) })),
    ...fallen.map((figure) => ({ group: say('factor-lost'), name: nameOf(state, figure) })),
  ];
}

export const classics: Game<State, View, Options, FightEvent> = {
  id: 'classics',
  title: say('title'),
  rulesVersion: 3,
  options,
  file: { ...scenarioFile, builtIn: (chosen) => fileFor(chosen as Options) },
  numbers: builtInNumbers,
  seats: (chosen) => [...(scenarioFor(chosen).seats ?? sideNames(scenarioFor(chosen)))],
  seatsIn: (state) => state.seats,
  seatName: (seat, { custom, scenario }) => sideName({ scenario: custom ? 'custom' : scenario }, seat),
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
  describeEvent,
  whyNot,
  warning,
  prompt,
  picture,
  autoMove(seen, moves) {
    // The next question offers the same choice of figures again.
    if (mustWait(moves)) return moves[0];
    const figure = activeIn(seen);
    return figure && obviousAction(seen, figure, moves);
  },
  factors,
  bot,
};
