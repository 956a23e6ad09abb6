// The numbers of a scenario that the lab can sweep.
import type { z } from 'zod';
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
import { figureOf, initialState } from './set-up.ts';
import { LIGHT_SLEEP } from './staging/from-scenario.ts';

type Limits = [min: number, max: number];

export function limitsOf(format: z.ZodType): Limits {
  const { innerType, options } = format.def as { innerType?: z.ZodType; options?: z.ZodType[] };
  const inner = innerType ?? options?.[0];
  return inner ? limitsOf(inner) : [(format as z.ZodInt).minValue ?? 0, (format as z.ZodInt).maxValue ?? 0];
}

const [DICE, ADDS]: [Limits, Limits] = [
  [1, 4],
  [-19, 19],
];

/** `change` is given a copy of the scenario. */
type Offer = (name: string, value: unknown, limits: Limits, change: (draft: Scenario, value: number) => void) => void;

const FIGURE_NUMBERS = ['st', 'dx', 'iq', 'ma', 'enters', 'asleep', 'morale', 'shots'] as const;

/** Figures that share a name are changed together by it, and one at a time by their numbered names. */
function offerFigures(scenario: Scenario, offer: Offer): void {
  const entries = entriesOf(scenario);
  const groups = new Map<string, number[]>();
  for (const { name, index } of initialState(scenario).figures)
    for (const one of new Set([entries[index]?.name ?? name, name]))
      groups.set(one, [...(groups.get(one) ?? []), index]);
  for (const [name, indexes] of groups) {
    const chosenIn = (draft: Scenario): FigureEntry[] => entriesOf(draft).filter((_, index) => indexes.includes(index));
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

function offerArms({ weapons = {}, armours = {} }: Scenario, offer: Offer): void {
  for (const [id, weapon] of Object.entries(weapons)) {
    const change = (draft: Scenario, fields: object): void => void Object.assign(draft.weapons?.[id] ?? {}, fields);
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

function offerRules({ counts = {}, goals = {}, drowning }: Scenario, offer: Offer): void {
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

export function numbersOf(scenario: Scenario): FileNumber<Scenario>[] {
  const numbers: FileNumber<Scenario>[] = [];
  const offer: Offer = (name, value, [min, max], change) => {
    const set = (to: number): Scenario => {
      const draft = copy(scenario);
      change(draft, to);
      return draft;
    };
    if (typeof value === 'number') numbers.push({ name, value, min, max, set });
  };
  for (const offerSome of [offerFigures, offerArms, offerRules]) offerSome(scenario, offer);
  return numbers;
}
