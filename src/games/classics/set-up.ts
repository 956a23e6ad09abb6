// From a scenario to its figures on the board.

import { FIRST_FAULT, FieldError, type Path } from '../../engine/files/field-errors.ts';
import { slugOf } from '../../engine/text.ts';
import { fits, nearestRoom, stepTo } from './board/bodies.ts';
import { directionTo, hexAt, qOf } from './board/hex.ts';
import { entrancesFor } from './board/reach.ts';
import { boardOf, type Layout } from './board/terrain.ts';
import { type ArmourId, armourOf, type OwnArms, type WeaponId } from './combat/arms.ts';
import { copyFigure, type Figure, freshTurnState } from './figure.ts';
import type { FigureEntry } from './file/format.ts';
import { checkLying, readGoals } from './file/goals.ts';
import { baseOf, hexFrom, layoutOf, writtenHex } from './file/layout.ts';
import { ownArmsOf } from './file/own-arms.ts';
import { sideNames } from './file/side-order.ts';
import { spellOf } from './magic/book/index.ts';
import { say } from './messages/index.ts';
import type { BuiltInScenario } from './scenarios/built-in.ts';
import { FILE_RULES } from './special-rules/index.ts';
import type { State } from './state.ts';
import { UNTITLED } from './state.ts';

const CENTRE = hexAt(0, 0);

/** A wizard who knows Staff has cast it before play. */
function allWeapons(weapon: string, carries: string[], spells: string[]): { held: string; spare: string[] } {
  const made = spells.flatMap((id) => spellOf(id).weapon ?? []).filter((one) => ![weapon, ...carries].includes(one));
  const held = weapon === 'none' ? (made.shift() ?? weapon) : weapon;
  return { held, spare: [...carries, ...made] };
}

export function figureOf(entry: FigureEntry, side: string, others: Figure[], arms?: OwnArms): Figure {
  const { name, st, dx, iq = 8, size = 1, spells = [] } = entry;
  const { weapon = 'none', carries = [], armour = 'none', shield = 'none' } = entry;
  const stem = slugOf(name) || 'figure';
  let id = stem;
  for (let n = 2; others.some((other) => other.id === id); n++) id = `${stem}-${n}`;
  const look = entry.look ?? (size === 4 ? 'dragon' : size === 3 ? 'giant' : spells.length > 0 ? 'wizard' : 'warrior');
  const { held, spare } = allWeapons(weapon, carries, spells);
  const worn = { armour: armour as ArmourId, ...(arms && { arms }) };
  const ma = entry.ma ?? Math.min(size === 4 ? 6 : 10, armourOf(worn).ma);
  return {
    index: others.length,
    id,
    name,
    look,
    side,
    home: side,
    st,
    dx,
    iq,
    ma,
    size,
    hits: 0,
    weapon: held === 'none' ? null : (held as WeaponId),
    carried: spare as WeaponId[],
    ...worn,
    shield,
    spells: [...new Set(spells)],
    ...(entry.animal && { animal: true }),
    at: CENTRE,
    facing: entry.facing ?? 0,
    status: 'away',
    posture: entry.asleep === undefined || entry.asleep === false ? 'standing' : 'asleep',
    flight: null,
    reeling: false,
    effects: [],
    turn: freshTurnState(CENTRE),
  };
}

/** Figures that share a name are numbered, so that the log and the buttons tell them apart. */
export function withOwnNames(figures: Figure[]): Figure[] {
  const names = figures.map(({ name }) => name.toLowerCase());
  const taken = new Set(names);
  return figures.map((figure) => {
    const name = figure.name.toLowerCase();
    if (names.indexOf(name) === names.lastIndexOf(name)) return figure;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return { ...figure, name: `${figure.name} ${number}` };
  });
}

function checkRoom(state: State, figure: Figure, entry: FigureEntry, path: Path): void {
  if (!entry.at) return;
  const [wanted, hex] = [hexFrom(entry.at), writtenHex(entry.at)];
  const { floor, entrances } = boardOf(state);
  if (!floor[wanted]) {
    const end = qOf(entrances[1]?.[0] ?? CENTRE);
    const fault = state.layout
      ? say('fault-no-footing', { hex })
      : say('fault-off-our-board', { hex, board: state.board, end });
    throw new FieldError([...path, 'at'], fault);
  }
  if (entry.enters || fits(state, figure, wanted, figure.facing)) return;
  const fitsBeside = (figures: Figure[]): boolean => fits({ ...state, figures }, figure, wanted, figure.facing);
  const rival = fitsBeside([]) ? state.figures.find((other) => !fitsBeside([other])) : undefined;
  const obstacle = rival ? 'rival' : state.layout ? 'floor' : 'board';
  throw new FieldError(
    [...path, 'at'],
    say('fault-no-room', { figure: figure.name, hex, obstacle, rival: rival?.name ?? '' }),
  );
}

function place(state: State, figure: Figure, entry: FigureEntry, path: Path): void {
  const wanted = entry.at ? hexFrom(entry.at) : (entrancesFor(state, figure)[0] ?? CENTRE);
  if (entry.facing === undefined) figure.facing = wanted === CENTRE ? 0 : directionTo(wanted, CENTRE);
  checkRoom(state, figure, entry, path);
  if (entry.enters && figure.posture === 'asleep')
    throw new FieldError([...path, 'asleep'], say('fault-late-sleeper', { figure: figure.name }));
  const at = nearestRoom(entry.enters ? { ...state, figures: [] } : state, figure, wanted);
  if (at === undefined) {
    const fault = state.layout ? 'fault-board-full' : 'fault-our-board-full';
    throw new FieldError(path, say(fault, { figure: figure.name, board: state.board }));
  }
  if (entry.enters) return;
  stepTo(state, figure, at);
  figure.status = 'fighting';
}

/** The board with what lies on it, and no figures yet. */
export function emptyField(scenario: BuiltInScenario, layout: Layout | undefined): State {
  const sides = sideNames(scenario);
  return {
    scenario: 'custom',
    title: scenario.title ?? UNTITLED,
    ...(scenario.story && { story: scenario.story }),
    board: baseOf(scenario),
    ...(layout && { layout }),
    place: scenario.place ?? 'arena',
    sides,
    seats: scenario.seats ?? sides,
    goals: [],
    ruleStates: {},
    lightMail: false,
    turn: 0,
    figures: [],
    ground: (scenario.lying ?? []).flatMap(({ weapon, at }) =>
      weapon ? { weapon: weapon as WeaponId, at: hexFrom(at) } : [],
    ),
    shadows: [],
    agenda: [{ kind: 'turn' }],
    outcome: null,
  };
}

export function ruleStatesOf(scenario: BuiltInScenario, figures: Figure[]): State['ruleStates'] {
  const coded = (scenario.rules ?? []).map(({ id, start = {} }) => [id, start]);
  const read = FILE_RULES.map((rule) => [rule.id, rule.read(scenario, figures)]);
  return Object.fromEntries([...coded, ...read].filter(([, start]) => start));
}

/** Places the figures that have a hex first, then the rest at their side's entrance. It is a fault if one has no room. */
export function initialState(scenario: BuiltInScenario, errors = FIRST_FAULT): State {
  const state = emptyField(scenario, layoutOf(scenario, errors));
  const arms = ownArmsOf(scenario);
  const entries = state.sides.flatMap((side) =>
    (scenario.sides[side] ?? []).map((entry, index) => {
      const figure = figureOf(entry, side, state.figures, arms);
      state.figures.push(figure);
      return { entry, figure, path: ['sides', side, index] };
    }),
  );
  for (const { entry, figure, path } of entries) if (entry.at) errors.attempt(() => place(state, figure, entry, path));
  for (const { entry, figure, path } of entries) if (!entry.at) errors.attempt(() => place(state, figure, entry, path));
  const figures = withOwnNames(state.figures).map(copyFigure);
  const { hexes } = boardOf(state);
  checkLying(scenario, hexes, errors);
  const goals = readGoals(scenario, figures, hexes, errors);
  return { ...state, figures, goals, ruleStates: ruleStatesOf(scenario, figures) };
}
