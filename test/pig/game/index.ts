// Pig, the smallest whole game: roll as often as you dare, for a 1 loses what the turn has won.
import { z } from 'zod';
import type { Game, Move, Seat, Table } from '../../../src/engine/game.ts';
import { copy } from '../../../src/engine/lists.ts';

const options = z.strictObject({
  goal: z.int().min(10).max(100).default(50).meta({ label: 'Goal', help: 'The points that win.' }),
});

export interface State {
  goal: number;
  mover: 'boar' | 'sow';
  points: { boar: number; sow: number };
  stake: number;
}

export type View = State & { seat: Seat | null };

const nameOf = (seat: Seat): string => (seat === 'boar' ? 'Boar' : 'Sow');
const isOver = ({ points, goal }: State): boolean => Math.max(points.boar, points.sow) >= goal;
const byRule = ({ stake, points, mover, goal }: State): Move =>
  stake >= 20 || points[mover] + stake >= goal ? 'hold' : 'roll';

function apply(state: State, seat: Seat, move: Move, table: Table): void {
  const die = move === 'roll' ? table.roll(6) : 0;
  table.tell?.({ kind: move, die, text: `${nameOf(seat)} ${die ? `rolls a ${die}` : `banks ${state.stake}`}.` });
  if (move === 'hold') state.points[state.mover] += state.stake;
  state.stake = die > 1 ? state.stake + die : 0;
  if (die <= 1 && !isOver(state)) state.mover = state.mover === 'boar' ? 'sow' : 'boar';
}

export const pig: Game<State, View, z.infer<typeof options>> = {
  id: 'pig',
  title: 'Pig',
  options,
  seats: () => ['boar', 'sow'],
  seatName: nameOf,
  hasSecrets: () => false,
  setUp: ({ goal }) => ({ goal, mover: 'boar', points: { boar: 0, sow: 0 }, stake: 0 }),
  toMove: (state) => (isOver(state) ? [] : [state.mover]),
  moves: (state, seat) => (isOver(state) || seat !== state.mover ? [] : state.stake > 0 ? ['roll', 'hold'] : ['roll']),
  apply,
  outcome: (state) =>
    isOver(state) ? { winners: [state.mover], reason: `${nameOf(state.mover)} has reached the goal.` } : undefined,
  view: (state, seat) => ({ ...copy(state), seat: seat ?? null }),
  imagine: ({ seat: _, ...state }) => copy(state),
  clone: copy,
  describe: ({ stake }, move) => (move === 'roll' ? 'Roll' : `Bank ${stake}`),
  prompt: ({ stake }) => `${stake} points are at stake.`,
  picture: ({ points }) => `Boar ${points.boar}, Sow ${points.sow}`,
  bot: {
    casual: byRule,
    strong: { kind: 'search', iterations: () => 200, horizon: 100, playout: byRule },
    evaluate: ({ points, goal }, seat) => 0.5 + ((seat === 'boar' ? 1 : -1) * (points.boar - points.sow)) / (2 * goal),
  },
};
