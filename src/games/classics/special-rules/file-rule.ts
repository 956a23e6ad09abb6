// The special rules in this folder are those that a scenario file can ask for. All of them are our own.
// The rules of the article's fights stand beside those fights, in `scenarios/`.
import { findRuleState, type SpecialRule } from '../context.ts';
import type { Figure } from '../figure.ts';
import type { FigureEntry, Scenario } from '../file/format.ts';
import { entriesOf } from '../file/side-order.ts';
import type { State } from '../state.ts';

export interface FileRule<Own extends object = object> extends SpecialRule<Own> {
  /** Its state when the fight begins, or undefined if the scenario does not ask for the rule. */
  read(scenario: Scenario, figures: Figure[]): Own | undefined;
}

/** The state of a rule that has a value for some figures, by their index. */
export interface ByFigure<Value> {
  byFigure: Record<number, Value>;
}

/** Reads a value from each figure's entry. Undefined if no figure has one. */
export function readByFigure<Value>(
  scenario: Scenario,
  readValue: (entry: FigureEntry, index: number) => Value | undefined,
): ByFigure<Value> | undefined {
  const values = [...entriesOf(scenario).map(readValue).entries()].filter(([, value]) => value !== undefined);
  return values.length > 0 ? { byFigure: Object.fromEntries(values) as Record<number, Value> } : undefined;
}

export const valueFor = <Value>(state: State, rule: SpecialRule<ByFigure<Value>>, figure: Figure): Value | undefined =>
  findRuleState(state, rule)?.byFigure[figure.index];
