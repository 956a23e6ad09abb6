// What is allowed in a scenario, and yet probably not meant.

import { sure } from '../../../engine/errors.ts';
import type { FieldErrors, Path } from '../../../engine/files/field-errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { entrancesFor } from '../board/reach.ts';
import { boardOf, NO_WAY, stepsTo } from '../board/terrain.ts';
import { armourOf, WEAPONS, weaponOf, weaponsOf } from '../combat/arms.ts';
import { hasFullHands } from '../combat/dexterity.ts';
import { type Figure, fights } from '../figure.ts';
import { warningsOnSpells } from '../magic/wizard-limits.ts';
import { say } from '../messages/index.ts';
import { initialState } from '../set-up.ts';
import { arrivals } from '../special-rules/arrivals.ts';
import { valueFor } from '../special-rules/file-rule.ts';
import { thingsIn } from '../special-rules/things.ts';
import type { State } from '../state.ts';
import { sideName } from '../words/names.ts';
import type { FigureEntry, Scenario } from './format.ts';
import { entriesOf } from './side-order.ts';

const strikesFromAfar = (figure: Figure): boolean =>
  figure.size === 4 ||
  figure.spells.length > 0 ||
  weaponsOf(figure).some((id) => weaponOf(figure, id).shoots || weaponOf(figure, id).throws);

function hasAWay(state: State, figure: Figure, hexes: number[]): boolean {
  const start = fights(figure) ? figure.at : (valueFor(state, arrivals, figure)?.at ?? entrancesFor(state, figure)[0]);
  return (stepsTo(boardOf(state), hexes)[start ?? 0] as number) < NO_WAY;
}

function warnOfWays(state: State, errors: FieldErrors): void {
  if (!state.layout) return;
  for (const goal of state.goals) {
    if (goal.kind !== 'reach') continue;
    const runners = state.figures.filter(({ index }) => goal.figures.includes(index));
    const things = thingsIn(state).filter(({ name }) => name === goal.thing);
    const stops = [goal.hexes, ...things.map(({ at }) => [at])];
    const isOpen = runners.some((runner) => stops.every((hexes) => hasAWay(state, runner, hexes)));
    if (!isOpen) errors.warn(['goals', goal.side], say('warning-no-way', { side: sideName(state, goal.side) }));
  }
  const canMeet = state.sides.some((side) => {
    const foes = state.figures.filter((figure) => figure.side !== side && fights(figure)).map(({ at }) => at);
    const own = state.figures.filter((figure) => figure.side === side);
    return foes.length === 0 || own.some((figure) => strikesFromAfar(figure) || hasAWay(state, figure, foes));
  });
  if (!canMeet) errors.warn(['sides'], say('warning-no-meeting'));
}

function warnOfFigure(state: State, figure: Figure, entry: FigureEntry, path: Path, errors: FieldErrors): void {
  const { name, size, spells } = figure;
  const warn = (field: keyof FigureEntry, message: Phrase): void => errors.warn([...path, field], message);
  for (const warning of warningsOnSpells(figure)) warn('spells', warning);
  if (spells.length > 0 && hasFullHands(figure)) warn('spells', say('warning-full-hands', { figure: name }));
  const { ma } = armourOf(figure);
  if (figure.ma > ma) warn('ma', say('warning-slow-armour', { figure: name, hexes: ma }));
  const withinReach = [...weaponsOf(figure), ...state.ground.map(({ weapon }) => weapon)];
  if (entry.shots && !withinReach.some((id) => weaponOf(figure, id).shoots))
    warn('shots', say('nothing-to-shoot', { figure: name }));
  const cannot = { cast: spells.length === 0, breathe: size !== 4, tail: size !== 4 };
  for (const action of entry.never ?? [])
    if (cannot[action as keyof typeof cannot]) warn('never', say('warning-no-such-action', { figure: name, action }));
}

/** What the scenario defines, and nothing in it uses. */
function warnOfUnused(scenario: Scenario, state: State, errors: FieldErrors): void {
  const { weapons = {}, armours = {}, counts = {}, lying = [], drowning } = scenario;
  const { figures, ground, goals } = state;
  const inPlay = new Set<string>([...figures.flatMap(weaponsOf), ...ground.map(({ weapon }) => weapon)]);
  // One with a built-in name may take the place of a weapon that a spell brings.
  const hasSpells = figures.some(({ spells }) => spells.length > 0);
  for (const id of Object.keys(weapons))
    if (!inPlay.has(id) && !(hasSpells && id in WEAPONS)) errors.warn(['weapons', id], say('warning-unused-weapon'));
  for (const id of Object.keys(armours))
    if (!figures.some(({ armour }) => armour === id)) errors.warn(['armours', id], say('warning-unused-armour'));
  for (const name of Object.keys(counts))
    if (!goals.some((goal) => goal.kind === 'count' && goal.count === name))
      errors.warn(['counts', name], say('warning-unused-count'));
  for (const [place, { thing }] of lying.entries())
    if (thing && !goals.some((goal) => goal.kind === 'reach' && goal.thing === thing))
      errors.warn(['lying', place], say('warning-unused-thing', { thing }));
  if (drowning && boardOf(state).water.length === 0) errors.warn(['drowning'], say('warning-no-water'));
}

export function warnOfScenario(scenario: Scenario, errors: FieldErrors): void {
  const state = initialState(scenario);
  const entries = entriesOf(scenario);
  warnOfWays(state, errors);
  for (const figure of state.figures) {
    const entry = sure(entries[figure.index]);
    const path = ['sides', figure.home, sure(scenario.sides[figure.home]).indexOf(entry)];
    warnOfFigure(state, figure, entry, path, errors);
  }
  warnOfUnused(scenario, state, errors);
}
