// The numbers of a scenario that the lab can sweep.
import { Refusal, sure, unknown } from '../../engine/errors.ts';
import { limitsOf } from '../../engine/files/schema.ts';
import type { FileNumber } from '../../engine/game.ts';
import { copy } from '../../engine/lists.ts';
import { diceOf, weaponOf } from './combat/arms.ts';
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

type Limits = [min: number, max: number];

const [DICE, ADDS]: [Limits, Limits] = [
  [1, 4],
  [-19, 19],
];

/** `change` is given a copy of the scenario. */
type Offer = (
  name: string,
  value: unknown,
  limits: Limits,
  change: (draft: BuiltInScenario, value: number) => void,
) => void;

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

function offerFigures(scenario: BuiltInScenario, offer: Offer): void {
  const entries = entriesOf(scenario);
  for (const [name, indexes] of groupsOf(scenario)) {
    const chosenIn = (draft: BuiltInScenario): FigureEntry[] =>
      entriesOf(draft).filter((_, index) => indexes.includes(index));
    const entry = entries[indexes[0] ?? 0] as FigureEntry;
    const model = figureOf(entry, '', [], ownArmsOf(scenario));
    const { iq, ma } = model;
    const stNeeded = [model.weapon ?? [], model.carried].flat().map((id) => weaponOf(model, id).st ?? 0);
    const meantByTrue = { asleep: LIGHT_SLEEP, morale: iq };
    for (const key of FIGURE_NUMBERS) {
      const written = { iq, ma, ...entry }[key];
      const value = written === true ? meantByTrue[key as keyof typeof meantByTrue] : written;
      const [min, max] = limitsOf(figureFormat.shape[key]);
      offer(`${name}.${key}`, value, [key === 'st' ? Math.max(min, ...stNeeded) : min, max], (draft, to) => {
        for (const figure of chosenIn(draft)) figure[key] = to;
      });
    }
    for (const key of ['roll', 'range'] as const)
      offer(`${name}.weakSpot.${key}`, entry.weakSpot?.[key], limitsOf(weakSpotFormat.shape[key]), (draft, to) => {
        for (const { weakSpot } of chosenIn(draft)) if (weakSpot) weakSpot[key] = to;
      });
  }
}

function offerArms({ weapons = {}, armours = {} }: BuiltInScenario, offer: Offer): void {
  for (const [id, weapon] of Object.entries(weapons)) {
    const change = (draft: BuiltInScenario, fields: object): void =>
      void Object.assign(draft.weapons?.[id] ?? {}, fields);
    const [dice, adds] = damageFrom(weapon.damage);
    offer(`${id}.dice`, dice, DICE, (draft, to) => change(draft, { damage: diceOf([to, adds]) }));
    offer(`${id}.adds`, adds, ADDS, (draft, to) => change(draft, { damage: diceOf([dice, to]) }));
    offer(`${id}.st`, weapon.st, limitsOf(weaponFormat.shape.st), (draft, st) => change(draft, { st }));
  }
  for (const [id, armour] of Object.entries(armours))
    for (const key of ['stops', 'dx', 'ma'] as const)
      offer(`${id}.${key}`, { dx: 0, ...armour }[key], limitsOf(armourFormat.shape[key]), (draft, to) =>
        Object.assign(draft.armours?.[id] ?? {}, { [key]: to }),
      );
}

function offerFileRules({ counts = {}, goals = {}, drowning }: BuiltInScenario, offer: Offer): void {
  for (const [name, count] of Object.entries(counts))
    offer(`${name}.to`, count.to, limitsOf(countFormat.shape.to), (draft, to) =>
      Object.assign(draft.counts?.[name] ?? {}, { to }),
    );
  for (const [side, list] of Object.entries(goals))
    for (const [place, goal] of list.entries())
      offer(`${side}.survive`, goal.survive, limitsOf(goalFormat.shape.survive), (draft, survive) =>
        Object.assign(draft.goals?.[side]?.[place] ?? {}, { survive }),
      );
  offer('drowning', drowning, limitsOf(scenarioFormat.shape.drowning), (draft, to) =>
    Object.assign(draft, { drowning: to }),
  );
}

function offerCodedRules({ rules = [] }: BuiltInScenario, offer: Offer): void {
  for (const [place, { start, numbers }] of rules.entries())
    for (const [field, limits] of Object.entries(numbers?.limits ?? {}))
      offer(`${numbers?.subject}.${field}`, Reflect.get(sure(start), field), limits, (draft, to) =>
        Object.assign(sure(draft.rules?.[place]?.start), { [field]: to }),
      );
}

export function numbersOf(scenario: BuiltInScenario): FileNumber<BuiltInScenario>[] {
  const numbers: FileNumber<BuiltInScenario>[] = [];
  const offer: Offer = (name, value, [min, max], change) => {
    const set = (to: number): BuiltInScenario => {
      const draft = copy(scenario);
      change(draft, to);
      return draft;
    };
    if (typeof value === 'number') numbers.push({ name, value, min, max, set });
  };
  for (const offerSome of [offerFigures, offerArms, offerFileRules, offerCodedRules]) offerSome(scenario, offer);
  return numbers;
}

export function withNumbers(scenario: BuiltInScenario, values: Record<string, number>): BuiltInScenario {
  return Object.entries(values).reduce((changed, [name, value]) => {
    const numbers = numbersOf(changed);
    const number = numbers.find((one) => one.name === name);
    if (!number)
      throw unknown(
        'number',
        name,
        numbers.map((one) => one.name),
      );
    if (value < number.min || value > number.max)
      throw new Refusal(
        'wrong-use',
        `${name} must be a whole number from ${number.min} to ${number.max}, not ${value}.`,
      );
    return number.set(value);
  }, scenario);
}
