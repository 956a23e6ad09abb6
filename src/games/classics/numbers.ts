// The numbers of a scenario that the lab can sweep.
import { sure, unknown } from '../../engine/errors.ts';
import { checkedValue, type Limits, numbersIn, withValue } from '../../engine/files/numbers.ts';
import { limitsOf } from '../../engine/files/schema.ts';
import type { FileNumber } from '../../engine/game.ts';
import { copy } from '../../engine/lists.ts';
import { type Damage, diceOf, weaponOf, weaponsOf } from './combat/arms.ts';
import {
  armourFormat,
  countFormat,
  type FigureEntry,
  figureFormat,
  goalFormat,
  type Scenario,
  scenarioFormat,
  weakSpotFormat,
  weaponFormat,
} from './file/format.ts';
import { damageFrom, ownArmsOf } from './file/own-arms.ts';
import { entriesOf } from './file/side-order.ts';
import type { BuiltInScenario } from './scenarios/built-in.ts';
import { figureOf, initialState } from './set-up.ts';
import { LIGHT_SLEEP } from './special-rules/sleepers.ts';

type ScenarioNumber = FileNumber<BuiltInScenario>;
type Change = (figure: FigureEntry, to: number) => void;

const FIGURE_NUMBERS = ['st', 'dx', 'iq', 'ma', 'enters', 'asleep', 'morale', 'shots'] as const;

/** "Orc 2" names one figure, and "Orc" names all from "Orc 1" on, unless another figure has just that name. */
function groupsOf(scenario: Scenario): Map<string, number[]> {
  const entries = entriesOf(scenario);
  const groups = new Map<string, number[]>();
  for (const { name, index } of initialState(scenario).figures) {
    const written = entries[index]?.name ?? name;
    const stem = written.replace(/ \d+$/, '');
    const group = entries.some((entry) => entry.name === stem) ? written : stem;
    for (const one of new Set([group, written, name])) groups.set(one, [...(groups.get(one) ?? []), index]);
  }
  return groups;
}

/** The numbers of the figures with these indexes. The first figure gives the values, and a change goes to them all. */
function numbersOfGroup(scenario: BuiltInScenario, group: string, indexes: number[]): ScenarioNumber[] {
  const number = (field: string, value: unknown, [min, max]: Limits, change: Change): ScenarioNumber[] => {
    const set = (to: number): BuiltInScenario => {
      const draft = copy(scenario);
      for (const [index, figure] of entriesOf(draft).entries()) if (indexes.includes(index)) change(figure, to);
      return draft;
    };
    return typeof value === 'number' ? [{ name: `${group}.${field}`, value, min, max, set }] : [];
  };
  const entry = sure(entriesOf(scenario)[indexes[0] ?? 0]);
  const model = figureOf(entry, '', [], ownArmsOf(scenario));
  const { iq, ma } = model;
  const stNeeded = weaponsOf(model).map((id) => weaponOf(model, id).st ?? 0);
  const meantByTrue = { asleep: LIGHT_SLEEP, morale: iq };
  const ofFigure = FIGURE_NUMBERS.flatMap((key) => {
    const written = { iq, ma, ...entry }[key];
    const value = written === true ? meantByTrue[key as keyof typeof meantByTrue] : written;
    const [min, max] = limitsOf(figureFormat.shape[key]);
    const least = key === 'st' ? Math.max(min, ...stNeeded) : min;
    return number(key, value, [least, max], (figure, to) => Object.assign(figure, { [key]: to }));
  });
  const ofWeakSpot = (['roll', 'range'] as const).flatMap((key) =>
    number(`weakSpot.${key}`, entry.weakSpot?.[key], limitsOf(weakSpotFormat.shape[key]), ({ weakSpot }, to) => {
      if (weakSpot) weakSpot[key] = to;
    }),
  );
  return [...ofFigure, ...ofWeakSpot];
}

/** A file writes the dice and the adds as one text. */
function numbersOfDamage(scenario: BuiltInScenario, id: string, [dice, adds]: Damage): ScenarioNumber[] {
  const withDamage = (damage: Damage) => withValue(scenario, ['weapons', id, 'damage'], diceOf(damage));
  return [
    { name: `${id}.dice`, value: dice, min: 1, max: 4, set: (to) => withDamage([to, adds]) },
    { name: `${id}.adds`, value: adds, min: -19, max: 19, set: (to) => withDamage([dice, to]) },
  ];
}

export function numbersOf(scenario: BuiltInScenario): ScenarioNumber[] {
  const { weapons = {}, armours = {}, counts = {}, goals = {}, drowning, rules = [] } = scenario;
  const number = numbersIn(scenario);
  const ofFigures = [...groupsOf(scenario)].flatMap(([group, indexes]) => numbersOfGroup(scenario, group, indexes));
  const ofWeapons = Object.entries(weapons).flatMap(([id, { damage, st }]) => [
    ...numbersOfDamage(scenario, id, damageFrom(damage)),
    ...number(`${id}.st`, ['weapons', id, 'st'], st, limitsOf(weaponFormat.shape.st)),
  ]);
  const ofArmours = Object.entries(armours).flatMap(([id, armour]) =>
    (['stops', 'dx', 'ma'] as const).flatMap((key) =>
      number(`${id}.${key}`, ['armours', id, key], { dx: 0, ...armour }[key], limitsOf(armourFormat.shape[key])),
    ),
  );
  const ofCounts = Object.entries(counts).flatMap(([name, { to }]) =>
    number(`${name}.to`, ['counts', name, 'to'], to, limitsOf(countFormat.shape.to)),
  );
  const ofGoals = Object.entries(goals).flatMap(([side, list]) =>
    list.flatMap(({ survive }, place) =>
      number(`${side}.survive`, ['goals', side, place, 'survive'], survive, limitsOf(goalFormat.shape.survive)),
    ),
  );
  const ofDrowning = number('drowning', ['drowning'], drowning, limitsOf(scenarioFormat.shape.drowning));
  const ofRules = rules.flatMap(({ start, numbers }, place) =>
    Object.entries(numbers?.limits ?? {}).flatMap(([field, limits]) =>
      number(`${numbers?.subject}.${field}`, ['rules', place, 'start', field], Reflect.get(sure(start), field), limits),
    ),
  );
  return [...ofFigures, ...ofWeapons, ...ofArmours, ...ofCounts, ...ofGoals, ...ofDrowning, ...ofRules];
}

export function withNumbers(scenario: BuiltInScenario, values: Record<string, number>): BuiltInScenario {
  return Object.entries(values).reduce((changed, [name, value]) => {
    const numbers = numbersOf(changed);
    const names = numbers.map((one) => one.name);
    const number = numbers[names.indexOf(name)];
    if (!number) throw unknown('number', name, names);
    return number.set(checkedValue(number, value));
  }, scenario);
}
