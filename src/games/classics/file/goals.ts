// From the goals as a scenario writes them to those of a state. Every name and hex in them is checked here.

import { quote } from '../../../engine/errors.ts';
import { FieldError, type FieldErrors, type Path } from '../../../engine/files/field-errors.ts';
import { sentences } from '../../../engine/phrases.ts';
import { looseName } from '../../../engine/text.ts';
import { fills } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { weaponOf, weaponsOf } from '../combat/arms.ts';
import { type Figure, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import type { BuiltInGoal, BuiltInScenario } from '../scenarios/built-in.ts';
import type { Goal } from '../state.ts';
import type { FigureEntry, GoalEntry, Scenario } from './format.ts';
import { hexesOn, hexFrom, sideNamed, writtenHex } from './layout.ts';
import { entriesOf } from './side-order.ts';

export const GOAL_KINDS = ['reach', 'slay', 'survive', 'count', 'spent'] as const;

/** What a goal can name. */
interface Known {
  entries: FigureEntry[];
  figures: Figure[];
  floor: Hex[];
  things: string[];
  counts: string[];
  errors: FieldErrors;
}

type Nameable = 'figure' | 'thing' | 'count';

function notAmong(what: Nameable, written: string, names: string[], path: Path): FieldError {
  const choices = names.length > 0 && say('choose-from', { choices: [...new Set(names)] });
  return new FieldError(path, sentences(say(`fault-no-${what}`, { name: quote(written) }), choices));
}

/** If several figures are named Orc, then "Orc" means them all, and "Orc 2" the second. */
function figuresNamed({ entries, figures }: Known, written: string, path: Path): Figure[] {
  const isMeant = (name = ''): boolean => looseName(name) === looseName(written);
  const found = figures.filter(({ name, index }) => isMeant(name) || isMeant(entries[index]?.name));
  if (found.length > 0) return found;
  const names = entries.map(({ name }) => name);
  throw notAmong('figure', written, names, path);
}

function oneNamed(what: Nameable, names: string[], written: string, path: Path): string {
  const name = names.find((one) => looseName(one) === looseName(written));
  if (name === undefined) throw notAmong(what, written, names, path);
  return name;
}

const indexesOf = (figures: Figure[]): number[] => [...new Set(figures.map(({ index }) => index))];

function reachGoal(known: Known, side: string, reach: NonNullable<GoalEntry['reach']>, path: Path): Goal {
  const named = reach.figure ? figuresNamed(known, reach.figure, [...path, 'figure']) : known.figures;
  const figures = indexesOf(named.filter(({ home }) => home === side));
  if (figures.length === 0)
    throw new FieldError([...path, 'figure'], say('fault-other-side', { figure: reach.figure ?? '', side }));
  const hexes = hexesOn(known.floor, reach.hexes, [...path, 'hexes'], 'no-footing', known.errors);
  const thing = reach.with && oneNamed('thing', known.things, reach.with, [...path, 'with']);
  const isThere = (figure: Figure): boolean => fights(figure) && hexes.some((hex) => fills(figure, hex));
  if (!thing && named.some((figure) => figure.home === side && isThere(figure)))
    throw new FieldError([...path, 'hexes'], say('fault-won-at-once'));
  return { kind: 'reach', side, figures, hexes, ...(thing && { thing }) };
}

function goalOf(known: Known, side: string, entry: BuiltInGoal, path: Path): Goal {
  const { reach, slay, survive, count, spent = '', when } = entry;
  if (when) return { kind: 'when', side, condition: when };
  if (GOAL_KINDS.filter((kind) => entry[kind] !== undefined).length !== 1)
    throw new FieldError(path, say('fault-goal-kind', { fields: GOAL_KINDS }));
  if (reach) return reachGoal(known, side, reach, [...path, 'reach']);
  if (survive) return { kind: 'survive', side, turn: survive };
  if (count) return { kind: 'count', side, count: oneNamed('count', known.counts, count, [...path, 'count']) };
  if (slay) {
    const named = slay.flatMap((name, place) => figuresNamed(known, name, [...path, 'slay', place]));
    const foes = named.filter(({ home }) => home !== side);
    if (foes.length === 0) throw new FieldError([...path, 'slay'], say('fault-slay-own', { side }));
    const isListed = ({ name }: Figure): boolean => slay.some((one) => looseName(one) === looseName(name));
    for (const { name } of named.filter((figure) => figure.home === side && isListed(figure)))
      known.errors.warn([...path, 'slay'], say('warning-slay-own', { figure: name, side }));
    return { kind: 'slay', side, figures: indexesOf(foes) };
  }
  const archer = figuresNamed(known, spent, [...path, 'spent']).find(({ index }) => known.entries[index]?.shots);
  if (!archer) throw new FieldError([...path, 'spent'], say('fault-no-shots', { figure: spent }));
  if (!weaponsOf(archer).some((id) => weaponOf(archer, id).shoots))
    throw new FieldError([...path, 'spent'], say('nothing-to-shoot', { figure: archer.name }));
  return { kind: 'spent', side, figure: archer.index };
}

export function checkLying({ lying = [] }: Scenario, floor: Hex[], errors: FieldErrors): void {
  for (const [place, { weapon, thing, at }] of lying.entries()) {
    const path = ['lying', place];
    errors.ifSound(path, () => {
      if (!weapon === !thing) throw new FieldError(path, say('fault-lying'));
      if (!floor.includes(hexFrom(at)))
        throw new FieldError([...path, 'at'], say('fault-no-footing', { hex: writtenHex(at) }));
      if (thing && lying.findIndex((other) => other.thing === thing) < place)
        throw new FieldError([...path, 'thing'], say('fault-same-thing'));
    });
  }
}

export function readGoals(scenario: BuiltInScenario, figures: Figure[], floor: Hex[], errors: FieldErrors): Goal[] {
  const { goals = {}, lying = [], counts = {} } = scenario;
  const things = lying.flatMap(({ thing }) => thing || []);
  const known = { entries: entriesOf(scenario), figures, floor, things, counts: Object.keys(counts), errors };
  return Object.entries(goals).flatMap(([written, list]) => {
    const side = errors.attempt(() => sideNamed(scenario, written, ['goals', written]));
    return list.flatMap((entry, place) => {
      const path = ['goals', written, place];
      const goal = side === undefined ? undefined : errors.ifSound(path, () => goalOf(known, side, entry, path));
      return goal ? { ...goal, ...(entry.says && { says: entry.says }) } : [];
    });
  });
}
