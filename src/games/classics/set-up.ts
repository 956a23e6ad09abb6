// From a scenario to its figures on the board.
import { slugOf } from '../../engine/text.ts';
import { ARMOURS } from './arms.ts';
import { BOARDS } from './boards.ts';
import { fits, nearestRoom, stepTo } from './bodies.ts';
import { directionTo, hexAt, qOf } from './hex.ts';
import { type FigureEntry, type Scenario, ScenarioError } from './scenario.ts';
import { type Figure, freshTurnState, type State } from './state.ts';

const CENTRE = hexAt(0, 0);

function figureOf(entry: FigureEntry, side: string, others: Figure[]): Figure {
  const {
    name,
    st,
    dx,
    iq = 8,
    size = 1,
    weapon = 'none',
    armour = 'none',
    shield = 'none',
    carries = [],
    spells = [],
  } = entry;
  const stem = slugOf(name) || 'figure';
  let id = stem;
  for (let n = 2; others.some((other) => other.id === id); n++) id = `${stem}-${n}`;
  const look = entry.look ?? (size === 4 ? 'dragon' : size === 3 ? 'giant' : spells.length > 0 ? 'wizard' : 'warrior');
  const ma = entry.ma ?? Math.min(size === 4 ? 6 : 10, ARMOURS[armour].ma);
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
    weapon: weapon === 'none' ? null : weapon,
    carried: [...carries],
    armour,
    shield,
    spells: [...spells],
    at: CENTRE,
    facing: entry.facing ?? 0,
    status: 'away',
    posture: 'standing',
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

/** Places those with a hex first, then the rest at their side's entrance. Throws a ScenarioError where one has no room. */
export function initialState(scenario: Scenario): State {
  const { title = 'A fight', board = 'melee', place = 'arena' } = scenario;
  const sides = Object.keys(scenario.sides);
  const state: State = {
    scenario: 'custom',
    title,
    board,
    place,
    sides,
    seats: sides,
    lightMail: false,
    turn: 0,
    figures: [],
    ground: [],
    shadows: [],
    agenda: [{ kind: 'turn' }],
    marks: {},
    secret: -1,
    outcome: null,
  };
  const entries = sides.flatMap((side) =>
    (scenario.sides[side] ?? []).map((entry, index) => {
      const figure = figureOf(entry, side, state.figures);
      state.figures.push(figure);
      return { entry, figure, path: ['sides', side, index] };
    }),
  );
  const { doors, floor } = BOARDS[board];
  for (const { entry, figure, path } of [
    ...entries.filter(({ entry }) => entry.at),
    ...entries.filter(({ entry }) => !entry.at),
  ]) {
    const door = doors[sides.indexOf(figure.side) % doors.length]?.[0] ?? CENTRE;
    const wanted = entry.at ? hexAt(...entry.at) : door;
    if (entry.facing === undefined) figure.facing = wanted === CENTRE ? 0 : directionTo(wanted, CENTRE);
    if (entry.at && !floor[wanted])
      throw new ScenarioError(
        [...path, 'at'],
        `[${entry.at.join(', ')}] is off the ${board} board. [0, 0] is its centre, and its middle row ends at ±${qOf(doors[1]?.[0] ?? CENTRE)}.`,
      );
    if (entry.at && !fits(state, figure, wanted, figure.facing)) {
      const rival = state.figures.find(
        (other) => other.status === 'fighting' && !fits({ ...state, figures: [other] }, figure, wanted, figure.facing),
      );
      throw new ScenarioError(
        [...path, 'at'],
        `${figure.name} has no room at [${entry.at.join(', ')}]: ${rival ? `${rival.name} is on the same hex` : 'part of it is off the board'}. Choose a free hex.`,
      );
    }
    const at = nearestRoom(state, figure, wanted);
    if (at === undefined)
      throw new ScenarioError(
        path,
        `The ${board} board has no room left for ${figure.name}. Use fewer figures, or the wizard board.`,
      );
    stepTo(state, figure, at);
    figure.status = 'fighting';
  }
  return { ...state, figures: withOwnNames(state.figures) };
}
