import type { Game, Table } from '../../engine/game.ts';
import { capital } from '../../engine/words.ts';
import { bot } from './bot/index.ts';
import { activeIn } from './combat/odds.ts';
import { scenarioFile } from './file/index.ts';
import { sideNames } from './file/side-order.ts';
import { titleOf } from './magic/book/index.ts';
import { isSecretive } from './magic/secrets.ts';
import { type Options, options } from './options.ts';
import { CLASSICS, contextOf, specialOf } from './scenarios/index.ts';
import { initialState } from './set-up.ts';
import { clone, isOut, partsOf, type State } from './state.ts';
import { apply, decider, movesOf, run } from './turn/agenda.ts';
import { sides } from './turn/resigning.ts';
import { obviousAction } from './turn/shortcuts.ts';
import { upgrade } from './upgrade.ts';
import { imagine, type View, view } from './view.ts';
import { describe, prompt, warning, whyNot } from './words/moves.ts';
import { picture } from './words/picture.ts';

/** The verbs whose worth the lab reports. */
const REPORTED_VERBS = [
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

function seats(chosen: Options): string[] {
  const classic = CLASSICS[chosen.scenario];
  return chosen.custom ? sideNames(chosen.custom) : [...(classic.seats ?? Object.keys(classic.scenario(chosen).sides))];
}

function hasSecrets(chosen: Options): boolean {
  const classic = CLASSICS[chosen.scenario];
  const figures = Object.values((chosen.custom ?? classic.scenario(chosen)).sides).flat();
  return (
    (!chosen.custom && classic.secretHolder !== undefined) || figures.some(({ spells }) => spells?.some(isSecretive))
  );
}

function setUp(chosen: Options, table: Table): State {
  const { custom, scenario, chainmail, ...variants } = chosen;
  const state = initialState(custom ?? CLASSICS[scenario].scenario(chosen));
  state.lightMail = chainmail === 'later';
  if (!custom)
    Object.assign(state, {
      scenario,
      title: CLASSICS[scenario].title,
      seats: seats(chosen),
      marks: Object.fromEntries(
        Object.entries(variants).flatMap(([name, value]) => (value ? [[name, Number(value)]] : [])),
      ),
    });
  const fight = { ...contextOf(state), table };
  table.tell?.({ kind: 'goal', text: `${state.title}. ${fight.special.goal}` });
  fight.special.setUp?.(fight);
  run(fight);
  return state;
}

export const classics: Game<State, View, Options> = {
  id: 'classics',
  title: 'Classics Simulated',
  rulesVersion: 3,
  options,
  file: scenarioFile,
  seats,
  seatsIn: (state) => state.seats,
  seatName: capital,
  sides,
  hasSecrets,
  setUp,
  upgrade,
  toMove: (state) => (state.outcome ? [] : [decider(state)]),
  moves: (state, seat) => movesOf(contextOf(state), seat),
  apply: (state, _, move, table) => apply({ state, special: specialOf(state), table }, move),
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
  factors(state, seat, moves) {
    const verbs = new Set([...moves].map((move) => partsOf(move)[0]).filter((verb) => REPORTED_VERBS.includes(verb)));
    const fallen = state.figures.filter((figure) => figure.home === seat && isOut(figure));
    const spells = new Set(
      [...moves].filter((move) => move.startsWith('cast:')).map((move) => partsOf(partsOf(move)[1])[0]),
    );
    return [
      ...[...verbs].map((verb): [string, string] => ['Deed', `${seat}: ${verb}`]),
      ...[...spells].map((spell): [string, string] => ['Spell', `${seat}: ${titleOf(spell)}`]),
      ...fallen.map(({ name }): [string, string] => ['Figure lost', name]),
    ];
  },
  bot,
};
