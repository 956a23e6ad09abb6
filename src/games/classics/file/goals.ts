// From the goals as a scenario writes them to those of a state. Every name and hex in them is checked here.
import { quote } from '../../../engine/errors.ts';
import { FieldError, type FieldErrors, type Path } from '../../../engine/files/field-errors.ts';
import { looseName } from '../../../engine/text.ts';
import { listed } from '../../../engine/words.ts';
import { fills } from '../board/bodies.ts';
import type { Hex } from '../board/hex.ts';
import { weaponOf, weaponsOf } from '../combat/arms.ts';
import { type Figure, fights } from '../figure.ts';
import type { BuiltInGoal, BuiltInScenario } from '../scenarios/built-in.ts';
import type { Goal } from '../state.ts';
import type { FigureEntry, GoalEntry, Scenario } from './format.ts';
import { hexesOn, hexFrom, NO_FOOTING, sideNamed } from './layout.ts';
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

function notAmong(what: string, written: string, names: string[], path: Path): FieldError {
  const choices = names.length > 0 ? ` Choose from: ${[...new Set(names)].join(', ')}.` : '';
  return new FieldError(path, `There is no ${what} ${quote(written)}.${choices}`);
}

/** If several figures are named Orc, then "Orc" means them all, and "Orc 2" the second. */
function figuresNamed({ entries, figures }: Known, written: string, path: Path): Figure[] {
  const isMeant = (name = ''): boolean => looseName(name) === looseName(written);
  const found = figures.filter(({ name, index }) => isMeant(name) || isMeant(entries[index]?.name));
  if (found.length > 0) return found;
  const names = entries.map(({ name }) => name);
  throw notAmong('figure', written, names, path);
}

function oneNamed(what: string, names: string[], written: string, path: Path): string {
  const name = names.find((one) => looseName(one) === looseName(written));
  if (name === undefined) throw notAmong(what, written, names, path);
  return name;
}

const indexesOf = (figures: Figure[]): number[] => [...new Set(figures.map(({ index }) => index))];

function reachGoal(known: Known, side: string, reach: NonNullable<GoalEntry['reach']>, path: Path): Goal {
  const named = reach.figure ? figuresNamed(known, reach.figure, [...path, 'figure']) : known.figures;
  const figures = indexesOf(named.filter(({ home }) => home === side));
  if (figures.length === 0) throw new FieldError([...path, 'figure'], `${reach.figure} is not on the side ${side}.`);
  const hexes = hexesOn(known.floor, reach.hexes, [...path, 'hexes'], NO_FOOTING, known.errors);
  const thing = reach.with && oneNamed('thing', known.things, reach.with, [...path, 'with']);
  const isThere = (figure: Figure): boolean => fights(figure) && hexes.some((hex) => fills(figure, hex));
  if (!thing && named.some((figure) => figure.home === side && isThere(figure)))
    throw new FieldError([...path, 'hexes'], 'A figure begins on one of these hexes, so it would win at once.');
  return { kind: 'reach', side, figures, hexes, ...(thing && { thing }) };
}

function goalOf(known: Known, side: string, entry: BuiltInGoal, path: Path): Goal {
  const { reach, slay, survive, count, spent = '', when } = entry;
  if (when) return { kind: 'when', side, condition: when };
  if (GOAL_KINDS.filter((kind) => entry[kind] !== undefined).length !== 1)
    throw new FieldError(path, `A goal has exactly one of ${listed(GOAL_KINDS, 'or')}.`);
  if (reach) return reachGoal(known, side, reach, [...path, 'reach']);
  if (survive) return { kind: 'survive', side, turn: survive };
  if (count) return { kind: 'count', side, count: oneNamed('count', known.counts, count, [...path, 'count']) };
  if (slay) {
    const named = slay.flatMap((name, place) => figuresNamed(known, name, [...path, 'slay', place]));
    const foes = named.filter(({ home }) => home !== side);
    if (foes.length === 0) throw new FieldError([...path, 'slay'], `Name a foe, and not a figure of ${side}.`);
    const isListed = ({ name }: Figure): boolean => slay.some((one) => looseName(one) === looseName(name));
    for (const { name } of named.filter((figure) => figure.home === side && isListed(figure)))
      known.errors.warn([...path, 'slay'], `${name} is on the side ${side} itself, and is left out of this goal.`);
    return { kind: 'slay', side, figures: indexesOf(foes) };
  }
  const archer = figuresNamed(known, spent, [...path, 'spent']).find(({ index }) => known.entries[index]?.shots);
  if (!archer) throw new FieldError([...path, 'spent'], `Give ${spent} a number of shots, or they never run out.`);
  if (!weaponsOf(archer).some((id) => weaponOf(archer, id).shoots))
    throw new FieldError([...path, 'spent'], `${archer.name} has nothing to shoot with.`);
  return { kind: 'spent', side, figure: archer.index };
}

export function checkLying({ lying = [] }: Scenario, floor: Hex[], errors: FieldErrors): void {
  for (const [place, { weapon, thing, at }] of lying.entries()) {
    const path = ['lying', place];
    errors.ifSound(path, () => {
      if (!weapon === !thing) throw new FieldError(path, 'Name either a weapon or a thing.');
      if (!floor.includes(hexFrom(at))) throw new FieldError([...path, 'at'], `[${at.join(', ')}] ${NO_FOOTING}.`);
      if (thing && lying.findIndex((other) => other.thing === thing) < place)
        throw new FieldError([...path, 'thing'], 'Give each thing a name of its own.');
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
