// Pig, the smallest whole game: roll as often as you dare, for a 1 loses what the turn has won.
import { defineGame } from 'meadhall';

const winnerOf = ({ points, goal }) => Object.keys(points).find((seat) => points[seat] >= goal);

export const pig = defineGame({
  id: 'pig',
  title: 'Pig',
  options: { goal: 50 },
  seats: () => ['boar', 'sow'],
  setUp: ({ goal }) => ({ goal, mover: 'boar', points: { boar: 0, sow: 0 }, stake: 0 }),
  toMove: ({ mover }) => [mover],
  moves: ({ stake }) => (stake > 0 ? ['roll', 'hold'] : ['roll']),
  apply(state, seat, move, table) {
    const die = move === 'roll' ? table.roll(6) : 0;
    table.tell?.({ kind: move, text: `The ${seat} ${die ? `rolls a ${die}` : `banks ${state.stake}`}.` });
    if (move === 'hold') state.points[seat] += state.stake;
    state.stake = die > 1 ? state.stake + die : 0;
    if (die <= 1) state.mover = seat === 'boar' ? 'sow' : 'boar';
  },
  outcome(state) {
    const winner = winnerOf(state);
    return winner && { winners: [winner], reason: `The ${winner} has reached the goal.` };
  },
  ruleOfThumb: ({ stake, points, goal }, seat) => (stake >= 20 || points[seat] + stake >= goal ? 'hold' : 'roll'),
});
