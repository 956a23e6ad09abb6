// How the chance of winning went in a game that has been played, and where it was lost.
import type { Game, Seat } from '../engine/game.ts';
import { rulesOf } from '../engine/match/match.ts';
import { upgraded } from '../engine/match/position.ts';
import type { History, Step } from '../engine/match/record.ts';
import { replay } from '../engine/match/replay.ts';
import type { Notebook } from '../engine/plans.ts';
import { seeded } from '../engine/random.ts';
import { rewardFor } from './reward.ts';

export { isDefeat } from './reward.ts';

export interface ChancePoint {
  /** How many moves have been made. */
  move: number;
  chance: number;
}

/** The change of chance between two consecutive points. */
export interface Swing {
  from: ChancePoint;
  to: ChancePoint;
}

/** A smaller fall than this is within the noise of an estimate. */
const LEAST_FALL = 0.03;

/** A planner's estimate is slow, so it is made only after a roll or a draw, and when the turn passes to another seat. */
function isWorthEstimating(steps: Step[], move: number): boolean {
  const [last, next] = [steps[move - 1], steps[move]];
  return last?.chance !== undefined || last?.seat !== next?.seat;
}

/** The chance after each move, up to the first move that today's rules play differently. The result is deterministic. */
export function* chancesIn(game: Game, stored: History, seat: Seat): Generator<ChancePoint> {
  const history = upgraded(game, stored);
  const { plans, evaluate } = game.bot;
  const random = seeded(1);
  const notebook: Notebook = {};
  const rules = rulesOf(game, history.options);
  let move = 0;
  for (const { state, outcome } of replay(rules, history)) {
    if (outcome) yield { move, chance: rewardFor(rules, state, outcome, seat) };
    else if (!plans) yield { move, chance: evaluate(state, seat) };
    else if (isWorthEstimating(history.steps, move)) {
      const chance = plans.estimate(game.view(state, undefined), random, notebook);
      if (chance !== undefined) yield { move, chance };
    }
    move++;
  }
}

export const swingsIn = (points: ChancePoint[]): Swing[] =>
  points.flatMap((to, index) => {
    const from = points[index - 1];
    return from ? { from, to } : [];
  });

/** The greatest fall in the chance. If the chance rose again later, only the part that was never regained counts. */
export function turningPointIn(points: ChancePoint[]): Swing | undefined {
  let turningPoint: Swing | undefined;
  let greatest = LEAST_FALL;
  let bestLater = 0;
  for (const swing of swingsIn(points).reverse()) {
    bestLater = Math.max(bestLater, swing.to.chance);
    const fall = swing.from.chance - bestLater;
    if (fall < greatest) continue;
    turningPoint = swing;
    greatest = fall;
  }
  return turningPoint;
}
