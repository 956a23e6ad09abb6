// Changes to a draft scenario. Each works on a copy that it is given, and keeps the names that goals use in step.

import { looseName } from '../../../engine/text.ts';
import type { FigureEntry, GoalEntry, Scenario } from '../../../games/classics/file/format.ts';
import { entriesOf, setOrder, sideNames } from '../../../games/classics/file/side-order.ts';
import { t } from './messages/index.ts';

export type Edit = (change: (draft: Scenario) => void, goesOn?: boolean) => void;

export interface Editing {
  scenario: Scenario;
  edit: Edit;
}

/** A figure, by its side and its place in it. */
export interface Who {
  side: string;
  place: number;
}

const FIGHTER = { st: 12, dx: 12, weapon: 'broadsword' };

export const newFight = (): Scenario => ({
  title: t('new-fight'),
  board: 'melee',
  place: 'arena',
  sides: {
    [t('new-first-side')]: [{ name: t('new-hero'), ...FIGHTER, at: [-5, 0], look: 'hero' }],
    [t('new-second-side')]: [{ name: t('new-foe'), ...FIGHTER, at: [5, 0] }],
  },
});

export const goalsOf = ({ goals = {} }: Scenario): GoalEntry[] => Object.values(goals).flat();
export const thingsOf = ({ lying = [] }: Scenario): string[] => lying.flatMap(({ thing }) => thing ?? []);
export const entryOf = ({ sides }: Scenario, who: Who | undefined): FigureEntry | undefined =>
  who && sides[who.side]?.[who.place];

export const isSame = (one: string | undefined, other: string | undefined): boolean =>
  looseName(one ?? '') === looseName(other ?? '');

/** The stem, or the stem with the first number that makes it new. */
export function freshName(stem: string, taken: string[]): string {
  let name = stem;
  for (let number = 2; taken.some((one) => isSame(one, name)); number++) name = `${stem} ${number}`;
  return name;
}

/** Sets a field, or takes it out where the value says nothing. */
export function put<Group extends object, Key extends keyof Group>(
  group: Group,
  key: Key,
  value: Group[Key] | '',
): void {
  const isEmpty = typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  if (value === undefined || value === '' || value === false || isEmpty) delete group[key];
  else group[key] = value as Group[Key];
}

/** In the same order, and without the entry where there is no new name. */
export function rekeyed<Value>(entries: Record<string, Value> = {}, from: string, to?: string): Record<string, Value> {
  const renamed = Object.entries(entries).map(([key, value]) => [isSame(key, from) ? to : key, value]);
  return Object.fromEntries(renamed.filter(([key]) => key !== undefined));
}

/** A file may write a side's name in another case among its goals or entrances. */
export const keyFor = (entries: object | undefined, side: string): string =>
  Object.keys(entries ?? {}).find((key) => isSame(key, side)) ?? side;

export function goalListOf(draft: Scenario, side: string): GoalEntry[] {
  const key = keyFor(draft.goals, side);
  draft.goals = { ...draft.goals, [key]: draft.goals?.[key] ?? [] };
  return draft.goals[key] ?? [];
}

export function keepGoals(draft: Scenario, stays: (goal: GoalEntry) => boolean): void {
  const lists = Object.entries(draft.goals ?? {}).map(([side, list]) => [side, list.filter(stays)] as const);
  put(draft, 'goals', Object.fromEntries(lists.filter(([, list]) => list.length > 0)));
}

/** Without a new name, the old one is left out. */
const renamedIn = (names: string[] = [], from: string, to?: string): string[] =>
  names.flatMap((name) => (isSame(name, from) ? (to ?? []) : name));

/** Goals follow a figure to its new name, and go with it where it has none. */
function followFigure(draft: Scenario, from: string, to?: string): void {
  if (entriesOf(draft).some(({ name }) => isSame(name, from))) return;
  const names = (goal: GoalEntry): boolean => isSame(goal.reach?.figure, from) || isSame(goal.spent, from);
  for (const goal of goalsOf(draft)) {
    if (goal.slay) goal.slay = renamedIn(goal.slay, from, to);
    if (to && names(goal)) Object.assign(goal.reach ?? goal, goal.reach ? { figure: to } : { spent: to });
  }
  if (!to) keepGoals(draft, (goal) => !names(goal) && goal.slay?.length !== 0);
}

export function renameFigure(draft: Scenario, entry: FigureEntry, name: string): void {
  const before = entry.name;
  entry.name = name;
  followFigure(draft, before, name);
}

/** A wizard casts only with free hands, so with the first spell the weapon becomes a spare and the shield goes. */
export function teachSpells(
  entry: FigureEntry,
  spells: NonNullable<FigureEntry['spells']>,
  hasFullHands: boolean,
): void {
  const { weapon = 'none', carries = [] } = entry;
  if (hasFullHands && !entry.spells?.length) {
    put(entry, 'carries', weapon === 'none' ? carries : [weapon, ...carries]);
    put(entry, 'weapon', '');
    put(entry, 'shield', '');
  }
  put(entry, 'spells', spells);
}

/** A new figure is like the one given, or else a plain fighter. */
export function addFigure(draft: Scenario, side: string, like?: FigureEntry): FigureEntry {
  const { at: _, ...model } = like ?? { name: t('new-figure'), ...FIGHTER };
  const taken = entriesOf(draft).map(({ name }) => name);
  const entry = { ...structuredClone(model), name: freshName(model.name.replace(/ \d+$/, ''), taken) };
  draft.sides[side]?.push(entry);
  return entry;
}

export function removeFigure(draft: Scenario, { side, place }: Who): void {
  for (const { name } of draft.sides[side]?.splice(place, 1) ?? []) followFigure(draft, name);
}

/** Without a new name, the side is removed. */
export function renameSide(draft: Scenario, from: string, to?: string): void {
  const figures = draft.sides[from] ?? [];
  const order = sideNames(draft).flatMap((side) => (side === from ? (to ?? []) : side));
  draft.sides = Object.fromEntries(order.map((side) => [side, side === to ? figures : (draft.sides[side] ?? [])]));
  setOrder(draft, order);
  put(draft, 'goals', rekeyed(draft.goals, from, to));
  put(draft, 'entrances', rekeyed(draft.entrances, from, to));
  if (!to) for (const { name } of figures) followFigure(draft, name);
}

/** Without a new name, it is taken from all who have it. */
export function renameWeapon(draft: Scenario, from: string, to?: string): void {
  put(draft, 'weapons', rekeyed(draft.weapons, from, to));
  for (const entry of entriesOf(draft)) {
    if (isSame(entry.weapon, from)) put(entry, 'weapon', to);
    put(entry, 'carries', renamedIn(entry.carries, from, to));
  }
  const lying = draft.lying?.flatMap((item) =>
    isSame(item.weapon, from) ? (to ? { ...item, weapon: to } : []) : item,
  );
  put(draft, 'lying', lying);
}

export function renameArmour(draft: Scenario, from: string, to?: string): void {
  put(draft, 'armours', rekeyed(draft.armours, from, to));
  for (const entry of entriesOf(draft)) if (isSame(entry.armour, from)) put(entry, 'armour', to);
}

export function renameCount(draft: Scenario, from: string, to?: string): void {
  put(draft, 'counts', rekeyed(draft.counts, from, to));
  if (!to) keepGoals(draft, ({ count }) => !isSame(count, from));
  for (const goal of goalsOf(draft)) if (isSame(goal.count, from)) put(goal, 'count', to);
}

export function renameThing(draft: Scenario, from: string, to?: string): void {
  const lying = draft.lying?.flatMap((item) => (item.thing === from ? (to ? { ...item, thing: to } : []) : item));
  put(draft, 'lying', lying);
  for (const { reach } of goalsOf(draft)) if (reach && isSame(reach.with, from)) put(reach, 'with', to);
}
