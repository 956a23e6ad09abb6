// From a scenario's goals and special rules to its staging. Every name and hex in them is checked here.

import { quote } from '../../../engine/errors.ts';
import { FieldError, type FieldErrors, type Path } from '../../../engine/field-errors.ts';
import { looseName } from '../../../engine/text.ts';
import { listed } from '../../../engine/words.ts';
import { fills } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { weaponOf } from '../combat/arms.ts';
import type { FigureEntry, GoalEntry, Scenario } from '../file/format.ts';
import { hexesOn, hexFrom, NO_FOOTING, sideNamed } from '../file/layout.ts';
import { entriesOf } from '../file/side-order.ts';
import { type Figure, fights } from '../state.ts';
import type { Goal, Staging, Traits } from './staging.ts';

export const GOAL_KINDS = ['reach', 'slay', 'survive', 'count', 'spent'] as const;

/** What `asleep: true` wakes on. */
export const LIGHT_SLEEP = 2;

/** What a goal can name. */
interface Cast {
  entries: FigureEntry[];
  figures: Figure[];
  floor: Hex[];
  staging: Staging;
  errors: FieldErrors;
}

function traitsOf({ enters, at, asleep, morale, shots, never, weakSpot }: FigureEntry, { iq }: Figure): Traits {
  return {
    ...(enters && { enters, ...(at && { appearsAt: hexFrom(at) }) }),
    ...(asleep !== undefined && asleep !== false && { wakesOn: asleep === true ? LIGHT_SLEEP : asleep }),
    ...(morale && { morale: morale === true ? iq : morale }),
    ...(shots && { shots }),
    ...(never && { never }),
    ...(weakSpot && { weakSpot }),
  };
}

function notAmong(what: string, written: string, names: string[], path: Path): FieldError {
  const choices = names.length > 0 ? ` Choose from: ${[...new Set(names)].join(', ')}.` : '';
  return new FieldError(path, `There is no ${what} ${quote(written)}.${choices}`);
}

/** A name that several share means them all, and with its number one of them. */
function figuresNamed({ entries, figures }: Cast, written: string, path: Path): Figure[] {
  const isMeant = (name = ''): boolean => looseName(name) === looseName(written);
  const found = figures.filter(({ name, index }) => isMeant(name) || isMeant(entries[index]?.name));
  if (found.length > 0) return found;
  const names = entries.map(({ name }) => name);
  throw notAmong('figure', written, names, path);
}

function oneNamed(what: string, among: { name: string }[], written: string, path: Path): string {
  const names = among.map(({ name }) => name);
  const name = names.find((one) => looseName(one) === looseName(written));
  if (name === undefined) throw notAmong(what, written, names, path);
  return name;
}

const indexesOf = (figures: Figure[]): number[] => [...new Set(figures.map(({ index }) => index))];

function reachGoal(cast: Cast, side: string, reach: NonNullable<GoalEntry['reach']>, path: Path): Goal {
  const named = reach.figure ? figuresNamed(cast, reach.figure, [...path, 'figure']) : cast.figures;
  const figures = indexesOf(named.filter(({ home }) => home === side));
  if (figures.length === 0) throw new FieldError([...path, 'figure'], `${reach.figure} is not on the side ${side}.`);
  const hexes = hexesOn(cast.floor, reach.hexes, [...path, 'hexes'], NO_FOOTING, cast.errors);
  const thing = reach.with && oneNamed('thing', cast.staging.things, reach.with, [...path, 'with']);
  const isThere = (figure: Figure): boolean => fights(figure) && hexes.some((hex) => fills(figure, hex));
  if (!thing && named.some((figure) => figure.home === side && isThere(figure)))
    throw new FieldError([...path, 'hexes'], 'A figure begins on one of these hexes, so it would win at once.');
  return { kind: 'reach', side, figures, hexes, ...(thing && { thing }) };
}

function goalOf(cast: Cast, side: string, entry: GoalEntry, path: Path): Goal {
  const { reach, slay, survive, count, spent = '' } = entry;
  if (GOAL_KINDS.filter((kind) => entry[kind] !== undefined).length !== 1)
    throw new FieldError(path, `A goal has exactly one of ${listed(GOAL_KINDS, 'or')}.`);
  if (reach) return reachGoal(cast, side, reach, [...path, 'reach']);
  if (survive) return { kind: 'survive', side, turn: survive };
  if (count) return { kind: 'count', side, count: oneNamed('count', cast.staging.counts, count, [...path, 'count']) };
  if (slay) {
    const named = slay.flatMap((name, place) => figuresNamed(cast, name, [...path, 'slay', place]));
    const foes = named.filter(({ home }) => home !== side);
    if (foes.length === 0) throw new FieldError([...path, 'slay'], `Name a foe, and not a figure of ${side}.`);
    for (const { name } of named.filter(
      ({ home, name }) => home === side && slay.some((one) => looseName(one) === looseName(name)),
    ))
      cast.errors.warn([...path, 'slay'], `${name} is on the side ${side} itself, and is left out of this goal.`);
    return { kind: 'slay', side, figures: indexesOf(foes) };
  }
  const archer = figuresNamed(cast, spent, [...path, 'spent']).find(({ index }) => cast.entries[index]?.shots);
  if (!archer) throw new FieldError([...path, 'spent'], `Give ${spent} a number of shots, or they never run out.`);
  if (![archer.weapon ?? [], archer.carried].flat().some((id) => weaponOf(archer, id).shoots))
    throw new FieldError([...path, 'spent'], `${archer.name} has nothing to shoot with.`);
  return { kind: 'spent', side, figure: archer.index };
}

function thingsOf({ lying = [] }: Scenario, floor: Hex[], errors: FieldErrors): Staging['things'] {
  return lying.flatMap(({ weapon, thing, at }, place) => {
    const path = ['lying', place];
    errors.ifSound(path, () => {
      if (!weapon === !thing) throw new FieldError(path, 'Name either a weapon or a thing.');
      if (!floor.includes(hexFrom(at))) throw new FieldError([...path, 'at'], `[${at.join(', ')}] ${NO_FOOTING}.`);
      if (thing && lying.findIndex((other) => other.thing === thing) < place)
        throw new FieldError([...path, 'thing'], 'Give each thing a name of its own.');
    });
    return thing ? { name: thing, at: hexFrom(at) } : [];
  });
}

/** Nothing for a plain fight. */
export function stagingOf(
  scenario: Scenario,
  figures: Figure[],
  floor: Hex[],
  errors: FieldErrors,
): Staging | undefined {
  const { story, counts = {}, drowning, goals = {} } = scenario;
  const entries = entriesOf(scenario);
  const staging: Staging = {
    ...(story && { story }),
    goals: [],
    traits: entries.map((entry, index) => traitsOf(entry, figures[index] as Figure)),
    counts: Object.entries(counts).map(([name, { to }]) => ({ name, to })),
    things: thingsOf(scenario, floor, errors),
    ...(drowning && { drowning }),
  };
  const cast = { entries, figures, floor, staging, errors };
  staging.goals = Object.entries(goals).flatMap(([written, list]) => {
    const side = errors.attempt(() => sideNamed(scenario, written, ['goals', written]));
    return list.flatMap((entry, place) => {
      const path = ['goals', written, place];
      const goal = side === undefined ? undefined : errors.ifSound(path, () => goalOf(cast, side, entry, path));
      return goal ? { ...goal, ...(entry.says && { says: entry.says }) } : [];
    });
  });
  const hasTraits = staging.traits.some((traits) => Object.keys(traits).length > 0);
  const hasLists = [staging.goals, staging.counts, staging.things].some(({ length }) => length > 0);
  return story || drowning || hasTraits || hasLists ? staging : undefined;
}
